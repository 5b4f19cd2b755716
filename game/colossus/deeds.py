"""Deeds: what each player has been seen to do since the roles were dealt. The state and the view hold the same ones."""

from enum import StrEnum

from msgspec import Struct


class Did(StrEnum):
    ANSWER = "answer"
    """Showed `card` in a Test, where an even share came to `wanted`."""
    HELP = "help"
    HINDER = "hinder"
    """Added a Secret to the answer, or to the Encounter."""
    WITHHOLD = "withhold"
    """Sat on `held` Secrets while a Test failed by `wanted`."""
    CLIMB = "climb"
    REACH = "reach"
    """Cleared a Stage with `card` from hand, where Trust left `wanted` to find."""
    FALL = "fall"
    """Fell where Trust left `wanted` to find, with `card` played from hand or none."""
    OUTCOME = "outcome"
    """Took the Outcome `letter`, by matching `card` or with no match."""
    DECLINE = "decline"


class Deed(Struct, frozen=True, omit_defaults=True):
    """Cards are their values. `held` counts what the player had to choose from, and `hint` what they said of it."""

    seat: str
    did: Did
    night: int
    """How many Campfires had been lit."""
    held: int = 0
    wanted: int = 0
    card: int | None = None
    hint: str | None = None
    letter: str | None = None
