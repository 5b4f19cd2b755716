"""The start of a turn: waiting, acting, spending Chi, or using an Annex with its Umbral, draw and chips."""

from game.core.actions import Actions
from game.core.errors import Refused
from game.core.words import counted, listed
from game.ordeals import rounds, tables, wounds
from game.ordeals.characters import Character, Draft, Gear, Wound
from game.ordeals.state import Cool, NextTurn, Ordeal, Trim, discarding
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tables import Hurt
from game.ordeals.view import Readiness

ONE_ACTION = ("turn.action", "A turn holds one action, chosen at its start.")
HIGHEST_SCORE = 99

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
    rounds.miss_turn(ordeal, ordeal.who)


@actions.add("wait", Step.TURN, check=check_free, when=ONE_ACTION)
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


@actions.add("act", Step.TURN, check=check_act, options=with_a_card, sifted=True, when=ONE_ACTION)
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


def _fresh_wound(character: Character, level: int) -> Wound | None:
    return next((wound for wound in character.wounds if wound.level == level and not wound.applied), None)


def price(character: Character, what: str, which: int) -> tuple[int, str]:
    """The cost and the purchase in words. `which` is an Annex's number, a wound's level, or else 0."""
    if what == "card" and not which and not character.grt:
        return 2, "a card"
    if what == "grt" and not which and character.grt:
        return 5, "a white chip"
    if what == "rt" and (gear := character.gear_number(which)).rt:
        return 1, f"a red chip off {gear.annex.name}"
    if what == "grt" and which and character.jams.get(name := character.gear_number(which).annex.descendant):
        return 5, f"a white chip off the {name}"
    if what == "wound" and (wound := _fresh_wound(character, which)):
        return tables.value(wound.level), f"a lesser {wound.level.word}"
    raise Refused(
        "chi.what",
        "Chi buys a card, though not under a white chip; or removes a chip that is there; or lowers a fresh wound.",
    )


def each_purchase(ordeal: Ordeal, seat: str) -> list[tuple[str, int]]:
    if not ordeal.house.chi:
        return []
    annexes = range(1, len(ordeal.who.gear) + 1)
    levels = sorted({int(wound.level) for wound in ordeal.who.wounds})
    return [
        ("card", 0),
        *(("grt", each) for each in (0, *annexes)),
        *(("rt", each) for each in annexes),
        *(("wound", each) for each in levels),
    ]


def check_chi(ordeal: Ordeal, seat: str, what: str, which: int) -> None:
    if not ordeal.house.chi:
        raise Refused("chi.off", "Chi is spent only under the house rule for it, which is off in this game.")
    cost, words = price(ordeal.who, what, which)
    if cost > ordeal.who.chi:
        raise Refused("chi.cost", f"It costs {cost} Chi for {words}, and {ordeal.who.name} has {ordeal.who.chi}.")


@actions.add(
    "chi", Step.TURN, check=check_chi, options=each_purchase, when=("chi.when", "Chi is spent as your turn starts.")
)
def spend(ordeal: Ordeal, seat: str, what: str, which: int) -> None:
    character = ordeal.who
    cost, words = price(character, what, which)
    character.chi -= cost
    ordeal.tell("chi", f"{character.name} spends {cost} Chi for {words}.")
    if what == "card":
        ordeal.draw(character, 1)
    elif what == "rt":
        character.gear_number(which).change_rt(-1)
    elif what == "wound" and (wound := _fresh_wound(character, which)):
        wounds.lessen(ordeal, character, wound)
    elif which:
        character.jam(character.gear_number(which).annex.descendant, -1)
    else:
        character.grt -= 1
    if not ordeal.deck:
        ordeal.proceed(NextTurn())
