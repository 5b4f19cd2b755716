"""Rounds, Stages and Phases: the order of turns, the clocks, what happens as each ends, and the result."""

from collections.abc import Sequence
from functools import partial

from game.core.actions import Actions, unlisted
from game.core.seats import TABLE
from game.core.table_talk import check_all_agree, consent, log_look
from game.core.views import Outcome
from game.ordeals import formulas, state, tables, track, wounds
from game.ordeals.characters import Character, Gear
from game.ordeals.state import NEXT_TURN, Keep, Ordeal, Soothe, Strike, Suffer, discarding
from game.ordeals.steps import REFEREE, TURN, Step, refusal, words
from game.ordeals.tables import Hurt

_WEARY_AFTER, _ASK_AGAIN_AFTER = 60, 20

actions = Actions[Ordeal]()


def allowance(ordeal: Ordeal, index: int) -> int:
    """How many Phases a Stage of a High or Medium track allows."""
    place = ordeal.places[index]
    built = sum(obstacle.laid_by is None for obstacle in place.obstacles)
    return max(ordeal.scenario.phases, 2 * place.stunt, built + 1 if ordeal.track == "high" else 0)


def clock_runs(ordeal: Ordeal) -> bool:
    return ordeal.timed and ordeal.clock_stage < len(ordeal.places)


def phases_left(ordeal: Ordeal) -> int | None:
    """For this Stage of a High track, for the whole of a Medium one, or else by the Referee's own clock."""
    if not clock_runs(ordeal):
        return ordeal.deadline - ordeal.phases if ordeal.deadline else None
    last = ordeal.clock_stage + 1 if ordeal.track == "high" else len(ordeal.places)
    return sum(allowance(ordeal, index) for index in range(ordeal.clock_stage, last)) - ordeal.stage_phases


def all_through(ordeal: Ordeal) -> bool:
    """Whether a High Stakes Stage ends with this Phase, however many it has left."""
    return ordeal.track == "high" and all(each.at > ordeal.clock_stage for each in ordeal.standing)


def advance(ordeal: Ordeal, task: state.Clocks) -> None:
    ordeal.phases += 1
    ordeal.round_phases += 1
    ordeal.stage_phases += 1
    if ordeal.phases == ordeal.deadline:
        ordeal.out_of_time, ordeal.undecided = True, False
    allowed = allowance(ordeal, ordeal.clock_stage) if clock_runs(ordeal) else None
    over = formulas.stage_is_over(
        ordeal.stage_phases, allowed, all_through(ordeal), ordeal.fighting, ordeal.somebody_passed
    )
    ordeal.proceed(state.EndRound() if over and _end_stage(ordeal) else state.StartPhase())


def _end_stage(ordeal: Ordeal) -> bool:
    """Returns whether the Round ends with it."""
    if clock_runs(ordeal):
        if ordeal.track == "high":
            for late in [each for each in ordeal.standing if each.at <= ordeal.clock_stage]:
                where = track.where(ordeal, late.at)
                wounds.put_out(ordeal, late, "late", where=where)
                late.out = words("out.late", where=where)
        ordeal.clock_stage += 1
        ordeal.out_of_time = ordeal.track == "medium" and ordeal.clock_stage == len(ordeal.places)
        ordeal.forget()
    ordeal.stage_phases = 0
    for character in ordeal.standing:
        if character.pool and (
            not character.personality or (character.wounds and max(character.levels) >= Hurt.MORTAL)
        ):
            ordeal.empty(character.pool)
            wounds.tell(ordeal, character, "dropped")
    long_fight = formulas.round_is_long(ordeal.house, ordeal.fighting, ordeal.round_phases)
    return long_fight or ordeal.scene_break or any(not each.pool for each in ordeal.standing)


def start_phase(ordeal: Ordeal, task: state.StartPhase) -> None:
    if _offer_a_way_out(ordeal):
        return
    order = ordeal.standing[:]
    if not ordeal.house.clockwise:
        order.sort(key=lambda each: -len(each.pool))
    if not ordeal.phases and ordeal.round == 1:
        order.sort(key=lambda each: ordeal.scenario.surprise == ("foes" if each.for_heroes else "heroes"))
    ordeal.order = [character.key for character in order]
    ordeal.waiting, ordeal.somebody_passed = ordeal.order[:], False
    ordeal.tell("phase", phase=ordeal.phases + 1)
    next_turn(ordeal, NEXT_TURN)


