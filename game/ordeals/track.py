"""Stages and Locations: what stands in a character's way, an attempt on it, and the choice at a fork."""

from typing import Literal, Protocol

from game.core.actions import Actions, unlisted
from game.core.messages import Disclosed, Facts, worded
from game.core.moves import Move
from game.ordeals import formulas, tables
from game.ordeals.characters import Character, numbered
from game.ordeals.state import Attempt, Barrier, Land, Ordeal
from game.ordeals.steps import Step, phrase, refusal

actions = Actions[Ordeal]()


class Runner(Protocol):
    """Position of whoever makes an attempt: a character, or the check of their draft."""

    at: int
    beaten: list[int]
    carry: int


def where(ordeal: Ordeal, index: int) -> str | Facts:
    """A place as a fact: its name, or a phrase for one that has none."""
    if index >= len(ordeal.places):
        return phrase("place.finish")
    kind = "place.location" if ordeal.track == "locations" else "place.stage"
    place = ordeal.places[index]
    return place.name if place.name and not place.secret else phrase(kind, number=index + 1)


def located(ordeal: Ordeal, index: int) -> Facts:
    """A place as an event's facts."""
    return {"where": where(ordeal, index), "place": index + 1}


def in_sight(ordeal: Ordeal, index: int) -> bool:
    """Whether everybody may read a Stage's description."""
    return any(way.face_up for way in ordeal.places[index].ways) or any(each.at == index for each in ordeal.standing)


def place_name(ordeal: Ordeal, index: int) -> str:
    return worded(where(ordeal, index))


def finished(ordeal: Ordeal, character: Character) -> bool:
    if ordeal.track == "locations":
        return ordeal.racing and character.at == len(ordeal.places) - 1
    return bool(ordeal.places) and character.at == len(ordeal.places)


def way_of(ordeal: Ordeal, character: Character, place: int) -> Barrier | None:
    """None at a fork, until the character picks."""
    ways = ordeal.places[place].ways
    return ways[0] if len(ways) == 1 else None if character.way is None else ways[character.way]


def at_a_fork(ordeal: Ordeal, character: Character) -> bool:
    return character.way is None and character.at < len(ordeal.places) and len(ordeal.places[character.at].ways) > 1


def next_barrier(ordeal: Ordeal, character: Character, place: int, beaten: list[int]) -> Barrier | None:
    for obstacle in ordeal.places[place].obstacles:
        friendly = obstacle.laid_by is not None and ordeal.cast[obstacle.laid_by].for_heroes == character.for_heroes
        if not (obstacle.disabled or friendly or obstacle.key in beaten):
            return obstacle
    return way_of(ordeal, character, place)


def kind_of(ordeal: Ordeal, place: int, barrier: Barrier) -> Literal["Stage", "Trap", "Obstacle"]:
    return "Stage" if barrier in ordeal.places[place].ways else "Trap" if barrier.trap else "Obstacle"


def beat(ordeal: Ordeal, runner: Runner, place: int, barrier: Barrier, pips: int) -> None:
    if barrier not in ordeal.places[place].ways:
        runner.beaten = [*runner.beaten, barrier.key]
        return
    runner.at, runner.beaten = place if ordeal.track == "locations" else place + 1, []
    runner.carry = formulas.carry_earned(ordeal.track, pips, barrier.pips)


def attempt(ordeal: Ordeal, task: Attempt) -> None:
    character = ordeal.cast[task.who]
    was_at, barrier = character.at, next_barrier(ordeal, character, task.place, character.beaten)
    if barrier is None or (ordeal.track == "locations") == (task.place == character.at):
        return
    pips = formulas.with_carry(ordeal.track, tables.total(task.cards), character.carry)
    kind, result = kind_of(ordeal, task.place, barrier).lower(), "failed"
    barrier.face_up, character.carry = True, 0
    if pips > barrier.pips:
        beat(ordeal, character, task.place, barrier, pips)
        barrier.disabled = kind != "stage" and formulas.disables(pips, barrier.pips)
        result = "through" if kind == "stage" else "disabled" if barrier.disabled else "cleared"
    carrying = (".levels" if ordeal.track == "medium" else ".pips") * bool(character.carry)
    ordeal.tell_of(
        character,
        f"attempt.{result}{carrying}",
        barrier=kind,
        where=where(ordeal, task.place) if kind == "stage" else None,
        cards=[*map(tables.CARD, task.cards)],
        pips=pips,
        bar=barrier.pips,
        result=result,
        carry=character.carry,
        **({"label": barrier.name} if barrier.name else {}),
    )
    if character.at != was_at:
        character.way, ordeal.somebody_passed = None, True
        ordeal.undecided &= not finished(ordeal, character)
        if ordeal.track != "locations":
            reveal(ordeal)
    elif barrier.trap and pips <= barrier.pips:
        ordeal.tell_of(character, "trap")
        ordeal.proceed(Land(character.key, (barrier.pips,)))


def reveal(ordeal: Ordeal) -> None:
    """A Stage is turned when somebody enters it. Locations are all in plain view, and a Trap waits to be tried."""
    for index, place in enumerate(ordeal.places):
        here = [each for each in ordeal.standing if each.at == index]
        if not here and (ordeal.track != "locations" or place.secret):
            continue
        ways = [way for each in here if (way := way_of(ordeal, each, index))] or place.ways[: len(place.ways) == 1]
        turn_up(ordeal, index, ways)


def turn_up(ordeal: Ordeal, index: int, ways: list[Barrier]) -> None:
    place = ordeal.places[index]
    for obstacle in place.obstacles:
        obstacle.face_up |= not (obstacle.trap or obstacle.secret)
    for way in ways:
        if not way.face_up:
            way.face_up = True
            key, obstacles = "stage.behind" if place.obstacles else "stage", len(place.obstacles)
            ordeal.tell(key, where=where(ordeal, index), pips=Disclosed(way.pips), obstacles=obstacles)


def each_way(seat: str) -> list[Move]:
    return [Move(seat, "way", (1,)), Move(seat, "way", (2,))]


def check_way(ordeal: Ordeal, seat: str, way: int) -> None:
    if not at_a_fork(ordeal, ordeal.who):
        raise refusal("track.fork.none")
    numbered(ordeal.places[ordeal.who.at].ways, way, "way")


@actions.add("way", Step.TURN, Step.COMPOSE, check=check_way, options=unlisted)
def pick_way(ordeal: Ordeal, seat: str, way: int) -> None:
    ordeal.who.way = way - 1
    ordeal.tell_of(ordeal.who, "way", way=way)
    reveal(ordeal)
