"""A character's turn: waiting, acting, or using an Annex; and afterwards, discards and chips."""

from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.words import counted, listed
from game.ordeals import phases, result, tables, track, wounds
from game.ordeals.characters import Character, Gear, numbered
from game.ordeals.drafts import Draft
from game.ordeals.state import Ordeal, check_pool_card, each_pool_card
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tables import Hurt
from game.ordeals.tasks import Cool, NextTurn, Trim
from game.ordeals.view import Readiness

NEVER = Hurt.CARNAGE + 1
HIGHEST_SCORE = 99
_ONCE = ("turn.action", "A turn holds one action, chosen at its start.")

actions = Actions[Ordeal]()


def check_free(ordeal: Ordeal, seat: str) -> None:
    if ordeal.who.grt:
        raise Refused(
            "turn.grt", f"{ordeal.who.name} holds a white chip, so cannot act. Pay it off with Chi, or miss the turn."
        )


def under_a_white_chip(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    return [()] if ordeal.who.grt else []


def check_miss(ordeal: Ordeal, seat: str) -> None:
    if not ordeal.who.grt:
        raise Refused("turn.grt", "Only a white chip makes you miss a turn. To do little, Wait and draw a card.")


@actions.add("miss", Step.TURN, check=check_miss, options=under_a_white_chip, sifted=True)
def miss(ordeal: Ordeal, seat: str) -> None:
    phases.miss_turn(ordeal, ordeal.who)


@actions.add("wait", Step.TURN, check=check_free, when=_ONCE)
def wait(ordeal: Ordeal, seat: str) -> None:
    who = ordeal.who
    ordeal.tell("wait", f"{who.name} waits, and draws a card.")
    ordeal.draw(who, 1)
    ordeal.proceed(Trim(who.key), NextTurn())


def with_a_card(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    who = ordeal.who
    return [()] if who.pool and not who.grt else []


def check_act(ordeal: Ordeal, seat: str) -> None:
    check_free(ordeal, seat)
    if not ordeal.who.pool:
        raise Refused("turn.act", "To Act is to play a card, and the pool is empty. Wait, or use an Annex, to draw.")


@actions.add("act", Step.TURN, check=check_act, options=with_a_card, sifted=True, when=_ONCE)
def act(ordeal: Ordeal, seat: str) -> None:
    ordeal.draft = Draft(None)
    ordeal.ask(Step.COMPOSE, ordeal.who)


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


@actions.add("use", Step.TURN, check=check_use, options=each_ready_annex, sifted=True, when=_ONCE)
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


@actions.add("discard", Step.UMBRAL, check=check_pool_card, options=each_pool_card, sifted=True)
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


def each_way(ordeal: Ordeal, seat: str) -> list[tuple[int]]:
    return [(1,), (2,)] if track.at_a_fork(ordeal, ordeal.who) else []


def check_way(ordeal: Ordeal, seat: str, way: int) -> None:
    if not track.at_a_fork(ordeal, ordeal.who):
        raise Refused("track.fork", "There is no way to pick here. A King forks the next Stage, and you pick once.")
    numbered(ordeal.places[ordeal.who.at].ways, way, "this fork", "way")


@actions.add("way", Step.TURN, Step.COMPOSE, check=check_way, options=each_way, sifted=True)
def pick_way(ordeal: Ordeal, seat: str, way: int) -> None:
    ordeal.who.way = way - 1
    ordeal.tell("way", f"{ordeal.who.name} takes the {('first', 'second')[way - 1]} way.")
    track.reveal(ordeal)


def check_order(ordeal: Ordeal, seat: str, level: int) -> None:
    if not Hurt.DISTRACT <= level <= NEVER:
        raise Refused("defence.order", "A standing order is from 1, to parry even Distracts, up to 7, never to parry.")


@actions.add("order", Step.TURN, Step.COMPOSE, check=check_order, options=unlisted)
def give_order(ordeal: Ordeal, seat: str, level: int) -> None:
    ordeal.who.parries_from = level


def trim(ordeal: Ordeal, task: Trim) -> None:
    """Nobody is asked after the play that decides the Ordeal: the lowest cards go."""
    character = ordeal.cast[task.who]
    limit = character.sheet.pool_limit
    if len(character.pool) > limit and result.verdict(ordeal) is None:
        ordeal.wanted = limit
        ordeal.ask(Step.DISCARD, character)
        return
    while len(character.pool) > limit:
        ordeal.discard(character, 1)


@actions.add(
    "discard",
    Step.DISCARD,
    check=check_pool_card,
    options=each_pool_card,
    sifted=True,
    when=("turn.limit", "Cards are discarded only when there are too many, or to pay a cost."),
)
def discard(ordeal: Ordeal, seat: str, slot: int) -> None:
    ordeal.discard(ordeal.who, slot)
    ordeal.proceed(Trim(ordeal.who.key))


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
