"""Opening moves of a turn: waiting, acting, spending Chi, or using an Annex with its Umbral, draw and chips."""

from contextlib import suppress

from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.messages import Facts
from game.core.moves import Move
from game.ordeals import rounds, tables, track, wounds
from game.ordeals.characters import Character, Draft, Gear, Wound
from game.ordeals.state import NEXT_TURN, Cool, Ordeal, discarding, trimming
from game.ordeals.steps import COMPOSE, REFEREE, Step, phrase, refusal
from game.ordeals.tables import Hurt
from game.ordeals.view import Readiness

ONE_ACTION = refusal("turn.action")
HIGHEST_SCORE = 99

actions = Actions[Ordeal]()


def check_free(ordeal: Ordeal, seat: str) -> None:
    if ordeal.who.grt:
        raise refusal("turn.grt", name=ordeal.who.name)


def check_miss(ordeal: Ordeal, seat: str) -> None:
    if not ordeal.who.grt:
        raise refusal("turn.grt.none")


@actions.add("miss", Step.TURN, check=check_miss, options=unlisted)
def miss(ordeal: Ordeal, seat: str) -> None:
    rounds.miss_turn(ordeal, ordeal.who)
    ordeal.proceed(NEXT_TURN)


@actions.add("wait", Step.TURN, check=check_free, options=unlisted, when=ONE_ACTION)
def wait(ordeal: Ordeal, seat: str) -> None:
    who = ordeal.who
    ordeal.tell_of(who, "wait")
    ordeal.draw(who, 1)
    ordeal.proceed(*trimming(who), NEXT_TURN)


def check_act(ordeal: Ordeal, seat: str) -> None:
    check_free(ordeal, seat)
    if not ordeal.who.pool:
        raise refusal("turn.act")


@actions.add("act", Step.TURN, check=check_act, options=unlisted, when=ONE_ACTION)
def act(ordeal: Ordeal, seat: str) -> None:
    ordeal.draft = Draft(None)
    ordeal.ask(COMPOSE, ordeal.who)


def readiness(ordeal: Ordeal, character: Character, gear: Gear) -> Readiness:
    annex = gear.annex
    if not gear.available(ordeal.scenario.tags):
        return "lost" if gear.lost else "unavailable"
    if gear.rt or annex.descendant in character.jams:
        return "cooling"
    if (annex.umbral == "card" and not character.pool) or (annex.umbral == "chi" and character.chi < annex.umbral_chi):
        return "too dear"
    return "ready"


def check_use(ordeal: Ordeal, seat: str, annex: int) -> None:
    check_free(ordeal, seat)
    who, gear = ordeal.who, ordeal.who.gear_number(annex)
    name, holder = gear.annex.name, gear.annex.descendant
    match readiness(ordeal, who, gear):
        case "ready":
            return
        case "lost":
            raise refusal("annex.lost", annex=name)
        case "unavailable":
            raise refusal("annex.available", annex=name, tags=ordeal.scenario.tags)
        case "cooling" if gear.rt:
            raise refusal("annex.rt", annex=name, chips=gear.rt)
        case "cooling":
            raise refusal("annex.grt", descendant=holder, chips=who.jams[holder])
        case "too dear" if gear.annex.umbral == "card":
            raise refusal("annex.umbral.card", annex=name)
        case "too dear":
            raise refusal("annex.umbral.chi", annex=name, cost=gear.annex.umbral_chi, name=who.name, chi=who.chi)


@actions.add("use", Step.TURN, check=check_use, options=unlisted, when=ONE_ACTION)
def use(ordeal: Ordeal, seat: str, annex: int) -> None:
    character, gear = ordeal.who, ordeal.who.gear[annex - 1]
    ordeal.draft, gear.used = Draft(annex - 1), True
    name, umbral = gear.annex.name, gear.annex.umbral
    if umbral == "card":
        ordeal.tell_of(character, "use.card", annex=name, umbral=umbral)
        ordeal.ask(Step.UMBRAL, character)
        return
    if umbral == "chi":
        ordeal.tell_of(character, "use.chi", annex=name, umbral=umbral, cost=gear.annex.umbral_chi)
        character.chi -= gear.annex.umbral_chi
    else:
        ordeal.tell_of(character, "use", annex=name, umbral=umbral)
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
        raise refusal("annex.score", most=HIGHEST_SCORE)


