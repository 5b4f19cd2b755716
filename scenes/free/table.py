"""The free table's scene, with its menu. It shows one viewer's view, and passes on what they do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.free.set_ups import FRESH, SAME
from game.session import Session
from scenes.cards.pieces import Place
from scenes.free import input, set_ups, toolbar
from scenes.free.controller import Controller
from scenes.free.decks import TableDecks
from scenes.free.edge import Edge, Loupe
from scenes.free.file_kinds import DECKS, LAYOUTS
from scenes.free.finished import Finished, FreeExits
from scenes.free.input import Mouse
from scenes.free.name_tags import NameTags
from scenes.free.search import Search
from scenes.free.set_ups import Keeping, SetUps
from scenes.free.shapes import WINDOW
from scenes.free.tools import Tool, Tools
from scenes.free.tray import Loader, Tray
from scenes.render import sound, theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.rulebook.reader import Rulebook
from scenes.table import banner, chronicle
from scenes.table.curtain import Curtains
from scenes.table.menu import Item, Menu
from scenes.widgets import folder
from scenes.widgets.controls import Button
from scenes.widgets.focus import ARROWS
from scenes.widgets.keyboard import named
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.scene import COMMAND, NOWHERE, Scene

if TYPE_CHECKING:
    from game.remote.host import Played

_HELP = FRect(1450, 22, 84, 44)
_REWINDING = "The table goes back to just before the last card or roll that anybody saw, and the chronicle says so."
_FINISHING = "Its replay will then show every hand. You can still play on afterwards, and the chronicle will say so."
_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_WARNING = FRect(WINDOW.right - 300, WINDOW.top + 8, 292, 30)
_ASK_LEAVE = FRect(WINDOW.right - 300, WINDOW.top + 8, 292, 44)


class FreeMenu(Menu):
    undo_at, redo_at, pause_at = FRect(1350, 22, 44, 44), FRect(1400, 22, 44, 44), FRect(1540, 22, 46, 44)

    def __init__(
        self,
        manager: Manager,
        table: Scene,
        controller: Controller,
        exits: FreeExits,
    ) -> None:
        super().__init__(manager, controller.session, controller.privacy, table, controller.look_again)
        self._controller, self._exits = controller, exits

    def buttons(self, canvas: Canvas) -> list[Button]:
        self._draw_tab(canvas)
        return [
            self._undo_button(named("Undo. Key: Ctrl+Z")),
            self._redo_button(named("Redo. Key: Ctrl+Y")),
            Button(_HELP, "Help", self.open_help, tip="Every gesture, and its key. Key: F1"),
            Button(self.pause_at, "", self.pause, icon="menu", tip="Menu. Key: Esc", means="menu"),
            Button(chronicle.TAB, "", self.open_chronicle, "bare", tip="Key: C", means="chronicle"),
        ]

    def open_help(self, section: str = "") -> None:
        self._manager.push(Rulebook(self._manager, self._session.game, section))

    def open_chronicle(self) -> None:
        self._show_chronicle(self._controller.viewer)

    def pause(self) -> None:
        items = [
            Item("Help", "book", self.open_help),
            Item("Settings", "gear", self._exits.settings),
            self._rewind_item(_REWINDING, self._rewind),
            Item("Finish the playtest…", "flag", self.ask_finish),
            Item("Watch the replay", "play", self._exits.replay),
            Item("Keep the story", "scroll", self._exits.story),
            Item(folder.LABEL, "folder", partial(folder.open_folder, self._manager)),
        ]
        self._show_pause(items, self._exits.leave, "This table is not saved.")

    def ask_finish(self) -> None:
        def finish() -> None:
            self._privacy.look_away()
            self._controller.make("finish")

        answers = [Answer("Play on"), Answer("Finish", finish, "main")]
        self._manager.push(Dialog(self._manager, "Finish the playtest?", _FINISHING, answers))

    def _rewind(self) -> None:
        self._privacy.look_away()
        if self._go_back(self._session.rewind, self.pause_at) and not self._controller.viewer:
            self._privacy.draw_curtain(self._session.sitting)


class FreeTable(Scene):
    key_list = None

    def __init__(self, manager: Manager, session: Session, exits: FreeExits) -> None:
        super().__init__()
        self.session, self._manager, self._exits = session, manager, exits
        self.privacy = Curtains(manager, self, session, lambda seat: "players", self._change_viewer)
        self.controller = Controller(self, session, self.privacy, self._after_move)
        self.edge = Edge(self.controller, lambda: self.menu.phones)
        self._tags = NameTags(self.controller)
        self.loupe = Loupe(self.controller, self.edge)
        self.mouse = Mouse(self.controller, self.edge)
        self.tools, self.loader = Tools(manager, self.controller, self._table_tools), Loader(self.controller)
        self.menu = FreeMenu(manager, self, self.controller, exits)
        self._scale: float | None = None
        self.decks = TableDecks(manager, self.controller)
        self._warning = self._worst_trouble()
        self.loader.resume()
        self.controller.show_all()

    @property
    def in_hand(self) -> bool:
        return self.mouse.pressed or self.controller.load is not None or super().in_hand

    def follow_phone(self, played: "Played") -> None:
        self.privacy.follow_phones()
        before, seat = self.controller.view, self.edge.places.get(played.seat)
        self.controller.follow(played.gesture, seat.center if seat else None, may_pan=not self.in_hand)
        self.mouse.follow(before)
        if before.pieces != self.controller.view.pieces:
            self.loupe.put_away()

    def follow_seats(self) -> None:
        before = self.controller.view
        self.controller.follow((), None, may_pan=False)
        self.mouse.follow(before)
        if before.viewer != self.controller.viewer:
            self.edge.sprites.cut()
            self.loupe.put_away()
        for scene in [each for each in self._manager.scenes if isinstance(each, Search)]:
            if not self.controller.view.found:
                self._manager.remove(scene)

    def compose(self, canvas: Canvas) -> None:
        controller, self._scale = self.controller, canvas.scale
        canvas.cover(toolbar.room, canvas.size, chosen.high_contrast)
        banner.draw_chapter(canvas, self.session.title, controller.view.chapter, (24, 8))
        banner.draw_prompt(canvas, toolbar.PROMPT, toolbar.prompt(controller), controller.view.sitting)
        self.buttons += toolbar.toolbar(canvas, controller, self.tools.offered(), self.open_tray)
        self.buttons += toolbar.rail(controller, self.mouse, self.refresh)
        self.buttons += self.edge.compose(canvas) + self.menu.buttons(canvas)
        self._warning = self._worst_trouble()
        if self._warning:
            self.buttons.append(Button(_WARNING, "", self.refresh, "bare", tip=self._warning[1], inert=True))
        elif self.loader.unread:
            self.buttons.append(Button(_ASK_LEAVE, "Open the layout’s file…", self._ask_to_read_layout, icon="folder"))
        if self.privacy.viewer:
            banner.draw_private_rim(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        controller = self.controller
        controller.felt.draw(canvas)
        with canvas.within(WINDOW):
            if self.session.phones:
                self._tags.draw(canvas)
            controller.motion.draw(canvas)
        if viewer := self.privacy.viewer:
            banner.draw_private_sign(canvas, controller.view.name_of(viewer))
        if self._warning:
            canvas.pill(self._warning[0], _WARNING.midright, theme.CRIMSON, anchor="midright", icon="warning")
        self.decks.live.draw(canvas)
        self.mouse.draw(canvas)
        self.edge.draw(canvas)
        if controller.load:
            controller.load.draw(canvas, controller.camera, controller.felt.piece_cache, controller.view)
        else:
            self.loupe.draw(canvas)

    def update(self, seconds: float) -> bool:
        controller, on_top = self.controller, self._manager.top is self
        self.privacy.update(seconds)
        following = self.decks.live.update(seconds)
        if on_top and (trouble := self.loader.update(seconds)):
            self.refuse(f"{trouble} The last good layout stays.", _WARNING)
        if self._worst_trouble() != self._warning:
            self.refresh()
        if on_top and controller.view.found and self._manager.top is self:
            self._manager.push(Search(self._manager, controller))
        if controller.view.outcome and self._manager.top is self:
            self._manager.push(Finished(self._manager, controller, self._exits))
        sound.follow_settings()
        flying = controller.motion.busy
        if controller.motion.update(seconds):
            controller.repaint()
        painted = self._scale is not None and controller.felt.paint(self._scale)
        changes = [self.edge.sprites.update(seconds), self.loupe.update(seconds), super().update(seconds)]
        return flying or following or painted or any(changes)

    def open_tray(self) -> None:
        self._manager.push(Tray(self._manager, self.controller, self.loader, self.decks, self.tools))

    def open_set_ups(self) -> None:
        def keep() -> None:
            self._manager.push(Keeping(self._manager, self.controller))

        deal, renamed = partial(set_ups.deal_at, self.controller), partial(set_ups.rename_at, self.controller)
        self._manager.push(SetUps(self._manager, deal, keep, renamed))

    def refuse(self, sentence: str, beside: FRect) -> None:
        super().refuse(sentence, beside)
        if not self.controller.in_private:
            sound.play("refusal")

    def on_drop(self, path: Path) -> bool:
        if not (DECKS.takes(path) or LAYOUTS.takes(path)):
            return False
        self.mouse.cancel()
        if DECKS.takes(path):
            self.decks.preview(path)
        else:
            self._use_layout(path)
        return True

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        self.privacy.stir()
        if theme.SCREEN.collidepoint(point):
            self.mouse.point(point)
        idle = not (self.mouse.pressed or self.controller.load)
        slot = self.edge.slot_at(point) if idle else None
        self.edge.sprites.hovered = Place("hand", slot.number, slot.seat) if slot else None
        if idle:
            self.loupe.aim(point)

    def on_press(self, point: Point) -> bool:
        self.refusal = None
        self.loupe.put_away()
        return (not self.controller.load and super().on_press(point)) or self.mouse.press(point)

    def on_release(self, point: Point) -> None:
        self.mouse.release(point)
        super().on_release(point)

    def on_wheel(self, notches: float) -> None:
        self.privacy.stir()
        self.loupe.put_away()
        self.controller.zoom(notches, self.pointer if WINDOW.collidepoint(self.pointer) else WINDOW.center)

    def on_key(self, key: int, mod: int) -> None:
        self.privacy.stir()
        self.refusal = None
        if key in _SHIFTS:
            self.mouse.shift_held = True
        elif load := self.controller.load:
            self.reached = None
            input.carry(self.controller, load, key, mod)
        elif self.mouse.pressed and key != pygame.K_SPACE:
            self.mouse.cancel()
        elif self.reached and key in ARROWS:
            super().on_key(key, mod)
        elif self._shortcut(key, mod) or input.look_round(self.controller, key, mod):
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
        elif self.controller.chosen or self.controller.slot:
            self.controller.select()
            self.loupe.put_away()
        elif self.privacy.viewer:
            self.privacy.finish_look()
        else:
            self.menu.pause()

    def on_blur(self) -> None:
        super().on_blur()
        self.privacy.shield()

    def let_go(self) -> None:
        super().let_go()
        self.mouse.cancel()
        self.mouse.shift_held = self.mouse.space_held = False
        self.edge.sprites.hovered = None
        self.loupe.put_away()

    def _use_layout(self, path: Path) -> None:
        if refusal := self.loader.use_layout(path):
            self._manager.push(Dialog(self._manager, "That cannot be used", refusal))
        self.refresh()

    def _ask_to_read_layout(self) -> None:
        def leave() -> None:
            self.loader.unread = False
            self.refresh()

        file = self.controller.view.mat.file
        words = f"This table’s backdrop, and any later edits, come from {file}. Open it only if it is your map."
        answers = [Answer("Leave it", leave), Answer("Open it", partial(self._use_layout, Path(file)), "main")]
        self._manager.push(Dialog(self._manager, "Open the layout’s file?", words, answers))

    def _shortcut(self, key: int, mod: int) -> bool:
        controller, shift = self.controller, bool(mod & pygame.KMOD_SHIFT)
        act: Callable[[], object] | None
        if mod & COMMAND:
            act = {pygame.K_z: self.menu.redo if shift else self.menu.undo, pygame.K_y: self.menu.redo}.get(key)
        elif seat := input.seat_for(controller, key):
            act = partial(self.edge.peek if shift else self.tools.hand_to, seat)
        else:
            tools = {tool.key: (shift and tool.shifted) or tool.use for tool in self.tools.offered()}
            always: dict[int, Callable[[], object]] = {
                pygame.K_p: self.open_tray,
                pygame.K_i: self.decks.open_panel,
                pygame.K_c: self.menu.open_chronicle,
                pygame.K_F1: partial(self.menu.open_help, "Keys"),
            }
            act = (tools | always).get(pygame.K_DELETE if key == pygame.K_BACKSPACE else key)
        if act:
            act()
        return act is not None

    def _table_tools(self) -> list[Tool]:
        controller = self.controller

        def deal(path: Path, cards: str) -> None:
            if refusal := set_ups.deal_at(controller, path, cards):
                controller.refuse(refusal)

        tools = [Tool("Set-ups", "cards", pygame.K_e, "Keep this table as a set-up, or deal one.", self.open_set_ups)]
        if path := set_ups.last_dealt(controller):
            tip = f"Clear the table, and deal {controller.view.set_up} again. Rewind takes it back."
            tools += [
                Tool("Deal afresh", "shuffle", pygame.K_F5, tip, partial(deal, path, FRESH)),
                Tool("Same cards", "redo", pygame.K_F6, tip, partial(deal, path, SAME)),
            ]
        tools.append(self.decks.tool())
        return [*tools, Tool("Finish", "flag", pygame.K_END, "Call it finished, for the replay.", self.menu.ask_finish)]

    def _worst_trouble(self) -> tuple[str, str] | None:
        """In a few words, and in full."""
        troubles = {
            "Not saved: see the menu": self.session.trouble,
            "Deck not reloaded": self.decks.live.trouble,
            "Picture not reloaded": self.decks.live.flaw,
            "Layout not reloaded": self.loader.trouble,
            "Tiles not drawn": self.loader.unpainted,
        }
        return next(((brief, cause) for brief, cause in troubles.items() if cause), None)

    def _after_move(self) -> None:
        self.mouse.forget_press()
        self.loupe.put_away()

    def _change_viewer(self) -> None:
        self.let_go()
        sound.hush()
        self.edge.sprites.cut()
        self.controller.look_again()
