"""Launch time: from the start of the process until the title screen is in a virtual display's pixels."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from game.registry import GAMES
from scenes.storage import user_folder
from tools.benchmark.figures import Figure, Options
from tools.benchmark.tables import script_of
from tools.screen import Screen, virtual_screen

_ROOMY = (2560, 1440)
"""The window opens at 1920x1080 on this."""
_TARGET = 0.6


def measure(options: Options) -> Iterator[Figure]:
    user_folder.saves_folder().mkdir(parents=True)
    for seed in range(options.times(3)):
        for game in GAMES:  # finished games are the worst case, as the title looks through them for one to continue
            script = script_of(game, seed)
            script.after(len(script.moves)).save(user_folder.new_save(game))
    with virtual_screen(_ROOMY) as screen:
        _launch(screen, stay=0 if options.quick else 2)
        usual = [_launch(screen) for _ in range(options.times(7))]
        first = []
        for _ in range(options.times(3)):
            shutil.rmtree(user_folder.home() / "cache", ignore_errors=True)
            first.append(_launch(screen))
    yield Figure("Launch to the title screen, median", statistics.median(usual), "s", _TARGET)
    yield Figure("    the first launch ever, with no picture kept", statistics.median(first), "s", _TARGET)


def _launch(screen: Screen, stay: float = 0) -> float:
    screen.wait_for(picture=False)
    # An installed copy has its bytecode compiled already.
    compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(user_folder.home() / "bytecode")}
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "scenes"], env=os.environ | screen.environment | compiled) as process:
        try:
            screen.wait_for(picture=True)
            seconds = time.perf_counter() - start
            time.sleep(stay)
        finally:
            process.kill()
    return seconds
