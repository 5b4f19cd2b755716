"""The generic table's backdrops: the author's choice, and the players' own."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.core.backdrops import BACKDROPS, drawing_named
from scenes.render import art, own_pictures, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.render.surface_cache import cached_surface
from scenes.storage import settings
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog, Overlay

_TILE, _ACROSS, _GAP = (272, 153), 4, 16


def in_force(game: str, authors: str) -> str:
    return chosen.backdrops[game] if is_chosen(game) else authors


def is_chosen(game: str) -> bool:
    return chosen.backdrops.get(game) in BACKDROPS


def drawing_of(backdrop: str) -> str:
    """The name of one of our drawings, or the key of the author's picture."""
    if own_pictures.trouble_with(backdrop) is None:
        return backdrop
    return drawing_named(backdrop)


@cached_surface
def _thumbnail(name: str, size: art.Size) -> Surface:
    return art.clipped(art.landscape(name, size), size[0] / 28)


class BackdropChooser(Overlay):
    def __init__(self, game: str, manager: Manager, changed: Callable[[], None]) -> None:
        super().__init__(manager)
        self._game, self._changed = game, changed

    def compose(self, canvas: Canvas) -> None:
        across, down = _TILE[0] + _GAP, _TILE[1] + _GAP
        size = (across * _ACROSS + 56, down * len(BACKDROPS) / _ACROSS + 176)
        self.draw_frame(canvas, box(size, "center", theme.SCREEN.center))
        canvas.text("Backdrop", theme.TITLE.inked(theme.GOLD), (self.frame.left + 36, self.frame.top + 24))
        for index, (name, drawing) in enumerate(BACKDROPS.items()):
            rect = FRect(36 + across * (index % _ACROSS), 80 + down * (index // _ACROSS), *_TILE)
            rect.move_ip(self.frame.topleft)
            pixels, on = canvas.pixels(rect).size, chosen.backdrops.get(self._game) == name
            canvas.put_later(pixels, rect.center, _thumbnail, drawing, pixels)
            canvas.plate(rect, None, theme.GOLD if on else theme.faded(theme.BRASS, 0.6), 10, 4 if on else 1.5)
            canvas.pill(name.title(), (rect.centerx, rect.bottom - 24), icon="check" if on else None)
            self.buttons.append(Button(rect, "", partial(self._choose, name), "bare", means=name))
        usual = box((280, 50), "midbottom", (self.frame.centerx, self.frame.bottom - 28))
        self.buttons.append(Button(usual, "The game’s own", partial(self._choose, None)))
        self.add_close_button()

    def _choose(self, name: str | None) -> None:
        others = {game: each for game, each in chosen.backdrops.items() if game != self._game}
        chosen.backdrops = others | ({self._game: name} if name else {})
        self.close()
        self._changed()
        if trouble := settings.save():
            self.manager.push(Dialog(self.manager, "Not saved", trouble))
