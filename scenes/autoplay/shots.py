"""A picture of every kind of screen, from seeded games played on the real table."""

import io
from pathlib import Path

import pygame

from game.files.outputs import Output
from game.registry import GAMES
from scenes.autoplay.pilot import Pilot
from scenes.autoplay.tour import SEEDS, Tour

SHOT = Output("a picture of a screen", rb"\x89PNG\r\n\x1a\n.{4}IHDR(\0\0[\x01-\x1e].){2}\x08[\x02\x06]\0\0\0.{8}IDAT")
"""In full colour, about the size of a window, and with none of the notes that cameras and paint programs add."""
_BESIDES_GAMES = ("taletop", "lab", "free")


def shoot_all(folder: Path, size: tuple[int, int]) -> int:
    """Gives the number of pictures. Raises BadFile."""
    folder.mkdir(parents=True, exist_ok=True)
    # Only the tour knows its names in full, but each begins with one of these.
    for subject in (*GAMES, *_BESIDES_GAMES):
        for path in folder.glob(f"{subject}-*.png"):
            SHOT.check(path)
    pilot, taken = Pilot(size), set()
    for name in Tour(pilot, SEEDS).everywhere(GAMES):
        pygame.image.save(pilot.picture(), picture := io.BytesIO(), "png")
        SHOT.write(folder / f"{name}.png", picture.getvalue())
        taken.add(name)
    return len(taken)
