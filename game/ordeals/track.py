"""Stages and Locations: what stands in a character's way, an attempt on it, and the choice at a fork."""

from typing import Literal, Protocol

from game.core.actions import Actions
from game.core.errors import Refused
from game.core.messages import Disclosed
from game.core.state import in_words
from game.core.words import capitalised, counted
from game.ordeals import tables
from game.ordeals.characters import Character, numbered
from game.ordeals.state import Attempt, Barrier, Land, Ordeal
from game.ordeals.steps import Step

actions = Actions[Ordeal]()


class Runner(Protocol):
    """Whoever makes an attempt: a character, or the trial of their draft."""

    at: int
    beaten: list[int]
    carry: int


def place_name(ordeal: Ordeal, index: int) -> str:
    if index >= len(ordeal.places):
        return "the finish"
    return ordeal.places[index].name or f"{'Location' if ordeal.track == 'locations' else 'Stage'} {index + 1}"


def finished(ordeal: Ordeal, character: Character) -> bool:
    if ordeal.track == "locations":
        return not ordeal.fighting and character.at == len(ordeal.places) - 1
    return bool(ordeal.places) and character.at == len(ordeal.places)


def way_of(ordeal: Ordeal, character: Character, place: int) -> Barrier | None:
    """None at a fork, until the character picks."""
    ways = ordeal.places[place].ways
    return ways[0] if len(ways) == 1 else None if character.way is None else ways[character.way]


def at_a_fork(ordeal: Ordeal, character: Character) -> bool:
    return character.at < len(ordeal.places) and way_of(ordeal, character, character.at) is None


def next_barrier(ordeal: Ordeal, character: Character, place: int, beaten: list[int]) -> Barrier | None:
    for obstacle in ordeal.places[place].obstacles:
        friendly = obstacle.laid_by is not None and ordeal.cast[obstacle.laid_by].hero == character.hero
        if not (obstacle.disabled or friendly or obstacle.key in beaten):
            return obstacle
    return way_of(ordeal, character, place)


def kind_of(ordeal: Ordeal, place: int, barrier: Barrier) -> Literal["Stage", "Trap", "Obstacle"]:
    return "Stage" if barrier in ordeal.places[place].ways else "Trap" if barrier.trap else "Obstacle"


def with_carry(ordeal: Ordeal, pips: int, carry: int) -> int:
    return tables.raised(pips, carry) if ordeal.track == "medium" else pips + carry


def carry_in_words(ordeal: Ordeal, carry: int) -> str:
    return counted(carry, "level" if ordeal.track == "medium" else "pip")


def disables(pips: int, obstacle: Barrier) -> bool:
    return pips >= 2 * obstacle.pips


def beat(ordeal: Ordeal, runner: Runner, place: int, barrier: Barrier, pips: int) -> None:
    if barrier not in ordeal.places[place].ways:
        runner.beaten = [*runner.beaten, barrier.key]
        return
    runner.at, runner.beaten = place if ordeal.track == "locations" else place + 1, []
    if ordeal.track == "medium":
        runner.carry = tables.level(pips) - tables.level(barrier.pips)
    elif ordeal.track != "high":
        runner.carry = pips - barrier.pips


def attempt(ordeal: Ordeal, task: Attempt) -> None:
    character = ordeal.cast[task.who]
    was_at, barrier = character.at, next_barrier(ordeal, character, task.place, character.beaten)
    if barrier is None or (ordeal.track == "locations") == (task.place == character.at):
        return
    pips = with_carry(ordeal, tables.total(task.cards), character.carry)
    kind = kind_of(ordeal, task.place, barrier)
    what = place_name(ordeal, task.place) if kind == "Stage" else "a Trap" if kind == "Trap" else "an Obstacle"
    barrier.face_up, character.carry = True, 0
    if pips <= barrier.pips:
        result = "It fails."
    elif kind == "Stage":
        beat(ordeal, character, task.place, barrier, pips)
        result = f"Through, carrying {carry_in_words(ordeal, character.carry)}." if character.carry else "Through."
    else:
        beat(ordeal, character, task.place, barrier, pips)
        barrier.disabled = disables(pips, barrier)
        result = "It is disabled for everybody." if barrier.disabled else "Cleared."
    cards = in_words([held.card for held in task.cards])
    ordeal.tell("attempt", f"{character.name} tries {what} with ", *cards, f": {pips} against {barrier.pips}. {result}")
    if character.at != was_at:
        character.way, ordeal.somebody_passed = None, True
        reveal(ordeal)
    elif barrier.trap and pips <= barrier.pips:
        ordeal.tell("trap", f"The Trap springs on {character.name}.")
        ordeal.proceed(Land(character.key, (barrier.pips,)))


def reveal(ordeal: Ordeal) -> None:
    """A Stage is turned when somebody enters it. Locations are all in plain view, and a Trap waits to be tried."""
    for index, place in enumerate(ordeal.places):
        here = [each for each in ordeal.standing if each.at == index]
        if not here and ordeal.track != "locations":
            continue
        ways = [way for each in here if (way := way_of(ordeal, each, index))] or place.ways[: len(place.ways) == 1]
        for obstacle in place.obstacles:
            obstacle.face_up |= not obstacle.trap
        for way in ways:
            if not way.face_up:
                way.face_up = True
                behind = f", behind {counted(len(place.obstacles), 'Obstacle')}" * bool(place.obstacles)
                name = capitalised(place_name(ordeal, index))
                ordeal.tell("stage", f"{name} has a difficulty of ", Disclosed(str(way.pips)), f"{behind}.")


def each_way(ordeal: Ordeal, seat: str) -> list[tuple[int]]:
    return [(1,), (2,)] if at_a_fork(ordeal, ordeal.who) else []


def check_way(ordeal: Ordeal, seat: str, way: int) -> None:
    if not at_a_fork(ordeal, ordeal.who):
        raise Refused("track.fork", "There is no way to pick here. A King forks the next Stage, and you pick once.")
    numbered(ordeal.places[ordeal.who.at].ways, way, "this fork", "way")


@actions.add("way", Step.TURN, Step.COMPOSE, check=check_way, options=each_way, sifted=True)
def pick_way(ordeal: Ordeal, seat: str, way: int) -> None:
    ordeal.who.way = way - 1
    ordeal.tell("way", f"{ordeal.who.name} takes the {('first', 'second')[way - 1]} way.")
    reveal(ordeal)
