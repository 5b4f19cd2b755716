"""`taletop print` on a deck in which every card has a picture of its own, and on a tenth of it."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pygame

from scenes.storage import user_folder
from tools.benchmark.figures import Figure, Options

_CARDS, _PIXELS = 500, 1000
_MOST_SECONDS, _MOST_MEMORY = 30, 300


def measure(options: Options) -> Iterator[Figure]:
    many = 10 if options.quick else _CARDS
    folder = user_folder.home()
    rows = list(_rows(folder, many))
    (few_seconds, few_memory), (seconds, memory) = (_print(folder, rows[:n], options) for n in (many // 10, many))
    yield Figure(f"{many // 10} cards: from the command to the PDF", few_seconds, "s")
    yield Figure("    memory at its peak", few_memory, "MiB")
    yield Figure(f"{many} cards: from the command to the PDF", seconds, "s", _MOST_SECONDS)
    yield Figure("    memory at its peak", memory, "MiB", _MOST_MEMORY)
    yield Figure("    size of the PDF", (folder / "deck.pdf").stat().st_size / 2**20, "MiB")
    yield Figure("Ten times the cards take", seconds / few_seconds, "times", 10)


def _rows(folder: Path, count: int) -> Iterator[str]:
    rng = Random(1)
    for number in range(count):
        blots = pygame.image.frombytes(rng.randbytes(3 * 100 * 100), (100, 100), "RGB")
        pygame.image.save(pygame.transform.smoothscale(blots, (_PIXELS, _PIXELS)), folder / f"{number}.jpg")
        text = f"Draw {number % 5 + 1} cards and keep **one**. Whoever holds card {number + 1} loses a turn."
        yield f"Card {number},{number % 9},Event,{text},{number}.jpg"


def _print(folder: Path, rows: list[str], options: Options) -> tuple[float, float]:
    """Seconds, and MiB."""
    (deck := folder / "deck.csv").write_text("\n".join(["Name,Cost,Type,Text,Image", *rows]), encoding="utf-8")
    began, command = time.perf_counter(), [sys.executable, "-m", "scenes", "print", deck, folder / "deck.pdf"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, "The print failed."
    seconds = usage.ru_utime + usage.ru_stime if options.cpu_time else time.perf_counter() - began
    return seconds, usage.ru_maxrss / 1024
