"""The panel that the Referee opens between turns, and the log of each adjustment with its reason."""

from collections.abc import Callable

from game.core.actions import Actions, Effect, unlisted
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.table_talk import log_look
from game.core.words import typed
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tasks import NextTurn

LONGEST_REASON = 80
_BETWEEN_TURNS = ("referee.when", "The Referee adjusts things between turns.")

actions = Actions[Ordeal]()


def adjustment(
    part: Actions[Ordeal], verb: str, check: Callable[..., object] | None = None, typed: bool = False
) -> Callable[[Effect], Effect]:
    """Declare a verb of the Referee's. Its `check` takes no seat."""

    def check_both(ordeal: Ordeal, seat: str, *details: object) -> None:
        if seat != REFEREE:
            raise Refused("referee.only", "Only the Referee can make that adjustment.")
        if check:
            check(ordeal, *details)

    steps = (Step.BRIEFING, Step.TURN, Step.PANEL)
    return part.add(
        verb,
        *steps,
        check=check_both,
        options=unlisted,
        out_of_turn=True,
        interrupts=True,
        typed=typed,
        when=_BETWEEN_TURNS,
    )


def log(ordeal: Ordeal, what: str, hidden: bool = False) -> None:
    """A change to something `hidden` is as secret as the thing itself, and so is the reason for it."""
    ordeal.reason_hidden |= hidden
    reason = ordeal.reason if hidden or not ordeal.reason_hidden else ""
    audience = REFEREE if hidden else None
    ordeal.tell("referee", f"The Referee {what}. Reason: {reason or 'their own judgement'}", only=audience)
    ordeal.unexplained = ordeal.step == Step.PANEL and not reason
    if ordeal.step == Step.TURN:
        _return_to_turn(ordeal)


def _return_to_turn(ordeal: Ordeal) -> None:
    """The turn begins afresh, since the adjustment may have emptied the deck, decided the Ordeal or cost the turn."""
    if ordeal.actor:
        ordeal.waiting.insert(0, ordeal.actor)
        ordeal.actor = None
        ordeal.proceed(NextTurn())
    else:
        ordeal.go(Step.BRIEFING, TABLE)


def check_within(what: str, now: int, by: int, least: int, most: int) -> None:
    if not by or not (least <= now + by and (by < 0 or now + by <= most)):
        raise Refused("referee.range", f"{what} is {now}, and can be changed to anything from {least} to {most}.")


@adjustment(actions, "panel")
def open_panel(ordeal: Ordeal, seat: str) -> None:
    log_look(ordeal, seat, "panel")
    ordeal.go(Step.PANEL, REFEREE)


@actions.add("done", Step.PANEL)
def close_panel(ordeal: Ordeal, seat: str) -> None:
    ordeal.reason, ordeal.unexplained, ordeal.reason_hidden = "", False, False
    _return_to_turn(ordeal)


def check_reason(ordeal: Ordeal, reason: str) -> str:
    return typed(reason, "A reason", LONGEST_REASON)


@adjustment(actions, "because", check_reason, typed=True)
def give_reason(ordeal: Ordeal, seat: str, reason: str) -> None:
    ordeal.reason = check_reason(ordeal, reason)
    ordeal.reason_hidden &= ordeal.step == Step.PANEL
    if ordeal.unexplained:
        ordeal.unexplained = False
        ordeal.tell("referee", f"The Referee explains: {ordeal.reason}", only=REFEREE if ordeal.reason_hidden else None)
