"""Seating overlay: who plays each seat, a person or a bot."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from pygame import FRect

from game import View
from game.core.bots import LEVELS, PERSON
from game.core.messages import catalogue
from scenes.render import theme
from scenes.render.art import ASSETS
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay

_ROW = 62


def seating_note(people: int) -> str:
    """What to expect of a table with this many people, and bots in the other seats."""
    if people == 1:
        return "With one person there is no curtain, and your cards lie face up."
    return "Sit back and watch the bots play." if people == 0 else "Any seat can change hands later, from the menu."


class WhoPlays(Overlay):
    """Nothing changes until it closes, so that nobody's cards turn up on the way from one seating to another."""

    opaque = True
    """A lone player's cards lie face up, and whoever is about to join may be looking."""

    def __init__(
        self,
        manager: Manager,
        public: View,
        bots: Mapping[str, str],
        seat: Callable[[dict[str, str]], object],
        have_sat: Collection[str] = (),
    ) -> None:
        super().__init__(manager)
        self._seat, self._have_sat = seat, have_sat
        self._names = {each.seat: each.name for each in public.seats}
        self._sitters = {each: bots.get(each, PERSON) for each in self._names}

    def compose(self, canvas: Canvas) -> None:
        canvas.backdrop(ASSETS / "art" / "scenes" / "curtain.svg")
        self.draw_frame(canvas, box((1160, 230 + _ROW * len(self._names)), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-72, -52)
        canvas.text("Who plays?", theme.TITLE.inked(theme.GOLD), inner.topleft)
        for index, (seat, name) in enumerate(self._names.items()):
            y = inner.top + 56 + _ROW * index
            draw_portrait(canvas, seat, (inner.left + 26, y + 24), 52)
            canvas.text(name, theme.HEADING, (inner.left + 66, y + 24), "midleft", 410)
            self._add_sitters(FRect(inner.right - 600, y, 600, 48), seat)
        people = [seat for seat, sitter in self._sitters.items() if sitter == PERSON]
        shared = len(people) == 1 and len({*people, *self._have_sat}) > 1
        note = "Two seats have had people in them, so the curtain stays." if shared else seating_note(len(people))
        canvas.text(note, theme.ASIDE, (inner.left, inner.bottom - 90), "midleft", inner.width, most=33)
        cancel, done = columns(box((inner.width, 58), "bottomleft", inner.bottomleft), 2)
        self.buttons += [Button(cancel, "Cancel", self.close), Button(done, "Play on", self._take_seats, "main")]

    def _add_sitters(self, row: FRect, seat: str) -> None:
        for sitter, rect in zip((PERSON, *LEVELS), columns(row, len(LEVELS) + 1, gap=4), strict=True):
            choose, look = partial(self._set, seat, sitter), look_of(sitter == self._sitters[seat])
            icon, tip = "person" if sitter == PERSON else "bot", catalogue("tips")["sitters"][sitter]
            self.buttons.append(Button(rect, sitter.title(), choose, look, icon, tip=tip, means=(seat, sitter)))

    def _set(self, seat: str, sitter: str) -> None:
        self._sitters[seat] = sitter
        self.refresh()

    def _take_seats(self) -> None:
        self.close()
        self._seat(self._sitters)
