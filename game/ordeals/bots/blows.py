"""Attacks and wounds in a sketch. Everybody parries by the usual standing order."""

from collections.abc import Sequence

from game.ordeals import attacks, tables
from game.ordeals.bots.pieces import NEVER, Action, Echo, Figure
from game.ordeals.bots.sketch import Sketch
from game.ordeals.steps import SPLASH
from game.ordeals.tables import Hurt

_FOR_ARMOUR = 500


def attack(sketch: Sketch, me: Figure, action: Action) -> None:
    tool, targets = action.tool, [sketch.figures[index] for index in action.targets]
    owed = max(0, sketch.cost(action.origin, targets) - action.aimed)
    if len(action.blows) == 1:
        pips: tuple[int, ...] = (action.blows[0] - owed,) * (action.blows[0] - owed >= 2)
    else:
        pips = attacks.shape([card.held for card in action.blows], (), owed, tool.annex if tool else None).pips
    if not pips:
        return
    for target in targets:
        strike(sketch, target, pips, tool.copies if tool else {})
    if tool and "echoes" in tool.annex.nimbeds:
        last = sketch.phase + tool.rt - action.paid
        sketch.echoes += (Echo(pips[0], targets[0].index, sketch.phase + 1, last),)
    if tool and "dominion" in tool.annex.nimbeds:
        for other in sketch.enemies(me):
            if other.at == targets[0].at and other not in targets:
                strike(sketch, other, [SPLASH], {})


def strike(sketch: Sketch, target: Figure, pips: Sequence[int], copies: dict[Hurt, int]) -> None:
    stakes, highest = sketch.stakes, tables.raised(pips[0], sketch.boost(target))
    if not tables.wound(highest, stakes):
        return
    if Hurt.DISTRACT in target.wounds:
        target.wounds = [level for level in target.wounds if level > Hurt.DISTRACT]
    parries, landing = 0 if target.grt else target.parries, []
    for worth in (highest, *pips[1:]):
        hurt = tables.wound(worth, stakes)
        for _ in range(copies.get(hurt, 1)):
            parry = _parry(sketch, target, worth) if parries and hurt >= Hurt.FLESH else 0
            parries -= bool(parry)
            landing.append(worth - parry)
    land(sketch, target, landing)


def _parry(sketch: Sketch, target: Figure, pips: int) -> int:
    least, best = tables.wound(pips, sketch.stakes), None
    for index, card in enumerate(target.pool):
        if (left := tables.wound(pips - card, sketch.stakes)) < least:
            least, best = left, index
            if left < Hurt.FLESH:
                break
    return 0 if best is None else target.pool.pop(best)


def land(sketch: Sketch, target: Figure, landing: list[int]) -> None:
    for number, pips in enumerate(landing):
        hurt = tables.wound(pips, sketch.stakes)
        if hurt and target.armour:
            (turned,) = sketch.cards_for(target, 1, _FOR_ARMOUR + number)
            if turned >= pips:
                continue
            target.armour -= 1
            hurt = tables.wound(turned, sketch.stakes)
        if hurt and not target.out:
            inflict(sketch, target, hurt)


def inflict(sketch: Sketch, target: Figure, hurt: int) -> None:
    yields_at = tables.DANGER[sketch.stakes].yields_at
    if target.bodies and hurt >= Hurt.FLESH:
        target.bodies -= 1
        if not target.bodies:
            put_out(sketch, target)
    elif sketch.fighting and yields_at and hurt >= yields_at:
        put_out(sketch, target)
    else:
        _record(target, hurt)


def _record(target: Figure, hurt: int) -> None:
    if hurt != Hurt.CRIPPLING:
        target.wounds.append(hurt)
    elif target.losable:
        target.ready_at[target.losable[0]], target.losable = NEVER, target.losable[1:]
    else:
        target.senseless = True


def heal(patient: Figure, pips: int) -> None:
    before, patient.wounds = patient.wounds, []
    for level in before:
        if left := level - (level < tables.level(pips)):
            _record(patient, left)


def put_out(sketch: Sketch, target: Figure) -> None:
    target.out, target.pool, target.prepared = True, [], []
    sketch.judge()
