"""Resource use: the processor while Taletop idles, and memory over an evening."""

import os
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from threading import Thread

import pygame

from game.registry import GAMES
from scenes.app import App
from scenes.navigation import Navigator
from scenes.render import sound, svg_cache
from scenes.table.table import Table
from tools.benchmark.driver import FULL_HD, Driver, window
from tools.benchmark.figures import Figure, Options
from tools.benchmark.tables import lift_curtain, screen_of, script_of
from tools.screen import virtual_screen

_MOST_MEMORY, _FLAT = 150, 5
_SIZES = ((1280, 720), (1777, 1000), (1600, 900), FULL_HD)


def idling(options: Options) -> Iterator[Figure]:
    shares = []

    def sit_down(navigator: Navigator) -> None:
        table = navigator.begin(script.after(moment))
        assert isinstance(table, Table)
        lift_curtain(navigator.manager, table)
        sound.play("deal")  # once started, the mixer runs for good
        app.frame(0)
        Thread(target=watch).start()

    def watch() -> None:
        time.sleep(options.times(40) / 10)
        svg_cache.finish_prerendering()
        began, used = time.perf_counter(), time.process_time()
        time.sleep(options.times(50) / 10)
        shares.append(100 * (time.process_time() - used) / (time.perf_counter() - began))
        pygame.event.post(pygame.Event(pygame.QUIT))

    with virtual_screen(FULL_HD) as screen:
        os.environ.update(screen.environment)
        app, script = App(FULL_HD), script_of("epic", 1)
        moment = len(script.moves) * 3 // 4
        app.run(sit_down)
        pygame.quit()
    yield Figure("Idle at a table", shares[0], "% core", 1)


def memory(options: Options) -> Iterator[Figure]:
    after_each = []
    with window(FULL_HD, options) as driver:
        for seed, game in enumerate(islice(cycle(GAMES), options.times(10))):
            _play(driver, game, seed)
            for size in _SIZES:
                driver.app.window.size = size
                driver.rest(1)
            assert driver.manager.area.size == FULL_HD
            driver.frame(driver.navigator.title)
            driver.finish_idle_work()
            driver.rest(1)
            after_each.append(resident("VmRSS"))
    yield Figure(f"Memory at its peak, over {len(after_each)} matches", resident("VmHWM"), "MiB", _MOST_MEMORY)
    lap = len(GAMES)
    growth = max(after_each[-lap:]) - max(after_each[: 2 * lap])
    yield Figure("    growth, from the first six matches to the last three", growth, "MiB", _FLAT)


def _play(driver: Driver, game: str, seed: int) -> None:
    """Every move is made and saved, and every screen is drawn the first time that it comes."""
    script = script_of(game, seed)
    table, shown = driver.navigator.begin(script.after(0)), set()
    assert isinstance(table, Table)
    for move in script.moves:
        if (screen := screen_of(table)) not in shown:
            shown.add(screen)
            driver.rest(0.5)
            lift_curtain(driver.manager, table)
            driver.rest(0.5)
        table.session.play((move,))
        table.after_move()
    driver.rest()


def resident(which: str) -> float:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[which].split()[0]) / 1024
