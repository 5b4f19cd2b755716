"""Shaping an attack, and what it threatens. Each step is put in words, so that the table can show its working."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.core.words import counted, listed
from game.ordeals import tables
from game.ordeals.characters import Character
from game.ordeals.sheets import Annex
from game.ordeals.state import Ordeal
from game.ordeals.steps import EXTRA_TARGET_COST
from game.ordeals.tables import AttackType, Held, Hurt, Stakes, Terrain
from game.ordeals.tasks import Strike


class Shaped(NamedTuple):
    pips: tuple[int, ...]
    """Highest first."""
    working: tuple[str, ...]


class Threat(Struct, frozen=True):
    pips: tuple[int, ...]
    raisings: tuple[str, ...]
    """What made the highest card higher, in words."""
    measures: tuple[str, ...]
    """The wound that each card would be, in words."""
    distracts_used: bool


def _numbers(pips: Sequence[int]) -> str:
    return listed(map(str, sorted(pips, reverse=True))) or "nothing"


def metres_between(ordeal: Ordeal, here: int, there: int) -> int:
    return ordeal.scenario.metres * (here != there if ordeal.track == "locations" else abs(here - there))


def cost(ordeal: Ordeal, at: int, targets: Sequence[Character]) -> tuple[int, str]:
    """The pips that range and extra targets take off an attack, and the working."""
    metres = max([metres_between(ordeal, at, target.at) for target in targets])
    return _cost(metres, ordeal.scenario.terrain, ordeal.scenario.braced, len(targets) - 1)


@lru_cache(maxsize=2**8)
def _cost(metres: int, terrain: Terrain, braced: bool, extra_targets: int) -> tuple[int, str]:
    reach, extra = tables.range_cost(metres, terrain, braced), EXTRA_TARGET_COST * extra_targets
    stance = "braced" if braced else "from the hip"
    working = [f"{metres} m, {terrain} ground, {stance}: range costs {reach}."] * bool(metres)
    working += [f"{counted(extra_targets, 'extra target')}: {extra}."] * bool(extra)
    return reach + extra, " ".join(working)


def _is_straight(cards: Sequence[Held], pips: list[int]) -> bool:
    in_a_row = len(pips) >= 3 and pips == list(range(pips[0], pips[0] + len(pips)))
    return in_a_row and not any(held.half or held.card.is_joker for held in cards)


def _is_flush(cards: Sequence[Held]) -> bool:
    return len({held.card.suit for held in cards if not held.card.is_joker}) <= 1


def shape(cards: Sequence[Held], aim: Sequence[Held], price: int, annex: Annex | None) -> Shaped:
    pips = sorted([held.pips for held in cards])
    combined = len(cards) > 1 and annex is not None and annex.cards > 1
    aimed = min(price, tables.total(aim)) if aim else 0
    return _shape(tuple(pips), combined and _is_straight(cards, pips), combined and _is_flush(cards), price, aimed)


@lru_cache(maxsize=2**10)
def _shape(lowest_first: tuple[int, ...], straight: bool, flush: bool, price: int, aimed: int) -> Shaped:
    pips, working = list(lowest_first), [f"The cards are worth {_numbers(lowest_first)}."]
    if straight:
        pips = [pips[-1]] * len(pips)
        working.append(f"A straight: each counts as {pips[0]}.")
    if aimed:
        working.append(f"Aiming pays {aimed} of the cost.")
    owed = price - aimed
    for index, worth in enumerate(pips):
        pips[index], owed = max(0, worth - owed), max(0, owed - worth)
    pips = [worth for worth in pips if worth >= 2]
    if price > aimed:
        working.append(f"The cost of {price - aimed} comes off the lowest, leaving {_numbers(pips)}.")
    if flush and pips:
        pips = [tables.raised(worth, 1) for worth in pips]
        working.append(f"A flush raises each a level, to {_numbers(pips)}.")
    return Shaped(tuple(sorted(pips, reverse=True)), tuple(working))


def against(ordeal: Ordeal, strike: Strike) -> Threat:
    """The cards that one target must defend: after tiring, their Distracts, and the attack's type."""
    if not strike.pips:
        return Threat((), (), (), False)
    target, stakes, raisings = ordeal.cast[strike.target], ordeal.stakes, []
    highest, *rest = sorted(strike.pips, reverse=True)
    if tired := (ordeal.round - 1) * (ordeal.house.tiring and stakes != "high"):
        highest = tables.raised(highest, tired)
        raisings.append(f"Tiring raises the highest {counted(tired, 'level')}, to {highest}.")
    distracts = target.count(Hurt.DISTRACT)
    if used := bool(distracts and tables.wound(tables.raised(highest, distracts), stakes)):
        highest = tables.raised(highest, distracts)
        raisings.append(f"Using up {target.name}'s {counted(distracts, 'Distract')} raises the highest to {highest}.")
    pips, measures = _measured((highest, *rest), stakes, strike.kind, strike.multiplier)
    return Threat(pips, tuple(raisings), measures, used)


@lru_cache(maxsize=2**10)
def _measured(cards: tuple[int, ...], stakes: Stakes, kind: AttackType, multiplier: int) -> Shaped:
    """Those that would wound, each as many times as it strikes."""
    pips, working = [], []
    for worth in cards:
        hurt = tables.wound(worth, stakes)
        copies = multiplier if multiplier > 1 else tables.COPIES[kind].get(hurt, 1)
        why = "by the Referee's ruling" if multiplier > 1 else f"for a {kind.title()} attack"
        times = f", {copies} times over {why}" * (copies > 1 and bool(hurt))
        working.append(f"{worth} is level {tables.level(worth)}: {hurt.phrase} at {stakes.title()} Stakes{times}.")
        pips += [worth] * copies * bool(hurt)
    return Shaped(tuple(pips), tuple(working))


def threat_in_words(ordeal: Ordeal, pips: Sequence[int]) -> str:
    return _threat_in_words(tuple(pips), ordeal.stakes)


@lru_cache(maxsize=2**10)
def _threat_in_words(pips: tuple[int, ...], stakes: Stakes) -> str:
    hurts = Counter(hurt for worth in pips if (hurt := tables.wound(worth, stakes)))
    return listed(hurt.word + f" ×{count}" * (count > 1) for hurt, count in hurts.items()) or "Harmless"
