"""Sound habits for any character: clear barriers cheaply, prepare when short, hit hard, and keep cards to parry."""

from bisect import bisect_left

from game.ordeals import tables
from game.ordeals.bots import crossing, fighting
from game.ordeals.bots.deeds import ACT, COMMIT, WAIT
from game.ordeals.bots.pieces import Action, Deed, Figure, Tool
from game.ordeals.bots.sketch import Sketch
from game.ordeals.steps import GRT_COST, MOST_PREPARED

_KEPT_FOR_PARRIES = 2


def habit(sketch: Sketch, me: Figure) -> Deed:
    return _compose(sketch, me, sketch.action) if sketch.action else _choose_action(sketch, me)


def ready_tools(sketch: Sketch, me: Figure) -> list[int]:
    return [
        index
        for index, tool in enumerate(me.tools)
        if me.ready_at[tool.index] <= sketch.phase and (me.pool or tool.annex.umbral != "card")
    ]


def _choose_action(sketch: Sketch, me: Figure) -> Deed:
    place = crossing.destination(sketch, me)
    can_cross = place is not None and crossing.crossing_card(sketch, me, place) is not None
    ready = [index for index in ready_tools(sketch, me) if not _rash(sketch, me, me.tools[index], can_cross)]
    if ready:
        far = sketch.fighting and not fighting.in_reach(sketch, me, None)
        return "use", next((index for index in ready if not far or me.tools[index].ranged), ready[0]), 0
    if can_cross and crossing.has_a_turn_to_spare(sketch, me):
        return WAIT
    if can_cross or (me.pool and fighting.blow(sketch, me, Action(None, 1, me.at), me.limit - 1)):
        return ACT
    if place is not None and crossing.worth_preparing(sketch, me, place):
        return ACT
    return WAIT


def _rash(sketch: Sketch, me: Figure, tool: Tool, can_cross: bool) -> bool:
    """Whether the turn that a white chip costs, or the parries, could lose the Ordeal."""
    if not tool.stuns:
        return False
    if sketch.track == "high" and max(me.at, sketch.clock_stage) < len(sketch.places):
        turns = crossing.turns_left(sketch)
        needed = sketch.hurdles_left(me, me.at) + (turns == 1 and not can_cross)
        return me.at > sketch.clock_stage or turns >= needed
    if not sketch.fighting or sketch.stakes == "high":
        return can_cross
    affordable = bool(me.pool) and me.pool[-1] >= tool.rt + GRT_COST * tool.stuns
    return not affordable and not fighting.may_finish(sketch, me)


def _compose(sketch: Sketch, me: Figure, action: Action) -> Deed:
    if action.short and (joining := crossing.make_up(sketch, me, *action.short)):
        return joining
    if action.room and me.pool and (deed := _next_card(sketch, me, action)):
        return deed
    if action.blows and me.prepared and not (sketch.terms.race and sketch.may_advance(me)):
        for index, card in enumerate(me.prepared):
            if tables.wound(card, sketch.stakes):
                return "join attack", index, 0
    return COMMIT


def _next_card(sketch: Sketch, me: Figure, action: Action) -> Deed | None:
    tool, pool = action.tool, me.pool
    place = None if action.passed else crossing.destination(sketch, me)
    unhurried = not action.begun and crossing.has_a_turn_to_spare(sketch, me)
    if tool and unhurried and (fee := _lowest_from(me, tool.rt)) < len(pool) - 1:
        return "pay", fee, 0
    if place is not None and (card := crossing.crossing_card(sketch, me, place)) is not None:
        return "attempt", card, place
    guard = tool.rt + GRT_COST * tool.stuns - action.paid if tool and tool.stuns else 0
    if 0 < guard <= pool[-1] and (sketch.stakes != "high" if sketch.fighting else place is None):
        return "pay", _lowest_from(me, guard), 0
    kept = _KEPT_FOR_PARRIES if sketch.fighting else 1
    deed = sketch.fighting and (fighting.rescue(sketch, me) or fighting.blow(sketch, me, action, kept if tool else 0))
    if deed:
        return deed
    return _spare_card(sketch, me, action, place) if len(pool) > kept or not action.begun else None


def _spare_card(sketch: Sketch, me: Figure, action: Action, place: int | None) -> Deed | None:
    tool, pool = action.tool, me.pool
    room = len(me.prepared) + len(action.preparing) < MOST_PREPARED
    if place is not None and room:
        short = sketch.hurdle(me, place).pips + 1 - sum(me.prepared) - sum(action.preparing) - pool[-1]
        return "prepare", min(_lowest_from(me, short), max(0, len(pool) - 2)), 0
    if tool and "snare" in tool.annex.nimbeds and (ahead := crossing.runner_near(sketch, me)) is not None:
        return "snare", len(pool) - 1, ahead
    if tool and not action.paid and (payment := _lowest_from(me, tool.rt - 1)) < len(pool) - 1:
        return "pay", payment, 0
    if room and (sketch.terms.race or not tool):
        return "prepare", 0, 0
    return ("pay", 0, 0) if tool and (not action.begun or len(pool) > me.limit) else None


def _lowest_from(me: Figure, pips: int) -> int:
    """The index of the lowest card with that many pips, or one past the last if there is none."""
    return bisect_left(me.pool, pips)
