"""Epic's constants: the steps at which it waits for somebody, its fixed pieces and its message catalogue."""

from enum import StrEnum, auto

from game.core.decktet import DecktetCard
from game.core.errors import Messages, table_words

MESSAGES = Messages("epic")
refusal = MESSAGES.refusal
words = table_words("epic")

ORIGIN, MARKET, END = DecktetCard("origin"), DecktetCard("market"), DecktetCard("end")
NEVER_HEROES = (DecktetCard("huntress"), DecktetCard("bard"))
KEEPABLE = ("Event", "Personality")
"""The kinds of card that are met as encounters, and so can be carried into the next leg."""
TIME_MARKERS = 8
COMPLICATIONS_EACH = 2
LEGS = 3
PLACE, ENCOUNTER = PRIZES = ("place", "encounter")


class Step(StrEnum):
    DRAW = auto()
    LAY = auto()
    SET_OUT = auto()
    MARKET = auto()
    ACT = auto()
    TELL = auto()
    KEEP = auto()
    END = auto()


class Condition(StrEnum):
    FRESH = auto()
    WEARY = auto()
    WOUNDED = auto()
