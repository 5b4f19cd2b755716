"""Using the pieces that are not cards: rolling dice, counting with chips and writing notes."""

from game.core.errors import Refused
from game.core.state import Disclosed
from game.core.words import listed, typed
from game.free.state import Free, Token
from game.free.steps import Gestures
from game.free.tokens import HIGHEST_CHIP, KINDS, LONGEST_NOTE

_MOST_DICE_NAMED = 8

actions = Gestures()


def _tokens(free: Free, family: str, *ids: int) -> list[Token]:
    tokens = [each for each in free.chosen(ids) if isinstance(each, Token) and KINDS[each.kind].family == family]
    if len(tokens) < len(ids):
        raise Refused("free.kind", f"That can be done only with a {family}.")
    return tokens


@actions.gesture("roll", lambda free, seat, *dice: _tokens(free, "die", *dice))
def roll(free: Free, seat: str, *dice: int) -> None:
    rolled = _tokens(free, "die", *dice)
    for die in rolled:
        die.value = free.chance.below(KINDS[die.kind].value) + 1
    throws = [f"{die.value} on a {die.kind}" for die in rolled]
    each = listed(throws) if len(throws) <= _MOST_DICE_NAMED else f"{len(throws)} dice"
    total = f": {sum(die.value for die in rolled)} in all" if rolled[1:] else ""
    free.tell("roll", f"{free.who(seat)} rolls ", Disclosed(each + total), ".")


def check_count(free: Free, seat: str, by: int, *chips: int) -> None:
    if any(abs(chip.value + by) > HIGHEST_CHIP for chip in _tokens(free, "chip", *chips)):
        raise Refused("free.count", f"A chip counts from -{HIGHEST_CHIP} to {HIGHEST_CHIP}.")


@actions.gesture("count", check_count)
def count(free: Free, seat: str, by: int, *chips: int) -> None:
    for chip in _tokens(free, "chip", *chips):
        chip.value += by


def check_note(free: Free, seat: str, note: int, text: str) -> str:
    _tokens(free, "note", note)
    return typed(text, "A note", LONGEST_NOTE)


@actions.gesture("write", check_note, typed=True)
def write(free: Free, seat: str, note: int, text: str) -> None:
    _tokens(free, "note", note)[0].text = check_note(free, seat, note, text)
