"""A team's strength, term by term."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from game.core.decktet import OPPOSITE, DecktetCard
from game.core.words import counted
from game.epic.house_rules import HouseRules
from game.epic.pieces import Member, Term
from game.epic.steps import Condition

Team = tuple[DecktetCard, ...]


def terms(team: Team, card: DecktetCard, oracle: str, pledged: int, house: HouseRules) -> tuple[Term, ...]:
    found = [Term(counted(len(team), "member"), house.member_strength * len(team))] if team else []
    found += [Term(suit.title(), house.suit_strength) for suit in card.suits if suit in _suits(team)]
    for member in team:
        if oracle in member.suits:
            found.append(Term(f"Oracle helps {member.title}", house.oracle_help))
        elif OPPOSITE[oracle] in member.suits:
            found.append(Term(f"Oracle hinders {member.title}", -house.oracle_hindrance))
    if pledged:
        found.append(Term(f"{pledged} Time", house.time_strength * pledged))
    return tuple(found)


def unaided(team: Team, card: DecktetCard, oracle: str, house: HouseRules) -> int:
    """What the terms add up to with no Time pledged, for weighing many teams without wording each sum."""
    matched = len(set(card.suits).intersection(_suits(team)))
    return house.member_strength * len(team) + house.suit_strength * matched + favour(team, oracle, house)


def favour(team: Team, oracle: str, house: HouseRules) -> int:
    suits = _suits(team)
    return house.oracle_help * suits.count(oracle) - house.oracle_hindrance * suits.count(OPPOSITE[oracle])


@lru_cache(maxsize=2**11)
def _suits(team: Team) -> tuple[str, ...]:
    return tuple(suit for member in team for suit in member.suits)


def spare(members: Sequence[Member], team: Team) -> list[DecktetCard]:
    """Those who could still join `team`."""
    return [each.card for each in members if each.condition != Condition.WOUNDED and each.card not in team]


def teams(members: Sequence[Member], including: Team = ()) -> Iterator[Team]:
    """Every team of unwounded members that has all of `including`, the largest first."""
    free = spare(members, including)
    for size in reversed(range(0 if including else 1, len(free) + 1)):
        for others in combinations(free, size):
            yield including + others
