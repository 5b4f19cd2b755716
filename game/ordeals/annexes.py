"""Using an Annex: whether it is ready, its Umbral, its draw, and the chips that it takes afterwards."""

from game.core.actions import Actions
from game.core.errors import Refused
from game.core.words import counted, listed
from game.ordeals import tables, wounds
from game.ordeals.characters import Character, Gear
from game.ordeals.discards import discarding
from game.ordeals.drafts import Draft
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tables import Hurt
from game.ordeals.tasks import Cool, NextTurn
from game.ordeals.turn import ONE_ACTION, check_free
from game.ordeals.view import Readiness

HIGHEST_SCORE = 99

actions = Actions[Ordeal]()


def readiness(ordeal: Ordeal, character: Character, gear: Gear) -> Readiness:
    annex = gear.annex
    if not gear.available(ordeal.scenario.tags):
        return "lost" if gear.lost else "unavailable"
    if gear.rt or annex.descendant in character.jams:
        return "cooling"
    if (annex.umbral == "card" and not character.pool) or (annex.umbral == "chi" and character.chi < annex.umbral_chi):
        return "too dear"
    return "ready"


def _check_ready(ordeal: Ordeal, character: Character, gear: Gear) -> None:
    annex = gear.annex
    match readiness(ordeal, character, gear):
        case "lost":
            raise Refused("annex.lost", f"{annex.name} was lost to a Crippling wound. Choose another Annex.")
        case "unavailable":
            kinds = listed(ordeal.scenario.tags, "or")
            raise Refused(
                "annex.available", f"{annex.name} is no use in an Ordeal of {kinds}, unless the Referee admits it."
            )
        case "cooling" if gear.rt:
            chips = counted(gear.rt, "red chip")
            raise Refused(
                "annex.rt",
                f"{annex.name} is cooling, with {chips}. It sheds one each Phase. Choose another, Wait or Act.",
            )
        case "cooling":
            chips = counted(character.jams[annex.descendant], "white chip")
            raise Refused("annex.grt", f"The {annex.descendant} holds {chips}, so none of its Annexes can be used yet.")
        case "too dear" if annex.umbral == "card":
            raise Refused(
                "annex.umbral", f"{annex.name} costs a card before it draws, and the pool is empty. Wait for one."
            )
        case "too dear":
            raise Refused(
                "annex.umbral", f"{annex.name} costs {annex.umbral_chi} Chi, and {character.name} has {character.chi}."
            )


def each_ready_annex(ordeal: Ordeal, seat: str) -> list[tuple[int]]:
    who = ordeal.who
    free = [] if who.grt else who.gear
    return [(number,) for number, gear in enumerate(free, 1) if not gear.rt and readiness(ordeal, who, gear) == "ready"]


def check_use(ordeal: Ordeal, seat: str, annex: int) -> None:
    check_free(ordeal, seat)
    _check_ready(ordeal, ordeal.who, ordeal.who.gear_number(annex))


@actions.add("use", Step.TURN, check=check_use, options=each_ready_annex, sifted=True, when=ONE_ACTION)
def use(ordeal: Ordeal, seat: str, annex: int) -> None:
    character = ordeal.who
    gear = character.gear[annex - 1]
    ordeal.draft, gear.used = Draft(annex - 1), True
    uses, umbral = f"{character.name} uses {gear.annex.name}", gear.annex.umbral
    if umbral == "card":
        ordeal.tell("use", f"{uses}, at the cost of a card.")
        ordeal.ask(Step.UMBRAL, character)
        return
    if umbral == "chi":
        ordeal.tell("use", f"{uses}, for {gear.annex.umbral_chi} Chi.")
        character.chi -= gear.annex.umbral_chi
    else:
        ordeal.tell("use", f"{uses}.")
    if umbral == "distract":
        wounds.inflict(ordeal, character, Hurt.DISTRACT)
    _score_or_draw(ordeal)


@discarding(actions, Step.UMBRAL)
def pay_umbral(ordeal: Ordeal, seat: str, slot: int) -> None:
    ordeal.discard(ordeal.who, slot)
    _score_or_draw(ordeal)


def average_score(ordeal: Ordeal) -> int:
    assert ordeal.draft and ordeal.draft.annex is not None
    gear = ordeal.who.gear[ordeal.draft.annex]
    return gear.annex.score(proficient=gear.suits(ordeal.scenario.tags))


def _score_or_draw(ordeal: Ordeal) -> None:
    if ordeal.house.rolled_scores:
        ordeal.go(Step.SCORE, REFEREE)
    else:
        _draw_for(ordeal, average_score(ordeal))


def check_score(ordeal: Ordeal, seat: str, rolled: int) -> None:
    if not 0 <= rolled <= HIGHEST_SCORE:
        raise Refused("annex.score", f"A rolled score is a number from 0 to {HIGHEST_SCORE}.")


@actions.add("score", Step.SCORE, check=check_score, options=lambda ordeal, seat: [(average_score(ordeal),)])
def enter_score(ordeal: Ordeal, seat: str, rolled: int) -> None:
    ordeal.tell("score", f"The score is {rolled}.")
    _draw_for(ordeal, rolled)


def _draw_for(ordeal: Ordeal, score: int) -> None:
    assert ordeal.draft
    ordeal.draft = Draft(ordeal.draft.annex, drew=ordeal.draw(ordeal.who, tables.reduce(score), half=score == 1))
    if ordeal.deck:
        ordeal.ask(Step.COMPOSE, ordeal.who)
    else:
        ordeal.proceed(NextTurn())


def cool(ordeal: Ordeal, task: Cool) -> None:
    character = ordeal.cast[task.who]
    gear = character.gear[task.annex]
    gear.rt, grt = gear.annex.chips(task.paid)
    holder = gear.annex.descendant
    if holder and grt:
        character.jams[holder] = grt
    else:
        character.grt += grt
    white = f", and {f'the {holder} itself' if holder else character.name} takes {grt} white" if grt else ""
    ordeal.tell("chips", f"{gear.annex.name} takes {counted(gear.rt, 'red chip')}{white}.")
