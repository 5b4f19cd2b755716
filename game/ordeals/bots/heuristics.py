"""Heuristics for any character: clear barriers cheaply, prepare when short, hit hard, and keep cards to parry with."""

from bisect import bisect_left

from game.ordeals import tables
from game.ordeals.bots.model.play import ACT, COMMIT, WAIT
from game.ordeals.bots.model.state import Action, Deed, Fighter, Model, Tool
from game.ordeals.steps import GRT_COST, MOST_PREPARED
from game.ordeals.tables import Hurt

_KEPT_FOR_PARRIES = 2


def destination(sketch: Model, me: Fighter) -> int | None:
    """Where to attempt next. Foes hold their Locations, and heroes go to the nearest fight."""
    if sketch.track != "locations":
        return me.at if sketch.may_advance(me) else None
    fights = [each.at for each in sketch.enemies(me) if not each.doomed]
    wanted = fights if sketch.fighting else [len(sketch.places) - 1]
    if not me.hero or not wanted or me.at in wanted:
        return None
    return min(wanted, key=lambda place: sum([hurdle.pips for hurdle in sketch.places[place]]))


def crossing_card(sketch: Model, me: Fighter, place: int) -> int | None:
    """The lowest card that would do it alone, or else with what is prepared."""
    needed = sketch.hurdle(me, place).pips
    for extra in (0, sum(me.prepared)) if me.prepared else (0,):
        for index, card in enumerate(me.pool):
            if (sketch.with_carry(me, card + extra) if me.carry else card + extra) > needed:
                return index
    return None


def make_up(sketch: Model, me: Fighter, place: int, pips: int) -> Deed | None:
    needed = sketch.hurdle(me, place).pips
    if sketch.with_carry(me, pips + sum(me.prepared)) <= needed:
        return None
    enough = [card for card in me.prepared if sketch.with_carry(me, pips + card) > needed]
    return "join attempt", me.prepared.index(min(enough) if enough else max(me.prepared)), 0


def worth_preparing(sketch: Model, me: Fighter, place: int) -> bool:
    enough = len(me.pool) > 1 and me.pool[-1] + me.pool[-2] + sum(me.prepared) > sketch.hurdle(me, place).pips
    return len(me.prepared) < MOST_PREPARED and (enough or len(me.pool) >= me.limit)


def has_a_turn_to_spare(sketch: Model, me: Fighter) -> bool:
    """Passing a High Stakes Stage early gains nothing, so its spare turns are for drawing."""
    on_the_clock = sketch.track == "high" and not sketch.fighting and me.at == sketch.clock_stage < len(sketch.places)
    return on_the_clock and turns_left(sketch) > sketch.hurdles_left(me, me.at)


def turns_left(sketch: Model) -> int:
    return sketch.terms.allowances[sketch.clock_stage] - sketch.stage_phases


def runner_near(sketch: Model, me: Fighter) -> int | None:
    runners = [each for each in sketch.figures if each.hero != me.hero and not each.out and sketch.terms.race]
    return next((each.at for each in runners if abs(each.at - me.at) <= 1 and each.at < len(sketch.places)), None)


def in_reach(sketch: Model, me: Fighter, tool: Tool | None) -> list[Fighter]:
    enemies = sketch.enemies(me)
    return enemies if tool and tool.ranged else [each for each in enemies if each.at == me.at]


def threat(sketch: Model, me: Fighter, card: int, target: Fighter) -> Hurt:
    """The wound that this card alone would threaten."""
    pips = card - sketch.range_costs[abs(me.at - target.at)]
    return tables.wound(tables.raised(pips, sketch.boost(target)), sketch.stakes) if pips >= 2 else Hurt.NONE


def may_finish(sketch: Model, me: Fighter) -> bool:
    return any(each.unguarded for each in sketch.enemies(me))


def blow(sketch: Model, me: Fighter, action: Action, kept: int) -> Deed | None:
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


def _target(sketch: Model, me: Fighter, tool: Tool | None) -> Fighter | None:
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


def rescue(sketch: Model, me: Fighter) -> Deed | None:
    """A high enough Heart turns a Mortal wound into a Crippling one."""
    if tables.level(me.pool[-1]) > Hurt.MORTAL:
        for friend in sketch.figures:
            if friend.hero == me.hero and friend.at == me.at and not friend.out and Hurt.MORTAL in friend.wounds:
                for index, card in enumerate(me.pool):
                    if card.held.heals and tables.level(card) > Hurt.MORTAL:
                        return "heal", index, friend.index
    return None


