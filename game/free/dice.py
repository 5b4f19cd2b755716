"""Dice: rolling them, and a designer's own, whose faces are words, numbers or `{icons}`."""

import re
from collections.abc import Sequence

from msgspec import Struct

from game.core.messages import Disclosed, Facts
from game.core.seats import typed
from game.free.mat import KINDS
from game.free.state import MESSAGES, Free, Gestures, Token, refusal
from game.free.tray import check_token, tokens_of

MOST_FACES, LONGEST_FACE, LONGEST_NAME = 200, 24, 24
_BODY = "d6"
"""The kind of token that any die with its own faces is."""
_MOST_NAMED = 8
_NUMBER = re.compile(r"[-+−]?[0-9]+")
_ICON = re.compile(r"\{+([^{}]+)\}+")

actions = Gestures()


class Die(Struct, frozen=True):
    name: str
    faces: tuple[str, ...]
    """A blank face is empty."""


def checked_die(name: str, faces: Sequence[str]) -> Die:
    if not 2 <= len(faces) <= MOST_FACES:
        raise refusal("free.die", most=MOST_FACES, given=len(faces))
    tidy = (typed(face, "face", LONGEST_FACE) if face.strip() else "" for face in faces)
    return Die(typed(name, "name", LONGEST_NAME), tuple(tidy))


def check_die(free: Free, seat: str, name: str, x: int, y: int, *faces: str) -> None:
    checked_die(name, faces)
    check_token(free, seat, _BODY, x, y)


@actions.gesture("die", check_die)
def add_die(free: Free, seat: str, name: str, x: int, y: int, *faces: str) -> None:
    die, (x, y) = checked_die(name, faces), free.room_near(x, y)
    free.put(Token(id=free.new_id(), x=x, y=y, kind=_BODY, value=1, text=die.name, faces=die.faces))


@actions.gesture("roll", lambda free, seat, *dice: tokens_of(free, "die", *dice))
def roll(free: Free, seat: str, *dice: int) -> None:
    rolled = tokens_of(free, "die", *dice)
    for die in rolled:
        die.value = free.chance.below(len(die.faces) or KINDS[die.kind].value) + 1
    each, numbers = [*map(_result, rolled)], [*map(_number_on, rolled)]
    if len(each) == 1:
        size = "one"
    elif None in numbers:
        size = "words"
    else:
        size = "few" if len(each) <= _MOST_NAMED else "many"
    throw = MESSAGES.phrase(f"throw.{size}", dice=each, total=sum(filter(None, numbers)))
    free.tell("roll", **free.who(seat), throw=Disclosed(throw))


def in_words(face: str) -> str:
    return " ".join(_ICON.sub(r" \1 ", face).split())


def _result(die: Token) -> Facts:
    if not die.faces:
        return MESSAGES.phrase("die", kind=die.kind, value=die.value)
    face = in_words(die.faces[die.value - 1])
    return MESSAGES.phrase("die.own" if face else "die.blank", die=die.text, face=face)


def _number_on(die: Token) -> int | None:
    """None if any of its faces is not a number. Among numbers, a blank is nought."""
    if not die.faces:
        return die.value
    if all(_NUMBER.fullmatch(face) for face in die.faces if face):
        return int(die.faces[die.value - 1].replace("−", "-") or 0)
    return None
