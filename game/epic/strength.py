"""A team's strength, term by term."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from game.core.decktet import OPPOSITE, DecktetCard
from game.core.words import counted
from game.epic.house_rules import HouseRules
from game.epic.pieces import Term

Team = tuple[DecktetCard, ...]

_REMEMBERED = 2**11


def terms(team: Team, card: DecktetCard, oracle: str, pledged: int, house: HouseRules) -> tuple[Term, ...]:
    numbers, omens, suits = _own_terms(team, oracle, house)
    found = [*numbers]
    for suit in card.suits:
        if suit in suits:
            found.append(Term(suit.title(), house.suit_strength))
    found += omens
    if pledged:
        found.append(Term(f"{pledged} Time", house.time_strength * pledged))
    return tuple(found)


@lru_cache(maxsize=_REMEMBERED)
def _own_terms(team: Team, oracle: str, house: HouseRules) -> tuple[list[Term], list[Term], tuple[str, ...]]:
    """What a team brings to any card: its numbers, the Oracle's word on each member, and its suits."""
    numbers = [Term(counted(len(team), "member"), house.member_strength * len(team))] if team else []
    omens = []
    for member in team:
        if oracle in member.suits:
            omens.append(Term(f"Oracle helps {member.title}", house.oracle_help))
        elif OPPOSITE[oracle] in member.suits:
            omens.append(Term(f"Oracle hinders {member.title}", -house.oracle_hindrance))
    return numbers, omens, _suits(team)


def sent(team: Team, pledged: int) -> list[str]:
    """Who and what goes on a venture, for a sentence."""
    names = [member.name for member in team]
    return [*names, f"{pledged} Time"] if pledged else names


def unaided(team: Team, card: DecktetCard, oracle: str, house: HouseRules) -> int:
    """What the terms add up to with no Time pledged, for weighing many teams without wording each sum."""
    suits = _suits(team)
    strength = house.member_strength * len(team) + _favour(suits, oracle, house)
    for suit in card.suits:
        if suit in suits:
            strength += house.suit_strength
    return strength


def favour(team: Team, oracle: str, house: HouseRules) -> int:
    return _favour(_suits(team), oracle, house)


def _favour(suits: tuple[str, ...], oracle: str, house: HouseRules) -> int:
    return house.oracle_help * suits.count(oracle) - house.oracle_hindrance * suits.count(OPPOSITE[oracle])


@lru_cache(maxsize=_REMEMBERED)
def _suits(team: Team) -> tuple[str, ...]:
    return tuple(suit for member in team for suit in member.suits)


def teams(able: Team, including: Team = ()) -> Iterator[Team]:
    """Every team that `able` can make with all of `including` in it."""
    spare = [member for member in able if member not in including]
    for size in range(0 if including else 1, len(spare) + 1):
        for others in combinations(spare, size):
            yield including + others
