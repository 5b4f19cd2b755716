"""The moves that every game has: a typed line of story, and a peek at your own cards."""

from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.state import State
from game.core.words import typed

LONGEST_LINE = 280

actions = Actions[State]()


def check_line(state: State, seat: str, line: str) -> str:
    return typed(line, "A line", LONGEST_LINE)


@actions.add("say", check=check_line, options=unlisted, out_of_turn=True)
def say(state: State, seat: str, line: str) -> None:
    speaker = "" if seat == TABLE else f"{state.names[seat]}: "
    state.tell("line", f"{speaker}“{check_line(state, seat, line)}”")


def check_peek(state: State, seat: str) -> None:
    if seat == TABLE:
        raise Refused("screen.peek", "The table has no hand of its own. Peek from a person's seat.")


@actions.add("peek", check=check_peek, options=unlisted, out_of_turn=True)
def peek(state: State, seat: str) -> None:
    state.tell("peek", f"{state.names[seat]} looks at their cards.")
    state.tell("look", "You looked in private.", only=seat)
