"""A designer's deck, with a 1,000-pixel picture for each card, from its file to lying spread out face up."""

import csv
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game import new_match
from scenes.free.table import FreeTable
from tools.benchmark.driver import FULL_HD, Driver, window
from tools.benchmark.figures import Figure, Options
from tools.benchmark.resting import resident

_FEW, _MANY, _SIDE = 50, 500, 1000
_MOST_SECONDS, _MOST_MEMORY, _LONGEST_FRAME = 5, 300, 100
_FRAME, _PATIENCE, _PANEL_FRAMES = 1 / 60, 1200, 40


def measure(options: Options) -> Iterator[Figure]:
    with window(FULL_HD, options) as driver, tempfile.TemporaryDirectory() as folder:
        totals, clock = [], time.process_time if options.cpu_time else time.perf_counter
        for count in (2, 3) if options.quick else (_FEW, _MANY):
            deck = written_deck(Path(folder), count)
            table = _empty_table(driver)
            began = clock()
            frames = [*_bring(driver, table, deck), *_painted(driver, table)]
            arrived = clock()
            frames += [driver.frame(partial(_spread, table, count)), *_painted(driver, table)]
            totals.append(clock() - began)
            yield Figure(f"{count} cards: from the file to the table", arrived - began, "s", _MOST_SECONDS)
            yield Figure("    and until all lie face up, every one painted", totals[-1], "s", _MOST_SECONDS)
            yield Figure("    the longest frame meanwhile", 1000 * max(frames), "ms", _LONGEST_FRAME)
            yield Figure("    and as its panel opens", 1000 * max(_panel(driver, table)), "ms", _LONGEST_FRAME)
        yield Figure("Ten times the cards take", totals[1] / totals[0], "times", 10)
        for _ in range(options.times(10)):
            driver.frame(partial(table.controller.zoom, 1))
            _painted(driver, table)
        yield Figure("Memory at its peak, after zooming in on them", resident("VmHWM"), "MiB", _MOST_MEMORY)


def _empty_table(driver: Driver) -> FreeTable:
    table = driver.navigator.begin(new_match("free", 2, seed=1, setup={"decks": []}))
    assert isinstance(table, FreeTable)
    driver.rest()
    return table


def written_deck(folder: Path, count: int) -> Path:
    rng = Random(count)
    with (deck := folder / f"deck-{count}.csv").open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["Name", "Type", "Cost", "Attack", "Health", "Text", "Image"])
        for number in range(count):
            blots = pygame.image.frombytes(rng.randbytes(3 * 40 * 40), (40, 40), "RGB")
            pygame.image.save(pygame.transform.smoothscale(blots, (_SIDE, _SIDE)), folder / f"{number}.jpg")
            text = f"**Arrive:** gain {number} {{coin}}, then draw a card for each ally that has not moved this round."
            sheet.writerow([f"Wanderer {number}", "Ally", *rng.choices(range(9), k=3), text, f"{number}.jpg"])
    return deck


def _bring(driver: Driver, table: FreeTable, deck: Path) -> list[float]:
    """Drop it on the window, and press Enter at its preview as soon as that works."""
    frames = [driver.frame(partial(table.on_drop, deck))]
    for _ in range(_PATIENCE):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
        frames.append(_paced(driver))
        if table.controller.view.pieces:
            return frames
    raise AssertionError("The deck never reached the table.")


def _spread(table: FreeTable, count: int) -> None:
    controller = table.controller
    (pile,) = controller.view.pieces
    refusal = controller.attempt("flip", pile) or controller.attempt("spread", pile, count)
    assert not refusal, refusal
    controller.show_all()


def _painted(driver: Driver, table: FreeTable) -> list[float]:
    """The seconds of each frame, at the window's own pace, until no face is waiting."""
    frames: list[float] = []
    while not frames or table.controller.felt.piece_cache.wanted or table.controller.motion.busy:
        frames.append(_paced(driver))
    return frames


def _panel(driver: Driver, table: FreeTable) -> list[float]:
    frames = [driver.frame(table.decks.open_panel), *(_paced(driver) for _ in range(_PANEL_FRAMES))]
    driver.manager.pop_to(table)
    return frames


def _paced(driver: Driver) -> float:
    time.sleep(max(0, _FRAME - (seconds := driver.frame())))
    return seconds
