"""Heuristic policy for any character: clear barriers cheaply, prepare when short, hit hard, and keep parries."""

from bisect import bisect_left

from game.ordeals import tables
from game.ordeals.bots.model.play import ACT, COMMIT, WAIT
from game.ordeals.bots.model.state import Action, Choice, Fighter, Model, Tool
from game.ordeals.steps import GRT_COST, MOST_PREPARED
from game.ordeals.tables import Hurt

_KEPT_FOR_PARRIES = 2


def destination(model: Model, me: Fighter) -> int | None:
    """Where to attempt next. Foes hold their Locations, and heroes go to the nearest fight."""
    if model.track != "locations":
        return me.at if model.may_advance(me) else None
    fights = [each.at for each in model.enemies(me) if not each.doomed]
    wanted = [len(model.places) - 1] if model.terms.race else fights
    if not me.hero or not wanted or me.at in wanted:
        return None
    return min(wanted, key=lambda place: sum([barrier.pips for barrier in model.places[place]]))


def crossing_card(model: Model, me: Fighter, place: int) -> int | None:
    """The lowest card that would do it alone, or else with what is prepared."""
    needed = model.barrier(me, place).pips
    for extra in (0, sum(me.prepared)) if me.prepared else (0,):
        for index, card in enumerate(me.pool):
            if (model.with_carry(me, card + extra) if me.carry else card + extra) > needed:
                return index
    return None


def make_up(model: Model, me: Fighter, place: int, pips: int) -> Choice | None:
    needed = model.barrier(me, place).pips
    if model.with_carry(me, pips + sum(me.prepared)) <= needed:
        return None
    enough = [card for card in me.prepared if model.with_carry(me, pips + card) > needed]
    return "join attempt", me.prepared.index(min(enough) if enough else max(me.prepared)), 0


def worth_preparing(model: Model, me: Fighter, place: int) -> bool:
    enough = len(me.pool) > 1 and me.pool[-1] + me.pool[-2] + sum(me.prepared) > model.barrier(me, place).pips
    return len(me.prepared) < MOST_PREPARED and (enough or len(me.pool) >= me.limit)


def has_a_turn_to_spare(model: Model, me: Fighter) -> bool:
    """Passing a High Stakes Stage early gains nothing, so its spare turns are for drawing."""
    on_the_clock = model.track == "high" and not model.fighting and me.at == model.clock_stage < len(model.places)
    return on_the_clock and turns_left(model) > model.barriers_left(me, me.at)


def turns_left(model: Model) -> int:
    return model.terms.allowances[model.clock_stage] - model.stage_phases


def runner_near(model: Model, me: Fighter) -> int | None:
    runners = [each for each in model.fighters if each.hero != me.hero and not each.out and model.terms.race]
    return next((each.at for each in runners if abs(each.at - me.at) <= 1 and each.at < len(model.places)), None)


def in_reach(model: Model, me: Fighter, tool: Tool | None) -> list[Fighter]:
    enemies = model.enemies(me)
    return enemies if tool and tool.ranged else [each for each in enemies if each.at == me.at]


def threat(model: Model, me: Fighter, card: int, target: Fighter) -> Hurt:
    """The wound that this card alone would threaten."""
    pips = card - model.range_costs[abs(me.at - target.at)]
    return tables.wound(tables.raised(pips, model.boost(target)), model.stakes) if pips >= 2 else Hurt.NONE


def may_finish(model: Model, me: Fighter) -> bool:
    return any(each.unguarded for each in model.enemies(me))


def blow(model: Model, me: Fighter, action: Action, kept: int) -> Choice | None:
    """An attack, if it would finish somebody or leaves `kept` cards in the pool."""
    target = model.fighters[action.targets[0]] if action.targets else _target(model, me, action.tool)
    if target is None:
        return None
    pool, best = me.pool, len(me.pool) - 1
    hurt = tables.wound(pool[best], model.stakes) if action.blows else threat(model, me, pool[best], target)
    finishing = Hurt.FLESH if target.bodies else tables.DANGER[model.stakes].yields_at or Hurt.MORTAL
    if hurt >= finishing and (target.grt or len(target.pool) <= len(action.blows)):
        return "attack", best, target.index
    wasteful = hurt == Hurt.DISTRACT and Hurt.DISTRACT in target.wounds and not action.blows
    if not hurt or wasteful or (len(pool) <= kept and (action.begun or not action.tool) and not me.doomed):
        return None
    if action.tool and action.tool.copies and not action.blows:
        for index, card in enumerate(pool):
            if threat(model, me, card, target) in action.tool.copies:
                return "attack", index, target.index
    return "attack", best, target.index


def _target(model: Model, me: Fighter, tool: Tool | None) -> Fighter | None:
    """The quarry first, and then whoever is near and least able to defend."""
    near = in_reach(model, me, tool)
    if len(near) < 2:
        return near[0] if near else None
    return min(
        near,
        key=lambda each: (
            each.doomed,
            not each.quarry,
            model.range_costs[abs(me.at - each.at)],
            (0 if each.grt else len(each.pool)) + each.armour + (each.bodies or 3),
        ),
    )


