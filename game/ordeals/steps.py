"""The moments at which the game waits for somebody, and its fixed numbers."""

from enum import StrEnum, auto

REFEREE = "referee"
MOST_PREPARED = 5
EXTRA_TARGET_COST = 3
GRT_COST = 5
SPLASH = 2
STAGE_OF_A_FIGHT = 4
LONG_ROUND = 8


class Step(StrEnum):
    BUSY = auto()
    """The arbiter is doing the bookkeeping. No move ever finds the game here."""
    BRIEFING = auto()
    TURN = auto()
    UMBRAL = auto()
    SCORE = auto()
    COMPOSE = auto()
    PARRY = auto()
    DISCARD = auto()
    KEEP = auto()
    SOOTHE = auto()
    PANEL = auto()
    WEARY = auto()
    END = auto()


class Use(StrEnum):
    ATTEMPT = auto()
    ATTACK = auto()
    AIM = auto()
    PAY = auto()
    HEAL = auto()
    PREPARE = auto()
    SNARE = auto()
