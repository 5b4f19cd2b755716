"""The question "which card of your pool goes?", which several steps ask."""

from collections.abc import Callable

from game.core.actions import Actions, Effect
from game.ordeals.state import Ordeal
from game.ordeals.steps import Step

_ONLY_WHEN_ASKED = ("turn.limit", "Cards are discarded only when there are too many, or to pay a cost.")


def _each_card(ordeal: Ordeal, seat: str) -> list[tuple[int]]:
    return [(slot,) for slot in range(1, len(ordeal.who.pool) + 1)]


def _check_card(ordeal: Ordeal, seat: str, slot: int) -> None:
    ordeal.who.held(slot)


def discarding(part: Actions[Ordeal], step: Step) -> Callable[[Effect], Effect]:
    """Declare what `discard` does in `step`."""
    return part.add("discard", step, check=_check_card, options=_each_card, sifted=True, when=_ONLY_WHEN_ASKED)
