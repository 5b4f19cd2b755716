"""The table scene: what the pointer and the keys do at a table in play."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from scenes.cards.pieces import Laid, Place
from scenes.render.boxes import Point
from scenes.render.canvas import Written
from scenes.table.buttons import Command, moves_of
from scenes.table.curtain import MOUSE
from scenes.table.dragging import STEERING
from scenes.table.hints import card_stops
from scenes.table.live_table import LiveTable
from scenes.widgets.bubbles import Tip
from scenes.widgets.controls import Button
from scenes.widgets.focus import FocusTarget
from scenes.widgets.scene import COMMAND, NOWHERE


class Table(LiveTable):
    key_list = "table"

    def stops(self) -> list[FocusTarget]:
        return self.dragging.landing_stops() or [
            *card_stops(self.sprites, self.dragging.targets, self._pick),
            *super().stops(),
            *self.glossary.stops,
        ]

    def hovered(self) -> Button | None:
        return None if self.sprites.carried_to else super().hovered()

    def tip_at(self, point: Point, written: Sequence[Written]) -> Tip | None:
        if self.sprites.carried_to:
            return None
        busy = self.dragging.holding or self.button_at(point) or self.sprites.at(point) or self.focus
        return (None if busy else self.glossary.tip_at(point, written)) or super().tip_at(point, written)

    def ring_round(self, stop: FocusTarget) -> FRect:
        name = stop.name  # its card may have gone while the table is half composed
        return self.sprites.outline(name) if isinstance(name, Place) and name in self.sprites.lying else stop.rect

    def _pick(self, card: Laid) -> None:
        self.dragging.pick(card)
        if self.dragging.holding:
            self.reach(self._hinted_stop() or self.stops()[0])

    def _hinted_stop(self) -> FocusTarget | None:
        places = self._hint[1] if self._hint else []
        return next((stop for place in places for stop in self.stops() if stop.act and stop.rect == place), None)

    def _hint_by_key(self) -> None:
        """The keyboard goes to what is hinted, so that Enter takes it."""
        self._ask_hint()
        self.prepare(self._manager.area.size)
        if self._manager.top is self and (stop := self._hinted_stop()):
            self.reach(stop)

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        self.dragging.point(NOWHERE if self._behind else point)

    def stir(self) -> None:
        self.privacy.stir()

    def aim_at(self, point: Point) -> object:
        """After a move, a card or the main button is a new one, however like the last it looks."""
        if self._on_rule_link(point):
            return self._read_rule
        button = self.button_at(point)
        once = button.look == "main" and moves_of(button.means) if button else self.sprites.at(point)
        return super().aim_at(point), self._moves_made if once else None

    def on_press(self, point: Point) -> bool:
        if self._on_stage:
            return self._press_on_stage(point)
        button = self.button_at(point)
        if button and button.means == Command("curtain") and self._hold_through_acting(MOUSE):
            return True
        if self._skip_acting(taken_up=not self._behind and bool(self.button_at(point) or self.field_at(point))):
            return True
        if not self.field_at(point) and self._peeking.hold(self.button_at(point), MOUSE):
            return True
        if self._on_rule_link(point):
            self._read_rule()
            return True
        if self.dragging.holding and self.dragging.press(point):
            return True
        if super().on_press(point) or self.dragging.press(point):
            return True
        self._move_on()
        return False

    def _move_on(self) -> None:
        if self.bot_turns.leading:
            self.bot_turns.hurry()
        self.hints.forget()
        self.refresh()

    def _on_rule_link(self, point: Point) -> bool:
        return bool(self.refusal) and self._rule_link.is_at(point)

    def on_release(self, point: Point) -> None:
        self.dragging.release(point)
        super().on_release(point)

    def on_key(self, key: int, mod: int) -> None:
        if key == pygame.K_SPACE and not self.focus and self._hold_through_acting(key):
            return
        if self._key_on_stage(key, mod) or self._skip_acting():
            return
        typing = self.focus or self.dragging.holding or mod & COMMAND
        if not typing and self._peeking.hold_key(key, [each.seat for each in self.view.seats]):
            return
        if (held := self.dragging.holding) and (self.sprites.carried_to or key not in STEERING):
            self.dragging.cancel()
            self.reach(self.reached and next((stop for stop in self.stops() if stop.name == held), None))
            if not self._shortcut(key, mod):
                return
        if not self.focus and (shortcut := self._shortcut(key, mod)):
            self.skip()
            shortcut()
        else:
            super().on_key(key, mod)

    def _shortcut(self, key: int, mod: int) -> Callable[[], object] | None:
        menu = self.menu
        if mod & COMMAND:
            return {pygame.K_z: menu.redo if mod & pygame.KMOD_SHIFT else menu.undo, pygame.K_y: menu.redo}.get(key)
        return {
            pygame.K_r: self._read_rule,
            pygame.K_c: menu.open_chronicle,
            pygame.K_n: menu.open_notes,
            pygame.K_h: self._hint_by_key if any(each.means == "hint" for each in self.buttons) else None,
            pygame.K_SPACE: self._move_on if self.bot_turns.leading else None,
        }.get(key)

    def _read_rule(self) -> None:
        self.menu.open_rules(self._rule_link.rule if self.refusal else "")

    def on_escape(self) -> None:
        if self.gathered:
            self._put_back()
        elif self.privacy.viewer and not (self.session.alone and self.session.sitting):
            self.privacy.finish_look()
        else:
            self.menu.pause()

    def on_blur(self) -> None:
        super().on_blur()
        self.privacy.shield()

    def let_go(self) -> None:
        super().let_go()
        self.dragging.cancel()
