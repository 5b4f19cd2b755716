"""What is said round any table: a line of story, a peek, a note, a change of sitter, and agreeing to give up."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.core.actions import Actions, unlisted
from game.core.bots import LEVELS, PERSON
from game.core.errors import CORE_MESSAGES, Messages, refusal
from game.core.messages import Disclosed
from game.core.moves import Move
from game.core.seats import TABLE, typed
from game.core.state import State

LONGEST_LINE = 1000
LONGEST_NOTE = 1500

phoning = Actions[State]()
narrating = Actions[State]()
peeking = Actions[State]()
storytelling = Actions[State]()


def check_phone(state: State, seat: str, how: str) -> None:
    if seat == TABLE or how not in ("on", "off"):
        raise refusal("move.form", form=["SEAT", "phone", "on|off"])


@phoning.add("phone", check=check_phone, options=unlisted, out_of_turn=True, interrupts=True, after_the_end=True)
def phone(state: State, seat: str, how: str) -> None:
    """Whoever holds the seat next sees its secrets, so everybody is told, and no undo takes it back."""
    state.tell(f"phone.{how}", seat=seat, name=state.names[seat], how=Disclosed(how))


actions = Actions[State](phoning)


def check_line(state: State, seat: str, line: str) -> str:
    return typed(line, "line", LONGEST_LINE)


@actions.add("say", check=check_line, options=unlisted, out_of_turn=True, interrupts=True)
def say(state: State, seat: str, line: str) -> None:
    _tell_line(state, seat, line)


def check_narration(state: State, seat: str, after: int, line: str) -> None:
    check_line(state, seat, line)


@narrating.add(
    "narrate",
    check=check_narration,
    options=unlisted,
    out_of_turn=True,
    interrupts=True,
    typed=True,
    after_the_end=True,
)
def narrate(state: State, seat: str, after: int, line: str) -> None:
    """A line about something earlier. The story puts it `after` that many events of the public chronicle."""
    _tell_line(state, seat, line, after=after)


def _tell_line(state: State, seat: str, line: str, **facts: Any) -> None:
    key = "line.table" if seat == TABLE else "line.said"
    state.tell(key, seat=seat, name=state.names.get(seat), line=check_line(state, seat, line), said=True, **facts)


def check_storyteller(state: State, seat: str, who: str) -> None:
    if who not in ("taletop", "players"):
        raise refusal("move.storyteller")


@storytelling.add("storyteller", check=check_storyteller, options=unlisted, out_of_turn=True)
def choose_storyteller(state: State, seat: str, who: str) -> None:
    state.taletop_tells = who == "taletop"
    state.tell(f"storyteller.{who}", who=who)


def check_sitter(state: State, seat: str, sitter: str) -> None:
    if seat == TABLE:
        raise refusal("seat.table")
    if sitter not in (PERSON, *LEVELS):
        raise refusal("seat.sitter", sitters=[PERSON, *LEVELS], sitter=sitter)
    if sitter == state.bots.get(seat, PERSON):
        raise refusal("seat.same", seat=seat, name=state.names[seat])


@actions.add("reseat", options=unlisted, out_of_turn=True, interrupts=True)
def reseat(state: State, seat: str) -> None:
    """It does nothing but part the seats that are about to change hands from those that were given out at set-up."""


@actions.add("sit", check=check_sitter, options=unlisted, out_of_turn=True, interrupts=True)
def sit(state: State, seat: str, sitter: str) -> None:
    """Whoever sits down learns the seat's secrets, so no undo takes this back."""
    state.bots = {each: level for each, level in (state.bots | {seat: sitter}).items() if level != PERSON}
    phrase = CORE_MESSAGES.phrase
    who = phrase("sitter.person") if sitter == PERSON else phrase("sitter.bot", level=sitter)
    state.tell("sitter", seat=seat, name=state.names[seat], sitter=sitter, who=Disclosed(who))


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
        raise refusal("screen.notes")


@actions.add("notes", check=check_notes, options=unlisted, out_of_turn=True, interrupts=True)
def open_notes(state: State, seat: str) -> None:
    log_look(state, seat, "notes")


def check_note(state: State, seat: str, words: str) -> str:
    check_notes(state, seat)
    return typed(words, "note", LONGEST_NOTE) if words.strip() else ""


@actions.add("jot", check=check_note, options=unlisted, out_of_turn=True, interrupts=True)
def jot(state: State, seat: str, words: str) -> None:
    state.jottings = state.jottings | {seat: check_note(state, seat, words)}
    state.tell("look.jot", only=seat)


def check_peek(state: State, seat: str) -> None:
    if seat == TABLE:
        raise refusal("screen.peek")


@peeking.add("peek", check=check_peek, options=unlisted, out_of_turn=True)
def peek(state: State, seat: str) -> None:
    log_look(state, seat, "cards")


def log_look(state: State, seat: str, at: str) -> None:
    """Everybody is told of a look that somebody asked for, and undo stops there."""
    state.tell("peek", seat=seat, name=state.names[seat], at=at)
    state.tell("look", only=seat)


def check_all_agree(state: State, seat: str, agreed: Sequence[str], players: Sequence[str], rule: str) -> None:
    """The game's catalogue words `rule` for the table, for those still waiting, and for an extra name."""
    refuse = Messages(state.catalogue).refusal
    if seat != TABLE:
        raise refuse(f"{rule}.table")
    if waiting := [state.names[player] for player in players if player not in agreed]:
        raise refuse(f"{rule}.waiting", waiting=waiting)
    if len(agreed) > len(players):
        raise refuse(f"{rule}.extra", players=players)


def consent(state: State, seat: str, agreed: list[str], players: Iterable[str]) -> bool:
    """Add one player's own consent to giving up, and give whether all have now `agreed`. Bots go along with people."""
    agreed.append(seat)
    waiting = [state.names[player] for player in players if player not in agreed and player not in state.bots]
    state.tell("relent.waiting" if waiting else "relent", seat=seat, name=state.names[seat], waiting=waiting)
    return not waiting