def next_turn(ordeal: Ordeal, task: state.NextTurn) -> None:
    ordeal.actor = ordeal.draft = None
    while ordeal.waiting:
        character = ordeal.cast[ordeal.waiting.pop(0)]
        if character.out:
            continue
        if character.key in ordeal.arriving:
            deal_to_arrivals(ordeal)
        if not character.grt or (ordeal.house.chi and character.chi):
            ordeal.actor, character.looked = character.key, True
            ordeal.ask(TURN, character)
            if ordeal.pausing:
                stop_play(ordeal)
            return
        miss_turn(ordeal, character)
    ordeal.proceed(state.EndPhase(), state.Clocks())


def stop_play(ordeal: Ordeal) -> None:
    log_look(ordeal, REFEREE, "panel")
    ordeal.pausing = False
    ordeal.go(Step.PANEL, REFEREE)


def miss_turn(ordeal: Ordeal, character: Character) -> None:
    character.grt -= 1
    ordeal.tell_of(character, "miss")


def end_phase(ordeal: Ordeal, task: state.EndPhase) -> None:
    echoes: list[Strike] = []
    for character in ordeal.standing:
        if character.jams:
            _ease_jams(character)
        for gear in character.gear:
            if gear.used:
                gear.used = False
            elif gear.rt:
                gear.rt -= 1
                if gear.echo:
                    echoes += _echo(ordeal, character, gear)
            if gear.echo and not gear.rt:
                gear.echo = None
    ordeal.agenda[:0] = echoes


def _ease_jams(character: Character) -> None:
    """Each Descendant that rested in this Phase sheds a white chip."""
    in_use = {gear.annex.descendant for gear in character.gear if gear.used}
    for descendant in character.jams.keys() - in_use:
        character.jam(descendant, -1)


def _echo(ordeal: Ordeal, character: Character, gear: Gear) -> list[Strike]:
    assert gear.echo
    pips, target = tables.raised(gear.echo[0], -1), ordeal.cast[gear.echo[1]]
    if target.out or not ordeal.fighting or not tables.wound(pips, ordeal.stakes):
        gear.echo = None
        return []
    gear.echo = (pips, target.key)
    ordeal.tell_of(character, "echo", annex=gear.annex.name, target=target.key, target_name=target.name, pips=pips)
    return [Strike(target.key, (pips,))]


def _offer_a_way_out(ordeal: Ordeal) -> bool:
    """A fight or a Low track can go on for ever, so after long enough the table is asked, and then asked again."""
    due = _WEARY_AFTER + _ASK_AGAIN_AFTER * ordeal.offers_made
    if ordeal.phases < due or (not ordeal.fighting and clock_runs(ordeal)):
        return False
    ordeal.offers_made += 1
    ordeal.agenda.insert(0, state.StartPhase())
    ordeal.go(Step.WEARY, REFEREE if ordeal.fighting else TABLE)
    return True


@actions.add("begin", Step.BRIEFING)
def begin(ordeal: Ordeal, seat: str) -> None:
    ordeal.proceed(state.StartRound())


def start_round(ordeal: Ordeal, task: state.StartRound) -> None:
    ordeal.round, ordeal.round_phases, ordeal.in_round = ordeal.round + 1, 0, True
    ordeal.deck, ordeal.discards = ordeal.chance.shuffle(ordeal.deck + ordeal.discards), []
    ordeal.relenting = []
    ordeal.tell("chapter.round", round=ordeal.round)
    for character in ordeal.standing:
        _deal_initiative(ordeal, character)
    ordeal.proceed(state.StartPhase())


def deal_to_arrivals(ordeal: Ordeal) -> None:
    arrivals, ordeal.arriving = [ordeal.cast[key] for key in ordeal.arriving], []
    for character in arrivals:
        if ordeal.deck and not character.out:
            _deal_initiative(ordeal, character)


