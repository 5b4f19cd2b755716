"""Habits in a fight: whom to strike, and with what."""

from game.ordeals import tables
from game.ordeals.bots.pieces import Action, Deed, Figure, Tool
from game.ordeals.bots.sketch import Sketch
from game.ordeals.tables import Hurt


def in_reach(sketch: Sketch, me: Figure, tool: Tool | None) -> list[Figure]:
    enemies = sketch.enemies(me)
    return enemies if tool and tool.ranged else [each for each in enemies if each.at == me.at]


def threat(sketch: Sketch, me: Figure, card: int, target: Figure) -> Hurt:
    """The wound that this card alone would threaten."""
    pips = card - sketch.range_costs[abs(me.at - target.at)]
    return tables.wound(tables.raised(pips, sketch.boost(target)), sketch.stakes) if pips >= 2 else Hurt.NONE


def may_finish(sketch: Sketch, me: Figure) -> bool:
    return any(each.unguarded for each in sketch.enemies(me))


def blow(sketch: Sketch, me: Figure, action: Action, kept: int) -> Deed | None:
    """An attack, if it would finish somebody or leaves `kept` cards in the pool."""
    target = sketch.figures[action.targets[0]] if action.targets else _target(sketch, me, action.tool)
    if target is None:
        return None
    pool, best = me.pool, len(me.pool) - 1
    hurt = tables.wound(pool[best], sketch.stakes) if action.blows else threat(sketch, me, pool[best], target)
    finishing = Hurt.FLESH if target.bodies else tables.DANGER[sketch.stakes].yields_at or Hurt.MORTAL
    if hurt >= finishing and (target.grt or len(target.pool) <= len(action.blows)):
        return "attack", best, target.index
    wasteful = hurt == Hurt.DISTRACT and Hurt.DISTRACT in target.wounds and not action.blows
    if not hurt or wasteful or (len(pool) <= kept and (action.begun or not action.tool) and not me.doomed):
        return None
    if action.tool and action.tool.copies and not action.blows:
        for index, card in enumerate(pool):
            if threat(sketch, me, card, target) in action.tool.copies:
                return "attack", index, target.index
    return "attack", best, target.index


def _target(sketch: Sketch, me: Figure, tool: Tool | None) -> Figure | None:
    """The quarry first, and then whoever is near and least able to defend."""
    near = in_reach(sketch, me, tool)
    if len(near) < 2:
        return near[0] if near else None
    return min(
        near,
        key=lambda each: (
            each.doomed,
            not each.quarry,
            sketch.range_costs[abs(me.at - each.at)],
            (0 if each.grt else len(each.pool)) + each.armour + (each.bodies or 3),
        ),
    )


def rescue(sketch: Sketch, me: Figure) -> Deed | None:
    """A high enough Heart turns a Mortal wound into a Crippling one."""
    if tables.level(me.pool[-1]) > Hurt.MORTAL:
        for friend in sketch.figures:
            if friend.hero == me.hero and friend.at == me.at and not friend.out and Hurt.MORTAL in friend.wounds:
                for index, card in enumerate(me.pool):
                    if card.held.heals and tables.level(card) > Hurt.MORTAL:
                        return "heal", index, friend.index
    return None
