"""What is said round any table: a line of story, a peek, a note, a change of sitter, and agreeing to give up."""

from collections.abc import Iterable, Sequence

from game.core.actions import Actions, unlisted
from game.core.bots import LEVELS, PERSON
from game.core.errors import Refused
from game.core.moves import Move
from game.core.seats import TABLE
from game.core.state import Disclosed, State
from game.core.words import listed, typed

LONGEST_LINE = 280
LONGEST_NOTE = 1500

actions = Actions[State]()
peeking = Actions[State]()


def check_line(state: State, seat: str, line: str) -> str:
    return typed(line, "A line", LONGEST_LINE)


@actions.add("say", check=check_line, options=unlisted, out_of_turn=True)
def say(state: State, seat: str, line: str) -> None:
    speaker = "" if seat == TABLE else f"{state.names[seat]}: "
    state.tell("line", f"{speaker}“{check_line(state, seat, line)}”")


def check_sitter(state: State, seat: str, sitter: str) -> None:
    if seat == TABLE:
        raise Refused("seat.table", "The table's decisions are its players'. Give one of their seats to a bot instead.")
    if sitter not in (PERSON, *LEVELS):
        raise Refused("seat.sitter", f"A seat can go to {listed([PERSON, *LEVELS], 'or')}, not {sitter!r}.")
    if sitter == state.bots.get(seat, PERSON):
        raise Refused("seat.same", f"That is who plays {state.names[seat]} already.")


@actions.add("reseat", options=unlisted, out_of_turn=True, interrupts=True)
def reseat(state: State, seat: str) -> None:
    """It does nothing but part the seats that are about to change hands from those that were given out at set-up."""


@actions.add("sit", check=check_sitter, options=unlisted, out_of_turn=True, interrupts=True)
def sit(state: State, seat: str, sitter: str) -> None:
    """Whoever sits down learns the seat's secrets, so no undo takes this back."""
    state.bots = {each: level for each, level in (state.bots | {seat: sitter}).items() if level != PERSON}
    who = Disclosed("A person" if sitter == PERSON else f"A {sitter} bot")
    state.tell("sitter", who, f" now plays {state.names[seat]}.")


def people_who_sat(seats: Sequence[str], moves: Iterable[Move]) -> set[str]:
    """Every seat that a person has had since set-up. A branch from a replay is set up afresh."""
    people, ever = set(seats), set[str]()
    for move in moves:
        if move.verb == "sit":
            people = people | {move.seat} if move.args == (PERSON,) else people - {move.seat}
        else:
            ever = set() if move.verb == "branch" else ever | people
    return ever | people


def check_notes(state: State, seat: str) -> None:
    if seat == TABLE:
        raise Refused("screen.notes", "The table keeps no notes of its own. Write them from a person's seat.")


@actions.add("notes", check=check_notes, options=unlisted, out_of_turn=True, interrupts=True)
def open_notes(state: State, seat: str) -> None:
    log_look(state, seat, "notes")


def check_note(state: State, seat: str, words: str) -> str:
    check_notes(state, seat)
    return typed(words, "A note", LONGEST_NOTE) if words.strip() else ""


@actions.add("jot", check=check_note, options=unlisted, out_of_turn=True, interrupts=True)
def jot(state: State, seat: str, words: str) -> None:
    state.jottings = state.jottings | {seat: check_note(state, seat, words)}
    state.tell("look", "You wrote in your notes.", only=seat)


def check_peek(state: State, seat: str) -> None:
    if seat == TABLE:
        raise Refused("screen.peek", "The table has no hand of its own. Peek from a person's seat.")


@peeking.add("peek", check=check_peek, options=unlisted, out_of_turn=True)
def peek(state: State, seat: str) -> None:
    log_look(state, seat, "cards")


def log_look(state: State, seat: str, at: str) -> None:
    """Everybody is told of a look that somebody asked for, and undo stops there."""
    state.tell("peek", f"{state.names[seat]} looks at their {at}.")
    state.tell("look", "You looked in private.", only=seat)


def check_all_agree(state: State, seat: str, agreed: Sequence[str], players: Sequence[str], rule: str) -> None:
    if seat != TABLE:
        raise Refused(rule, "Giving up is the whole table's move, and every player must agree to it.")
    if waiting := [state.names[player] for player in players if player not in agreed]:
        raise Refused(rule, f"Giving up needs every player. Still to agree: {listed(waiting)}.")
    if len(agreed) > len(players):
        raise Refused(rule, f"Name each player once, and nobody else: {' '.join(players)}.")