def _deal_initiative(ordeal: Ordeal, character: Character) -> None:
    # A Round that ended as it was dealt would be dealt again for ever.
    spare, half = len(ordeal.deck) - 1, False
    if character.sheet.role != "hero":
        least, most = formulas.draw_range(character.sheet, character.draw_lost)
        count = min(spare, least + ordeal.chance.below(most - least + 1))
        ordeal.tell_of(character, "initiative.drawn", least=least, most=most, count=count)
    else:
        dice = [ordeal.chance.below(6) + 1 for _ in range(character.proficiencies - 1)] or [2 * character.proficiencies]
        quiet = formulas.quiet_bonus(gear.annex for gear in character.gear if not gear.lost)
        score, key = sum(dice) + quiet, "initiative.quiet" if quiet else "initiative.rolled"
        count, half = min(spare, tables.reduce(score)), score == 1
        ordeal.tell_of(
            character, key, roll=" + ".join(map(str, dice)), quiet=quiet, score=score, count=count, half=half
        )
    ordeal.draw(character, count, half)
    character.looked = not ordeal.house.look_first


def end_round(ordeal: Ordeal, task: state.EndRound) -> None:
    ordeal.tell("round" if ordeal.deck else "round.deck", round=ordeal.round, deck_out=not ordeal.deck)
    ordeal.proceed(*_settling(ordeal, ordeal.standing), state.StartRound())


def settle_for_good(ordeal: Ordeal) -> None:
    """Once the result is in, outstanding wounds are applied with no questions asked."""
    for task in _settling(ordeal, list(ordeal.cast.values())):
        settle(ordeal, task, may_ask=False)


def _settling(ordeal: Ordeal, characters: list[Character]) -> list[Keep | Soothe | Suffer]:
    ordeal.in_round = ordeal.scene_break = False
    ordeal.actor, ordeal.draft, ordeal.blow, ordeal.waiting, ordeal.agenda = None, None, None, [], []
    tasks: list[Keep | Soothe | Suffer] = []
    for character in characters:
        character.grt, character.jams = 0, {}
        ordeal.empty(character.prepared)
        for gear in character.gear:
            gear.rt, gear.echo, gear.used = 0, None, False
        tasks += [Keep(character.key, tables.reduce(len(character.pool))), Soothe(character.key), Suffer(character.key)]
    return tasks


def settle(ordeal: Ordeal, task: Keep | Soothe | Suffer, may_ask: bool = True) -> None:
    character, asking = ordeal.cast[task.who], may_ask and ordeal.house.owners_choose
    match task:
        case Keep(count=count) if asking and len(character.pool) > count:
            ordeal.wanted = count
            ordeal.ask(Step.KEEP, character)
        case Keep(count=count):
            while len(character.pool) > count:
                ordeal.discard(character, 1)
        case Soothe() if asking and formulas.must_soothe(character.levels, len(character.pool)):
            ordeal.ask(Step.SOOTHE, character)
        case Soothe():
            while formulas.must_soothe(character.levels, len(character.pool)):
                _soothe(ordeal, character, 1)
        case Suffer():
            wounds.pay_for_flesh(ordeal, character)
            wounds.apply_the_rest(ordeal, character)


def _soothe(ordeal: Ordeal, character: Character, slot: int) -> None:
    held = ordeal.discard(character, slot)
    cleared = min(tables.level(held.pips), character.count(Hurt.DISTRACT))
    character.remove(Hurt.DISTRACT, cleared)
    wounds.tell(ordeal, character, "soothed", card=held.card, count=cleared)


@discarding(actions, Step.KEEP)
def hand_back(ordeal: Ordeal, seat: str, slot: int) -> None:
    ordeal.discard(ordeal.who, slot)
    ordeal.proceed(Keep(ordeal.who.key, ordeal.wanted))


@discarding(actions, Step.SOOTHE)
def spend_on_distracts(ordeal: Ordeal, seat: str, slot: int) -> None:
    _soothe(ordeal, ordeal.who, slot)
    ordeal.proceed(Soothe(ordeal.who.key))


