"""The one place that names every game."""

from typing import Any

from game.colossus.rules import COLOSSUS
from game.core.errors import refusal
from game.core.rules import Rules
from game.epic.rules import EPIC
from game.ordeals.rules import ORDEALS

GAMES: dict[str, Rules[Any]] = {COLOSSUS.key: COLOSSUS, EPIC.key: EPIC, ORDEALS.key: ORDEALS}
"""The free table is not among them, because it lists no moves and never ends."""


def rules_for(game: str) -> Rules[Any]:
    if game in GAMES:
        return GAMES[game]
    if game != "free":
        raise refusal("setup.game", game=str(game), games=[*GAMES])
    from game.free.rules import FREE  # only now, so that it does not slow the launch

    return FREE
