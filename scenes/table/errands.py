"""The buttons that a game offers on its table, and what pressing each one does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import Move
from scenes.table.choices import Choice, Dial, Errand, Toggle
from scenes.table.menu import Doors
from scenes.ui.controls import Button

if TYPE_CHECKING:
    from scenes.table.table import Table


def button_for(choice: Choice, rect: FRect, table: "Table") -> Button:
    means = choice.means
    dim = isinstance(means, Move) and (table.privacy.dwelling or table.session.refusal((means,)) is not None)
    look = "chosen" if isinstance(means, Toggle) and table.dials.get(means.name) else choice.look
    press, inert = partial(_choose, means, rect, table), means == Errand("explain")
    return Button(rect, choice.label, press, look, choice.icon, dim, choice.tip, means, inert)


def _choose(means: Move | Toggle | Dial | Errand, rect: FRect, table: "Table") -> None:
    match means:
        case Move():
            if not table.privacy.dwelling:
                table.make((means,), rect)
            return
        case Toggle() | Dial():
            table.turn(means)
        case Errand("peek", seat):
            if refused := table.session.refusal((Move(seat, "peek"),)):
                table.turn_down(refused, rect)
            else:
                table.privacy.draw_curtain(seat)
        case Errand(name):
            _errands(table, table.doors)[name]()
    table.refresh()


def _errands(table: "Table", doors: Doors) -> dict[str, Callable[[], object]]:
    return {
        "curtain": table.hand_over,
        "hide": table.privacy.finish_look,
        "chronicle": table.menu.open_chronicle,
        "sitters": table.menu.ask_who_plays,
        "story": doors.story,
        "leave": doors.leave,
        "again": lambda: doors.again(table.view),
        "explain": table.refresh,
    }
