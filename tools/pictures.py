"""python -m tools.pictures: make the README's pictures afresh, from real play."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image
from pygame import Vector2

from game import Match, Move, new_match
from game.session import Session
from scenes.app import open_unseen
from scenes.autoplay.pilot import Pilot
from scenes.autoplay.scripts import play_out
from scenes.navigation import Navigator
from scenes.render.boxes import Point

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
STILLS = ("colossus-campfire-match", "epic-route", "ordeals-action-locations")
_SIZE = (880, 495)
_FRAME_SECONDS = 0.07
_GLIDE_FRAMES = 7
_MOVES = 6
_ARROW = ((0, 0), (0, 19), (5, 15), (9, 23), (12, 21), (9, 14), (15, 14))


class FilmingPilot(Pilot):
    """A pilot that moves its mouse as a hand would, and keeps every frame."""

    def __init__(self) -> None:
        super().__init__(_SIZE)
        self.frames: list[Image.Image] = []
        self._at = Vector2(900, 600)

    def wait(self, seconds: float, steps: int = 0) -> None:
        for _ in range(max(1, round(seconds / _FRAME_SECONDS))):
            super().wait(_FRAME_SECONDS, steps=1)
            self.manager.draw(self.surface)
            shot = self.surface.copy()
            arrow = [Vector2(self.manager.to_pixels((self._at.x, self._at.y))) + corner for corner in _ARROW]
            pygame.draw.polygon(shot, "white", arrow)
            pygame.draw.aalines(shot, "black", True, arrow)
            self.frames.append(Image.frombytes("RGB", _SIZE, pygame.image.tobytes(shot, "RGB")))

    def point(self, at: Point) -> None:
        start = self._at
        for frame in range(1, _GLIDE_FRAMES + 1) if start != Vector2(at) else ():
            self._at = start.smoothstep(at, frame / _GLIDE_FRAMES)
            super().point((self._at.x, self._at.y))
            self.wait(_FRAME_SECONDS)
        self._at = Vector2(at)
        super().point(at)


def _last_climb() -> tuple[Match, list[Move]]:
    """A seeded game just short of a kill that takes a boost, Trust and a hand card; and the moves that make it."""
    for seed in range(200):
        match = new_match("colossus", 3, seed, {"dormin": False}, {"guide": "Sam"})
        moves = play_out(new_match("colossus", 3, seed, {"dormin": False}), seed, whim=0)
        kill = max((index for index, move in enumerate(moves) if move.verb == "resolve"), default=0) + 1
        last = moves[kill - _MOVES : kill]
        if {"trust", "play", "boost"} <= {move.verb for move in last}:
            for move in moves[: kill - _MOVES]:
                match.play(move)
            return match, last
    raise SystemExit("No seeded game ends in a climb worth filming.")


def film(path: Path) -> None:
    open_unseen()
    pilot, (match, moves) = FilmingPilot(), _last_climb()
    Navigator(pilot.manager).sit_down(Session(match))
    pilot.wait(1)
    pilot.play(moves)
    pilot.wait(2.5)
    # One palette and no dithering keep the still parts of a frame unchanged, and so the file small.
    strip = Image.new("RGB", (_SIZE[0], _SIZE[1] * 3))
    for row, frame in enumerate((pilot.frames[0], pilot.frames[len(pilot.frames) // 2], pilot.frames[-1])):
        strip.paste(frame, (0, _SIZE[1] * row))
    palette = strip.quantize(255, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in pilot.frames)
    first.save(path, save_all=True, append_images=rest, duration=_FRAME_SECONDS * 1000, loop=0)


def main() -> None:
    film(FOLDER / "play.gif")
    with tempfile.TemporaryDirectory() as shots:
        subprocess.run([sys.executable, "-m", "scenes", "shots", shots, "--size", "1280x720"], check=True)
        for name in STILLS:
            shutil.copy(Path(shots) / f"{name}.png", FOLDER / f"{name.partition('-')[0]}.png")


if __name__ == "__main__":
    main()
