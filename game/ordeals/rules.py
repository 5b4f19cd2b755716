"""Card Ordeals, put together for the arbiter."""

from typing import Any

from game.core import table_talk
from game.core.actions import Actions
from game.core.bots import Bot
from game.core.house_rules import declared
from game.core.metrics import Meter
from game.core.rules import Rules
from game.ordeals import (
    annexes,
    chi,
    committing,
    composing,
    content,
    defence,
    flow,
    offers,
    prompts,
    result,
    rounds,
    setup,
    sittings,
    track,
    turn,
)
from game.ordeals.house_rules import HouseRules
from game.ordeals.referee import cast, panel, scene
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE
from game.ordeals.viewing import whole

_A_TURN = (turn, annexes, track, chi, composing, committing, offers, defence)
_PARTS = (*_A_TURN, rounds, result, panel, cast, scene, table_talk)
"""In the order in which their moves are listed."""


def _bots() -> tuple[Bot[Any], Bot[Any]]:
    from game.ordeals.bots.levels import SENSIBLE, STRONG

    return SENSIBLE, STRONG


def _meter() -> type[Meter[Any]]:
    from game.ordeals.metrics import OrdealMeter

    return OrdealMeter


ORDEALS = Rules(
    key="ordeals",
    title="Card Ordeals",
    pitch="Chases, fights, debates and locks, with the table counting every chip.",
    credit="From T13, by C.J. Moseley. Our rulings, cast and scenarios are unofficial.",
    length="about 20 minutes",
    players=range(1, 6),
    usual_players=3,
    host=REFEREE,
    house_rules=declared(HouseRules),
    state_type=Ordeal,
    deal=setup.deal,
    actions=Actions[Ordeal](*(part.actions for part in _PARTS)),
    sitting=sittings.sitting,
    prompt=prompts.prompt,
    view=whole.view,
    content=content.FILE,
    load_bots=_bots,
    load_meter=_meter,
    options=("scenario", "heroes"),
    players_for=setup.players_for,
    after_move=flow.run,
)
