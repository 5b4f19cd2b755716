"""A Phase: the order of turns, shedding chips, Echoes, and the clocks that end Stages and Rounds."""

from game.core.seats import TABLE
from game.ordeals import tables, track, wounds
from game.ordeals.characters import Character, Gear
from game.ordeals.state import Ordeal
from game.ordeals.steps import LONG_ROUND, REFEREE, STAGE_OF_A_FIGHT, Step
from game.ordeals.tables import Hurt
from game.ordeals.tasks import Clocks, EndPhase, EndRound, NextTurn, StartPhase, Strike

_WEARY_AFTER, _ASK_AGAIN_AFTER = 60, 20


def start(ordeal: Ordeal, task: StartPhase) -> None:
    if _offer_a_way_out(ordeal):
        return
    order = ordeal.standing
    if not ordeal.house.clockwise:
        order.sort(key=lambda each: -len(each.pool))
    if (ordeal.round, ordeal.phases) == (1, 0):
        order.sort(key=lambda each: ordeal.scenario.surprise == ("foes" if each.hero else "heroes"))
    ordeal.order = [character.key for character in order]
    ordeal.waiting, ordeal.somebody_passed = list(ordeal.order), False
    ordeal.tell("phase", f"Phase {ordeal.phases + 1}")
    ordeal.proceed(NextTurn())


def next_turn(ordeal: Ordeal, task: NextTurn) -> None:
    ordeal.actor = ordeal.draft = None
    if not ordeal.waiting:
        ordeal.proceed(EndPhase(), Clocks())
        return
    character = ordeal.cast[ordeal.waiting.pop(0)]
    if character.out:
        ordeal.proceed(NextTurn())
    elif character.grt and not (ordeal.house.chi and character.chi):
        miss_turn(ordeal, character)
    else:
        ordeal.actor = character.key
        ordeal.ask(Step.TURN, character)


def miss_turn(ordeal: Ordeal, character: Character) -> None:
    character.grt -= 1
    ordeal.tell("miss", f"{character.name} misses a turn, and drops a white chip.")
    ordeal.proceed(NextTurn())


def end(ordeal: Ordeal, task: EndPhase) -> None:
    echoes = []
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
            if not gear.rt:
                gear.echo = None
    ordeal.proceed(*echoes)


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
    ordeal.tell("echo", f"{character.name}'s {gear.annex.name} echoes at {target.name}, worth {pips}.")
    return [Strike(target.key, (pips,))]


def allowance(ordeal: Ordeal, index: int) -> int:
    """How many Phases a Stage of a High or Medium track allows."""
    place = ordeal.places[index]
    built = sum(obstacle.laid_by is None for obstacle in place.obstacles)
    return max(ordeal.scenario.phases, 2 * place.stunt, built + 1 if ordeal.track == "high" else 0)


def phases_left(ordeal: Ordeal) -> int | None:
    """For this Stage of a High track, or for the whole of a Medium one."""
    if ordeal.track not in ("high", "medium") or ordeal.clock_stage >= len(ordeal.places):
        return None
    last = ordeal.clock_stage + 1 if ordeal.track == "high" else len(ordeal.places)
    return sum(allowance(ordeal, index) for index in range(ordeal.clock_stage, last)) - ordeal.stage_phases


def advance_clocks(ordeal: Ordeal, task: Clocks) -> None:
    ordeal.phases += 1
    ordeal.round_phases += 1
    ordeal.stage_phases += 1
    round_over = _stage_is_over(ordeal) and _end_stage(ordeal)
    ordeal.proceed(EndRound() if round_over else StartPhase())


def _stage_is_over(ordeal: Ordeal) -> bool:
    if phases_left(ordeal) is None:
        return ordeal.stage_phases >= STAGE_OF_A_FIGHT if ordeal.fighting else ordeal.somebody_passed
    all_through = ordeal.track == "high" and all(each.at > ordeal.clock_stage for each in ordeal.standing)
    return all_through or ordeal.stage_phases >= allowance(ordeal, ordeal.clock_stage)


def _end_stage(ordeal: Ordeal) -> bool:
    """Returns whether the Round ends with it."""
    if phases_left(ordeal) is not None:
        if ordeal.track == "high":
            for late in [each for each in ordeal.standing if each.at <= ordeal.clock_stage]:
                wounds.put_out(ordeal, late, f"too slow at {track.place_name(ordeal, late.at)}")
        ordeal.clock_stage += 1
        ordeal.out_of_time = ordeal.track == "medium" and ordeal.clock_stage == len(ordeal.places)
    ordeal.stage_phases = 0
    for character in ordeal.standing:
        if character.pool and (
            not character.personality or any(each.level >= Hurt.MORTAL for each in character.wounds)
        ):
            ordeal.empty(character.pool)
            ordeal.tell("wound", f"{character.name} is too badly hurt to hold any cards.")
    long_fight = ordeal.fighting and ordeal.house.short_rounds and ordeal.round_phases >= LONG_ROUND
    return long_fight or ordeal.scene_break or any(not each.pool for each in ordeal.standing)


def _offer_a_way_out(ordeal: Ordeal) -> bool:
    """A fight or a Low track can go on for ever, so after long enough the table is asked, and then asked again."""
    if ordeal.phases < _WEARY_AFTER + _ASK_AGAIN_AFTER * ordeal.offers_made:
        return False
    if not ordeal.fighting and phases_left(ordeal) is not None:
        return False
    ordeal.offers_made += 1
    ordeal.agenda.insert(0, StartPhase())
    ordeal.go(Step.WEARY, REFEREE if ordeal.fighting else TABLE)
    return True
