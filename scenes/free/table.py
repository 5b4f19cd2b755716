"""The free table's scene: it shows one viewer's view, and passes on what the mouse and the keyboard do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from scenes.free import furniture, keys
from scenes.free.camera import WINDOW
from scenes.free.corner import Corner
from scenes.free.desk import Desk
from scenes.free.edge import Edge
from scenes.free.loupe import Loupe
from scenes.free.mouse import Mouse
from scenes.free.search import Search
from scenes.free.shelf import DECKS, LAYOUTS
from scenes.free.supply import Supply
from scenes.free.tools import Tools
from scenes.free.tray import Tray
from scenes.table import banner
from scenes.table.pieces import Place
from scenes.table.privacy import Privacy
from scenes.table.session import Session
from scenes.ui import theme
from scenes.ui.boxes import Point
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.manager import Manager
from scenes.ui.overlays import Dialog
from scenes.ui.preferences import chosen
from scenes.ui.scene import COMMAND, NOWHERE, Scene
from scenes.ui.stops import ARROWS

_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_WARNING = FRect(WINDOW.right - 300, WINDOW.top + 8, 292, 30)


class FreeTable(Scene):
    key_list = None

    def __init__(
        self, manager: Manager, session: Session, leave: Callable[[], None], settings: Callable[[], None] | None = None
    ) -> None:
        super().__init__()
        self.session, self._manager = session, manager
        self.privacy = Privacy(manager, self, session, lambda seat: "players", self._change_viewer)
        self.desk = Desk(self, session, self.privacy, self._after_move)
        self.edge, self.loupe = Edge(self.desk), Loupe(self.desk)
        self.mouse = Mouse(self.desk, self.edge)
        self.tools, self.supply = Tools(manager, self.desk), Supply(self.desk)
        self.corner = Corner(manager, self, self.desk, leave, settings)
        self._scale: float | None = None
        self.supply.resume()
        self.desk.show_all()

    def compose(self, canvas: Canvas) -> None:
        desk, self._scale = self.desk, canvas.scale
        canvas.cover(furniture.room, canvas.size, chosen.high_contrast)
        banner.draw_chapter(canvas, self.session.title, desk.view.chapter, (24, 8))
        banner.draw_prompt(canvas, furniture.PROMPT, furniture.prompt(desk), desk.view.sitting)
        self.buttons += furniture.toolbar(canvas, desk, self.tools.offered(), self.open_tray)
        self.buttons += furniture.rail(desk, self.mouse, self.refresh)
        self.buttons += self.edge.compose(canvas) + self.corner.buttons(canvas)
        if trouble := self.session.trouble or self.supply.trouble or self.supply.unpainted:
            self.buttons.append(Button(_WARNING, "", self.refresh, "bare", tip=trouble, inert=True))
        if self.privacy.viewer:
            banner.draw_private_rim(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        desk = self.desk
        desk.felt.draw(canvas)
        with canvas.within(WINDOW):
            desk.motion.draw(canvas)
        if viewer := self.privacy.viewer:
            banner.draw_private_sign(canvas, desk.view.name_of(viewer))
        warnings = {
            "Not saved: see the menu": self.session.trouble,
            "Layout not reloaded": self.supply.trouble,
            "Tiles not drawn": self.supply.unpainted,
        }
        if trouble := next(filter(warnings.get, warnings), None):
            canvas.pill(trouble, _WARNING.midright, theme.CRIMSON, anchor="midright", icon="warning")
        self.mouse.draw(canvas)
        self.edge.draw(canvas)
        if desk.load:
            desk.load.draw(canvas, desk.camera, desk.felt.stamps, desk.view)
        else:
            self.loupe.draw(canvas)

    def update(self, seconds: float) -> bool:
        desk, on_top = self.desk, self._manager.top is self
        self.privacy.update(seconds)
        if on_top and (trouble := self.supply.update(seconds)):
            self.refuse(f"{trouble} The last good layout stays.", _WARNING)
            self.refresh()
        if on_top and desk.view.found and self._manager.top is self:
            self._manager.push(Search(self._manager, desk))
        flying = desk.motion.busy
        if desk.motion.update(seconds):
            desk.repaint()
        painted = self._scale is not None and desk.felt.paint(self._scale)
        changes = [self.edge.sprites.update(seconds), self.loupe.update(seconds), super().update(seconds)]
        return flying or painted or any(changes)

    def open_tray(self) -> None:
        self._manager.push(Tray(self._manager, self.desk, self.supply, self.tools))

    def on_drop(self, path: Path) -> bool:
        if not (DECKS.takes(path) or LAYOUTS.takes(path)):
            return False
        self.mouse.cancel()
        if refusal := self.supply.add_deck(path) if DECKS.takes(path) else self.supply.use_layout(path):
            self._manager.push(Dialog(self._manager, "That cannot be used", refusal))
        return True

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        self.privacy.stir()
        if theme.SCREEN.collidepoint(point):
            self.mouse.point(point)
        idle = not (self.mouse.pressed or self.desk.load)
        slot = self.edge.slot_at(point) if idle else None
        self.edge.sprites.hovered = Place("hand", slot.number, slot.seat) if slot else None
        if idle:
            self.loupe.aim(point)

    def on_press(self, point: Point) -> bool:
        self.refusal = None
        self.loupe.put_away()
        return (not self.desk.load and super().on_press(point)) or self.mouse.press(point)

    def on_release(self, point: Point) -> None:
        self.mouse.release(point)
        super().on_release(point)

    def on_wheel(self, notches: float) -> None:
        self.privacy.stir()
        self.loupe.put_away()
        self.desk.zoom(notches, self.pointer if WINDOW.collidepoint(self.pointer) else WINDOW.center)

    def on_key(self, key: int, mod: int) -> None:
        self.privacy.stir()
        self.refusal = None
        if key in _SHIFTS:
            self.mouse.shift_held = True
        elif load := self.desk.load:
            self.reached = None
            keys.carry(self.desk, load, key, mod)
        elif self.mouse.pressed and key != pygame.K_SPACE:
            self.mouse.cancel()
        elif self.reached and key in ARROWS:
            super().on_key(key, mod)
        elif self._shortcut(key, mod) or keys.look_round(self.desk, key, mod):
            self.pointer, self.reached = NOWHERE if self.reached else self.pointer, None
            self.loupe.aim(None)
        else:
            self.mouse.space_held |= key == pygame.K_SPACE
            super().on_key(key, mod)

    def on_key_up(self, key: int) -> None:
        self.mouse.shift_held &= key not in _SHIFTS
        self.mouse.space_held &= key != pygame.K_SPACE

    def on_escape(self) -> None:
        if self.reached:
            self.reach(None)
        elif self.desk.chosen or self.desk.slot:
            self.desk.select()
            self.loupe.put_away()
        elif self.privacy.viewer:
            self.privacy.finish_look()
        else:
            self.corner.pause()

    def on_blur(self) -> None:
        super().on_blur()
        self.privacy.shield()

    def let_go(self) -> None:
        super().let_go()
        self.mouse.cancel()
        self.mouse.shift_held = self.mouse.space_held = False
        self.edge.sprites.hovered = None
        self.loupe.put_away()

    def _shortcut(self, key: int, mod: int) -> bool:
        desk, shift = self.desk, bool(mod & pygame.KMOD_SHIFT)
        act: Callable[[], object] | None
        if mod & COMMAND:
            act = {pygame.K_z: self.corner.redo if shift else self.corner.undo, pygame.K_y: self.corner.redo}.get(key)
        elif seat := keys.seat_for(desk, key):
            act = partial(self.edge.peek if shift else self.tools.hand_to, seat)
        else:
            tools = {tool.key: (shift and tool.shifted) or tool.use for tool in self.tools.offered()}
            always: dict[int, Callable[[], object]] = {
                pygame.K_p: self.open_tray,
                pygame.K_c: self.corner.open_chronicle,
                pygame.K_F1: partial(self.corner.open_help, "Keys"),
            }
            act = (tools | always).get(pygame.K_DELETE if key == pygame.K_BACKSPACE else key)
        if act:
            act()
        return act is not None

    def _after_move(self) -> None:
        self.mouse.forget_press()
        self.loupe.put_away()

    def _change_viewer(self) -> None:
        self.let_go()
        self.edge.sprites.cut()
        self.desk.look_again()
