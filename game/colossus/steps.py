"""The steps at which the game waits for somebody, its fixed numbers, and its message catalogue."""

from enum import StrEnum, auto

from game.core.errors import Messages

MESSAGES = Messages("colossus")
refusal = MESSAGES.refusal

GUIDE = "guide"
HAND_SIZE = 5
STAGES = 5
DAYS_TO_FIND = 5
LETTERS = ("A", "B", "C", "D")
TRUST_DRAWN = {"A": 2, "B": 1}
"""How many cards each Outcome draws for Trust."""
STRENGTHS = ("weak", "fair", "strong")


class Step(StrEnum):
    BARGAIN = auto()
    OPENING = auto()
    TEMPLE = auto()

    TRIM = auto()
    ROAD = auto()
    REVELATION = auto()
    DECIPHER = auto()
    REWARD = auto()
    HAZARD = auto()
    COMPLICATION = auto()
    ANSWER = auto()
    COMMIT = auto()
    VERDICT = auto()

    NARRATE = auto()
    SECRET = auto()
    MATCH = auto()
    DRAWN = auto()
    TELL = auto()
    FATE = auto()
    REST = auto()
    MORNING = auto()

    FILL = auto()
    BUILD = auto()
    REVIEW = auto()
    MUSTER = auto()
    OMEN = auto()
    BOOST = auto()
    CLIMB = auto()
    SLAIN = auto()
    NEWCOMER = auto()
    REDRAW = auto()

    EXPOSURE = auto()
    RISING = auto()
    OFFER = auto()
    VOTE = auto()
    RECKONING = auto()
    UNMASKING = auto()
    END = auto()


def _span(first: Step, last: Step) -> tuple[Step, ...]:
    steps = list(Step)
    return tuple(steps[steps.index(first) : steps.index(last) + 1])


ON_THE_ROAD = _span(Step.TRIM, Step.VERDICT)
IN_A_TEST = _span(Step.COMPLICATION, Step.VERDICT)
AT_THE_CAMPFIRE = _span(Step.NARRATE, Step.REST)
IN_A_FIGHT = _span(Step.FILL, Step.SLAIN)
AT_THE_END = _span(Step.EXPOSURE, Step.END)
