"""The table's prompt: the game's own, unless the people are waiting for a bot or for somebody's sitting."""

from game import View
from game.core.seats import TABLE
from game.core.views import Prompt
from game.session import Session
from scenes.table.board import Board
from scenes.table.bot_turns import BotTurns


def prompt_for(board: Board[View], bot_turns: BotTurns, session: Session) -> Prompt:
    view = board.view
    name = view.name_of(view.to_act) if view.to_act not in (None, TABLE) else ""
    if bot_turns.leading and bot_turns.paused:
        return Prompt("The bots are waiting. Press the arrow to let them go on.", ("arrow",))
    if view.to_act in board.seating.hands_off:
        doing = f"{name} is {'thinking in private' if view.sitting else 'playing'}" if name else "The bots confer"
        return Prompt(f"{doing}. Click the table to hurry on.", (name,) * bool(name))
    if view.to_act in board.seating.away and not view.viewer:
        return Prompt(f"{name}’s phone is away. Wake it, or go back to the curtain.", (name,))
    by_phone = session.all_on_phones or view.to_act in session.phones
    if by_phone and not view.viewer and (reworded := session.rules.phones.view(view).prompt) != view.prompt:
        return reworded
    if board.waiting_for in board.seating.phones:
        return Prompt(f"{name} is choosing on their phone.", (name,))
    if board.waiting_for:
        return Prompt(f"{name} looks next, in private. The others, look away.", (name,))
    return view.prompt
