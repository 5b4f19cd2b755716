"""Value types that Epic's state and views share, with the sums that need no state: strength, and the timeline."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, pairwise

from msgspec import Struct
from msgspec.structs import replace

from game.core.decktet import OPPOSITE, SUITS_OF, DecktetCard, kindred, of_kind
from game.epic.house_rules import HouseRules
from game.epic.steps import Condition, words

Team = tuple[DecktetCard, ...]
LOCATIONS = tuple(of_kind("Location"))


class Stop(Struct, frozen=True, gc=False, cache_hash=True):
    """One position on the timeline: a card with any Complication markers on its edges, or a Time marker."""

    card: DecktetCard | None
    marker: int = 0
    """Which Time marker this is, so that the table can follow it as cards push it along."""
    left: bool = False
    right: bool = False
    won_by: str | None = None


class Spot(Struct, frozen=True, gc=False):
    """Somewhere that the drawn Location could go, and what it would cost and gain."""

    index: int
    on_time: bool
    """Whether it replaces the Time marker at `index`. If not, it goes in just before the card there."""
    neighbours: tuple[int, int]
    picked_up: int
    clashes: tuple[bool, bool]
    cost: int
    short: int

    @property
    def paid(self) -> int:
        return self.cost - self.short


class Member(Struct, frozen=True, gc=False):
    card: DecktetCard
    condition: Condition = Condition.FRESH


class Term(Struct, frozen=True, gc=False):
    """One line of a sum: a strength or a score."""

    reason: str
    amount: int


def total(terms: tuple[Term, ...]) -> int:
    return sum([term.amount for term in terms])


class Venture(Struct, frozen=True, gc=False):
    """A team, as a draft or as announced. Its strength stands as it was, even if the Oracle turns."""

    seat: str
    prize: str
    oracle: str
    team: tuple[DecktetCard, ...] = ()
    pledged: int = 0
    strength: int = 0
    outdid: str | None = None
    terms: tuple[Term, ...] = ()
    """The strength, itemised. Only the draft in a view has them."""


def terms(
    team: Team, card: DecktetCard, oracle: str, pledged: int, house: HouseRules, names: Mapping[str, str] | None = None
) -> tuple[Term, ...]:
    """A team's strength, itemised: its numbers, the card's suits that it has, the Oracle's word, and its Time."""
    found = [Term(words("term.members", count=len(team)), house.member_strength * len(team))] if team else []
    found += [Term(suit.title(), house.suit_strength) for suit in card.suits if any(suit in it.suits for it in team)]
    for member in team:
        title = (names or {}).get(member.key, member.title)
        if oracle in member.suits:
            found.append(Term(words("term.helped", title=title), house.oracle_help))
        elif OPPOSITE[oracle] in member.suits:
            found.append(Term(words("term.hindered", title=title), -house.oracle_hindrance))
    if pledged:
        found.append(Term(words("time", time=pledged), house.time_strength * pledged))
    return tuple(found)


def unaided(team: Team, card: DecktetCard | None, oracle: str, house: HouseRules) -> int:
    """What the terms add up to with no Time pledged, without wording them."""
    suits: tuple[str, ...] = ()
    for member in team:
        suits += SUITS_OF[member.key]
    strength = house.member_strength * len(team)
    strength += house.oracle_help * suits.count(oracle) - house.oracle_hindrance * suits.count(OPPOSITE[oracle])
    for suit in SUITS_OF[card.key] if card else ():
        if suit in suits:
            strength += house.suit_strength
    return strength


def favour(team: Team, oracle: str, house: HouseRules) -> int:
    return unaided(team, None, oracle, house) - house.member_strength * len(team)


def links(saga: Sequence[DecktetCard]) -> int:
    return sum(map(DecktetCard.shares_a_suit, saga, saga[1:]))


def teams(able: Team, including: Team = ()) -> Iterator[Team]:
    """Every team that `able` can make with all of `including` in it."""
    spare = [member for member in able if member not in including]
    for size in range(0 if including else 1, len(spare) + 1):
        for others in combinations(spare, size):
            yield including + others


def to_lay(house: HouseRules) -> int:
    return len(LOCATIONS) // 2 if house.length == "long" else len(LOCATIONS)


def spots(line: Sequence[Stop], drawn: DecktetCard, held: int) -> tuple[Spot, ...]:
    """From left to right: each Time marker, and each join between two touching cards."""
    kin, found, left, left_clash = kindred(drawn.key), [], 0, False
    for right, stop in enumerate(line):
        if stop.card is None:
            continue
        right_clash = stop.card.key not in kin
        neighbours, clashes, picked_up = (left, right), (left_clash, right_clash), line[left].right + stop.left
        cost = left_clash + right_clash
        short = cost - held - picked_up if cost > held + picked_up else 0
        if right == left + 1:
            found.append(Spot(right, False, neighbours, picked_up, clashes, cost, short))
        for index in range(left + 1, right):
            found.append(Spot(index, True, neighbours, picked_up, clashes, cost, short))
        left, left_clash = right, right_clash
    return tuple(found)


def least_short(choices: Sequence[Spot]) -> int:
    """A Location must go where its player is fewest Complications short."""
    return min([spot.short for spot in choices])


def allowed(choices: Sequence[Spot]) -> list[Spot]:
    least = least_short(choices)
    return [spot for spot in choices if spot.short == least]


def lay(line: list[Stop], drawn: DecktetCard, spot: Spot) -> None:
    if spot.picked_up:
        clear_complication(line, *spot.neighbours)
    paid = spot.paid
    on_left = spot.clashes[0] and paid > 0
    line[spot.index : spot.index + spot.on_time] = [Stop(drawn, left=on_left, right=paid > on_left)]


def road(line: Sequence[Stop]) -> list[tuple[DecktetCard, bool]]:
    """Each place after the start, and whether a Complication lies before it."""
    stops = pairwise(stop for stop in line if stop.card)
    return [(stop.card, before.right or stop.left) for before, stop in stops if stop.card]


def clear_complication(line: list[Stop], left: int, right: int) -> None:
    line[left], line[right] = replace(line[left], right=False), replace(line[right], left=False)


def provisions(held: Sequence[tuple[int, int]], leftover: int, house: HouseRules) -> dict[int, int]:
    """How many leftover Time markers each taker gets, by index into the Time and Complications held from seat 1 on."""
    given = dict[int, int]()

    def wealth(seat: int) -> tuple[int, int]:
        time, complications = held[seat]
        time += given.get(seat, 0)
        return time + complications, time if house.lead == "points" else 0

    for _ in range(leftover):
        poorest = min(reversed(range(len(held))), key=wealth)
        given[poorest] = given.get(poorest, 0) + 1
    return given


def claim_to_first_lead(time: int, heroes: Iterable[DecktetCard]) -> tuple[int, int]:
    return time, max(hero.rank for hero in heroes)
