"""A picture of every kind of screen, from seeded games played on the real table."""

from pathlib import Path

import pygame

from game.registry import GAMES
from scenes.autoplay.pilot import Pilot
from scenes.autoplay.tour import SEEDS, Tour

_SEEDS = SEEDS


class Camera:
    def __init__(self, folder: Path, size: tuple[int, int]) -> None:
        self.folder = folder
        self.pilot = Pilot(size)

    def shoot_all(self) -> list[Path]:
        self.folder.mkdir(parents=True, exist_ok=True)
        return [self._take(name) for name in Tour(self.pilot, _SEEDS).everywhere(GAMES)]

    def _take(self, name: str) -> Path:
        path = self.folder / f"{name}.png"
        pygame.image.save(self.pilot.picture(), path)
        return path
