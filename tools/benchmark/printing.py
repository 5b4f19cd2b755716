"""`taletop print` on a deck in which every card has a picture of its own, and on a tenth of it."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from scenes.storage import user_folder
from tools.benchmark.figures import Figure, Options
from tools.benchmark.own_decks import written_deck

_CARDS = 500
_MOST_SECONDS, _MOST_MEMORY = 30, 300


def measure(options: Options) -> Iterator[Figure]:
    many, folder = 10 if options.quick else _CARDS, user_folder.home()
    runs = [_print(written_deck(folder, count), folder / "deck.pdf", options) for count in (many // 10, many)]
    (few_seconds, few_memory), (seconds, memory) = runs
    yield Figure(f"{many // 10} cards: from the command to the PDF", few_seconds, "s")
    yield Figure("    memory at its peak", few_memory, "MiB")
    yield Figure(f"{many} cards: from the command to the PDF", seconds, "s", _MOST_SECONDS)
    yield Figure("    memory at its peak", memory, "MiB", _MOST_MEMORY)
    yield Figure("    size of the PDF", (folder / "deck.pdf").stat().st_size / 2**20, "MiB")
    yield Figure("Ten times the cards take", seconds / few_seconds, "times", 10)


def _print(deck: Path, pdf: Path, options: Options) -> tuple[float, float]:
    """Seconds, and MiB."""
    began, command = time.perf_counter(), [sys.executable, "-m", "scenes", "print", str(deck), str(pdf)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, "The print failed."
    seconds = usage.ru_utime + usage.ru_stime if options.cpu_time else time.perf_counter() - began
    return seconds, usage.ru_maxrss / 1024
