"""A team's strength, term by term."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.core.decktet import OPPOSITE, DecktetCard
from game.core.words import counted
from game.epic.house_rules import HouseRules
from game.epic.pieces import Member, Term
from game.epic.steps import Condition

Team = tuple[DecktetCard, ...]


def terms(team: Team, card: DecktetCard, oracle: str, pledged: int, house: HouseRules) -> tuple[Term, ...]:
    found = [Term(counted(len(team), "member"), house.member_strength * len(team))] * bool(team)
    found += [
        Term(suit.title(), house.suit_strength) for suit in card.suits if any(suit in each.suits for each in team)
    ]
    for member in team:
        if oracle in member.suits:
            found.append(Term(f"Oracle helps {member.title}", house.oracle_help))
        elif OPPOSITE[oracle] in member.suits:
            found.append(Term(f"Oracle hinders {member.title}", -house.oracle_hindrance))
    found += [Term(f"{pledged} Time", house.time_strength * pledged)] * bool(pledged)
    return tuple(found)


def teams(members: Sequence[Member], including: Team = ()) -> Iterator[Team]:
    """Every team of unwounded members that has all of `including`."""
    free = [each.card for each in members if each.condition != Condition.WOUNDED and each.card not in including]
    for size in range(0 if including else 1, len(free) + 1):
        yield from ((*including, *others) for others in combinations(free, size))
