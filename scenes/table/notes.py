"""Each seat's private notes, which open behind the same curtain as its cards."""

from pygame import FRect

from game import Refused
from game.core.table_talk import LONGEST_NOTE
from game.privacy import IDLE_SECONDS
from game.session import Session
from scenes.cards import faces
from scenes.cards.pieces import row
from scenes.render import theme
from scenes.render.art import ASSETS
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.table.banner import draw_privacy
from scenes.widgets.controls import Button
from scenes.widgets.fields import Field
from scenes.widgets.manager import Manager
from scenes.widgets.scene import Scene

_PAGE = box((1000, 680), "center", (800, 470))


class Notes(Scene):
    def __init__(self, manager: Manager, session: Session, seat: str) -> None:
        super().__init__()
        self._manager, self._session, self._seat = manager, session, seat
        self._page = Field(session.notes(seat), "Your cards, your suspicions, your plans", LONGEST_NOTE, self._keep)
        self.focus = self._page
        self._idle_for = 0.0
        self._begun = False

    def compose(self, canvas: Canvas) -> None:
        name, inner = self._session.view(None).name_of(self._seat), _PAGE.inflate(-64, -56)
        canvas.backdrop(ASSETS / "art" / "scenes" / "curtain.svg")
        canvas.panel(_PAGE, 1)
        draw_portrait(canvas, self._seat, (inner.left + 30, inner.top + 26), 60)
        canvas.text(f"{name}’s notes", theme.TITLE.sized(32), (inner.left + 76, inner.top + 4), width=inner.width - 80)
        self.add_field(self._page, FRect(inner.left, inner.top + 76, inner.width, inner.height - 200))
        hand = next(each.hand for each in self._session.view(self._seat).seats if each.seat == self._seat)
        held = [(slot, card) for slot, card in enumerate(hand, 1) if card]
        for (slot, card), rect in zip(
            held, row(FRect(inner.left, inner.bottom - 112, 630, 90), len(held), align=0), strict=True
        ):
            faces.draw(canvas, card, rect.center, rect.width)
            canvas.text(str(slot), theme.LABEL, rect.midbottom, "midtop")
        self.buttons.append(Button(box((280, 62), "bottomright", inner.bottomright), "Done", self.on_escape, "main"))
        if not self._session.alone:
            draw_privacy(canvas, name)

    def update(self, seconds: float) -> bool:
        self._idle_for += seconds
        if self._idle_for > IDLE_SECONDS:
            for scene in self._manager.scenes[::-1]:
                scene.on_blur()
        return super().update(seconds)

    def stir(self) -> None:
        self._idle_for = 0

    def on_text(self, typed: str) -> None:
        # Space may still be held from opening the curtain.
        self._begun |= not typed.isspace()
        if self._begun:
            super().on_text(typed)

    def on_key_up(self, key: int) -> None:
        self._begun = True

    def on_escape(self) -> None:
        if self.leave_field() and self in self._manager.scenes:
            self._manager.pop_to(self._manager.scenes[self._manager.scenes.index(self) - 1])

    def on_blur(self) -> None:
        super().on_blur()
        if not self._session.alone:
            self.on_escape()

    def _keep(self, words: str) -> str | None:
        try:
            self._session.note(self._seat, words)
        except Refused as refused:
            return None if self._session.view(None).outcome else str(refused)  # a phone may have ended the game
        return None
