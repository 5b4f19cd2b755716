"""A Phase: the order of turns, and at its end the shedding of chips, and Echoes."""

from game.core.seats import TABLE
from game.ordeals import clocks, tables
from game.ordeals.characters import Character, Gear
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tasks import Clocks, EndPhase, NextTurn, StartPhase, Strike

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


def _offer_a_way_out(ordeal: Ordeal) -> bool:
    """A fight or a Low track can go on for ever, so after long enough the table is asked, and then asked again."""
    if ordeal.phases < _WEARY_AFTER + _ASK_AGAIN_AFTER * ordeal.offers_made:
        return False
    if not ordeal.fighting and clocks.phases_left(ordeal) is not None:
        return False
    ordeal.offers_made += 1
    ordeal.agenda.insert(0, StartPhase())
    ordeal.go(Step.WEARY, REFEREE if ordeal.fighting else TABLE)
    return True
