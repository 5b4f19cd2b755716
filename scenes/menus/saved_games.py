"""The list of saved games."""

from functools import cache, partial
from math import ceil
from pathlib import Path

from pygame import FRect

from game import BadFile
from game.registry import GAMES
from scenes import library
from scenes.games import COVER
from scenes.menus.deleting import ask_to_delete
from scenes.menus.summary import Summary, summarise
from scenes.menus.ways import Ways, draw_cover
from scenes.ui import theme
from scenes.ui.boxes import box, square
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.portraits import draw_portrait
from scenes.ui.scene import Scene
from scenes.ui.theme import faded

_PER_PAGE = 6
_FRAME = FRect(100, 50, 1400, 800)


class SavedGames(Scene):
    def __init__(self, ways: Ways) -> None:
        super().__init__()
        self._ways = ways
        self._paths = library.saved_games()
        self._summary = cache(summarise)
        self._page = 0

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._paths) / _PER_PAGE))

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, COVER, dimming=0.45)
        canvas.panel(_FRAME)
        inner = _FRAME.inflate(-64, -48)
        canvas.text("Saved games", theme.TITLE.sized(36), inner.topleft)
        if not self._paths:
            words = "Nothing here yet. Every game saves itself after each move."
            canvas.text(words, theme.ASIDE.sized(26), _FRAME.center, "center")
        for index, path in enumerate(self._paths[self._page * _PER_PAGE :][:_PER_PAGE]):
            self._add_row(canvas, FRect(inner.left, inner.top + 66 + index * 102, inner.width, 92), self._summary(path))
        back, later = box((160, 48), "bottomleft", inner.bottomleft), box((48, 48), "bottomright", inner.bottomright)
        self.buttons.append(Button(back, "Back", self._ways.title, icon="left"))
        if self._pages > 1:
            self.buttons += [
                Button(later.move(-190, 0), "", partial(self._turn, -1), icon="left", means="earlier page"),
                Button(later, "", partial(self._turn, 1), icon="right", means="later page"),
            ]
            canvas.text(f"{self._page + 1} of {self._pages}", theme.BODY, (later.centerx - 95, later.centery), "center")

    def _add_row(self, canvas: Canvas, rect: FRect, summary: Summary) -> None:
        canvas.plate(rect, faded(theme.INK, 0.55), faded(theme.BRASS, 0.35))
        x, width = rect.left + 200, rect.width - 580
        if summary.damaged:
            canvas.drawing("markers/cross", square((rect.left + 100, rect.centery), 72))
        for index, seat in enumerate(summary.seats):
            centre = rect.left + 100 + (index - (len(summary.seats) - 1) / 2) * 24
            draw_portrait(canvas, seat, (centre, rect.centery), 50)
        canvas.text(summary.heading, theme.LABEL.sized(23).inked(theme.GOLD), (x, rect.top + 5), width=width)
        canvas.fit(summary.detail, theme.BODY.sized(21), FRect(x, rect.top + 36, width, 52))
        remove = box((110, 46), "bottomright", (rect.right - 16, rect.bottom - 9))
        canvas.text(summary.when, theme.SMALL, (remove.right, rect.top + 18), "midright", 350)
        label = "Why?" if summary.damaged else "Look" if summary.finished else "Resume"
        self.buttons.append(Button(remove.move(-240, 0), label, partial(self._ways.resume, summary.path), "chosen"))
        if summary.game in GAMES:
            self.buttons.append(Button(remove.move(-120, 0), "Replay", partial(self._ways.replay, summary.path)))
        self.buttons.append(Button(remove, "Delete…", partial(self._ask_delete, summary)))

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))
        self.refresh()

    def _ask_delete(self, summary: Summary) -> None:
        words = f"{summary.heading}. {summary.detail.rstrip('.')}. Deleting it cannot be undone."
        ask_to_delete(self._ways.manager, "game", words, partial(self._delete, summary.path))

    def _delete(self, path: Path) -> None:
        try:
            library.delete_save(path)
        except OSError as error:
            raise BadFile(f"{path.name}: {error.strerror}.") from None
        finally:
            self._paths = library.saved_games()
            self._turn(0)

    def on_wheel(self, notches: float) -> None:
        self._turn(-1 if notches > 0 else 1)

    def on_escape(self) -> None:
        self._ways.title()
