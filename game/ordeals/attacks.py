"""Shaping an attack, and what it threatens. Each step is put in words, so that the table can show its working."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.words import counted, listed
from game.ordeals import tables
from game.ordeals.characters import Character
from game.ordeals.sheets import Annex
from game.ordeals.state import Ordeal
from game.ordeals.steps import EXTRA_TARGET_COST
from game.ordeals.tables import Held, Hurt, Stakes
from game.ordeals.tasks import Strike


class Shaped(NamedTuple):
    pips: tuple[int, ...]
    """Highest first."""
    working: tuple[str, ...]
    distracts_used: bool = False


def _numbers(pips: Sequence[int]) -> str:
    return listed(map(str, sorted(pips, reverse=True))) or "nothing"


def metres_between(ordeal: Ordeal, here: int, there: int) -> int:
    return ordeal.scenario.metres * (here != there if ordeal.track == "locations" else abs(here - there))


def cost(ordeal: Ordeal, at: int, targets: Sequence[Character]) -> tuple[int, str]:
    scenario = ordeal.scenario
    metres = max(metres_between(ordeal, at, target.at) for target in targets)
    reach, extra = tables.range_cost(metres, scenario.terrain, scenario.braced), EXTRA_TARGET_COST * (len(targets) - 1)
    stance = "braced" if scenario.braced else "from the hip"
    working = [f"{metres} m, {scenario.terrain} ground, {stance}: range costs {reach}."] * bool(metres)
    working += [f"{counted(len(targets) - 1, 'extra target')}: {extra}."] * bool(extra)
    return reach + extra, " ".join(working)


def _is_straight(cards: Sequence[Held]) -> bool:
    pips = sorted(held.pips for held in cards)
    plain = not any(held.half or held.card.is_joker for held in cards)
    return plain and len(pips) >= 3 and pips == list(range(pips[0], pips[0] + len(pips)))


def _is_flush(cards: Sequence[Held]) -> bool:
    return len(cards) >= 2 and len({held.card.suit for held in cards if not held.card.is_joker}) <= 1


def shape(cards: Sequence[Held], aim: Sequence[Held], price: int, annex: Annex | None) -> Shaped:
    pips, skilled = sorted(held.pips for held in cards), annex is not None and annex.cards > 1
    working = [f"The cards are worth {_numbers(pips)}."]
    if skilled and _is_straight(cards):
        pips = [pips[-1]] * len(pips)
        working.append(f"A straight: each counts as {pips[0]}.")
    if aimed := min(price, sum(held.pips for held in aim)):
        working.append(f"Aiming pays {aimed} of the cost.")
    owed = price - aimed
    for index, worth in enumerate(pips):
        pips[index], owed = max(0, worth - owed), max(0, owed - worth)
    pips = [worth for worth in pips if worth >= 2]
    if price > aimed:
        working.append(f"The cost of {price - aimed} comes off the lowest, leaving {_numbers(pips)}.")
    if skilled and pips and _is_flush(cards):
        pips = [tables.raised(worth, 1) for worth in pips]
        working.append(f"A flush raises each a level, to {_numbers(pips)}.")
    return Shaped(tuple(sorted(pips, reverse=True)), tuple(working))


def against(ordeal: Ordeal, strike: Strike) -> Shaped:
    """The cards that one target must defend: after tiring, their Distracts, and the attack's type."""
    if not strike.pips:
        return Shaped((), ())
    target, stakes, working = ordeal.cast[strike.target], ordeal.stakes, []
    highest, *rest = sorted(strike.pips, reverse=True)
    if tired := (ordeal.round - 1) * (ordeal.house.tiring and stakes != "high"):
        highest = tables.raised(highest, tired)
        working.append(f"Tiring raises the highest {counted(tired, 'level')}, to {highest}.")
    distracts = target.count(Hurt.DISTRACT)
    if used := bool(distracts and tables.wound(tables.raised(highest, distracts), stakes)):
        highest = tables.raised(highest, distracts)
        working.append(f"Using up {target.name}'s {counted(distracts, 'Distract')} raises the highest to {highest}.")
    pips = []
    for worth in (highest, *rest):
        hurt = tables.wound(worth, stakes)
        copies = strike.multiplier if strike.multiplier > 1 else tables.COPIES[strike.kind].get(hurt, 1)
        why = "by the Referee's ruling" if strike.multiplier > 1 else f"for a {strike.kind.title()} attack"
        times = f", {copies} times over {why}" * (copies > 1 and bool(hurt))
        working.append(f"{worth} is level {tables.level(worth)}: {hurt.phrase} at {stakes.title()} Stakes{times}.")
        pips += [worth] * copies * bool(hurt)
    return Shaped(tuple(pips), tuple(working), used)


def threat_in_words(ordeal: Ordeal, pips: Sequence[int]) -> str:
    return _threat_in_words(tuple(pips), ordeal.stakes)


@lru_cache(maxsize=2**10)
def _threat_in_words(pips: tuple[int, ...], stakes: Stakes) -> str:
    hurts = Counter(hurt for worth in pips if (hurt := tables.wound(worth, stakes)))
    return listed(hurt.word + f" ×{count}" * (count > 1) for hurt, count in hurts.items()) or "Harmless"
