"""Habits on a track: where to go, and with which cards."""

from game.ordeals.bots.pieces import Deed, Figure
from game.ordeals.bots.sketch import Sketch
from game.ordeals.steps import MOST_PREPARED


def destination(sketch: Sketch, me: Figure) -> int | None:
    """Where to attempt next. Foes hold their Locations, and heroes go to the nearest fight."""
    if sketch.track != "locations":
        return me.at if sketch.may_advance(me) else None
    fights = [each.at for each in sketch.enemies(me) if not each.doomed]
    wanted = fights if sketch.fighting else [len(sketch.places) - 1]
    if not me.hero or not wanted or me.at in wanted:
        return None
    return min(wanted, key=lambda place: sum([hurdle.pips for hurdle in sketch.places[place]]))


def crossing_card(sketch: Sketch, me: Figure, place: int) -> int | None:
    """The lowest card that would do it alone, or else with what is prepared."""
    needed = sketch.hurdle(me, place).pips
    for extra in (0, sum(me.prepared)) if me.prepared else (0,):
        for index, card in enumerate(me.pool):
            if (sketch.with_carry(me, card + extra) if me.carry else card + extra) > needed:
                return index
    return None


def make_up(sketch: Sketch, me: Figure, place: int, pips: int) -> Deed | None:
    needed = sketch.hurdle(me, place).pips
    if sketch.with_carry(me, pips + sum(me.prepared)) <= needed:
        return None
    enough = [card for card in me.prepared if sketch.with_carry(me, pips + card) > needed]
    return "join attempt", me.prepared.index(min(enough) if enough else max(me.prepared)), 0


def worth_preparing(sketch: Sketch, me: Figure, place: int) -> bool:
    enough = len(me.pool) > 1 and me.pool[-1] + me.pool[-2] + sum(me.prepared) > sketch.hurdle(me, place).pips
    return len(me.prepared) < MOST_PREPARED and (enough or len(me.pool) >= me.limit)


def has_a_turn_to_spare(sketch: Sketch, me: Figure) -> bool:
    """Passing a High Stakes Stage early gains nothing, so its spare turns are for drawing."""
    on_the_clock = sketch.track == "high" and not sketch.fighting and me.at == sketch.clock_stage < len(sketch.places)
    return on_the_clock and turns_left(sketch) > sketch.hurdles_left(me, me.at)


def turns_left(sketch: Sketch) -> int:
    return sketch.terms.allowances[sketch.clock_stage] - sketch.stage_phases


def runner_near(sketch: Sketch, me: Figure) -> int | None:
    runners = [each for each in sketch.figures if each.hero != me.hero and not each.out and sketch.terms.race]
    return next((each.at for each in runners if abs(each.at - me.at) <= 1 and each.at < len(sketch.places)), None)
