"""A team's strength, term by term."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from game.core.decktet import OPPOSITE, DecktetCard
from game.core.words import counted
from game.epic.house_rules import HouseRules
from game.epic.pieces import Term

Team = tuple[DecktetCard, ...]


def terms(team: Team, card: DecktetCard, oracle: str, pledged: int, house: HouseRules) -> tuple[Term, ...]:
    found = []
    if team:
        found.append(Term(counted(len(team), "member"), house.member_strength * len(team)))
        suits = _suits(team)
        for suit in card.suits:
            if suit in suits:
                found.append(Term(suit.title(), house.suit_strength))
        for member in team:
            if oracle in (own := member.suits):
                found.append(Term(f"Oracle helps {member.title}", house.oracle_help))
            elif OPPOSITE[oracle] in own:
                found.append(Term(f"Oracle hinders {member.title}", -house.oracle_hindrance))
    if pledged:
        found.append(Term(f"{pledged} Time", house.time_strength * pledged))
    return tuple(found)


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


@lru_cache(maxsize=2**11)
def _suits(team: Team) -> tuple[str, ...]:
    return tuple(suit for member in team for suit in member.suits)


def greatest(able: Team, including: Team, card: DecktetCard, oracle: str, house: HouseRules) -> int:
    """The unaided strength of the best team that `able` can make with all of `including` in it."""
    if house.oracle_hindrance <= house.member_strength:  # then nobody can weaken a team by joining it
        return unaided(able, card, oracle, house)
    return max(unaided(team, card, oracle, house) for team in teams(able, including))


def teams(able: Team, including: Team = ()) -> Iterator[Team]:
    """Every team that `able` can make with all of `including` in it."""
    spare = [member for member in able if member not in including]
    for size in range(0 if including else 1, len(spare) + 1):
        for others in combinations(spare, size):
            yield including + others
