"""Constants: the steps at which the game waits, the uses of a card, its fixed numbers and its catalogue."""

from enum import StrEnum, auto

from game.core.errors import Messages

_MESSAGES = Messages("ordeals")
refusal, phrase, words, label = _MESSAGES.refusal, _MESSAGES.phrase, _MESSAGES.words, _MESSAGES.label

REFEREE = "referee"
GONE = "gone"
"""Why somebody is out whom the Referee has taken off the table."""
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
    GUARD = auto()
    """Somebody is attacked before they have seen this Round's cards, and gives a standing order."""
    PARRY = auto()
    DISCARD = auto()
    KEEP = auto()
    SOOTHE = auto()
    TRAY = auto()
    """The Referee changes things with everybody watching. The PANEL is the same in private."""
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


# Python 3.11 looks a member up slowly, so those that every move needs have names of their own.
ATTEMPT, ATTACK, AIM, PAY, HEAL, PREPARE, SNARE = Use
BUSY, TURN, COMPOSE = Step.BUSY, Step.TURN, Step.COMPOSE
REFEREEING = (Step.TRAY, Step.PANEL)
BETWEEN_TURNS = (Step.BRIEFING, Step.TURN, *REFEREEING)
