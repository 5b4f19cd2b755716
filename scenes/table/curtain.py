"""The curtain scene, and the fresh, deliberate hold that opens it. `game.privacy.Privacy` says when it falls.

Once two people have sat at a match, nothing private is drawn unless that seat has just held the curtain, and a look
that the rules did not call for is logged. Every private screen opens through this module.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game import View
from game.privacy import Privacy
from game.session import Session
from scenes.cards import faces
from scenes.cards.faces import Back
from scenes.cards.pieces import row
from scenes.render import text, theme
from scenes.render.art import ASSETS
from scenes.render.boxes import Point, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.theme import faded
from scenes.table.banner import draw_chapter
from scenes.table.seats import filled_slots
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.scene import ENTER, Scene

HOLD_SECONDS = 0.4
MOUSE = 0
"""In place of a key, for what holds the curtain."""
_HOLD = FRect(580, 520, 440, 94)


class Instead(NamedTuple):
    """What the table can do before a sitting begins."""

    label: str
    then: Callable[[], object]


@dataclass(frozen=True)
class CurtainCallbacks:
    """What the curtain can do to the table behind it."""

    show: Callable[[], object]
    hide: Callable[[], object]
    leave: Callable[[], object]
    """Take the curtain away, and leave the table as it is."""
    draw_aside: Callable[[], object]
    """Take the curtain away, and show what everybody may see."""
    let_go: Callable[[], object] = lambda: None
    """Somebody has had their look, and has let go."""
    instead: Instead | None = None


class Curtain(Scene):
    """A `peek` lasts while the hold does. Otherwise the curtain goes, and the sitting lasts until it is done."""

    key_list = "curtain"

    def __init__(
        self,
        title: str,
        public: View,
        seat: str | None,
        design: str,
        callbacks: CurtainCallbacks,
        peek: bool,
        held_by: int | None = None,
    ) -> None:
        """`held_by` is the key, or the MOUSE, that went down to call for it and is still down."""
        super().__init__()
        self.seat = seat
        self._title, self._public, self._design, self._callbacks = title, public, design, callbacks
        self._optional = self._peek = peek
        self._held: float | None = None if held_by is None else 0
        self._held_by = held_by

    @property
    def ends_on_letting_go(self) -> bool:
        """Whether it is for a sitting that lasts only as long as the hold."""
        return self._peek and self.seat == self._public.sitting

    @property
    def in_hand(self) -> bool:
        return self._held is not None or super().in_hand

    def compose(self, canvas: Canvas) -> None:
        canvas.backdrop(ASSETS / "art" / "scenes" / "curtain.svg")
        canvas.drawing("markers/halo", square((800, 214), 240))
        if self.seat:
            draw_portrait(canvas, self.seat, (800, 214), 168)
            headline, aside = f"Pass to {self._public.name_of(self.seat)}", "Everyone else, look away."
            if self._design:
                self._draw_backs(canvas)
        else:
            canvas.icon("flame", (800, 214), 104, theme.GOLD)
            headline, aside = "Welcome back", "Gather round. Nothing secret is showing."
        spread = canvas.text(headline, theme.HEADLINE, (800, 392), "center", 640, smallest=0.4)
        for x, size in ((-46, 18), (-74, 11)):
            canvas.icon("star", (spread.left + x, 392), size, theme.GOLD)
            canvas.icon("star", (spread.right - x, 392), size, theme.GOLD)
        canvas.text(aside, theme.ASIDE.sized(36).inked("#e6dcf0"), (800, 464), "center", 640, most=54)
        self.buttons.append(Button(_HOLD, "Hold to reveal", self._hint, "main", "eye", means="hold"))
        canvas.text("or hold", text.grown(theme.BODY.sized(25)), (776, 654), "midright")
        canvas.plate(FRect(786, 636, 110, 36), faded(theme.PANEL, 0.9), theme.MUTED, radius=8)
        canvas.text("Space", theme.LABEL.sized(21), (841, 652), "center", 100)
        if self.seat:
            promise = "Let go and your cards hide again." if self._peek else "It stays open until you are done."
            promise = "Look as long as you like, and let go when you are done." if self.ends_on_letting_go else promise
            canvas.text(promise, theme.ASIDE.sized(25).inked(theme.PARCHMENT), (800, 712), "center", 640, most=38)
            self.buttons.append(Button(FRect(1364, 836, 220, 44), "Back to the table", self._callbacks.draw_aside))
        if self._optional:
            self.buttons.append(
                Button(
                    FRect(1364, 784, 220, 44),
                    "Play in private",
                    self._toggle_peek,
                    "plain" if self._peek else "chosen",
                    tip="Keep your cards open after the hold, so that you can play or write.",
                )
            )
        if instead := self._callbacks.instead:
            self.buttons.append(
                Button(FRect(1364, 732 if self._optional else 784, 220, 44), instead.label, instead.then)
            )
        draw_chapter(canvas, self._title, self._public.chapter, (24, 828), 420)

    def _draw_backs(self, canvas: Canvas) -> None:
        numbers = filled_slots(next(each.hand for each in self._public.seats if each.seat == self.seat))
        for number, rect in zip(numbers, row(FRect(460, 779, 680, 90), len(numbers), gap=12), strict=True):
            faces.draw(canvas, Back(self._design, number), rect.center, rect.width)

    def draw(self, canvas: Canvas) -> None:
        if self.opaque:
            super().draw(canvas)
        else:
            canvas.pill(
                "Let go to hide. Press Enter to stay and play in private.", (820, 96), theme.CRIMSON, widest=600
            )

    def draw_moving(self, canvas: Canvas) -> None:
        if self._held:
            bar = FRect(_HOLD.left + 16, _HOLD.bottom - 19, (_HOLD.width - 32) * min(1, self._held / HOLD_SECONDS), 6)
            canvas.plate(bar, theme.CRIMSON, radius=3)

    def update(self, seconds: float) -> bool:
        if self._held is None or not self.opaque:
            return super().update(seconds)
        self._held += seconds
        if self._held >= HOLD_SECONDS:
            self._callbacks.show()
            if self._peek:
                self.opaque = False
            else:
                self._callbacks.leave()
        return True

    def on_press(self, point: Point) -> bool:
        if _HOLD.collidepoint(point) and self._held is None:
            self._held, self._held_by = 0, MOUSE
        return not self.opaque or super().on_press(point)  # its buttons are out of sight during a peek

    def on_release(self, point: Point) -> None:
        peeked = not self.opaque
        self._release(MOUSE)
        if peeked:
            self._pressed = None
        super().on_release(point)

    def on_key(self, key: int, mod: int) -> None:
        if key == pygame.K_SPACE and self._held is None:
            self._held, self._held_by, self.refusal = 0, key, None
        elif key in ENTER and not self.opaque:
            self._callbacks.leave()
        elif self.opaque:
            super().on_key(key, mod)

    def on_key_up(self, key: int) -> None:
        self._release(key)

    def on_escape(self) -> None:
        self._callbacks.draw_aside()

    def let_go(self) -> None:
        self._drop_hold()
        super().let_go()

    def _release(self, held_by: int) -> None:
        if held_by == self._held_by:
            if not self.opaque:
                self._callbacks.let_go()
            self._drop_hold()

    def _drop_hold(self) -> None:
        self._held = self._held_by = None
        if not self.opaque:
            self.opaque = True
            self._callbacks.hide()

    def _hint(self) -> None:
        self.refuse("Keep it held down for a moment, so that nobody opens it by accident.", _HOLD)

    def _toggle_peek(self) -> None:
        self._peek = not self._peek
        self.refresh()


class Curtains(Privacy):
    """Privacy for a table in a window: each fall of the curtain puts a `Curtain` over the table."""

    def __init__(
        self,
        manager: Manager,
        table: Scene,
        session: Session,
        back_of: Callable[[str], str],
        on_change: Callable[[], None],
    ) -> None:
        super().__init__(session, on_change)
        self._manager, self._table, self._back_of = manager, table, back_of
        self.ending_of: Callable[[], Callable[[], object] | None] = lambda: None
        """If the sitting that is due is only a look, this gives what ends it."""
        self.instead: Callable[[], Instead | None] = lambda: None
        """This gives what the curtain offers in place of the sitting that is due."""

    def update(self, seconds: float) -> None:
        was_dwelling = self.dwelling
        super().update(seconds)
        if was_dwelling and not self.dwelling:
            self._table.refresh()

    def follow_phones(self) -> None:
        """Whatever lies over a curtain that rises stays where it is."""
        had_use = self.viewer or self.called
        super().follow_phones()
        pointless = (had_use and not (self.viewer or self.called)) or self._session.view(None).outcome
        for scene in [each for each in self._manager.scenes if isinstance(each, Curtain)]:
            if pointless or self._is_for_a_phone(scene.seat):
                self._manager.remove(scene)

    def shield(self) -> None:
        if self.viewer and not self._session.alone:
            self._table.leave_field()
        super().shield()

    def draw_curtain(
        self,
        seat: str | None,
        to_play: bool = False,
        then: Callable[[], object] | None = None,
        held_by: int | None = None,
    ) -> None:
        """With no seat, it hides a rewound game until everybody is ready.

        A peek `to_play` stays open after the hold. `then` is called once the seat's cards show.
        """
        leave = partial(self._manager.pop_to, self._table)
        leave()
        super().draw_curtain(seat)
        if self._needs_no_curtain or self._is_for_a_phone(seat):
            return

        def show() -> None:
            self.lift_curtain(seat)
            if then:
                then()

        def draw_aside() -> None:
            self.look_away()
            leave()

        def do_instead(offer: Instead) -> None:
            draw_aside()
            offer.then()

        def let_go() -> None:
            if not end:
                draw_aside()
            elif not self.dwelling:
                leave()
                end()

        session = self._session
        offer, end = (self.instead(), self.ending_of()) if seat and seat == session.sitting else (None, None)
        instead = Instead(offer.label, partial(do_instead, offer)) if offer else None
        callbacks = CurtainCallbacks(show, self.look_away, leave, draw_aside, let_go, instead)
        peek = bool(end or seat not in (None, session.sitting)) and not to_play
        design = self._back_of(seat) if seat else ""
        self._manager.push(Curtain(session.title, session.view(None), seat, design, callbacks, peek, held_by))

    def open_notes(self, seat: str, page: Callable[[], Scene]) -> None:
        """A seat's notes lie beside its cards, so they are a look like any other."""
        manager = self._manager

        def reveal() -> None:
            self._session.log_look(seat, "notes")
            self._table.refresh()
            manager.pop()
            manager.push(page())

        if self._is_for_a_phone(seat):
            return
        if seat in (self.viewer, self._session.alone):
            manager.push(page())
        else:
            callbacks = CurtainCallbacks(lambda: None, lambda: None, reveal, manager.pop)
            manager.push(Curtain(self._session.title, self._session.view(None), seat, "", callbacks, peek=False))
