"""An action as its player composes it."""

from functools import lru_cache
from typing import Self

from msgspec import Struct

from game.core.errors import Refused
from game.ordeals.characters import Character
from game.ordeals.steps import Use
from game.ordeals.tables import Held

JOINABLE = {Use.ATTEMPT: Use.ATTEMPT, Use.ATTACK: Use.ATTACK, Use.AIM: Use.ATTACK}
"""Each use of a prepared card, and what must have been begun for it."""
_POOLED = (Use.ATTACK, Use.PAY)


class Play(Struct, frozen=True, cache_hash=True, gc=False):
    """One card of a draft. It stays in its pool, or among the prepared cards, until the action is committed."""

    use: Use
    slot: int
    prepared: bool = False
    place: int = 0
    patient: str = ""


Plays = tuple[Play, ...]


class Draft(Struct, frozen=True):
    annex: int | None
    """None for a half-action."""
    plays: Plays = ()
    targets: tuple[str, ...] = ()
    drew: int = 0

    def plus(self, play: Play) -> Self:
        return type(self)(self.annex, (*self.plays, play), self.targets, self.drew)


def cards_of(who: Character, plays: Plays, use: Use | None = None) -> tuple[Held, ...]:
    rows = (who.pool, who.prepared)
    return tuple([rows[play.prepared][play.slot - 1] for play in plays if use in (None, play.use)])


def most_cards(who: Character, draft: Draft) -> int:
    return 1 if draft.annex is None else who.gear[draft.annex].annex.cards


def placed(draft: Draft) -> int:
    return [play.prepared for play in draft.plays].count(False)


def free_slots(who: Character, draft: Draft) -> tuple[int, ...]:
    """The cards of the pool that there is still room for."""
    return _free_slots(draft.plays, most_cards(who, draft), len(who.pool))


@lru_cache(maxsize=2**10)
def _free_slots(plays: Plays, most: int, held: int) -> tuple[int, ...]:
    taken = [play.slot for play in plays if not play.prepared]
    return tuple([slot for slot in range(1, held + 1) if slot not in taken]) if len(taken) < most else ()


@lru_cache(maxsize=2**10)
def grouped(plays: Plays) -> tuple[Plays, ...]:
    """The plays that resolve together: an attempt with its prepared cards, the attack with its aim, and all pay."""
    groups: list[Plays] = []
    latest: dict[Use, int] = {}
    for play in plays:
        leader = JOINABLE.get(play.use, play.use)
        if leader in latest and (play.prepared or leader in _POOLED):
            groups[latest[leader]] += (play,)
        elif play.prepared or leader != play.use:
            needs = "an attempt" if leader == Use.ATTEMPT else "an attack"
            raise Refused("action.join", f"That card supports {needs}. Start one with a card from your pool first.")
        else:
            latest[leader] = len(groups)
            groups.append((play,))
    return tuple(groups)
