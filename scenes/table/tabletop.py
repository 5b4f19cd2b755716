"""A game's table as one viewer sees it. A game in play and a replay are both shown on one of these."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import structs

from game import Event, View
from game.core.seats import TABLE
from game.core.views import Prompt
from scenes.table import banner, layout
from scenes.table.board import Board, Dial, Seating, Setting, Toggle
from scenes.table.sprites import Sprites
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.scene import Scene


def laid_for(view: View, viewer: str | None) -> View:
    """All that `view` knows, on the table that `viewer` would sit at: the public one, for None."""
    return structs.replace(view, viewer=viewer)


class Tabletop(Scene):
    def __init__(self, title: str, setting: Setting) -> None:
        super().__init__()
        for name, zones in setting.layouts.items():
            layout.shipped(name).require(zones)
        self.title, self.setting = title, setting
        self.sprites = Sprites()
        self.zones = layout.shipped(next(iter(setting.layouts)))
        self.dials: dict[str, int] = {}
        self._moment: tuple[str, str | None] | None = None
        self._tokens: list[Callable[[Canvas], object]] = []

    def set_table(self, canvas: Canvas, view: View, news: Sequence[Event], seating: Seating) -> Board[Any]:
        if self._moment != (view.step, view.to_act):
            self._moment = (view.step, view.to_act)
            self.dials.clear()
        board = Board(canvas, view, self.zones, news, self.dials, seating)
        self.setting.set_table(board)
        self.sprites.lay(board.cards if seating.playing else [card.fixed() for card in board.cards], board.piles)
        self._tokens = board.tokens
        for blank, rect in board.blanks:
            if blank.move.seat in seating.hands_off:
                canvas.fit(blank.value, theme.BODY.sized(21), rect.inflate(-16, -8))
                board.words.append(blank.value)
        board.blanks = [(blank, rect) for blank, rect in board.blanks if blank.move.seat not in seating.hands_off]
        return board

    def draw_banner(self, canvas: Canvas, view: View, prompt: Prompt) -> None:
        banner.draw_chapter(canvas, self.title, view.chapter, (24, 12))
        banner.draw_prompt(canvas, self.zones["prompt"], prompt, None if view.to_act == TABLE else view.to_act)

    def draw_lying(self, canvas: Canvas) -> None:
        self.sprites.draw_lying(canvas)
        for draw_token in self._tokens:
            draw_token(canvas)

    def turn(self, dial: Toggle | Dial) -> None:
        now = self.dials.get(dial.name, 0)
        self.dials[dial.name] = now + dial.by if isinstance(dial, Dial) else not now
        self.refresh()

    def update(self, seconds: float) -> bool:
        return any([self.sprites.update(seconds), super().update(seconds)])
