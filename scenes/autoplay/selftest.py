"""The self-test: a game played to its end through the real scenes, with its result and its autosave checked."""

import tempfile
from pathlib import Path

from game import load_match, new_match
from game.core.seats import EVERYTHING
from game.registry import GAMES
from game.session import Session
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.autoplay.scripts import play_out
from scenes.navigation import Navigator

_SEED = 1


def selftest(game: str) -> str:
    """Returns a line of report. Raises Stuck if the table does not do as the arbiter does."""
    expected = new_match(game, seed=_SEED)
    moves = play_out(expected, _SEED)
    pilot = Pilot((1280, 720))
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder) / "selftest.taletop"
        Navigator(pilot.manager).sit_down(Session(new_match(game, seed=_SEED), save))
        table = pilot.table
        pilot.play(moves, before_each=lambda _: pilot.manager.draw(pilot.surface))
        pilot.picture()
        if table.view != expected.view(EVERYTHING):
            raise Stuck("The game on the table ended differently from the same moves with no window.")
        if table.session.trouble or load_match(save).view(EVERYTHING) != table.view:
            raise Stuck(table.session.trouble or "The autosave differs from the game on the table.")
    assert expected.outcome
    return f"{GAMES[game].title}: {len(moves)} moves by mouse, ending in '{expected.outcome.title}'. All is well."