def rescue(model: Model, me: Fighter) -> Choice | None:
    """A high enough Heart turns a Mortal wound into a Crippling one."""
    if tables.level(me.pool[-1]) > Hurt.MORTAL:
        for friend in model.fighters:
            if friend.hero == me.hero and friend.at == me.at and not friend.out and Hurt.MORTAL in friend.wounds:
                for index, card in enumerate(me.pool):
                    if card.held.heals and tables.level(card) > Hurt.MORTAL:
                        return "heal", index, friend.index
    return None


def policy(model: Model, me: Fighter) -> Choice:
    return _compose(model, me, model.action) if model.action else _choose_action(model, me)


def ready_tools(model: Model, me: Fighter) -> list[int]:
    return [
        index
        for index, tool in enumerate(me.tools)
        if me.ready_at[tool.index] <= model.phase and (me.pool or tool.annex.umbral != "card")
    ]


def _choose_action(model: Model, me: Fighter) -> Choice:
    place = destination(model, me)
    can_cross = place is not None and crossing_card(model, me, place) is not None
    ready = [index for index in ready_tools(model, me) if not _rash(model, me, me.tools[index], can_cross)]
    if ready:
        far = model.fighting and not in_reach(model, me, None)
        return "use", next((index for index in ready if not far or me.tools[index].ranged), ready[0]), 0
    if can_cross and has_a_turn_to_spare(model, me):
        return WAIT
    if can_cross or (me.pool and blow(model, me, Action(None, 1, me.at), me.limit - 1)):
        return ACT
    if place is not None and worth_preparing(model, me, place):
        return ACT
    return WAIT


def _rash(model: Model, me: Fighter, tool: Tool, can_cross: bool) -> bool:
    """Whether the turn that a white chip costs, or the parries, could lose the Ordeal."""
    if not tool.stuns:
        return False
    if model.track == "high" and max(me.at, model.clock_stage) < len(model.places):
        turns = turns_left(model)
        needed = model.barriers_left(me, me.at) + (turns == 1 and not can_cross)
        return me.at > model.clock_stage or turns >= needed
    if not model.fighting or model.stakes == "high":
        return can_cross
    affordable = bool(me.pool) and me.pool[-1] >= tool.rt + GRT_COST * tool.stuns
    return not affordable and not may_finish(model, me)


def _compose(model: Model, me: Fighter, action: Action) -> Choice:
    if action.short and (joining := make_up(model, me, *action.short)):
        return joining
    if action.room and me.pool and (choice := _next_card(model, me, action)):
        return choice
    if action.blows and me.prepared and not (model.terms.race and model.may_advance(me)):
        for index, card in enumerate(me.prepared):
            if tables.wound(card, model.stakes):
                return "join attack", index, 0
    return COMMIT


def _next_card(model: Model, me: Fighter, action: Action) -> Choice | None:
    tool, pool = action.tool, me.pool
    place = None if action.passed else destination(model, me)
    unhurried = not action.begun and has_a_turn_to_spare(model, me)
    if tool and unhurried and (fee := _lowest_from(me, tool.rt)) < len(pool) - 1:
        return "pay", fee, 0
    if place is not None and (card := crossing_card(model, me, place)) is not None:
        return "attempt", card, place
    guard = tool.rt + GRT_COST * tool.stuns - action.paid if tool and tool.stuns else 0
    if 0 < guard <= pool[-1] and (model.stakes != "high" if model.fighting else place is None):
        return "pay", _lowest_from(me, guard), 0
    kept = _KEPT_FOR_PARRIES if model.fighting else 1
    choice = model.fighting and (rescue(model, me) or blow(model, me, action, kept if tool else 0))
    if choice:
        return choice
    return _spare_card(model, me, action, place) if len(pool) > kept or not action.begun else None


def _spare_card(model: Model, me: Fighter, action: Action, place: int | None) -> Choice | None:
    tool, pool = action.tool, me.pool
    room = len(me.prepared) + len(action.preparing) < MOST_PREPARED
    if place is not None and room:
        short = model.barrier(me, place).pips + 1 - sum(me.prepared) - sum(action.preparing) - pool[-1]
        return "prepare", min(_lowest_from(me, short), max(0, len(pool) - 2)), 0
    if tool and "snare" in tool.annex.nimbeds and (ahead := runner_near(model, me)) is not None:
        return "snare", len(pool) - 1, ahead
    if tool and not action.paid and (payment := _lowest_from(me, tool.rt - 1)) < len(pool) - 1:
        return "pay", payment, 0
    if room and (model.terms.race or not tool):
        return "prepare", 0, 0
    return ("pay", 0, 0) if tool and (not action.begun or len(pool) > me.limit) else None


def _lowest_from(me: Fighter, pips: int) -> int:
    """The index of the lowest card with that many pips, or one past the last if there is none."""
    return bisect_left(me.pool, pips)
