"""Time in a sketch: whose turn comes next, and the ends of Phases, Stages and Rounds."""

from msgspec.structs import replace

from game.core.cards import STANDARD_DECK
from game.ordeals import tables
from game.ordeals.bots import blows, deeds
from game.ordeals.bots.pieces import NEVER, Figure
from game.ordeals.bots.sketch import Sketch
from game.ordeals.steps import LONG_ROUND, STAGE_OF_A_FIGHT
from game.ordeals.tables import Hurt

_FOR_INITIATIVE, _FOR_DICE = 700, 900


def next_actor(sketch: Sketch, last_phase: int) -> Figure | None:
    """None once the Ordeal is decided, or `last_phase` has been played."""
    while sketch.won is None and sketch.phase <= last_phase:
        if sketch.deck <= 0:
            # The rules do not count a broken Phase, but a search must come to an end.
            sketch.phase += 1
            _end_round(sketch)
            _start_phase(sketch)
        elif not sketch.waiting:
            _end_phase(sketch)
            _start_phase(sketch)
        elif (figure := sketch.figures[sketch.waiting.pop(0)]).grt:
            figure.grt -= 1
        elif not figure.out:
            return figure
    return None


def _start_phase(sketch: Sketch) -> None:
    order = sketch.figures if sketch.house.clockwise else sorted(sketch.figures, key=lambda each: -len(each.pool))
    sketch.waiting, sketch.somebody_passed = [each.index for each in order if not each.out], False


def _end_phase(sketch: Sketch) -> None:
    if sketch.echoes:
        _echo(sketch)
    sketch.phase += 1
    sketch.round_phases += 1
    sketch.stage_phases += 1
    if sketch.won is None and _stage_is_over(sketch) and _end_stage(sketch) and sketch.won is None:
        _end_round(sketch)


def _echo(sketch: Sketch) -> None:
    echoes, sketch.echoes = sketch.echoes, ()
    for echo in echoes:
        target, pips = sketch.figures[echo.target], tables.raised(echo.pips, -1)
        if sketch.phase < echo.first:
            sketch.echoes += (echo,)
        elif sketch.phase <= echo.last and not target.out and tables.wound(pips, sketch.stakes):
            blows.strike(sketch, target, [pips], {})
            sketch.echoes += (replace(echo, pips=pips),)


def _stage_is_over(sketch: Sketch) -> bool:
    if sketch.clock_stage >= len(sketch.terms.allowances):
        return sketch.stage_phases >= STAGE_OF_A_FIGHT if sketch.fighting else sketch.somebody_passed
    all_through = sketch.track == "high" and all(each.out or each.at > sketch.clock_stage for each in sketch.figures)
    return all_through or sketch.stage_phases >= sketch.terms.allowances[sketch.clock_stage]


def _end_stage(sketch: Sketch) -> bool:
    """Returns whether the Round ends with it."""
    sketch.stage_phases = 0
    if sketch.clock_stage < len(sketch.terms.allowances):
        sketch.clock_stage += 1
        for figure in sketch.figures:
            if sketch.track == "high" and figure.at < sketch.clock_stage:
                blows.put_out(sketch, figure)
        if sketch.clock_stage == len(sketch.places) and sketch.won is None:
            sketch.won = False
    long_fight = sketch.fighting and sketch.house.short_rounds and sketch.round_phases >= LONG_ROUND
    return long_fight or any(not each.out and (not each.pool or each.doomed) for each in sketch.figures)


def _end_round(sketch: Sketch) -> None:
    sketch.round, sketch.round_phases, sketch.echoes = sketch.round + 1, 0, ()
    for figure in sketch.figures:
        if not figure.out:
            _settle(sketch, figure)
    sketch.deck = 2 * len(STANDARD_DECK) - sum(len(each.pool) for each in sketch.figures)
    for figure in sketch.figures:
        if not figure.out:
            (least, most), (die,) = figure.initiative, sketch.cards_for(figure, 1, _FOR_DICE)
            deeds.draw(sketch, figure, least + die % (most - least + 1), _FOR_INITIATIVE)


def _settle(sketch: Sketch, figure: Figure) -> None:
    figure.grt, figure.prepared = 0, []
    figure.ready_at = [phase if phase == NEVER else 0 for phase in figure.ready_at]
    pool, wounds = figure.pool, figure.wounds
    del pool[: len(pool) - tables.reduce(len(pool))]
    distracts, flesh = wounds.count(Hurt.DISTRACT), wounds.count(Hurt.FLESH)
    while distracts > 0 and len(pool) > flesh:
        distracts -= tables.level(pool.pop(0))
    unpaid = max(0, flesh - len(pool))
    del pool[:flesh]
    lasting = sorted(
        [level for level in wounds if level > Hurt.FLESH] + [Hurt.DISTRACT] * distracts + [Hurt.FLESH] * unpaid
    )
    while Hurt.FLESH in lasting and len(lasting) > 1 and unpaid:
        lasting.remove(Hurt.FLESH)
        lasting[-1], unpaid = lasting[-1] + 1, unpaid - 1
    figure.wounds = []
    for level in lasting:
        if level not in wounds and not figure.out:
            blows.inflict(sketch, figure, level)
        else:
            figure.wounds.append(level)
    if figure.doomed:
        blows.put_out(sketch, figure)
    figure.wounds = [level for level in figure.wounds if level <= Hurt.FLESH]