def habit(sketch: Model, me: Fighter) -> Deed:
    return _compose(sketch, me, sketch.action) if sketch.action else _choose_action(sketch, me)


def ready_tools(sketch: Model, me: Fighter) -> list[int]:
    return [
        index
        for index, tool in enumerate(me.tools)
        if me.ready_at[tool.index] <= sketch.phase and (me.pool or tool.annex.umbral != "card")
    ]


def _choose_action(sketch: Model, me: Fighter) -> Deed:
    place = destination(sketch, me)
    can_cross = place is not None and crossing_card(sketch, me, place) is not None
    ready = [index for index in ready_tools(sketch, me) if not _rash(sketch, me, me.tools[index], can_cross)]
    if ready:
        far = sketch.fighting and not in_reach(sketch, me, None)
        return "use", next((index for index in ready if not far or me.tools[index].ranged), ready[0]), 0
    if can_cross and has_a_turn_to_spare(sketch, me):
        return WAIT
    if can_cross or (me.pool and blow(sketch, me, Action(None, 1, me.at), me.limit - 1)):
        return ACT
    if place is not None and worth_preparing(sketch, me, place):
        return ACT
    return WAIT


def _rash(sketch: Model, me: Fighter, tool: Tool, can_cross: bool) -> bool:
    """Whether the turn that a white chip costs, or the parries, could lose the Ordeal."""
    if not tool.stuns:
        return False
    if sketch.track == "high" and max(me.at, sketch.clock_stage) < len(sketch.places):
        turns = turns_left(sketch)
        needed = sketch.hurdles_left(me, me.at) + (turns == 1 and not can_cross)
        return me.at > sketch.clock_stage or turns >= needed
    if not sketch.fighting or sketch.stakes == "high":
        return can_cross
    affordable = bool(me.pool) and me.pool[-1] >= tool.rt + GRT_COST * tool.stuns
    return not affordable and not may_finish(sketch, me)


def _compose(sketch: Model, me: Fighter, action: Action) -> Deed:
    if action.short and (joining := make_up(sketch, me, *action.short)):
        return joining
    if action.room and me.pool and (deed := _next_card(sketch, me, action)):
        return deed
    if action.blows and me.prepared and not (sketch.terms.race and sketch.may_advance(me)):
        for index, card in enumerate(me.prepared):
            if tables.wound(card, sketch.stakes):
                return "join attack", index, 0
    return COMMIT


def _next_card(sketch: Model, me: Fighter, action: Action) -> Deed | None:
    tool, pool = action.tool, me.pool
    place = None if action.passed else destination(sketch, me)
    unhurried = not action.begun and has_a_turn_to_spare(sketch, me)
    if tool and unhurried and (fee := _lowest_from(me, tool.rt)) < len(pool) - 1:
        return "pay", fee, 0
    if place is not None and (card := crossing_card(sketch, me, place)) is not None:
        return "attempt", card, place
    guard = tool.rt + GRT_COST * tool.stuns - action.paid if tool and tool.stuns else 0
    if 0 < guard <= pool[-1] and (sketch.stakes != "high" if sketch.fighting else place is None):
        return "pay", _lowest_from(me, guard), 0
    kept = _KEPT_FOR_PARRIES if sketch.fighting else 1
    deed = sketch.fighting and (rescue(sketch, me) or blow(sketch, me, action, kept if tool else 0))
    if deed:
        return deed
    return _spare_card(sketch, me, action, place) if len(pool) > kept or not action.begun else None


def _spare_card(sketch: Model, me: Fighter, action: Action, place: int | None) -> Deed | None:
    tool, pool = action.tool, me.pool
    room = len(me.prepared) + len(action.preparing) < MOST_PREPARED
    if place is not None and room:
        short = sketch.hurdle(me, place).pips + 1 - sum(me.prepared) - sum(action.preparing) - pool[-1]
        return "prepare", min(_lowest_from(me, short), max(0, len(pool) - 2)), 0
    if tool and "snare" in tool.annex.nimbeds and (ahead := runner_near(sketch, me)) is not None:
        return "snare", len(pool) - 1, ahead
    if tool and not action.paid and (payment := _lowest_from(me, tool.rt - 1)) < len(pool) - 1:
        return "pay", payment, 0
    if room and (sketch.terms.race or not tool):
        return "prepare", 0, 0
    return ("pay", 0, 0) if tool and (not action.begun or len(pool) > me.limit) else None


def _lowest_from(me: Fighter, pips: int) -> int:
    """The index of the lowest card with that many pips, or one past the last if there is none."""
    return bisect_left(me.pool, pips)
