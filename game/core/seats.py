"""Seats, and the names that people give them."""

from collections.abc import Sequence

from game.core.errors import Refused
from game.core.words import typed

TABLE = "table"
"""Takes the decisions of the whole party, and sees only what everybody sees."""

EVERYTHING = "all"
"""The viewer who is shown every card, once the match is over."""

LONGEST_NAME = 24
USUAL_NAMES = ("Mira", "Tomas", "Ines", "Kofi", "Yuna")


def player_seats(count: int) -> list[str]:
    return [f"p{number}" for number in range(1, count + 1)]


def checked_names(names: Sequence[str]) -> list[str]:
    """Tidy the names, and make sure that the curtain can tell everybody apart."""
    tidy = [typed(name, "A name", LONGEST_NAME) for name in names]
    taken = set()
    for name in tidy:
        if name.casefold() in taken:
            raise Refused("setup.names", f"Two seats are called {name}. Give one of them another name.")
        taken.add(name.casefold())
    return tidy
