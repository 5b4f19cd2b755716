"""Transitions of the forward model: moves, attacks and wounds, and the ends of Phases, Stages and Rounds."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from game.core.cards import STANDARD_DECK
from game.ordeals import formulas, tables
from game.ordeals.bots.model.state import NEVER, Action, Barrier, Choice, Echo, Fighter, Model, Pips, Tool
from game.ordeals.steps import SPLASH
from game.ordeals.tables import AttackType, Hurt

_FOR_ARMOUR = 500
WAIT: Choice = ("wait", 0, 0)
ACT: Choice = ("act", 0, 0)
COMMIT: Choice = ("commit", 0, 0)
JOININGS = ("join attempt", "join attack", "join aim")
_FOR_INITIATIVE, _FOR_DICE = 700, 900


def attack(model: Model, me: Fighter, action: Action) -> None:
    tool, targets = action.tool, [model.fighters[index] for index in action.targets]
    owed = max(0, model.cost(action.origin, targets) - action.aimed)
    pips = formulas.shape([card.held for card in action.blows], owed, tool.annex if tool else None).pips
    if not pips:
        return
    for target in targets:
        strike(model, target, pips, tool.annex.attack if tool else "plain")
    if tool and "echoes" in tool.annex.nimbeds:
        last = model.phase + tool.rt - action.paid
        model.echoes += (Echo(pips[0], targets[0].index, model.phase + 1, last),)
    if tool and "dominion" in tool.annex.nimbeds:
        for other in model.enemies(me):
            if other.at == targets[0].at and other not in targets:
                strike(model, other, [SPLASH])


def strike(model: Model, target: Fighter, pips: Sequence[int], kind: AttackType = "plain") -> None:
    blows = list(formulas.incoming((tables.raised(pips[0], model.boost(target)), *pips[1:]), model.stakes, kind))
    if not blows:
        return
    target.wounds = [level for level in target.wounds if level > Hurt.DISTRACT]
    parries = 0 if target.grt else target.parries
    for index, blow in enumerate(blows):
        if parries and (card := formulas.best_parry(target.pool, blow, model.stakes)) is not None:
            blows[index], parries = blow - target.pool.pop(card), parries - 1
    land(model, target, blows)


def land(model: Model, target: Fighter, blows: list[int]) -> None:
    deck = (model.cards_for(target, 1, _FOR_ARMOUR + number)[0] for number in range(model.deck))
    met, hurts = formulas.soak(blows, model.stakes, target.armour, deck)
    target.armour -= sum(not stopped for _, stopped in met)
    for hurt in hurts:
        if target.bodies and hurt >= Hurt.FLESH:
            target.bodies -= 1
            beaten = not target.bodies
        else:
            _record(target, hurt)
            beaten = formulas.yields(hurt, model.stakes, model.fighting)
        if beaten:
            put_out(model, target)
            return


def _record(target: Fighter, hurt: int) -> None:
    if hurt != Hurt.CRIPPLING:
        target.wounds.append(hurt)
        return
    target.applied += (hurt,)
    if target.losable:
        target.ready_at[target.losable[0]], target.losable = NEVER, target.losable[1:]
    else:
        target.senseless = True


def heal(patient: Fighter, pips: int) -> None:
    before, patient.wounds = patient.wounds, []
    for level in before:
        if left := level - formulas.heals(pips, level):
            _record(patient, left)


def put_out(model: Model, target: Fighter) -> None:
    target.out, target.pool, target.prepared = True, [], []
    model.judge()


def do(model: Model, me: Fighter, choice: Choice) -> bool:
    """Returns whether the turn is over."""
    verb, index, where = choice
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
        _attempt(model, me, action, where, card + action.joined)
        action.joined = 0
    elif verb == "pay":
        action.paid += card
    elif verb == "prepare":
        action.preparing += (card,)
    elif verb == "aim":
        action.aimed += card
    elif verb == "heal":
        heal(model.fighters[where], card)
    else:
        *obstacles, stage = model.places[where]
        snare = Barrier(-1 - model.phase * len(model.fighters) - me.index, card, trap=True, spares=me.hero)
        _replace_barriers(model, where, (*obstacles, snare, stage))


def _join(model: Model, me: Fighter, action: Action, verb: str, card: Pips) -> None:
    if verb == "join attack":
        action.blows += (card,)
    elif verb == "join aim":
        action.aimed += card
    elif action.short:
        _attempt(model, me, action, action.short[0], action.short[1] + card)


def _attempt(model: Model, me: Fighter, action: Action, place: int, played: int) -> None:
    barrier, pips = model.barrier(me, place), model.with_carry(me, played)
    if pips <= barrier.pips:
        action.short = (place, played)
        return
    action.short, me.carry = None, 0
    if not barrier.stage:
        me.beaten += (barrier.key,)
        if formulas.disables(pips, barrier.pips):
            _replace_barriers(model, place, tuple(each for each in model.places[place] if each is not barrier))
        return
    me.carry = formulas.carry_earned(model.track, pips, barrier.pips)
    me.at, me.beaten = place + (model.track != "locations"), ()
    action.passed = model.somebody_passed = True
    if model.terms.race and model.finished(me):
        model.judge()


def _replace_barriers(model: Model, place: int, barriers: tuple[Barrier, ...]) -> None:
    model.places = (*model.places[:place], barriers, *model.places[place + 1 :])


def _fail(model: Model, me: Fighter, action: Action, place: int) -> None:
    action.short, me.carry = None, 0
    if (barrier := model.barrier(me, place)).trap:
        land(model, me, [barrier.pips])


def _commit(model: Model, me: Fighter, action: Action) -> None:
    model.action = None
    me.prepared += action.preparing
    if action.blows:
        attack(model, me, action)
    del me.pool[: -me.limit]
    if tool := action.tool:
        rt, grt = tool.annex.chips(action.paid)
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
        elif (fighter := model.fighters[model.waiting.pop(0)]).grt:
            fighter.grt -= 1
        elif not fighter.out:
            return fighter
    return None


def _start_phase(model: Model) -> None:
    order = model.fighters if model.house.clockwise else sorted(model.fighters, key=lambda each: -len(each.pool))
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
        target, pips = model.fighters[echo.target], tables.raised(echo.pips, -1)
        if model.phase < echo.first:
            model.echoes += (echo,)
        elif model.phase <= echo.last and not target.out and tables.wound(pips, model.stakes):
            strike(model, target, [pips])
            model.echoes += (replace(echo, pips=pips),)


def _stage_is_over(model: Model) -> bool:
    allowance = model.terms.allowances[model.clock_stage] if model.clock_stage < len(model.terms.allowances) else None
    all_through = model.track == "high" and all(each.out or each.at > model.clock_stage for each in model.fighters)
    return formulas.stage_is_over(model.stage_phases, allowance, all_through, model.fighting, model.somebody_passed)


def _end_stage(model: Model) -> bool:
    """Returns whether the Round ends with it."""
    model.stage_phases = 0
    if model.clock_stage < len(model.terms.allowances):
        model.clock_stage += 1
        for fighter in model.fighters:
            if model.track == "high" and fighter.at < model.clock_stage:
                put_out(model, fighter)
        if model.clock_stage == len(model.places) and model.won is None:
            model.won = False
    long_fight = formulas.round_is_long(model.house, model.fighting, model.round_phases)
    return long_fight or any(not each.out and (not each.pool or each.doomed) for each in model.fighters)


def _end_round(model: Model) -> None:
    model.round, model.round_phases, model.echoes = model.round + 1, 0, ()
    for fighter in model.fighters:
        if not fighter.out:
            _settle(model, fighter)
    model.deck = 2 * len(STANDARD_DECK) - sum(len(each.pool) for each in model.fighters)
    for fighter in model.fighters:
        if not fighter.out:
            _deal_initiative(model, fighter)


def _deal_initiative(model: Model, me: Fighter) -> None:
    """A hero's dice are taken to come up three or four each."""
    least, most = formulas.draw_range(me.sheet, me.draw_lost)
    if me.sheet.role == "hero":
        least, most = (tables.reduce(face * max(1, me.proficiencies - 1) + me.quiet) for face in (3, 4))
    draw(model, me, least + model.cards_for(me, 1, _FOR_DICE)[0] % (most - least + 1), _FOR_INITIATIVE)


