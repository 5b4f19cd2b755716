"""Attacks: shaping one, and then parries, armour and what lands."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.state import in_words
from game.core.words import counted, listed
from game.ordeals import tables, wounds
from game.ordeals.characters import Character, numbered
from game.ordeals.content import Annex
from game.ordeals.state import Attack, Blow, Land, Ordeal, Strike
from game.ordeals.steps import EXTRA_TARGET_COST, SPLASH, Step
from game.ordeals.tables import AttackType, Held, Hurt, Stakes, Terrain

NEVER = Hurt.CARNAGE + 1
"""The standing order to parry nothing."""

actions = Actions[Ordeal]()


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


def attack(ordeal: Ordeal, task: Attack) -> None:
    attacker = ordeal.cast[task.who]
    gear = None if task.annex is None else attacker.gear[task.annex]
    annex = gear.annex if gear else None
    nimbeds = annex.nimbeds if annex else ()
    targets = [each for key in task.targets if (each := ordeal.cast[key]).at == attacker.at or "ranged" in nimbeds]
    played = in_words([held.card for held in task.cards])
    if task.aim:
        played += [", aiming with ", *in_words([held.card for held in task.aim])]
    if not targets:
        ordeal.tell("attack", f"{attacker.name} never got near enough to attack, and loses ", *played, ".")
        return
    shaped = shape(task.cards, task.aim, cost(ordeal, attacker.at, targets)[0], annex)
    ordeal.tell("attack", f"{attacker.name} attacks {listed(each.name for each in targets)} with ", *played, ".")
    strikes = [Strike(each.key, shaped.pips, annex.attack if annex else "plain", ordeal.multiplier) for each in targets]
    ordeal.multiplier = 1
    if gear and shaped.pips and "echoes" in nimbeds:
        gear.echo = (shaped.pips[0], targets[0].key)
    if shaped.pips and "dominion" in nimbeds:
        strikes += [Strike(each.key, (SPLASH,)) for each in bystanders(ordeal, attacker, targets)]
    ordeal.proceed(*strikes)


def bystanders(ordeal: Ordeal, attacker: Character, targets: list[Character]) -> list[Character]:
    keys = [each.key for each in targets]
    enemies = (each for each in ordeal.standing if each.hero != attacker.hero and each.key not in keys)
    return [each for each in enemies if each.at == targets[0].at]


def most_parries(ordeal: Ordeal, character: Character) -> int:
    return max([gear.annex.cards for gear in character.gear if gear.available(ordeal.scenario.tags)] or [1])


def strike(ordeal: Ordeal, task: Strike) -> None:
    target = ordeal.cast[task.target]
    if target.out:
        return
    incoming = against(ordeal, task)
    if incoming.distracts_used:
        target.remove(Hurt.DISTRACT, len(target.wounds))
    if not incoming.pips:
        ordeal.tell("threat", f"It is harmless to {target.name}.")
        return
    threat = f"{target.name} is threatened with {threat_in_words(ordeal, incoming.pips)}."
    ordeal.tell("threat", " ".join([*incoming.raisings, threat]))
    ordeal.blow = blow = Blow(target.key, list(incoming.pips), [], 0 if target.grt else most_parries(ordeal, target))
    if ordeal.house.ask_defenders:
        _ask_or_land(ordeal, blow)
        return
    for index, pips in enumerate(incoming.pips):
        if blow.parries_left and (slot := _by_standing_order(ordeal, target, pips)):
            _parry(ordeal, blow, slot, index)
    _let_it_land(ordeal, blow)


def _by_standing_order(ordeal: Ordeal, character: Character, pips: int) -> int | None:
    """The lowest card that brings the wound under the threshold, or else the lowest that lessens it most."""
    stakes, bearable = ordeal.stakes, character.parries_from - 1
    least, best = tables.wound(pips, stakes), None
    for slot, held in enumerate(character.pool, 1):
        if least <= bearable:
            break
        if (left := tables.wound(pips - held.pips, stakes)) < least:
            least, best = left, slot
    return best


def _parry(ordeal: Ordeal, blow: Blow, slot: int, index: int) -> None:
    target, before = ordeal.cast[blow.target], blow.pips[index]
    held = ordeal.discard(target, slot)
    blow.pips[index] = max(0, before - held.pips)
    blow.parried.append(index)
    blow.parries_left -= 1
    ordeal.tell("parry", f"{target.name} parries with ", held.card, f", cutting {before} to {blow.pips[index]}.")


def _ask_or_land(ordeal: Ordeal, blow: Blow) -> None:
    target = ordeal.cast[blow.target]
    if blow.parries_left and target.pool and len(blow.parried) < len(blow.pips):
        ordeal.ask(Step.PARRY, target)
    else:
        _let_it_land(ordeal, blow)


def _let_it_land(ordeal: Ordeal, blow: Blow) -> None:
    ordeal.blow = None
    ordeal.proceed(Land(blow.target, tuple(blow.pips)))


def _blow(ordeal: Ordeal) -> Blow:
    assert ordeal.blow
    return ordeal.blow


def each_parry(ordeal: Ordeal, seat: str) -> list[tuple[int, int]]:
    slots, incoming = range(1, len(ordeal.who.pool) + 1), range(1, len(_blow(ordeal).pips) + 1)
    return [(slot, number) for slot in slots for number in incoming]


def check_parry(ordeal: Ordeal, seat: str, slot: int, incoming: int) -> None:
    ordeal.who.held(slot)
    numbered(_blow(ordeal).pips, incoming, "this attack", "card")
    if incoming - 1 in _blow(ordeal).parried:
        raise Refused("defence.parry", "Each incoming card can be parried once. Parry another, or take what is left.")


@actions.add("parry", Step.PARRY, check=check_parry, options=each_parry)
def parry(ordeal: Ordeal, seat: str, slot: int, incoming: int) -> None:
    _parry(ordeal, _blow(ordeal), slot, incoming - 1)
    _ask_or_land(ordeal, _blow(ordeal))


@actions.add("take", Step.PARRY)
def take_it(ordeal: Ordeal, seat: str) -> None:
    _let_it_land(ordeal, _blow(ordeal))


def land(ordeal: Ordeal, task: Land) -> None:
    target, stakes = ordeal.cast[task.target], ordeal.stakes
    hurts = [
        hurt
        for pips in sorted(task.pips, reverse=True)
        if tables.wound(pips, stakes) and (hurt := tables.wound(_soaked(ordeal, target, pips), stakes))
    ]
    if not hurts:
        ordeal.tell("unhurt", f"{target.name} is unhurt.")
    for hurt in sorted(hurts, reverse=True):
        if not target.out:
            wounds.inflict(ordeal, target, hurt)


def _soaked(ordeal: Ordeal, target: Character, pips: int) -> int:
    if not (target.armour and ordeal.deck):
        return pips
    ordeal.discards.append(card := ordeal.deck.pop())
    if tables.pips_of(card) >= pips:
        ordeal.tell("armour", f"{target.name}'s armour turns ", card, f" and stops the {pips}.")
        return 0
    target.armour -= 1
    ordeal.tell("armour", f"{target.name}'s armour turns ", card, f": the {pips} is cut to that, and a layer breaks.")
    return tables.pips_of(card)


def check_order(ordeal: Ordeal, seat: str, level: int) -> None:
    if not Hurt.DISTRACT <= level <= NEVER:
        raise Refused("defence.order", "A standing order is from 1, to parry even Distracts, up to 7, never to parry.")


@actions.add("order", Step.TURN, Step.COMPOSE, check=check_order, options=unlisted)
def give_order(ordeal: Ordeal, seat: str, level: int) -> None:
    ordeal.who.parries_from = level
