"""Proofreads every screen of `taletop shots`, with the most seats and the longest names, and fails on any fault."""

import argparse
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pygame

from game.colossus import content
from game.registry import GAMES
from scenes.app import open_unseen
from scenes.autoplay.pilot import Pilot
from scenes.autoplay.tour import Tour
from scenes.render.preferences import chosen
from tools.proofreading import SHORTENED_NAME, Fault, Proof

WINDOWS = {"720": (1280, 720), "1080": (1920, 1080), "2160": (3840, 2160)}
CROWD = (
    "Wilhelmina Montgomery-Wu",
    "Maximiliana Wollstonecra",
    "Bartholomew Featherstone",
    "Gwendolyn Oyelaran-Moore",
    "Muhammad Abdurrahmanzade",
    "Anne-Marguerite Dumouché",
    "Christopher Vandermeulen",
    "Κωνσταντίνος Παπαδόπουλο",
    "Александра Ломоносовская",
)
_STOCK = content.FILE.load(None)
_SHORTENED = (*CROWD, *_STOCK.items, *(each.wish for each in _STOCK.wishes))
"""A crowded seat may cut these short, since pointing shows them whole."""


class Reading(NamedTuple):
    screen: str
    faults: list[Fault]
    shortened: int
    words: list[tuple[str, str, float]]
    """Each word, the code that wrote it, and its size."""


def read(pilot: Pilot, screen: str) -> Reading:
    """The scene on top. A curtain that is held open draws nothing, and then it is the table."""
    pilot.picture()
    proofs = (Proof(scene, pilot.manager.area.size) for scene in reversed(pilot.manager.scenes))
    proof = next(each for each in proofs if each.lines)
    found = proof.faults(_SHORTENED)
    faults = [each for each in found if each.kind != SHORTENED_NAME]
    words = [(word, source, line.style.size) for line, source in proof.lines for word in line.words.split()]
    return Reading(screen, faults, len(found) - len(faults), words)


def growth(usual: Reading, large: Reading) -> tuple[float, float]:
    """The shares of a screen's characters that are half as large again, and at least a fifth larger."""
    before = {(word, source): size for word, source, size in usual.words}
    sizes = [(before.get((word, source), size), size) for word, source, size in large.words for _ in word]
    full, some = (sum(now >= int(was * by) for was, now in sizes) / len(sizes) for by in (1.5, 1.2))
    return full, some


def readings(window: tuple[int, int], text_size: int, pictures: Path | None) -> Iterator[Reading]:
    chosen.text_size, pilot = text_size, Pilot(window)
    for screen in Tour(pilot, crowd=CROWD).everywhere(GAMES):
        yield read(pilot, screen)
        if pictures:
            pictures.mkdir(parents=True, exist_ok=True)
            pygame.image.save(pilot.surface, pictures / f"{screen}-{window[1]}-{text_size}.png")


def report_growth(usual: list[Reading], large: list[Reading]) -> None:
    shares = [growth(*pair) for pair in zip(usual, large, strict=True)]
    print(f"\n{'Characters at the 150% skin':36}  at 150%  120% or more  smallest size")
    for reading, (full, some) in zip(large, shares, strict=True):
        print(f"{reading.screen:36}  {full:7.0%}  {some:12.0%}  {min(size for *_, size in reading.words):13.0f}")
    full, some = map(median, zip(*shares, strict=True))
    print(f"{'The median screen':36}  {full:7.0%}  {some:12.0%}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--height", choices=WINDOWS, action="append", help="of the window; all three if not given")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="write each screen there")
    parser.add_argument("--growth", action="store_true", help="list how far each screen's text grows")
    options = parser.parse_args()
    open_unseen()
    by_text_size, total = {}, 0
    for height, text_size in product(options.height or WINDOWS, (100, 150)):
        by_text_size[text_size] = screens = list(readings(WINDOWS[height], text_size, options.pictures))
        faults = [f"  {each.screen}: {fault}" for each in screens for fault in each.faults]
        counts = (
            f"{len(screens)} screens, {len(faults)} faults, {sum(each.shortened for each in screens)} names shortened"
        )
        print(f"{WINDOWS[height][0]}x{height} at {text_size}%: {counts}", *faults, sep="\n", flush=True)
        total += len(faults)
    if options.growth:
        report_growth(by_text_size[100], by_text_size[150])
    return int(total > 0)


if __name__ == "__main__":
    sys.exit(main())
