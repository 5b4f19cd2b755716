"""Pure functions for the rules that both the game and the bots' forward model apply."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

from game.core.cards import JOKER
from game.ordeals import tables
from game.ordeals.content import Annex, Sheet, Track
from game.ordeals.house_rules import HouseRules
from game.ordeals.steps import LONG_ROUND, STAGE_OF_A_FIGHT
from game.ordeals.tables import AttackType, Held, Hurt, Stakes

WINS = ("stopped", "foes_out", "made_it", "declared_success")
"""The verdicts that are a success."""


def with_carry(track: Track, pips: int, carry: int) -> int:
    return tables.raised(pips, carry) if track == "medium" else pips + carry


def carry_earned(track: Track, pips: int, difficulty: int) -> int:
    if track == "medium":
        return tables.level(pips) - tables.level(difficulty)
    return 0 if track == "high" else pips - difficulty


def disables(pips: int, difficulty: int) -> bool:
    return pips >= 2 * difficulty


class Shaped(NamedTuple):
    """An attack's pips, highest first, with the steps that led to them."""

    pips: tuple[int, ...]
    straight: bool
    after_cost: tuple[int, ...]
    flush: bool


def shape(cards: Sequence[Held], owed: int, annex: Annex | None) -> Shaped:
    """`owed` is the cost that aiming has not paid."""
    if len(cards) == 1:
        return _shape((cards[0].pips,), False, False, owed)
    pips = sorted(map(tables.PIPS, cards))
    combined = len(cards) > 1 and annex is not None and annex.cards > 1
    in_a_row = combined and len(pips) >= 3 and pips == list(range(pips[0], pips[0] + len(pips)))
    straight = in_a_row and not any(held.half or held.card.is_joker for held in cards)
    flush = combined and len({held.card.suit for held in cards if held.card.rank != JOKER}) <= 1
    return _shape(tuple(pips), straight, flush, owed)


@lru_cache(maxsize=2**12)
def _shape(lowest_first: tuple[int, ...], straight: bool, flush: bool, owed: int) -> Shaped:
    pips = [lowest_first[-1] if straight else worth for worth in lowest_first]
    for index, worth in enumerate(pips):
        pips[index], owed = max(0, worth - owed), max(0, owed - worth)
    left = tuple(sorted([worth for worth in pips if worth >= 2], reverse=True))
    return Shaped(tuple([tables.raised(worth, flush) for worth in left]), straight, left, flush)


def tiring(house: HouseRules, stakes: Stakes, round_number: int) -> int:
    """The levels that it adds to an attack's highest card."""
    return round_number - 1 if house.tiring and stakes != "high" else 0


def copies(hurt: Hurt, kind: AttackType, multiplier: int) -> int:
    return multiplier if multiplier > 1 else tables.COPIES[kind].get(hurt, 1)


@lru_cache(maxsize=2**12)
def incoming(cards: tuple[int, ...], stakes: Stakes, kind: AttackType, multiplier: int = 1) -> tuple[int, ...]:
    """Those that would wound, each as many times as it strikes. Like `raised`, it caches plain numbers alone."""
    hurts = ((pips, tables.wound(pips, stakes)) for pips in map(int, cards))
    return tuple([pips for pips, hurt in hurts if hurt for _ in range(copies(hurt, kind, multiplier))])


def best_parry(pool: Iterable[int], pips: int, stakes: Stakes, threshold: int = Hurt.FLESH) -> int | None:
    """The index of the lowest card that brings the wound under the threshold, or else that lessens it most."""
    least, best = tables.wound(pips, stakes), None
    for index, card in enumerate(pool):
        if least < threshold:
            break
        if (left := tables.wound(pips - card, stakes)) < least:
            least, best = left, index
    return best