@actions.add("score", Step.SCORE, check=check_score, options=lambda ordeal, seat: [(average_score(ordeal),)])
def enter_score(ordeal: Ordeal, seat: str, rolled: int) -> None:
    ordeal.tell("score", score=rolled)
    _draw_for(ordeal, rolled)


def _draw_for(ordeal: Ordeal, score: int) -> None:
    assert ordeal.draft
    ordeal.draft = Draft(ordeal.draft.annex, drew=ordeal.draw(ordeal.who, tables.reduce(score), half=score == 1))
    if ordeal.deck:
        ordeal.ask(COMPOSE, ordeal.who)
    else:
        ordeal.proceed(NEXT_TURN)


def cool(ordeal: Ordeal, task: Cool) -> None:
    character = ordeal.cast[task.who]
    gear = character.gear[task.annex]
    gear.rt, grt = gear.annex.chips(task.paid)
    holder = gear.annex.descendant
    if holder and grt:
        character.jams[holder] = grt
    else:
        character.grt += grt
    key = "chips" if not grt else "chips.descendant" if holder else "chips.character"
    ordeal.tell_of(character, key, annex=gear.annex.name, rt=gear.rt, grt=grt, descendant=holder)


def _fresh_wound(character: Character, level: int) -> Wound | None:
    return next((wound for wound in character.wounds if wound.level == level and not wound.applied), None)


def purchase(character: Character, what: str, which: int) -> Facts:
    """What that Chi would buy, as a phrase. `which` is an Annex's number, a wound's level, or else 0."""
    if not which and what == ("grt" if character.grt else "card"):
        return phrase(f"purchase.{what}")
    if what == "rt" and (gear := character.gear_number(which)).rt:
        return phrase("purchase.rt", annex=gear.annex.name)
    if what == "grt" and which and character.jams.get(name := character.gear_number(which).annex.descendant):
        return phrase("purchase.descendant", descendant=name)
    if what == "wound" and (wound := _fresh_wound(character, which)):
        return phrase("purchase.wound", level=wound.level.key)
    raise refusal("chi.what")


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
        raise refusal("chi.off")
    bought, cost = purchase(ordeal.who, what, which), tables.chi_cost(what, which)
    if cost > ordeal.who.chi:
        raise refusal("chi.cost", cost=cost, bought=bought, name=ordeal.who.name, chi=ordeal.who.chi)


@actions.add("chi", Step.TURN, check=check_chi, options=unlisted, when=refusal("chi.when"))
def spend(ordeal: Ordeal, seat: str, what: str, which: int) -> None:
    character = ordeal.who
    bought, cost = purchase(character, what, which), tables.chi_cost(what, which)
    character.chi -= cost
    ordeal.tell_of(character, "chi", what=what, cost=cost, bought=bought)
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
        ordeal.proceed(NEXT_TURN)


@actions.menu(Step.TURN)
def at_the_start(ordeal: Ordeal, seat: str) -> list[Move]:
    who = ordeal.who
    moves = [Move(seat, "miss" if who.grt else "wait")]
    if who.pool and not who.grt:
        moves.append(Move(seat, "act"))
    for number, gear in enumerate(() if who.grt else who.gear, 1):
        if not gear.rt and readiness(ordeal, who, gear) == "ready":
            moves.append(Move(seat, "use", (number,)))
    if ordeal.house.chi:
        for details in each_purchase(ordeal, seat):
            with suppress(Refused):
                check_chi(ordeal, seat, *details)
                moves.append(Move(seat, "chi", details))
    return moves + track.each_way(seat) if ordeal.forks and track.at_a_fork(ordeal, who) else moves
