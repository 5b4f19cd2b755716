"""The panel under the landscape: its frame, the latest news, and a stack of buttons."""

from collections.abc import Sequence

from pygame import FRect

from game import Move
from game.ordeals.steps import REFEREE
from game.ordeals.view import OrdealView
from scenes.ordeals.common import OrdealBoard
from scenes.table.choices import Choice
from scenes.ui import text, theme
from scenes.ui.theme import Style

_NEWS = theme.BODY.sized(22)
OPEN_PANEL = Choice(
    "Referee’s panel", Move(REFEREE, "panel"), icon="scales", tip="Adjust cards, chips, wounds, difficulties or Stakes."
)
CLOSE_PANEL = Choice("Close the panel", Move(REFEREE, "done"))
_COLOURS = {
    "wound": theme.CORAL,
    "out": theme.CORAL,
    "trap": theme.CORAL,
    "phase": theme.GOLD,
    "chapter": theme.GOLD,
    "heal": theme.MINT,
    "unhurt": theme.MINT,
}
_SIDE = 256
"""The width of the part of the panel that holds its buttons."""


def draw_panel(board: OrdealBoard, zone: FRect, title: str, aside: str = "") -> tuple[FRect, FRect]:
    """Returns the room under its title, and the room for buttons at its side."""
    canvas = board.canvas
    canvas.panel(zone)
    heading = canvas.text(
        title, theme.HEADING.inked(theme.GOLD), (zone.left + 20, zone.top + 8), width=zone.width - _SIDE - 40
    )
    canvas.text(
        aside,
        theme.ASIDE.sized(21),
        (heading.right + 20, heading.centery),
        "midleft",
        zone.right - _SIDE - heading.right - 40,
    )
    canvas.rule(FRect(zone.right - _SIDE, zone.top + 14, 1, zone.height - 28))
    room = FRect(zone.left + 20, zone.top + 44, zone.width - _SIDE - 34, zone.height - 56)
    return room, FRect(zone.right - _SIDE + 14, zone.top + 12, _SIDE - 28, zone.height - 24)


def goal_of(view: OrdealView) -> str:
    return f"Heroes’ goal: {view.goal.partition('. ')[0].rstrip('.')}."


def stack_buttons(board: OrdealBoard, side: FRect, choices: Sequence[Choice]) -> None:
    """Buttons from the foot of the panel upwards, the first lowest."""
    y = side.bottom
    for choice in filter(board.allows, choices):
        height = 56 if choice.look == "main" else min(44, (side.height - 56) / max(1, len(choices) - 1) - 5)
        board.offer(
            choice, FRect(side.left, y - height, side.width, height), interrupting=choice in (OPEN_PANEL, CLOSE_PANEL)
        )
        y -= height + 5


def draw_news(board: OrdealBoard, room: FRect) -> None:
    """As many of the latest lines as fit."""
    title = board.view.outcome and board.view.outcome.title
    news = [event for event in board.news if event.kind not in ("draw", "ending") and event.text != title]

    def lines(style: Style) -> list[text.Line]:
        runs = ((event.text, style.inked(_COLOURS.get(event.kind, theme.PARCHMENT))) for event in news)
        return [line for run in runs for line in text.wrapped((run,), room.width)]

    style = text.largest(_NEWS, lambda each: len(lines(each)) * each.leading <= room.height, smallest=_NEWS.size)
    board.canvas.lines(lines(style)[-int(room.height // style.leading) :], (room.left, room.top - 4), style.leading)
