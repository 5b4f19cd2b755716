"""Seating overlay: who plays each seat, a person or a bot."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from pygame import FRect

from game import View
from game.core.bots import LEVELS, PERSON
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay

ABOUT = {
    PERSON: "Somebody at this screen.",
    "random": "A bot that makes any legal move at all.",
    "sensible": "A bot that plays as a fair beginner would.",
    "strong": "A bot that thinks ahead. It never sees a card that you could not.",
}
_ROW = 62


def _choices(rect: FRect, seat: str, now: str, choose: Callable[[str, str], None]) -> list[Button]:
    return [
        Button(
            place,
            sitter.title(),
            partial(choose, seat, sitter),
            "chosen" if sitter == now else "plain",
            "person" if sitter == PERSON else "bot",
            tip=ABOUT[sitter],
            means=(seat, sitter),
        )
        for sitter, place in zip((PERSON, *LEVELS), columns(rect, len(LEVELS) + 1, gap=4), strict=True)
    ]


def about_company(people: int) -> str:
    if people == 1:
        return "With one person there is no curtain, and your cards lie face up."
    return "Sit back and watch the bots play." if people == 0 else "Any seat can change hands later, from the menu."


class WhoPlays(Overlay):
    """Nothing changes until it closes, so that nobody's cards turn up on the way from one seating to another."""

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
        self.draw_frame(canvas, box((1160, 230 + _ROW * len(self._names)), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-72, -52)
        canvas.text("Who plays?", theme.TITLE.inked(theme.GOLD), inner.topleft)
        for index, (seat, name) in enumerate(self._names.items()):
            y = inner.top + 56 + _ROW * index
            draw_portrait(canvas, seat, (inner.left + 26, y + 24), 52)
            canvas.text(name, theme.HEADING, (inner.left + 66, y + 24), "midleft", 410)
            self.buttons += _choices(FRect(inner.right - 600, y, 600, 48), seat, self._sitters[seat], self._set)
        people = [seat for seat, sitter in self._sitters.items() if sitter == PERSON]
        shared = len(people) == 1 and len({*people, *self._have_sat}) > 1
        note = "Two seats have had people in them, so the curtain stays." if shared else about_company(len(people))
        canvas.text(note, theme.ASIDE, (inner.left, inner.bottom - 90), "midleft", inner.width, most=33)
        cancel, done = columns(box((inner.width, 58), "bottomleft", inner.bottomleft), 2)
        self.buttons += [Button(cancel, "Cancel", self.close), Button(done, "Play on", self._take_seats, "main")]

    def _set(self, seat: str, sitter: str) -> None:
        self._sitters[seat] = sitter
        self.refresh()

    def _take_seats(self) -> None:
        self.close()
        self._seat(self._sitters)
