"""The model's play: moves, attacks and wounds, and the ends of Phases, Stages and Rounds."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.cards import STANDARD_DECK
from game.ordeals import formulas, tables
from game.ordeals.bots.model.state import NEVER, Action, Deed, Echo, Fighter, Hurdle, Model, Pips, Tool
from game.ordeals.steps import LONG_ROUND, SPLASH, STAGE_OF_A_FIGHT
from game.ordeals.tables import Hurt

_FOR_ARMOUR = 500
WAIT: Deed = ("wait", 0, 0)
ACT: Deed = ("act", 0, 0)
COMMIT: Deed = ("commit", 0, 0)
JOININGS = ("join attempt", "join attack", "join aim")
_FOR_INITIATIVE, _FOR_DICE = 700, 900


def attack(model: Model, me: Fighter, action: Action) -> None:
    tool, targets = action.tool, [model.figures[index] for index in action.targets]
    owed = max(0, model.cost(action.origin, targets) - action.aimed)
    if len(action.blows) == 1:
        pips: tuple[int, ...] = (action.blows[0] - owed,) * (action.blows[0] - owed >= 2)
    else:
        pips = formulas.shape([card.held for card in action.blows], owed, tool.annex if tool else None).pips
    if not pips:
        return
    for target in targets:
        strike(model, target, pips, tool.copies if tool else {})
    if tool and "echoes" in tool.annex.nimbeds:
        last = model.phase + tool.rt - action.paid
        model.echoes += (Echo(pips[0], targets[0].index, model.phase + 1, last),)
    if tool and "dominion" in tool.annex.nimbeds:
        for other in model.enemies(me):
            if other.at == targets[0].at and other not in targets:
                strike(model, other, [SPLASH], {})


def strike(model: Model, target: Fighter, pips: Sequence[int], copies: dict[Hurt, int]) -> None:
    stakes, highest = model.stakes, tables.raised(pips[0], model.boost(target))
    if not tables.wound(highest, stakes):
        return
    if Hurt.DISTRACT in target.wounds:
        target.wounds = [level for level in target.wounds if level > Hurt.DISTRACT]
    parries, landing = 0 if target.grt else target.parries, []
    for worth in (highest, *pips[1:]):
        hurt = tables.wound(worth, stakes)
        for _ in range(copies.get(hurt, 1)):
            parry = _parry(model, target, worth) if parries and hurt >= Hurt.FLESH else 0
            parries -= bool(parry)
            landing.append(worth - parry)
    land(model, target, landing)


def _parry(model: Model, target: Fighter, pips: int) -> int:
    least, best = tables.wound(pips, model.stakes), None
    for index, card in enumerate(target.pool):
        if (left := tables.wound(pips - card, model.stakes)) < least:
            least, best = left, index
            if left < Hurt.FLESH:
                break
    return 0 if best is None else target.pool.pop(best)


def land(model: Model, target: Fighter, landing: list[int]) -> None:
    for number, pips in enumerate(landing):
        hurt = tables.wound(pips, model.stakes)
        if hurt and target.armour:
            (turned,) = model.cards_for(target, 1, _FOR_ARMOUR + number)
            if turned >= pips:
                continue
            target.armour -= 1
            hurt = tables.wound(turned, model.stakes)
        if hurt and not target.out:
            inflict(model, target, hurt)


def inflict(model: Model, target: Fighter, hurt: int) -> None:
    yields_at = tables.DANGER[model.stakes].yields_at
    if target.bodies and hurt >= Hurt.FLESH:
        target.bodies -= 1
        if not target.bodies:
            put_out(model, target)
    elif model.fighting and yields_at and hurt >= yields_at:
        put_out(model, target)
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


def put_out(model: Model, target: Fighter) -> None:
    target.out, target.pool, target.prepared = True, [], []
    model.judge()


def do(model: Model, me: Fighter, deed: Deed) -> bool:
    """Returns whether the turn is over."""
    verb, index, where = deed
    action = model.action
    if action is None:
        if verb == "wait":
            draw(model, me, 1)
            del me.pool[: -me.limit]
            return True
        tool = _use(model, me, me.tools[index]) if verb == "use" else None
        model.action = Action(tool, tool.cards if tool else 1, me.at)
        return False
    if action.short and verb not in JOININGS:
        _fail(model, me, action, action.short[0])
    if verb == "commit" or me.out:
        _commit(model, me, action)
        return True
    if verb == "target":
        action.targets += (where,)
    elif verb in JOININGS:
        _join(model, me, action, verb, me.prepared.pop(index))
    else:
        action.room, action.begun = action.room - 1, True
        _play(model, me, action, verb, me.pool.pop(index), where)
    return False


def draw(model: Model, me: Fighter, count: int, purpose: int = 0) -> None:
    me.pool += model.cards_for(me, count, purpose)
    me.pool.sort()


def _use(model: Model, me: Fighter, tool: Tool) -> Tool:
    if tool.annex.umbral == "card":
        del me.pool[0]
    elif tool.annex.umbral == "distract":
        me.wounds.append(Hurt.DISTRACT)
    draw(model, me, tool.draws)
    return tool


def _play(model: Model, me: Fighter, action: Action, verb: str, card: Pips, where: int) -> None:
    if verb == "attack":
        if not action.blows:
            action.origin = me.at
        action.blows += (card,)
        action.targets += (where,) * (where not in action.targets)
    elif verb == "attempt":
        _attempt(model, me, action, where, card)
    elif verb == "pay":
        action.paid += card
    elif verb == "prepare":
        action.preparing += (card,)
    elif verb == "aim":
        action.aimed += card
    elif verb == "heal":
        heal(model.figures[where], card)
    else:
        *obstacles, stage = model.places[where]
        snare = Hurdle(-1 - model.phase * len(model.figures) - me.index, card, trap=True, spares=me.hero)
        _relay(model, where, (*obstacles, snare, stage))


def _join(model: Model, me: Fighter, action: Action, verb: str, card: Pips) -> None:
    if verb == "join attack":
        action.blows += (card,)
    elif verb == "join aim":
        action.aimed += card
    elif action.short:
        _attempt(model, me, action, action.short[0], action.short[1] + card)


def _attempt(model: Model, me: Fighter, action: Action, place: int, played: int) -> None:
    hurdle, pips = model.hurdle(me, place), model.with_carry(me, played)
    if pips <= hurdle.pips:
        action.short = (place, played)
        return
    action.short, me.carry = None, 0
    if not hurdle.stage:
        me.beaten += (hurdle.key,)
        if pips >= 2 * hurdle.pips:
            _relay(model, place, tuple(each for each in model.places[place] if each is not hurdle))
        return
    if model.track != "high":
        me.carry = tables.level(pips) - tables.level(hurdle.pips) if model.track == "medium" else pips - hurdle.pips
    me.at, me.beaten = place + (model.track != "locations"), ()
    action.passed = model.somebody_passed = True
    if model.terms.race and model.finished(me):
        model.judge()


def _relay(model: Model, place: int, hurdles: tuple[Hurdle, ...]) -> None:
    model.places = (*model.places[:place], hurdles, *model.places[place + 1 :])


def _fail(model: Model, me: Fighter, action: Action, place: int) -> None:
    action.short, me.carry = None, 0
    if (hurdle := model.hurdle(me, place)).trap:
        land(model, me, [hurdle.pips])


def _commit(model: Model, me: Fighter, action: Action) -> None:
    model.action = None
    me.prepared += action.preparing
    if action.blows:
        attack(model, me, action)
    del me.pool[: -me.limit]
    if tool := action.tool:
        rt, grt = tool.annex.chips(action.paid) if action.paid else (tool.rt, tool.cards - 1)
        me.ready_at[tool.index] = model.phase + 1 + rt
        if tool.stuns:
            me.grt = grt
        elif grt:
            for other in me.tools:
                if other.annex.descendant == tool.annex.descendant:
                    me.ready_at[other.index] = max(me.ready_at[other.index], model.phase + 1 + grt)


def next_actor(model: Model, last_phase: int) -> Fighter | None:
    """None once the Ordeal is decided, or `last_phase` has been played."""
    while model.won is None and model.phase <= last_phase:
        if model.deck <= 0:
            # The rules do not count a broken Phase, but a search must come to an end.
            model.phase += 1
            _end_round(model)
            _start_phase(model)
        elif not model.waiting:
            _end_phase(model)
            _start_phase(model)
        elif (figure := model.figures[model.waiting.pop(0)]).grt:
            figure.grt -= 1
        elif not figure.out:
            return figure
    return None


def _start_phase(model: Model) -> None:
    order = model.figures if model.house.clockwise else sorted(model.figures, key=lambda each: -len(each.pool))
    model.waiting, model.somebody_passed = [each.index for each in order if not each.out], False


def _end_phase(model: Model) -> None:
    if model.echoes:
        _echo(model)
    model.phase += 1
    model.round_phases += 1
    model.stage_phases += 1
    if model.won is None and _stage_is_over(model) and _end_stage(model) and model.won is None:
        _end_round(model)


def _echo(model: Model) -> None:
    echoes, model.echoes = model.echoes, ()
    for echo in echoes:
        target, pips = model.figures[echo.target], tables.raised(echo.pips, -1)
        if model.phase < echo.first:
            model.echoes += (echo,)
        elif model.phase <= echo.last and not target.out and tables.wound(pips, model.stakes):
            strike(model, target, [pips], {})
            model.echoes += (replace(echo, pips=pips),)


def _stage_is_over(model: Model) -> bool:
    if model.clock_stage >= len(model.terms.allowances):
        return model.stage_phases >= STAGE_OF_A_FIGHT if model.fighting else model.somebody_passed
    all_through = model.track == "high" and all(each.out or each.at > model.clock_stage for each in model.figures)
    return all_through or model.stage_phases >= model.terms.allowances[model.clock_stage]


def _end_stage(model: Model) -> bool:
    """Returns whether the Round ends with it."""
    model.stage_phases = 0
    if model.clock_stage < len(model.terms.allowances):
        model.clock_stage += 1
        for figure in model.figures:
            if model.track == "high" and figure.at < model.clock_stage:
                put_out(model, figure)
        if model.clock_stage == len(model.places) and model.won is None:
            model.won = False
    long_fight = model.fighting and model.house.short_rounds and model.round_phases >= LONG_ROUND
    return long_fight or any(not each.out and (not each.pool or each.doomed) for each in model.figures)


def _end_round(model: Model) -> None:
    model.round, model.round_phases, model.echoes = model.round + 1, 0, ()
    for figure in model.figures:
        if not figure.out:
            _settle(model, figure)
    model.deck = 2 * len(STANDARD_DECK) - sum(len(each.pool) for each in model.figures)
    for figure in model.figures:
        if not figure.out:
            (least, most), (die,) = figure.initiative, model.cards_for(figure, 1, _FOR_DICE)
            draw(model, figure, least + die % (most - least + 1), _FOR_INITIATIVE)


def _settle(model: Model, figure: Fighter) -> None:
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
            inflict(model, figure, level)
        else:
            figure.wounds.append(level)
    if figure.doomed:
        put_out(model, figure)
    figure.wounds = [level for level in figure.wounds if level <= Hurt.FLESH]
