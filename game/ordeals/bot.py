"""A plain way to play any character from the view alone: clear barriers cheaply, hit hard, and prepare when short."""

from collections.abc import Sequence
from random import Random

from game.core.moves import Move
from game.ordeals import tables
from game.ordeals.steps import GRT_COST, Step, Use
from game.ordeals.tables import Hurt
from game.ordeals.view import AnnexView, CharacterView, Opening, OrdealView

_A_FAIR_TRAP = 10
_KEPT_FOR_PARRIES = 2


def sensible(view: OrdealView, moves: Sequence[Move], rng: Random) -> Move:
    if len(moves) == 1 or view.asked is None:
        return moves[-1]
    who = view.character(view.asked)
    match view.step:
        case Step.TURN:
            wishes = _turn(view, who)
        case Step.COMPOSE:
            wishes = _compose(view, who)
        case Step.PARRY:
            wishes = _parry(view, who)
        case _:
            wishes = [("discard", 1)]
    wanted = (Move(moves[0].seat, str(verb), tuple(args)) for verb, *args in wishes)
    return next((move for move in wanted if move in moves), None) or rng.choice(moves)


Wishes = list[tuple[str | int, ...]]


def _enemies(view: OrdealView, who: CharacterView) -> list[CharacterView]:
    return [each for each in view.characters if each.hero != who.hero and not each.out and view.fight != "none"]


def _opening(view: OrdealView, who: CharacterView) -> Opening | None:
    """Where to go next. Foes hold their Locations, and heroes go to where the foes are."""
    if view.track != "locations":
        return next(iter(view.openings), None)
    wanted = [each.at + 1 for each in _enemies(view, who)] or [len(view.places)]
    if not who.hero or who.at + 1 in wanted:
        return None
    return next((each for each in view.openings if each.place in wanted), None)


def _cheapest(view: OrdealView, who: CharacterView, opening: Opening, free: list[int]) -> int | None:
    """The lowest card that would do it alone, or else with everything that is prepared."""
    used = view.action.prepared_slots if view.action else ()
    prepared = sum(held.pips for slot, held in enumerate(who.prepared, 1) if slot not in used)
    for extra in (0, prepared):
        for slot in free:
            pips = who.pool[slot - 1].pips + extra
            pips = tables.raised(pips, view.carry) if view.track == "medium" else pips + view.carry
            if pips > (opening.pips or _A_FAIR_TRAP):
                return slot
    return None


def _target(view: OrdealView, who: CharacterView, pips: int) -> str | None:
    """Somebody in reach whom that card would hurt: the quarry first, and then whoever is nearest to going out."""
    hurt = []
    for key, cost in view.ranges:
        foe = view.character(key)
        beaten = any(wound >= Hurt.MORTAL for wound in foe.wounds)
        if tables.wound(tables.raised(pips - cost, foe.wounds.count(Hurt.DISTRACT)), view.stakes) and pips - cost > 1:
            hurt.append((beaten, not foe.quarry, cost, foe.bodies or 4, len(foe.pool), key))
    return min(hurt)[-1] if hurt else None


def _price_of_a_guard(view: OrdealView, used: AnnexView) -> int:
    """The pips that pay off an Annex's white chips, where one blow that cannot be parried would make us yield."""
    annex = used.annex
    exposed = annex.grt and not annex.descendant and view.fight in ("medium", "low")
    return annex.rt + GRT_COST * annex.grt if exposed else 0


def _turn(view: OrdealView, who: CharacterView) -> Wishes:
    slots, opening = list(range(1, len(who.pool) + 1)), _opening(view, who)
    far = bool(_enemies(view, who)) and not view.ranges
    best = who.pool[-1].pips if who.pool else 0
    ready = [each for each in who.annexes if each.readiness == "ready" and _price_of_a_guard(view, each) <= best]
    ready.sort(
        key=lambda each: (far and "ranged" in each.annex.nimbeds, bool(each.annex.descendant), each.draws), reverse=True
    )
    can_cross = opening is not None and _cheapest(view, who, opening, slots) is not None
    can_hit = len(who.pool) > _KEPT_FOR_PARRIES and _target(view, who, best) is not None
    short = opening is not None and len(who.pool) > _KEPT_FOR_PARRIES and len(who.prepared) < 2
    wishes: Wishes = [("way", 1), ("chi", "grt", 0), ("miss",), *(("use", each.number) for each in ready)]
    return [*wishes, *[("act",)] * (can_cross or can_hit or short), ("wait",)]


def _compose(view: OrdealView, who: CharacterView) -> Wishes:
    action = view.action
    assert action
    free = [slot for slot in range(1, len(who.pool) + 1) if slot not in action.pool_slots]
    wishes: Wishes = [("way", 1)]
    if action.annex and action.grt and (price := _price_of_a_guard(view, who.annexes[action.annex - 1])):
        wishes += [("pay", slot) for slot in free if who.pool[slot - 1].pips >= price]
    if action.results and action.results[-1].use == Use.ATTEMPT and action.results[-1].good is not True:
        wishes += [("join", slot, "attempt") for slot in range(1, len(who.prepared) + 1)]
    opening = _opening(view, who)
    crossing = _cheapest(view, who, opening, free) if opening else None
    if opening and crossing:
        wishes.append(("attempt", crossing, opening.place))
    sparing = action.placed and len(free) <= _KEPT_FOR_PARRIES - 1
    if free and not sparing and (target := _target(view, who, who.pool[free[-1] - 1].pips)):
        wishes.append(("attack", free[-1], action.targets[0] if action.targets else target))
    if action.targets:
        wishes += [("join", slot, "attack") for slot in range(1, len(who.prepared) + 1)]
    if free and opening and not crossing and not sparing:
        wishes.append(("prepare", free[len(free) // 2]))
    return [*wishes, ("commit",), *((verb, slot) for verb in ("pay", "prepare") for slot in free[:1]), ("withdraw",)]


def _parry(view: OrdealView, who: CharacterView) -> Wishes:
    parries: Wishes = [
        ("parry", slot, number)
        for number, blow in enumerate(view.incoming, 1)
        for slot, held in enumerate(who.pool, 1)
        if blow.hurt >= Hurt.FLESH > tables.wound(blow.pips - held.pips, view.stakes)
    ]
    return [*parries, *[("parry", len(who.pool), 1)] * (view.incoming[0].hurt > Hurt.FLESH), ("take",)]
