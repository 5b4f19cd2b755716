"""`taletop playtest --watch`: one match of a run, replayed in the window."""

from game.playtest.plan import Plan
from game.playtest.running import played_out
from game.playtest.workers import Breakdown
from scenes import app
from scenes.navigation import Navigator


def watch(plan: Plan, seed: int) -> None:
    if not (found := played_out(plan, 0, seed)):
        return

    def begin(navigator: Navigator) -> None:
        navigator.watch(found[1], navigator.title)

    try:
        app.App().run(begin)
    except app.NoScreen:
        raise Breakdown("Taletop needs a screen to show a match, and there is none here.") from None
