"""Counts the clicks, holds and drags that a day and night of Colossus take."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean, median

from game import new_match
from game.colossus.steps import AT_THE_CAMPFIRE, ON_THE_ROAD, Step
from game.colossus.view import QuestView
from game.session import Session
from scenes import app
from scenes.autoplay.pilot import Pilot
from scenes.autoplay.scripts import play_out
from scenes.navigation import Navigator
from scenes.render.boxes import Point
from tools.benchmark.figures import Figure, Options


class Counting(Pilot):
    """Notes the day of each press of the mouse button. A morning's belong to the day that it begins."""

    def __init__(self) -> None:
        super().__init__((1280, 720))
        self.presses = Counter[int]()

    def press(self, at: Point) -> None:
        view = self.table.view
        assert isinstance(view, QuestView)
        if view.step in (*ON_THE_ROAD, *AT_THE_CAMPFIRE, Step.MORNING):
            self.presses[view.days + (view.step == Step.MORNING)] += 1
        super().press(at)


def presses_by_day(seed: int) -> list[int]:
    """Three people and a Guide make the sensible bots' choices and tell it all aloud, up to the first fight."""
    moves = play_out(new_match("colossus", 3, seed), seed, whim=0)
    pilot = Counting()
    Navigator(pilot.manager).sit_down(Session(new_match("colossus", 3, seed)))
    pilot.play(moves[: next(index for index, move in enumerate(moves) if move.verb in ("fight", "abandon"))])
    return list(pilot.presses.values())


def measure(options: Options) -> Iterator[Figure]:
    app.open_unseen()
    days = [presses for seed in range(options.times(10)) for presses in presses_by_day(seed)]
    yield Figure(f"a day and night for three, the median of {len(days)}", median(days), "presses", most=22)
    yield Figure("the mean", mean(days), "presses")
    yield Figure("the longest", max(days), "presses")
