"""An action as its player composes it."""

from msgspec import Struct

from game.core.errors import Refused
from game.ordeals.steps import Use


class Play(Struct, frozen=True):
    """One card of a draft. It stays in its pool, or among the prepared cards, until the action is committed."""

    use: Use
    slot: int
    prepared: bool = False
    place: int = 0
    patient: str = ""


class Draft(Struct, frozen=True):
    annex: int | None
    """None for a half-action."""
    plays: tuple[Play, ...] = ()
    targets: tuple[str, ...] = ()
    drew: int = 0


def grouped(draft: Draft) -> list[list[Play]]:
    """The plays that resolve together: an attempt with its prepared cards, the attack with its aim, and all pay."""
    groups: list[list[Play]] = []
    for play in draft.plays:
        leader = Use.ATTACK if play.use == Use.AIM else play.use
        joins = play.prepared or leader in (Use.ATTACK, Use.PAY)
        if joins and (earlier := [group for group in groups if group[0].use == leader]):
            earlier[-1].append(play)
        elif play.prepared or play.use == Use.AIM:
            needs = "an attempt" if leader == Use.ATTEMPT else "an attack"
            raise Refused("action.join", f"That card supports {needs}. Start one with a card from your pool first.")
        else:
            groups.append([play])
    return groups
