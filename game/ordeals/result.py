"""How an Ordeal is won, lost, drawn or given up."""

from game.core.actions import Actions
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.table_talk import check_all_agree
from game.core.views import Outcome
from game.core.words import counted, listed
from game.ordeals import rounds, track
from game.ordeals.characters import Character
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step

_TITLES = {
    "success": "Success",
    "slow_success": "Success, at Length",
    "failure": "Failure",
    "draw": "A Draw",
    "abandoned": "Given Up",
}

actions = Actions[Ordeal]()


def goal_in_words(ordeal: Ordeal) -> str:
    scenario = ordeal.scenario
    quarry = [each.name for each in _quarry(ordeal)]
    if not is_a_race(ordeal):
        return f"Put {listed(quarry) or 'every foe'} out."
    where = track.place_name(ordeal, len(ordeal.places) - (ordeal.track == "locations"))
    goal = f"Get {'one hero' if scenario.goal == 'any' else 'every hero'} to {where}"
    if quarry:
        goal += f" before {listed(quarry, 'or')}" + f", or put {listed(quarry)} out" * ordeal.fighting
    late = " Anybody too slow at a Stage is out." * (ordeal.track == "high")
    return f"{goal}.{late}" + f" Par is {counted(scenario.par, 'Phase')}." * bool(scenario.par)


def is_a_race(ordeal: Ordeal) -> bool:
    return ordeal.track != "none" and not (ordeal.track == "locations" and ordeal.fighting)


def verdict(ordeal: Ordeal) -> tuple[bool, str] | None:
    """Whether the heroes have won, and why; or None while it is open. It is asked before every turn."""
    hero_in = foe_in = quarry_in = hunting = False
    for each in ordeal.cast.values():
        hunting |= each.quarry
        if each.out:
            continue
        if each.hero:
            hero_in = True
        else:
            foe_in, quarry_in = True, quarry_in or each.quarry
    if not hero_in:
        return False, "Every hero is out."
    if hunting and not quarry_in:
        return True, f"The heroes have stopped {listed(each.name for each in _quarry(ordeal))}."
    if is_a_race(ordeal):
        return _verdict_of_a_race(ordeal)
    return None if foe_in else (True, "Every foe is out.")


def _quarry(ordeal: Ordeal) -> list[Character]:
    return [each for each in ordeal.cast.values() if each.quarry]


def _verdict_of_a_race(ordeal: Ordeal) -> tuple[bool, str] | None:
    heroes = [each for each in ordeal.cast.values() if each.hero]
    home = [each for each in heroes if track.finished(ordeal, each)]
    if home and (ordeal.scenario.goal == "any" or len(home) == len(heroes)):
        return True, f"{listed(each.name for each in home)} made it, in {counted(_phases_taken(ordeal), 'Phase')}."
    if away := [each for each in _quarry(ordeal) if track.finished(ordeal, each)]:
        return False, f"{away[0].name} gets away."
    if ordeal.scenario.goal == "all" and (lost := [each for each in heroes if each.out and each not in home]):
        return False, f"{lost[0].name} is out, and every hero had to finish."
    return (False, "Time has run out.") if ordeal.out_of_time else None


def _phases_taken(ordeal: Ordeal) -> int:
    return ordeal.phases + bool(ordeal.actor)


def decide(ordeal: Ordeal) -> bool:
    """End the Ordeal if it has a result, and say whether it has."""
    if (found := verdict(ordeal)) is None:
        return False
    won, why = found
    slow = is_a_race(ordeal) and 0 < ordeal.scenario.par < _phases_taken(ordeal)
    _finish(ordeal, "failure" if not won else "slow_success" if slow else "success", why)
    return True


def _finish(ordeal: Ordeal, ending: str, why: str) -> None:
    ordeal.phases = _phases_taken(ordeal)
    ordeal.tell("chapter", _TITLES[ending])
    ordeal.tell("ending", why)
    rounds.settle_for_good(ordeal)
    ordeal.outcome = Outcome(ending, _TITLES[ending], why, ordeal.players if ending.endswith("success") else ())
    ordeal.asked = None
    ordeal.go(Step.END, TABLE)


@actions.add("continue", Step.WEARY)
def carry_on(ordeal: Ordeal, seat: str) -> None:
    ordeal.proceed()


def once_offered(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    return [()] if ordeal.step == Step.WEARY else []


def check_draw(ordeal: Ordeal, seat: str) -> None:
    if seat != REFEREE or not ordeal.fighting:
        raise Refused("result.draw", "Only the Referee calls a draw, and only in a fight.")


@actions.add("draw", Step.WEARY, Step.PANEL, check=check_draw, options=once_offered)
def call_a_draw(ordeal: Ordeal, seat: str) -> None:
    _finish(ordeal, "draw", "The Referee calls it a draw.")


def once_weary(ordeal: Ordeal, seat: str) -> list[tuple[str, ...]]:
    return [ordeal.players] if ordeal.step == Step.WEARY and not ordeal.fighting else []


def check_abandon(ordeal: Ordeal, seat: str, *agreed: str) -> None:
    check_all_agree(ordeal, seat, agreed, ordeal.players, "result.abandon")


@actions.add("abandon", check=check_abandon, options=once_weary, out_of_turn=True, interrupts=True)
def abandon(ordeal: Ordeal, seat: str, *agreed: str) -> None:
    _finish(ordeal, "abandoned", "The heroes give up.")