def soak(
    blows: Iterable[int], stakes: Stakes, layers: int, deck: Iterator[int]
) -> tuple[list[tuple[int, bool]], list[Hurt]]:
    """Each blow that armour turns a card against, with whether that stops it; and the wounds left, worst first."""
    met, hurts = [], []
    for pips in sorted(blows, reverse=True):
        if (hurt := tables.wound(pips, stakes)) and layers and (turned := next(deck, 0)):
            met.append((pips, stopped := turned >= pips))
            layers, hurt = (layers, Hurt.NONE) if stopped else (layers - 1, tables.wound(turned, stakes))
        if hurt:
            hurts.append(hurt)
    return met, sorted(hurts, reverse=True)


def yields(hurt: int, stakes: Stakes, fighting: bool) -> bool:
    at = tables.DANGER[stakes].yields_at
    return fighting and at is not None and hurt >= at


def heals(pips: int, hurt: int) -> bool:
    return hurt < tables.level(pips)


def stage_is_over(phases: int, allowance: int | None, all_through: bool, fighting: bool, passed: bool) -> bool:
    """`allowance` is None where no clock runs, and `passed` says whether anybody passed a Stage in this Phase."""
    if allowance is None:
        return phases >= STAGE_OF_A_FIGHT if fighting else passed
    return all_through or phases >= allowance


def round_is_long(house: HouseRules, fighting: bool, phases: int) -> bool:
    return fighting and house.short_rounds and phases >= LONG_ROUND


def must_soothe(wounds: Sequence[int], cards: int) -> bool:
    """Whether a Round's end takes another card for Distracts."""
    return Hurt.DISTRACT in wounds and cards > wounds.count(Hurt.FLESH)


def flesh_costs(wounds: Sequence[int], cards: int) -> Iterator[tuple[int, int | None]]:
    """The index of each Flesh wound that a Round's end removes, and of the wound that it raises for want of a card."""
    levels = dict(enumerate(wounds))
    for index in [index for index, level in levels.items() if level == Hurt.FLESH]:
        if levels[index] != Hurt.FLESH:
            continue
        others = [other for other, level in levels.items() if other != index and level < Hurt.CARNAGE]
        if cards or others:
            raised = None if cards else max(others, key=levels.__getitem__)
            del levels[index]
            if raised is None:
                cards -= 1
            else:
                levels[raised] += 1
            yield index, raised


def draw_range(sheet: Sheet, maimings: int) -> tuple[int, int]:
    """The least and the most cards that a foe draws at the start of a Round."""
    return max(1, sheet.least_draw - maimings), max(1, sheet.most_draw - maimings)


def quiet_bonus(annexes: Iterable[Annex]) -> int:
    return max((tables.reduce(annex.boon) for annex in annexes if "quiet" in annex.nimbeds), default=0)


class Contestant(Protocol):
    """A character as a verdict needs them: the game's own, or the forward model's."""

    @property
    def hero(self) -> bool: ...
    @property
    def ally(self) -> bool: ...
    @property
    def quarry(self) -> bool: ...
    @property
    def out(self) -> object: ...


C = TypeVar("C", bound=Contestant)


def verdict(
    cast: Iterable[C], race: bool, all_must_finish: bool, finished: Callable[[C], bool], out_of_time: bool
) -> tuple[str, list[C]] | None:
    """Why the Ordeal is over, and whom that names; or None while it is open."""
    heroes, quarry, hero_in, foe_in, quarry_in = [], [], False, False, False
    for each in cast:
        if each.ally:
            continue
        if each.hero:
            heroes.append(each)
            hero_in |= not each.out
        else:
            foe_in |= not each.out
            if each.quarry:
                quarry.append(each)
                quarry_in |= not each.out
    if not hero_in:
        return "heroes_out", []
    if quarry and not quarry_in:
        return "stopped", quarry
    if not race:
        return ("foes_out", []) if not foe_in else ("out_of_time", []) if out_of_time else None
    home = [*filter(finished, heroes)]
    if home and (not all_must_finish or len(home) == len(heroes)):
        return "made_it", home
    if away := [*filter(finished, quarry)]:
        return "escaped", away[:1]
    if all_must_finish and (lost := [each for each in heroes if each.out and not finished(each)]):
        return "hero_lost", lost[:1]
    return ("out_of_time", []) if out_of_time else None
