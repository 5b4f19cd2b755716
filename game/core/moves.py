"""A move: one gesture by one seat."""

import json
import re
from typing import Self

from msgspec import Struct

from game.core.errors import refusal

Arg = int | str

_WORD = re.compile(r"[A-Za-z][\w-]*")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\S+')
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Move(Struct, frozen=True, array_like=True, gc=False):
    """`str(move)` reads `p1 match 3 B`, and `Move.parse` reads it back."""

    seat: str
    verb: str
    args: tuple[Arg, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.seat, self.verb, *map(_write, self.args)])

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            seat, verb, *rest = _TOKEN.findall(text)
            return cls(seat, verb, tuple(map(_read, rest)))
        except ValueError:
            raise refusal("move.form.any") from None


Gesture = tuple[Move, ...]
"""The moves that one click or drop makes, in order."""


def _write(arg: Arg) -> str:
    return arg if isinstance(arg, str) and _WORD.fullmatch(arg) else json.dumps(arg, ensure_ascii=False)


def _read(token: str) -> Arg:
    if token.startswith('"'):
        return str(json.loads(token))
    return int(token) if _NUMBER.fullmatch(token) else token
