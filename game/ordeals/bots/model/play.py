"""The model's play: moves, attacks and wounds, and the ends of Phases, Stages and Rounds."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.cards import STANDARD_DECK
from game.ordeals import attacks, tables
from game.ordeals.bots.model.state import NEVER, Action, Deed, Echo, Fighter, Hurdle, Model, Pips, Tool
from game.ordeals.steps import LONG_ROUND, SPLASH, STAGE_OF_A_FIGHT
from game.ordeals.tables import Hurt

_FOR_ARMOUR = 500
WAIT: Deed = ("wait", 0, 0)
ACT: Deed = ("act", 0, 0)
COMMIT: Deed = ("commit", 0, 0)
JOININGS = ("join attempt", "join attack", "join aim")
_FOR_INITIATIVE, _FOR_DICE = 700, 900


def attack(sketch: Model, me: Fighter, action: Action) -> None:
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


def strike(sketch: Model, target: Fighter, pips: Sequence[int], copies: dict[Hurt, int]) -> None:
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


def _parry(sketch: Model, target: Fighter, pips: int) -> int:
    least, best = tables.wound(pips, sketch.stakes), None
    for index, card in enumerate(target.pool):
        if (left := tables.wound(pips - card, sketch.stakes)) < least:
            least, best = left, index
            if left < Hurt.FLESH:
                break
    return 0 if best is None else target.pool.pop(best)


def land(sketch: Model, target: Fighter, landing: list[int]) -> None:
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


def inflict(sketch: Model, target: Fighter, hurt: int) -> None:
    yields_at = tables.DANGER[sketch.stakes].yields_at
    if target.bodies and hurt >= Hurt.FLESH:
        target.bodies -= 1
        if not target.bodies:
            put_out(sketch, target)
    elif sketch.fighting and yields_at and hurt >= yields_at:
        put_out(sketch, target)
    else:
        _record(target, hurt)


def _record(target: Fighter, hurt: int) -> None:
    if hurt != Hurt.CRIPPLING:
        target.wounds.append(hurt)
    elif target.losable:
        target.ready_at[target.losable[0]], target.losable = NEVER, target.losable[1:]
    else:
        target.senseless = True


def heal(patient: Fighter, pips: int) -> None:
    before, patient.wounds = patient.wounds, []
    for level in before:
        if left := level - (level < tables.level(pips)):
            _record(patient, left)


def put_out(sketch: Model, target: Fighter) -> None:
    target.out, target.pool, target.prepared = True, [], []
    sketch.judge()


def do(sketch: Model, me: Fighter, deed: Deed) -> bool:
    """Returns whether the turn is over."""
    verb, index, where = deed
    action = sketch.action
    if action is None:
        if verb == "wait":
            draw(sketch, me, 1)
            del me.pool[: -me.limit]
            return True
        tool = _use(sketch, me, me.tools[index]) if verb == "use" else None
        sketch.action = Action(tool, tool.cards if tool else 1, me.at)
        return False
    if action.short and verb not in JOININGS:
        _fail(sketch, me, action, action.short[0])
    if verb == "commit" or me.out:
        _commit(sketch, me, action)
        return True
    if verb == "target":
        action.targets += (where,)
    elif verb in JOININGS:
        _join(sketch, me, action, verb, me.prepared.pop(index))
    else:
        action.room, action.begun = action.room - 1, True
        _play(sketch, me, action, verb, me.pool.pop(index), where)
    return False


def draw(sketch: Model, me: Fighter, count: int, purpose: int = 0) -> None:
    me.pool += sketch.cards_for(me, count, purpose)
    me.pool.sort()


def _use(sketch: Model, me: Fighter, tool: Tool) -> Tool:
    if tool.annex.umbral == "card":
        del me.pool[0]
    elif tool.annex.umbral == "distract":
        me.wounds.append(Hurt.DISTRACT)
    draw(sketch, me, tool.draws)
    return tool


def _play(sketch: Model, me: Fighter, action: Action, verb: str, card: Pips, where: int) -> None:
    if verb == "attack":
        if not action.blows:
            action.origin = me.at
        action.blows += (card,)
        action.targets += (where,) * (where not in action.targets)
    elif verb == "attempt":
        _attempt(sketch, me, action, where, card)
    elif verb == "pay":
        action.paid += card
    elif verb == "prepare":
        action.preparing += (card,)
    elif verb == "aim":
        action.aimed += card
    elif verb == "heal":
        heal(sketch.figures[where], card)
    else:
        *obstacles, stage = sketch.places[where]
        snare = Hurdle(-1 - sketch.phase * len(sketch.figures) - me.index, card, trap=True, spares=me.hero)
        _relay(sketch, where, (*obstacles, snare, stage))


def _join(sketch: Model, me: Fighter, action: Action, verb: str, card: Pips) -> None:
    if verb == "join attack":
        action.blows += (card,)
    elif verb == "join aim":
        action.aimed += card
    elif action.short:
        _attempt(sketch, me, action, action.short[0], action.short[1] + card)


def _attempt(sketch: Model, me: Fighter, action: Action, place: int, played: int) -> None:
    hurdle, pips = sketch.hurdle(me, place), sketch.with_carry(me, played)
    if pips <= hurdle.pips:
        action.short = (place, played)
        return
    action.short, me.carry = None, 0
    if not hurdle.stage:
        me.beaten += (hurdle.key,)
        if pips >= 2 * hurdle.pips:
            _relay(sketch, place, tuple(each for each in sketch.places[place] if each is not hurdle))
        return
    if sketch.track != "high":
        me.carry = tables.level(pips) - tables.level(hurdle.pips) if sketch.track == "medium" else pips - hurdle.pips
    me.at, me.beaten = place + (sketch.track != "locations"), ()
    action.passed = sketch.somebody_passed = True
    if sketch.terms.race and sketch.finished(me):
        sketch.judge()


def _relay(sketch: Model, place: int, hurdles: tuple[Hurdle, ...]) -> None:
    sketch.places = (*sketch.places[:place], hurdles, *sketch.places[place + 1 :])


def _fail(sketch: Model, me: Fighter, action: Action, place: int) -> None:
    action.short, me.carry = None, 0
    if (hurdle := sketch.hurdle(me, place)).trap:
        land(sketch, me, [hurdle.pips])


def _commit(sketch: Model, me: Fighter, action: Action) -> None:
    sketch.action = None
    me.prepared += action.preparing
    if action.blows:
        attack(sketch, me, action)
    del me.pool[: -me.limit]
    if tool := action.tool:
        rt, grt = tool.annex.chips(action.paid) if action.paid else (tool.rt, tool.cards - 1)
        me.ready_at[tool.index] = sketch.phase + 1 + rt
        if tool.stuns:
            me.grt = grt
        elif grt:
            for other in me.tools:
                if other.annex.descendant == tool.annex.descendant:
                    me.ready_at[other.index] = max(me.ready_at[other.index], sketch.phase + 1 + grt)


def next_actor(sketch: Model, last_phase: int) -> Fighter | None:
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


def _start_phase(sketch: Model) -> None:
    order = sketch.figures if sketch.house.clockwise else sorted(sketch.figures, key=lambda each: -len(each.pool))
    sketch.waiting, sketch.somebody_passed = [each.index for each in order if not each.out], False


def _end_phase(sketch: Model) -> None:
    if sketch.echoes:
        _echo(sketch)
    sketch.phase += 1
    sketch.round_phases += 1
    sketch.stage_phases += 1
    if sketch.won is None and _stage_is_over(sketch) and _end_stage(sketch) and sketch.won is None:
        _end_round(sketch)


def _echo(sketch: Model) -> None:
    echoes, sketch.echoes = sketch.echoes, ()
    for echo in echoes:
        target, pips = sketch.figures[echo.target], tables.raised(echo.pips, -1)
        if sketch.phase < echo.first:
            sketch.echoes += (echo,)
        elif sketch.phase <= echo.last and not target.out and tables.wound(pips, sketch.stakes):
            strike(sketch, target, [pips], {})
            sketch.echoes += (replace(echo, pips=pips),)


def _stage_is_over(sketch: Model) -> bool:
    if sketch.clock_stage >= len(sketch.terms.allowances):
        return sketch.stage_phases >= STAGE_OF_A_FIGHT if sketch.fighting else sketch.somebody_passed
    all_through = sketch.track == "high" and all(each.out or each.at > sketch.clock_stage for each in sketch.figures)
    return all_through or sketch.stage_phases >= sketch.terms.allowances[sketch.clock_stage]


def _end_stage(sketch: Model) -> bool:
    """Returns whether the Round ends with it."""
    sketch.stage_phases = 0
    if sketch.clock_stage < len(sketch.terms.allowances):
        sketch.clock_stage += 1
        for figure in sketch.figures:
            if sketch.track == "high" and figure.at < sketch.clock_stage:
                put_out(sketch, figure)
        if sketch.clock_stage == len(sketch.places) and sketch.won is None:
            sketch.won = False
    long_fight = sketch.fighting and sketch.house.short_rounds and sketch.round_phases >= LONG_ROUND
    return long_fight or any(not each.out and (not each.pool or each.doomed) for each in sketch.figures)


def _end_round(sketch: Model) -> None:
    sketch.round, sketch.round_phases, sketch.echoes = sketch.round + 1, 0, ()
    for figure in sketch.figures:
        if not figure.out:
            _settle(sketch, figure)
    sketch.deck = 2 * len(STANDARD_DECK) - sum(len(each.pool) for each in sketch.figures)
    for figure in sketch.figures:
        if not figure.out:
            (least, most), (die,) = figure.initiative, sketch.cards_for(figure, 1, _FOR_DICE)
            draw(sketch, figure, least + die % (most - least + 1), _FOR_INITIATIVE)


def _settle(sketch: Model, figure: Fighter) -> None:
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
            inflict(sketch, figure, level)
        else:
            figure.wounds.append(level)
    if figure.doomed:
        put_out(sketch, figure)
    figure.wounds = [level for level in figure.wounds if level <= Hurt.FLESH]
