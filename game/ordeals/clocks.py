"""The clocks that end Stages and Rounds."""

from game.ordeals import track, wounds
from game.ordeals.state import Ordeal
from game.ordeals.steps import LONG_ROUND, STAGE_OF_A_FIGHT
from game.ordeals.tables import Hurt
from game.ordeals.tasks import Clocks, EndRound, StartPhase


def allowance(ordeal: Ordeal, index: int) -> int:
    """How many Phases a Stage of a High or Medium track allows."""
    place = ordeal.places[index]
    built = sum(obstacle.laid_by is None for obstacle in place.obstacles)
    return max(ordeal.scenario.phases, 2 * place.stunt, built + 1 if ordeal.track == "high" else 0)


def phases_left(ordeal: Ordeal) -> int | None:
    """For this Stage of a High track, or for the whole of a Medium one."""
    if not ordeal.timed or ordeal.clock_stage >= len(ordeal.places):
        return None
    last = ordeal.clock_stage + 1 if ordeal.track == "high" else len(ordeal.places)
    return sum(allowance(ordeal, index) for index in range(ordeal.clock_stage, last)) - ordeal.stage_phases


def all_through(ordeal: Ordeal) -> bool:
    """Whether a High Stakes Stage ends with this Phase, however many it has left."""
    return ordeal.track == "high" and all(each.at > ordeal.clock_stage for each in ordeal.standing)


def advance(ordeal: Ordeal, task: Clocks) -> None:
    ordeal.phases += 1
    ordeal.round_phases += 1
    ordeal.stage_phases += 1
    round_over = _stage_is_over(ordeal) and _end_stage(ordeal)
    ordeal.proceed(EndRound() if round_over else StartPhase())


def _stage_is_over(ordeal: Ordeal) -> bool:
    if phases_left(ordeal) is None:
        return ordeal.stage_phases >= STAGE_OF_A_FIGHT if ordeal.fighting else ordeal.somebody_passed
    return all_through(ordeal) or ordeal.stage_phases >= allowance(ordeal, ordeal.clock_stage)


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
