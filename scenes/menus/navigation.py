"""The navigator's interface, for the screens beneath it, and the backdrop that the menus share."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from game import Match
from scenes.render import theme
from scenes.render.art import ASSETS
from scenes.render.canvas import Canvas
from scenes.render.theme import faded
from scenes.table.skin import TableSkin
from scenes.widgets.manager import Manager

COVER = "colossi/giant"
"""The drawing behind the menus that belong to no one game."""


class Navigation(Protocol):
    manager: Manager
    skins: Mapping[str, TableSkin]

    def title(self) -> None: ...
    def new_game(self, game: str) -> None: ...
    def saved_games(self) -> None: ...
    def settings(self) -> None: ...
    def has_lesson(self, game: str) -> bool: ...
    def learn(self, game: str) -> None: ...
    def lab(self) -> None: ...
    def free_table(self) -> None: ...
    def rules(self, game: str) -> None: ...
    def start(
        self,
        game: str,
        players: Sequence[str],
        house_rules: Mapping[str, object],
        setup: Mapping[str, object],
        sitters: Mapping[str, str],
    ) -> None: ...
    def begin(self, match: Match) -> object: ...
    def watch(self, match: Match, back: Callable[[], object]) -> None: ...
    def replay(self, path: Path) -> None: ...
    def resume(self, path: Path) -> None: ...


def draw_cover(canvas: Canvas, cover: str, dimming: float = 0) -> None:
    canvas.backdrop(ASSETS / "art" / f"{cover}.svg")
    if dimming:
        canvas.rule(theme.SCREEN, faded(theme.INK, dimming))