def _settle(model: Model, me: Fighter) -> None:
    me.grt, me.prepared, me.ready_at = 0, [], [phase if phase == NEVER else 0 for phase in me.ready_at]
    del me.pool[: len(me.pool) - tables.reduce(len(me.pool))]
    while formulas.must_soothe(me.wounds, len(me.pool)):
        for _ in range(min(tables.level(me.pool.pop(0)), me.wounds.count(Hurt.DISTRACT))):
            me.wounds.remove(Hurt.DISTRACT)
    before, levels, beaten = me.applied, [*me.applied, *me.wounds], False
    for flesh, raised in formulas.flesh_costs(levels, len(me.pool)):
        levels[flesh] = Hurt.NONE
        if raised is None:
            del me.pool[0]
        else:
            levels[raised] += 1
            beaten |= formulas.yields(levels[raised], model.stakes, model.fighting)
    me.wounds, me.applied = [], ()
    for level, was in zip_longest(levels, before):
        if level == was:
            me.applied += (level,)
        elif level == Hurt.MAIMING and (me.proficiencies or me.sheet.role != "hero"):
            me.applied += (level,)
            if me.sheet.role == "hero":
                me.proficiencies -= 1
            else:
                me.draw_lost += 1
        elif level == Hurt.MAIMING:
            _record(me, Hurt.CRIPPLING)
            beaten |= formulas.yields(Hurt.CRIPPLING, model.stakes, model.fighting)
        elif level:
            _record(me, level)
    if beaten or me.doomed:
        put_out(model, me)
