"""Results: how an Ordeal is won, lost, drawn or given up."""

from collections.abc import Sequence
from functools import partial

from game.core.actions import Actions
from game.core.seats import TABLE
from game.core.table_talk import check_all_agree
from game.core.views import Outcome
from game.ordeals import formulas, rounds, track
from game.ordeals.characters import Character
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step, refusal, words

actions = Actions[Ordeal]()


def goal_in_words(ordeal: Ordeal) -> tuple[str, str]:
    """The objective alone, and then with its conditions."""
    scenario, quarry = ordeal.scenario, [each.name for each in ordeal.cast.values() if each.quarry]
    if not is_a_race(ordeal):
        return (objective := words("goal.quarry" if quarry else "goal.foes", quarry=quarry)), objective
    key = "goal.race" if not quarry else "goal.race.or_fight" if ordeal.fighting else "goal.race.before"
    where = track.where(ordeal, len(ordeal.places) - (ordeal.track == "locations"))
    objective = words(key, goal=scenario.goal, where=where, quarry=quarry)
    conditions = ["late"] * (ordeal.track == "high") + ["par"] * bool(scenario.par)
    return objective, " ".join([objective, *(words(f"goal.{each}", par=scenario.par) for each in conditions)])


def is_a_race(ordeal: Ordeal) -> bool:
    return ordeal.track != "none" and not (ordeal.track == "locations" and ordeal.fighting)


def verdict(ordeal: Ordeal) -> tuple[str, list[Character]] | None:
    if ordeal.undecided:
        return None
    everybody, finished = ordeal.scenario.goal == "all", partial(track.finished, ordeal)
    found = formulas.verdict(ordeal.cast.values(), is_a_race(ordeal), everybody, finished, ordeal.out_of_time)
    ordeal.undecided = found is None
    return found


def _phases_taken(ordeal: Ordeal) -> int:
    return ordeal.phases + bool(ordeal.actor)


def decide(ordeal: Ordeal) -> bool:
    """End the Ordeal if it has a result, and say whether it has."""
    if (found := verdict(ordeal)) is None:
        return False
    why, named = found
    slow = is_a_race(ordeal) and 0 < ordeal.scenario.par < _phases_taken(ordeal)
    _finish(ordeal, "failure" if why not in formulas.WINS else "slow_success" if slow else "success", why, named)
    return True


def _finish(ordeal: Ordeal, ending: str, why: str, named: Sequence[Character] = ()) -> None:
    ordeal.phases = _phases_taken(ordeal)
    keys, names = [each.key for each in named], [each.name for each in named]
    ordeal.tell("chapter.ending", ending=ending)
    ordeal.tell(f"ending.{why}", ending=ending, why=why, characters=keys, names=names, phases=ordeal.phases)
    title, text = (event.text for event in ordeal.news[-2:])
    rounds.settle_for_good(ordeal)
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


@actions.add("draw", Step.WEARY, Step.PANEL, check=check_draw, options=once_offered)
def call_a_draw(ordeal: Ordeal, seat: str) -> None:
    _finish(ordeal, "draw", "draw")


def once_weary(ordeal: Ordeal, seat: str) -> list[tuple[str, ...]]:
    return [ordeal.players] if ordeal.step == Step.WEARY and not ordeal.fighting else []


def check_abandon(ordeal: Ordeal, seat: str, *agreed: str) -> None:
    check_all_agree(ordeal, seat, agreed, ordeal.players, "result.abandon")


@actions.add("abandon", check=check_abandon, options=once_weary, out_of_turn=True, interrupts=True)
def abandon(ordeal: Ordeal, seat: str, *agreed: str) -> None:
    _finish(ordeal, "abandoned", "abandoned")
