"""Counts the clicks, holds and drags that a day and night of Colossus take."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from statistics import median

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


def days_of(seed: int) -> list[tuple[int, bool]]:
    """Each day's presses, and whether it held just one Test, answered once.

    Three people and a Guide make the sensible bots' choices and tell it all aloud, up to the first fight.
    """
    moves = play_out(new_match("colossus", 3, seed), seed, whim=0)
    moves = [*takewhile(lambda move: move.verb not in ("fight", "abandon"), moves)]
    pilot = Counting()
    Navigator(pilot.manager).sit_down(Session(new_match("colossus", 3, seed)))
    pilot.play(moves)
    days = [day.split() for day in " ".join(move.verb for move in moves).split(" ride ")[1:]]
    plain = [day.count("resolve") == 1 and "revelation" not in day and "concede" not in day for day in days]
    return list(zip(pilot.presses.values(), plain, strict=True))


def measure(options: Options) -> Iterator[Figure]:
    app.open_unseen()
    days = [day for seed in range(options.times(20)) for day in days_of(seed)]
    every, plain = [presses for presses, _ in days], [presses for presses, is_plain in days if is_plain]
    for what, counts in (("one Test answered once, and a night", plain), ("any day and night", every)):
        if counts:
            yield Figure(f"{what}: median of {len(counts)}", median(counts), "presses", most=22)
            yield Figure("the most", max(counts), "presses")
