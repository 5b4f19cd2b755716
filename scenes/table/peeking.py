"""A peek or a hand-over as one gesture: the press on a seat's button, or on its key, is the start of the hold."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game import Move
from game.session import Session
from scenes.table.buttons import Command
from scenes.table.curtain import Curtains
from scenes.widgets.controls import Button
from scenes.widgets.scene import Scene


class Peeking:
    def __init__(self, table: Scene, session: Session, privacy: Curtains) -> None:
        self._table, self._session, self._privacy = table, session, privacy

    def ask(self, seat: str, beside: FRect, held_by: int | None = None) -> None:
        if refused := self._session.refusal((Move(seat, "peek"),)):
            self._table.turn_down(refused, beside)
        else:
            self._privacy.draw_curtain(seat, held_by=held_by)

    def hold(self, button: Button | None, held_by: int) -> bool:
        """Returns whether it was a peek button or the one that begins a sitting, with somebody to hide from."""
        match button:
            case Button(means=Command("peek", seat)) if not self._session.alone:
                if self._table.leave_field():
                    self.ask(seat, button.rect, held_by)
                return True
            case Button(means=Command("curtain")) if not self._session.alone:
                if self._table.leave_field():
                    self._privacy.draw_curtain(self._session.sitting, held_by=held_by)
                return True
        return False

    def hold_key(self, key: int, seats: Sequence[str]) -> bool:
        """The `seats` are numbered from 1. Space holds the button that the keyboard is on, or else begins a sitting."""
        table = self._table
        if key == pygame.K_SPACE and table.reached and table.reached.act:
            return self.hold(table.button_at(table.reached.rect.center), key)
        peek = Command("peek", dict(enumerate(seats[:9], pygame.K_1)).get(key, ""))
        means = Command("curtain") if key == pygame.K_SPACE else peek
        return self.hold(next((button for button in table.buttons if button.means == means), None), key)