def goal_in_words(ordeal: Ordeal) -> tuple[str, str]:
    """The objective alone, and then with its conditions."""
    scenario, quarry = ordeal.scenario, [each.name for each in ordeal.cast.values() if each.quarry]
    if not ordeal.racing:
        return (objective := words("goal.quarry" if quarry else "goal.foes", quarry=quarry)), objective
    key = "goal.race" if not quarry else "goal.race.or_fight" if ordeal.fighting else "goal.race.before"
    where = track.where(ordeal, len(ordeal.places) - (ordeal.track == "locations"))
    objective = words(key, goal=scenario.goal, where=where, quarry=quarry)
    conditions = ["late"] * (ordeal.track == "high") + ["par"] * bool(scenario.par)
    return objective, " ".join([objective, *(words(f"goal.{each}", par=scenario.par) for each in conditions)])


def verdict(ordeal: Ordeal) -> tuple[str, list[Character]] | None:
    if ordeal.undecided:
        return None
    everybody, finished = ordeal.scenario.goal == "all", partial(track.finished, ordeal)
    found = formulas.verdict(ordeal.cast.values(), ordeal.racing, everybody, finished, ordeal.out_of_time)
    ordeal.undecided = found is None
    return found


def _phases_taken(ordeal: Ordeal) -> int:
    return ordeal.phases + bool(ordeal.actor)


def decide(ordeal: Ordeal) -> bool:
    """End the Ordeal if it has a result, and say whether it has."""
    if (found := verdict(ordeal)) is None:
        return False
    why, named = found
    slow = ordeal.racing and 0 < ordeal.scenario.par < _phases_taken(ordeal)
    finish(ordeal, "failure" if why not in formulas.WINS else "slow_success" if slow else "success", why, named)
    return True


def finish(ordeal: Ordeal, ending: str, why: str, named: Sequence[Character] = ()) -> None:
    ordeal.phases = _phases_taken(ordeal)
    keys, names = [each.key for each in named], [each.name for each in named]
    ordeal.tell("chapter.ending", ending=ending)
    ordeal.tell(f"ending.{why}", ending=ending, why=why, characters=keys, names=names, phases=ordeal.phases)
    title, text = (event.text for event in ordeal.news[-2:])
    settle_for_good(ordeal)
    ordeal.outcome = Outcome(ending, title, text, ordeal.players if why in formulas.WINS else ())
    ordeal.asked = None
    ordeal.go(Step.END, TABLE)


@actions.add("continue", Step.WEARY)
def carry_on(ordeal: Ordeal, seat: str) -> None:
    ordeal.proceed()


def once_offered(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    return [()] if ordeal.step == Step.WEARY else []


def check_draw(ordeal: Ordeal, seat: str) -> None:
    if seat != REFEREE or not ordeal.fighting:
        raise refusal("result.draw")


@actions.add("draw", Step.WEARY, Step.TRAY, Step.PANEL, check=check_draw, options=once_offered)
def call_a_draw(ordeal: Ordeal, seat: str) -> None:
    finish(ordeal, "draw", "draw")


def once_weary(ordeal: Ordeal, seat: str) -> list[tuple[str, ...]]:
    return [ordeal.players] if ordeal.step == Step.WEARY and not ordeal.fighting else []


def check_abandon(ordeal: Ordeal, seat: str, *agreed: str) -> None:
    check_all_agree(ordeal, seat, agreed, ordeal.players, "result.abandon")


@actions.add("abandon", check=check_abandon, options=once_weary, out_of_turn=True, interrupts=True)
def abandon(ordeal: Ordeal, seat: str, *agreed: str) -> None:
    finish(ordeal, "abandoned", "abandoned")


def check_relent(ordeal: Ordeal, seat: str) -> None:
    if seat not in ordeal.players or seat in ordeal.relenting:
        raise refusal("result.abandon.relent")


@actions.add("relent", check=check_relent, options=unlisted, out_of_turn=True, interrupts=True)
def relent(ordeal: Ordeal, seat: str) -> None:
    if consent(ordeal, seat, ordeal.relenting, ordeal.players):
        abandon(ordeal, TABLE)


def check_persist(ordeal: Ordeal, seat: str) -> None:
    if seat not in ordeal.relenting:
        raise refusal("result.abandon.persist")


@actions.add("persist", check=check_persist, options=unlisted, out_of_turn=True, interrupts=True)
def persist(ordeal: Ordeal, seat: str) -> None:
    ordeal.relenting.remove(seat)
    ordeal.tell("persist", seat=seat, name=ordeal.names[seat])
