"""The one prompt: the game's own, unless the table is waiting for bots or for the screen to be passed."""

from typing import Any

from game.core.seats import TABLE
from game.core.views import Prompt
from scenes.table.board import Board
from scenes.table.company import Company


def prompt_for(board: Board[Any], company: Company) -> Prompt:
    view = board.view
    name = view.name_of(view.to_act) if view.to_act not in (None, TABLE) else ""
    if company.leading and company.paused:
        return Prompt("The bots are waiting. Press the arrow to let them go on.", ("arrow",))
    if view.to_act in board.seating.hands_off:
        doing = f"{name} is {'thinking in private' if view.sitting else 'playing'}" if name else "The bots confer"
        return Prompt(f"{doing}. Click the table to hurry on.", (name,) * bool(name))
    if board.waiting_for:
        return Prompt(f"{name} looks next, in private. Pass the screen when all are ready.", (name,))
    prompt: Prompt = view.prompt
    return prompt
