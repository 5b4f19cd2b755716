"""Attacks: shaping one, and then parries, armour and what lands."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from game.core.actions import Actions, unlisted
from game.core.messages import Facts
from game.ordeals import formulas, tables, wounds
from game.ordeals.characters import Character, numbered
from game.ordeals.state import Attack, Blow, Land, Ordeal, Strike, slots_of
from game.ordeals.steps import EXTRA_TARGET_COST, SPLASH, Step, phrase, refusal
from game.ordeals.tables import CARD, PIPS, Held, Hurt, Stakes

NEVER = Hurt.CARNAGE + 1
"""The standing order to parry nothing."""

actions = Actions[Ordeal]()


def metres_to(ordeal: Ordeal, at: int, targets: Sequence[Character]) -> int:
    """To the farthest of them."""
    gap = max([abs(at - target.at) for target in targets])
    return ordeal.scenario.metres * (1 if gap and ordeal.track == "locations" else gap)


def cost(ordeal: Ordeal, at: int, targets: Sequence[Character], aim: Sequence[Held] = ()) -> int:
    """The pips that range and extra targets take off an attack, less any that `aim` pays."""
    reach = tables.range_cost(metres_to(ordeal, at, targets), ordeal.scenario.terrain, ordeal.scenario.braced)
    return max(0, reach + EXTRA_TARGET_COST * (len(targets) - 1) - (tables.total(aim) if aim else 0))


def raised_against(ordeal: Ordeal, target: Character, pips: Sequence[int]) -> tuple[tuple[int, ...], list[Facts]]:
    """An attack's cards, with the highest raised by tiring and by the target's Distracts; and each such raising."""
    if not pips:
        return (), []
    highest, raisings = pips[0], []
    if tired := formulas.tiring(ordeal.house, ordeal.stakes, ordeal.round):
        highest = tables.raised(highest, tired)
        raisings.append(phrase("raising.tiring", levels=tired, pips=highest))
    distracts = target.count(Hurt.DISTRACT) if target.wounds else 0
    if distracts and tables.wound(tables.raised(highest, distracts), ordeal.stakes):
        highest = tables.raised(highest, distracts)
        raisings.append(phrase("raising.distracts", name=target.name, levels=distracts, pips=highest))
    return (highest, *pips[1:]), raisings


def hurts_of(ordeal: Ordeal, incoming: tuple[int, ...]) -> list[Facts]:
    """Each level of wound that the cards threaten, with how many of it."""
    return _hurts_of(incoming, ordeal.stakes)


@lru_cache(maxsize=2**10)
def _hurts_of(incoming: tuple[int, ...], stakes: Stakes) -> list[Facts]:
    hurts = Counter([tables.wound(pips, stakes).key for pips in incoming]).items()
    return [phrase("hurts.many" if count > 1 else "hurts.one", level=level, count=count) for level, count in hurts]


def attack(ordeal: Ordeal, task: Attack) -> None:
    attacker = ordeal.cast[task.who]
    gear = None if task.annex is None else attacker.gear[task.annex]
    annex = gear.annex if gear else None
    nimbeds = annex.nimbeds if annex else ()
    targets = [each for key in task.targets if (each := ordeal.cast[key]).at == attacker.at or "ranged" in nimbeds]
    keys, names = [each.key for each in targets], [each.name for each in targets]
    cards, aim = [*map(CARD, task.cards)], [*map(CARD, task.aim)]
    key = ("attack" if targets else "attack.lost") + ".aimed" * bool(aim)
    ordeal.tell_of(attacker, key, targets=keys, target_names=names, cards=cards, aim=aim)
    if not targets:
        return
    shaped = formulas.shape(task.cards, cost(ordeal, attacker.at, targets, task.aim), annex)
    strikes = [Strike(each.key, shaped.pips, annex.attack if annex else "plain", ordeal.multiplier) for each in targets]
    ordeal.multiplier = 1
    if gear and shaped.pips and "echoes" in nimbeds:
        gear.echo = (shaped.pips[0], targets[0].key)
    if shaped.pips and "dominion" in nimbeds:
        strikes += [Strike(each.key, (SPLASH,)) for each in bystanders(ordeal, attacker, targets)]
    ordeal.proceed(*strikes)


def bystanders(ordeal: Ordeal, attacker: Character, targets: list[Character]) -> list[Character]:
    keys = [each.key for each in targets]
    enemies = (each for each in ordeal.standing if each.for_heroes != attacker.for_heroes and each.key not in keys)
    return [each for each in enemies if each.at == targets[0].at]


def most_parries(ordeal: Ordeal, character: Character) -> int:
    return max([gear.annex.cards for gear in character.gear if gear.available(ordeal.scenario.tags)] or [1])


def strike(ordeal: Ordeal, task: Strike) -> None:
    target = ordeal.cast[task.target]
    if target.out:
        return
    cards, raisings = raised_against(ordeal, target, task.pips)
    incoming = formulas.incoming(cards, ordeal.stakes, task.kind, task.multiplier)
    key = "threat.harmless" if not incoming else "threat.raised" if raisings else "threat"
    ordeal.tell_of(target, key, hurts=hurts_of(ordeal, incoming), raisings=raisings if incoming else [])
    if not incoming:
        return
    if target.wounds:
        target.remove(Hurt.DISTRACT, len(target.wounds))
    ordeal.blow = blow = Blow(target.key, list(incoming), [], 0 if target.grt else most_parries(ordeal, target))
    if ordeal.house.ask_defenders:
        _ask_or_land(ordeal, blow)
    elif not target.looked and _must_look(ordeal, target, blow):
        ordeal.ask(Step.GUARD, target)
    else:
        _follow_order(ordeal, blow)


def _must_look(ordeal: Ordeal, target: Character, blow: Blow) -> bool:
    """Judged from public facts. In the first Round their order is still the usual one, which lets a Distract by."""
    let_by = ordeal.round == 1 and tables.wound(max(blow.pips), ordeal.stakes) < Hurt.FLESH
    return bool(target.pool and blow.parries_left) and not let_by and target.seat not in ordeal.bots


@actions.add("guard", Step.GUARD)
def stand_guard(ordeal: Ordeal, seat: str) -> None:
    ordeal.who.looked = True
    _follow_order(ordeal, _blow(ordeal))


def _follow_order(ordeal: Ordeal, blow: Blow) -> None:
    target = ordeal.cast[blow.target]
    for index, pips in enumerate(blow.pips[:]):
        if not (blow.parries_left and target.pool):
            break
        if (card := formulas.best_parry(map(PIPS, target.pool), pips, ordeal.stakes, target.parries_from)) is not None:
            _parry(ordeal, blow, card + 1, index)
    _let_it_land(ordeal, blow)


def _parry(ordeal: Ordeal, blow: Blow, slot: int, index: int) -> None:
    target, before = ordeal.cast[blow.target], blow.pips[index]
    held = ordeal.discard(target, slot)
    blow.pips[index] = max(0, before - held.pips)
    blow.parried.append(index)
    blow.parries_left -= 1
    ordeal.tell_of(target, "parry", card=held.card, pips=before, left=blow.pips[index])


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
    return [(slot, number) for slot in slots_of(len(ordeal.who.pool)) for number in slots_of(len(_blow(ordeal).pips))]


def check_parry(ordeal: Ordeal, seat: str, slot: int, incoming: int) -> None:
    ordeal.who.held(slot)
    numbered(_blow(ordeal).pips, incoming, "incoming")
    if incoming - 1 in _blow(ordeal).parried:
        raise refusal("defence.parry")


@actions.add("parry", Step.PARRY, check=check_parry, options=each_parry)
def parry(ordeal: Ordeal, seat: str, slot: int, incoming: int) -> None:
    _parry(ordeal, _blow(ordeal), slot, incoming - 1)
    _ask_or_land(ordeal, _blow(ordeal))


@actions.add("take", Step.PARRY)
def take_it(ordeal: Ordeal, seat: str) -> None:
    _let_it_land(ordeal, _blow(ordeal))


def land(ordeal: Ordeal, task: Land) -> None:
    target = ordeal.cast[task.target]
    met, hurts = formulas.soak(task.pips, ordeal.stakes, target.armour, map(tables.pips_of, reversed(ordeal.deck)))
    for pips, stopped in met:
        ordeal.discards.append(card := ordeal.deck.pop())
        target.armour -= not stopped
        ordeal.tell_of(target, "armour.holds" if stopped else "armour.breaks", card=card, pips=pips, stopped=stopped)
    if not hurts:
        ordeal.tell_of(target, "unhurt")
    for hurt in hurts:
        if not target.out:
            wounds.inflict(ordeal, target, hurt)


def check_order(ordeal: Ordeal, seat: str, level: int) -> None:
    if not Hurt.DISTRACT <= level <= NEVER:
        raise refusal("defence.order")


@actions.add("order", Step.TURN, Step.COMPOSE, Step.GUARD, check=check_order, options=unlisted)
def give_order(ordeal: Ordeal, seat: str, level: int) -> None:
    ordeal.who.parries_from = level


def check_look(ordeal: Ordeal, seat: str, who: str, level: int) -> None:
    character = ordeal.character(who)
    if character.seat != seat or not owes_a_look(ordeal, character):
        raise refusal("defence.order.look", name=character.name)
    check_order(ordeal, seat, level)


def owes_a_look(ordeal: Ordeal, character: Character) -> bool:
    """Whether an attack on them could have to wait for their standing order."""
    by_order = ordeal.fighting and not ordeal.house.ask_defenders
    return by_order and ordeal.in_round and bool(character.pool) and not character.looked


@actions.add("look", check=check_look, options=unlisted, out_of_turn=True, interrupts=True)
def take_first_look(ordeal: Ordeal, seat: str, who: str, level: int) -> None:
    """Whoever has their cards before them need not wait to be attacked."""
    character = ordeal.cast[who]
    character.looked, character.parries_from = True, level
