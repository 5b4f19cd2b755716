from math import dist

import pygame
import pytest

from game.files.decks import Choices
from scenes.storage import decks

COLOURS = {"red": (220, 0, 0), "green": (0, 200, 0), "blue": (0, 0, 220), "yellow": (230, 230, 0)}


@pytest.fixture
def deck(tmp_path):
    """Writes a deck beside a plain picture of each colour, which has a white head to show which way up it is."""
    (folder := tmp_path / "mine").mkdir()
    for name, colour in COLOURS.items():
        (picture := pygame.Surface((50, 70))).fill(colour)
        picture.fill("white", (0, 0, 50, 14))
        pygame.image.save(picture, folder / f"{name}.png")

    def write(*rows, header="name,count,image,back", **choices):
        (path := folder / "My deck.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
        if choices:
            decks.remember(path, Choices(**choices))
        return path

    return write


def colour_of(pixel):
    return min(colours := COLOURS | {"white": (255, 255, 255)}, key=lambda name: dist(colours[name], pixel[:3]))
