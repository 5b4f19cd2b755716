"""Phones on real sockets, with the window's own loop."""

import multiprocessing
import os
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import chain
from statistics import median

from game import Match, new_match
from game.registry import GAMES
from game.session import Session
from scenes.free.table import FreeTable
from tools.benchmark import handsets
from tools.benchmark.dragging import BUDGET
from tools.benchmark.driver import FULL_HD, Driver, window
from tools.benchmark.figures import Figure, Options, nearly_worst

_TAPS, _WITHIN, _DRAGS, _FRAMES_AFTER = 120, 100, 16, 20


@contextmanager
def _on_phones(driver: Driver) -> Iterator[Executor]:
    """Gives the phones' process, once they are all seated."""
    os.environ["TALETOP_LISTEN"] = handsets.HERE
    switch, table = driver.navigator.phones, driver.manager.scenes[0]
    switch.use()
    assert switch.hosting
    host = switch.hosting.host
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as phones, closing(switch):
        phones.submit(handsets.join, switch.hosting.invitation.port, host.code.text, host.session.people).result()
        while not host.session.all_on_phones:
            driver.frame()
            for request in [*host.requests]:
                host.admit(request)
        driver.manager.pop_to(table)
        for _ in range(120):  # for the first pictures
            driver.frame()
            time.sleep(0.005)
        yield phones


def _taps(driver: Driver, match: Match, count: int) -> list[float]:
    """The seconds from each tap until the window has drawn it and the last phone has its screen."""
    session: Session = driver.navigator.begin(match).session
    app, frame = driver.app, driver.app.frame
    drawn: list[float] = []

    def timed_frame(seconds: float) -> bool:
        before, happening = session.changes, frame(seconds)
        drawn.extend([time.monotonic()] * (session.changes - before))
        driver.manager.running = not played.done()
        return happening

    with _on_phones(driver) as phones:
        vars(app)["frame"] = timed_frame
        played = phones.submit(handsets.play, count)
        app._loop()
        del vars(app)["frame"]
        driver.manager.running = True
    return [max(drawn_at, shown) - tapped for drawn_at, (tapped, shown) in zip(drawn, played.result(), strict=True)]


def _drag_frames(driver: Driver, table: FreeTable, count: int) -> tuple[list[float], list[float]]:
    """Those of each drag with its drop, and those that follow, in which the phones are told of it."""
    during: list[float] = []
    after: list[float] = []
    before = table.session.changes
    for number in range(count):
        pile = table.controller.view.pieces[1]
        x, y = table.controller.camera.to_screen(pile.x, pile.y)
        during += chain(*driver.drag((x, y), (x + 140 + 12 * number, y + 60)))
        for _ in range(_FRAMES_AFTER):
            after.append(driver.frame())
            time.sleep(max(0, 1 / 60 - after[-1]))
    assert table.session.changes == before + count, "A drop made no move."
    return during, after


def measure(options: Options) -> Iterator[Figure]:
    with window(FULL_HD, options) as driver:
        for game, rules in GAMES.items():
            delays = _taps(driver, new_match(game, rules.players[-1], seed=1), options.times(_TAPS))
            yield nearly_worst(f"{rules.title}: {len(delays)} taps, on the table and every phone", delays, _WITHIN)
            yield Figure("    the median", 1000 * median(delays), "ms")
        for what in ("no phones", "six phones"):
            table = driver.navigator.begin(new_match("free", 5, seed=1))
            assert isinstance(table, FreeTable)
            with ExitStack() as phones:
                if what != "no phones":
                    phones.enter_context(_on_phones(driver))
                driver.rest()
                frames, after = _drag_frames(driver, table, options.times(_DRAGS))
            yield nearly_worst(f"Free table, {what}: every frame of a drag, with its drop", frames, BUDGET[FULL_HD])
            yield Figure("    the median", 1000 * median(frames), "ms")
            yield nearly_worst("    the frames after a drop", after)
