"""Base of a table that people share: whose view it shows, and how it acts out what they looked away from."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game import Event, View
from game.core.seats import EVERYTHING, TABLE
from game.session import Session
from scenes.render import sound, theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.table import talk
from scenes.table.acting import Acting, Beat
from scenes.table.board import Seating
from scenes.table.buttons import HOLD, NEXT, PACING, Command
from scenes.table.curtain import Curtains
from scenes.table.skin import TableSkin
from scenes.table.tabletop import Tabletop, laid_for
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.scene import ENTER

if TYPE_CHECKING:
    from game.remote.host import Played

_PACING_KEYS = {pygame.K_SPACE: HOLD, pygame.K_RIGHT: NEXT}
_NOTICE = FRect(1384, 74, 200, 40)


class SharedTable(Tabletop):
    def __init__(self, manager: Manager, session: Session, skin: TableSkin) -> None:
        super().__init__(session.title, skin)
        self._manager, self.session = manager, session
        self.privacy = Curtains(manager, self, session, skin.back_of, self._change_viewer)
        self._public = session.view(None)
        """The public view after the last move."""
        self.acting = Acting(skin.beats, session.view(None))
        self.notice: tuple[str, Callable[[], object]] | None = None
        """A button that stays while the game's own files call for something: its label, and what it does."""
        self._call_due = False
        self._reveal_since: View | None = None
        """What a phone's move has led to waits in these until it would interrupt nobody at this screen."""

    @property
    def view(self) -> View:
        view = self.session.view(self.privacy.eyes)
        if self.privacy.viewer and self.acting.beats:
            view = self.skin.unspoiled(view, self.acting.beats) or view
        return self.session.view(EVERYTHING) if view.outcome else laid_for(view, self.privacy.viewer)

    def chronicle(self, viewer: str | None) -> list[Event]:
        """A sitter from whom the table withholds a result cannot read it here either."""
        events, owed = self.session.chronicle(viewer), self.acting.beats
        view = self.session.view(self.privacy.eyes)
        if not (self.privacy.viewer and owed) or self.skin.unspoiled(view, owed) == view:
            return events
        public = [index for index, event in enumerate(events) if event.audience is None]
        return events[: public[owed[0].told]]

    @property
    def beat(self) -> Beat | None:
        """What is being acted out, if anything."""
        return self.acting.beats[0] if self.acting.beats and not self.privacy.viewer else None

    @property
    def _behind(self) -> bool:
        """Whether it shows a moment that the game has passed, so that nothing on it can be played."""
        beat, acting = self.beat, self.acting
        return beat is not None and (
            self.skin.has_stage or len(acting.beats) > 1 or beat.view != self.session.view(None)
        )

    @property
    def _on_stage(self) -> bool:
        return self.skin.has_stage and self.beat is not None

    def _set_beat(self, canvas: Canvas, beat: Beat) -> None:
        if self._board is None and self.acting.calling and self._manager.top is self:
            sound.play("chip")  # for those whose backs are turned
        everybody = {TABLE, *(each.seat for each in beat.view.seats)}
        seating = Seating(self.session.bots, everybody, alone=False, said=self.acting.said, acting=True)
        seating = seating._replace(phones=self.session.phones)
        if self.skin.has_stage:
            seating = seating._replace(
                hands_off=self.session.hands_off, said=self._said(), held=self.acting.held, told=beat.told
            )
        board = self.set_table(canvas, beat.view, self.acting.news, seating)
        board.choices, board.targets = [each for each in board.choices if each[0].means in PACING], []
        if board.hand_over_at and self._sitter_waits:
            board.choices.append((replace(board, view=self.session.view(None)).hand_over(), board.hand_over_at))

    @property
    def _sitter_waits(self) -> bool:
        return not self.session.alone and self.session.sitting not in (None, *self.session.hands_off)

    def _hold_through_acting(self, held_by: int) -> bool:
        """Returns whether the press both skipped the acting out and began the hold of the next sitting."""
        if not (self.beat and self._board and self._board.hand_over_at and self._sitter_waits):
            return False
        self._skip_acting(taken_up=True)
        self.privacy.draw_curtain(self.session.sitting, held_by=held_by)
        return True

    def _add_notices(self, canvas: Canvas) -> None:
        if self.session.trouble:
            canvas.pill("Not saved: see the menu", (1584, 92), theme.CRIMSON, anchor="midright", icon="warning")
        elif self.notice:
            self.buttons.append(Button(_NOTICE, *self.notice, "chosen"))

    def _owe(self, before: View, in_private: bool) -> None:
        """Take on the beats of the last gesture, which was made `in_private` or else with everybody looking."""
        looked_away = in_private and not self.session.alone
        if looked_away or self.skin.has_stage:
            self.acting.owe(before, self.session.moments, call=looked_away)
            return
        for moment in self.session.moments:
            if self._board and (interlude := self.skin.interlude(laid_for(self._board.view, None), moment)):
                self.acting.pause_at(interlude)

    def _pace(self, command: Command) -> None:
        if command == HOLD:
            self.acting.held = not self.acting.held
        elif command == NEXT and self.beat:
            self.skip()
            self.acting.go_on()
        else:
            self._skip_acting()
        self.refresh()

    def _press_on_stage(self, point: Point) -> bool:
        if self.focus or self.button_at(point) or self.field_at(point):
            return super().on_press(point)
        self._pace(NEXT)
        return True

    def _key_on_stage(self, key: int, mod: int) -> bool:
        """Returns whether the key was for the narration or the pace."""
        if not self._on_stage:
            return False
        if self.focus or key == pygame.K_TAB or (self.reached and self.reached.act and key in ENTER):
            super().on_key(key, mod)
        elif key in _PACING_KEYS:
            self._pace(_PACING_KEYS[key])
        else:
            return False
        return True

    def _skip_acting(self, taken_up: bool = False) -> bool:
        """Returns whether that used up the press. One that is `taken_up` by the table as it stands calls no curtain."""
        if not self.beat or self._manager.top is not self:
            return False
        self.acting.drop()
        self.refresh()
        self.prepare(self._manager.area.size)
        self.skip()
        if not taken_up:
            self.acting.then()
        return not taken_up

    def _said(self) -> list[Event]:
        session = self.session
        narrator = self.skin.narrator(session.view(None))
        return talk.said_in_scene(session.chronicle(None), (narrator, session.alone or narrator) if narrator else ())

    def _carry_on(self) -> None:
        """After a move. A sitting that has ended is acted out before the next is called."""
        viewer, owed, self._call_due = self.privacy.viewer, self.acting.beats, False
        if viewer and owed and self.skin.unspoiled(self.session.view(viewer), owed) is None:
            self.privacy.look_away()
        acts_first = bool(self.acting.beats) and self.privacy.viewer != self.session.sitting
        self.acting.then = self.privacy.after_move if acts_first else lambda: None
        before, self._public = self._public, self.session.view(None)
        lingers = not self.session.alone and self.skin.back_to_the_table(before, self._public)
        self.privacy.after_move(call_next=not (acts_first or lingers))
        if self.skin.calls_for_reveal(before, self._public):
            self.skin.reveal(self._manager, self.session, before)

    def follow_phone(self, played: "Played") -> None:
        session, privacy = self.session, self.privacy
        now = session.view(None)
        if played.aside and (now.step, now.to_act) == (self._public.step, self._public.to_act):
            self.refresh_soon()
            return
        if now.outcome:
            self.leave_field()
        privacy.follow_phones()
        if played.undone or (session.moments and not privacy.viewer):
            self.acting.drop()
        if not played.undone:
            self._owe(played.before, in_private=bool(privacy.viewer))
        before, self._public = self._public, now
        self.acting.then = lambda: None
        self._call_due = not self.skin.back_to_the_table(before, now)
        if self.skin.calls_for_reveal(before, now):
            self._reveal_since = self._reveal_since or before
        self.sprites.wait()
        self.refresh_soon()

    @property
    def in_suspense(self) -> bool:
        return self._reveal_since is not None and not self.privacy.viewer

    def follow_seats(self) -> None:
        if not self.privacy.viewer:
            self.cut()  # a lone player's cards lay face up, and must not be seen turning over
        self._call_due = bool(self.session.alone)

    def _catch_up_with_phones(self) -> None:
        if self.privacy.viewer:
            return
        if before := self._reveal_since:
            self._reveal_since = None
            self.skin.reveal(self._manager, self.session, before)
        elif self._call_due and self._manager.top is self and not (self.beat or self.in_hand):
            self._call_due = False
            self.privacy.after_move()

    def _show_reveal_again(self) -> None:
        self.skin.reveal(self._manager, self.session, self.session.view(None))

    def _change_viewer(self) -> None:
        self.let_go()
        if self.beat and not (self.beat.is_interlude and self.session.alone):
            self.cut()
        elif not self.session.alone:
            self.sprites.cut()
        self.dials.clear()
        self.gathered.clear()
        self.focus = None
        self.refresh()
