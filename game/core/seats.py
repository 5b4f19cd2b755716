"""Seats, the names that people give them, and the check on any text that they type."""

import unicodedata
from collections.abc import Sequence

from game.core.errors import refusal

TABLE = "table"
"""Takes the decisions of the whole party, and sees only what everybody sees."""

EVERYTHING = "all"
"""The viewer who is shown every card, once the match is over."""

LONGEST_NAME = 24
USUAL_NAMES = ("Mira", "Tomas", "Ines", "Kofi", "Yuna", "Ravi", "Noor", "Elin")


def player_seats(count: int) -> list[str]:
    return [f"p{number}" for number in range(1, count + 1)]


def checked_names(names: Sequence[str]) -> list[str]:
    """Tidy the names, and make sure that the curtain can tell everybody apart."""
    tidy = [typed(name, "name", LONGEST_NAME) for name in names]
    taken = set()
    for name in tidy:
        if name.casefold() in taken:
            raise refusal("setup.names", name=name)
        taken.add(name.casefold())
    return tidy


def typed(text: object, what: str, longest: int) -> str:
    """One tidy line of somebody's own text. `what` is a key under "typed" in the core's phrases."""
    if not isinstance(text, str):
        raise refusal("text.kind", what=what, given=repr(text))
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if not line:
        raise refusal("text.empty", what=what)
    if len(line) > longest:
        raise refusal("text.long", what=what, longest=longest, length=len(line))
    if not line.isprintable() and any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line):
        raise refusal("text.control", what=what)
    return line
