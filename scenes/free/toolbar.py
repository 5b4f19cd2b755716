"""Toolbar under the felt, the rail of buttons beside it, and the room around it."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

import pygame
from pygame import FRect, Surface

from game.core.views import Prompt
from scenes.free.controller import Controller
from scenes.free.input import Mouse
from scenes.free.shapes import WINDOW, in_words
from scenes.free.tools import Tool
from scenes.menus.navigation import draw_cover
from scenes.render import fonts, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.dirty_painter import DirtyPainter
from scenes.render.surface_cache import cached_backdrop
from scenes.render.theme import faded
from scenes.widgets.controls import Button, look_of

COVER = "scenes/epic"
PROMPT = FRect(330, 16, 1000, 56)
TOOLBAR = FRect(176, 718, 1412, 44)
_ADD = FRect(12, 718, 154, 44)
_HAND_OVER = box((480, 48), "center", (800, 738))
_LONGEST_NEWS = 100
_ICON_ROOM, _ROOMIEST, _GAP = 48, 40, 4


@cached_backdrop
def room(size: tuple[int, int], high_contrast: bool) -> Surface:
    """The canvas reads the contrast for itself. It is given here so that a change of it is not cached over."""
    canvas = Canvas(size)
    draw_cover(canvas, COVER, dimming=0.15)
    canvas.drawing("scenes/table", FRect(0, 700, theme.WIDTH, 200))
    canvas.glow(WINDOW.inflate(16, 16), faded("#000000", 0.7))
    canvas.plate(WINDOW.inflate(14, 14), "#241620", theme.BRASS, radius=9, width=2)
    DirtyPainter(picture := Surface(size)).show(canvas.ops)
    return picture


def prompt(controller: Controller) -> Prompt:
    session, searcher = controller.session, controller.view.sitting
    if searcher in session.phones:
        name = controller.view.name_of(searcher)
        return Prompt(f"{name} is searching a pile on their phone.", (name,))
    if searcher:
        return controller.view.prompt
    if controller.load and controller.load.for_bottom:
        return Prompt(
            "Click the pile that it goes under. Or N jumps to a pile, and Enter puts it under.", ("Click", "Enter")
        )
    if controller.load and not controller.load.dragged:
        words = "Click to put it down. Or use the arrows and Enter; N jumps, Esc puts it back."
        return Prompt(words, ("Click", "Enter"))
    if controller.slot:
        return Prompt("Drag the card to the table or to another hand, or choose below.", ("Drag",))
    if controller.chosen:
        words = in_words(controller.selection)
        return Prompt(f"{words}: choose what to do, below.", (words,))
    if session.last_mover and (news := " ".join(it.text for moment in session.moments for it in moment.events)):
        return Prompt(shorten(news, _LONGEST_NEWS, placeholder="…"), (controller.view.name_of(session.last_mover),))
    if controller.view.outcome:
        return controller.view.prompt
    return Prompt("Drag a card to draw it, or a pile's number to move it all. Click for more.", ("Drag", "Click"))


def rail(controller: Controller, mouse: Mouse, refresh: Callable[[], None]) -> list[Button]:
    def use_hand(wanted: bool) -> None:
        mouse.hand_tool = wanted
        refresh()

    tools: list[tuple[str, str, Callable[[], object]]] = [
        ("pointer", "Move and select pieces. Drag a box round several.", partial(use_hand, False)),
        ("hand", "Slide the table. Or drag with Space held, or use the arrows.", partial(use_hand, True)),
        ("plus", "Zoom in. Or turn the wheel. Key: +", partial(controller.zoom, 1)),
        ("minus", "Zoom out. Key: -", partial(controller.zoom, -1)),
        ("fit", "Show everything. Key: Home", controller.show_all),
    ]
    buttons, in_use = [], "hand" if mouse.hand_tool else "pointer"
    for index, (icon, tip, press) in enumerate(tools):
        rect = FRect(10, WINDOW.top + 40 + index * 52 + 20 * (index > 1), 46, 46)
        buttons.append(Button(rect, "", press, look_of(icon == in_use), icon, tip=tip, means=icon))
    return buttons


def toolbar(canvas: Canvas, controller: Controller, tools: list[Tool], open_tray: Callable[[], None]) -> list[Button]:
    if controller.view.sitting in controller.session.phones:
        return []
    if (searcher := controller.view.sitting) and searcher != controller.viewer:
        hand_over = partial(controller.privacy.draw_curtain, searcher)
        return [Button(_HAND_OVER, f"Pass to {controller.view.name_of(searcher)}", hand_over, "main")]
    add = Button(_ADD, "Add pieces", open_tray, "chosen", "plus", tip="Decks, dice, chips, notes and layouts. Key: P")
    # With every kind of piece selected at once there is room for the icons alone, and the tips give the names.
    widths = [fonts.width_of(tool.label, theme.LABEL.sized(21)) + _ICON_ROOM for tool in tools]
    spare = (TOOLBAR.width - sum(widths)) / max(1, len(tools)) - _GAP
    buttons, x, crowded = [add], TOOLBAR.left, spare < -6
    for tool, width in zip(tools, widths, strict=True):
        rect = FRect(x, TOOLBAR.top, width + min(spare, _ROOMIEST), TOOLBAR.height)
        tip = f"{tool.label}. " * crowded + f"{tool.tip} Key: {_name_of(tool.key)}"
        buttons.append(Button(rect, "" if crowded else tool.label, tool.use, icon=tool.icon, tip=tip, means=tool.label))
        x = rect.right + _GAP
    if not (controller.chosen or controller.slot):
        words = "Click a piece, or press N."
        canvas.text(words, theme.ASIDE, (x + 16, TOOLBAR.centery), "midleft", TOOLBAR.right - x - 16)
    return buttons


def _name_of(key: int) -> str:
    return {pygame.K_COMMA: "comma", pygame.K_PERIOD: "full stop"}.get(key) or pygame.key.name(key).title()
