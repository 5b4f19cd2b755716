"""A picture of every kind of screen, from seeded games played on the real table."""

from pathlib import Path

import pygame

from game.registry import GAMES
from scenes.autoplay.pilot import Pilot
from scenes.autoplay.tour import SEEDS, Tour


def shoot_all(folder: Path, size: tuple[int, int]) -> int:
    """Gives the number of pictures."""
    folder.mkdir(parents=True, exist_ok=True)
    pilot, taken = Pilot(size), set()
    for name in Tour(pilot, SEEDS).everywhere(GAMES):
        pygame.image.save(pilot.picture(), folder / f"{name}.png")
        taken.add(name)
    return len(taken)
