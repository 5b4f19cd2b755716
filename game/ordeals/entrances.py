"""The Referee's changes to the cast in mid-Ordeal: who comes in, who leaves, and where anybody stands."""

from itertools import count
from typing import cast

from msgspec.structs import replace

from game.core.actions import Actions
from game.core.seats import LONGEST_NAME, typed
from game.ordeals import content, track
from game.ordeals.characters import Character, numbered
from game.ordeals.content import Annex, AnnexKind, Fight, Role, Sheet, Tag, find
from game.ordeals.referee import adjustment, log
from game.ordeals.staging import keep_time_with_the_rearmost
from game.ordeals.state import Ordeal
from game.ordeals.steps import GONE, REFEREE, Step, refusal

MOST_STANDING = 16
"""Of the Referee's own characters. Many more would empty the deck as a Round is dealt."""
_ANYTHING: tuple[Tag, ...] = ("fight", "move", "craft", "talk")

actions = Actions[Ordeal]()


def _stock(role: Role, draw: tuple[int, int], limit: int, kind: AnnexKind, boon: int, armour: int = 0) -> Sheet:
    annexes = (Annex("Knack", kind, boon, _ANYTHING), Annex("Grit", "skill", 19, _ANYTHING))[: 1 + (role == "npc")]
    return Sheet(role, role, limit, annexes, least_draw=draw[0], most_draw=draw[1], armour=armour)


TOUGHNESS = {
    "weak": _stock("nuisance", (1, 2), 2, "skill", 19),
    "crowd": _stock("chorus", (2, 4), 4, "talent", 26),
    "tough": _stock("npc", (3, 7), 4, "talent", 26),
    "mighty": _stock("npc", (3, 7), 6, "power", 38, armour=2),
}
"""The sheets of those who are made on the spot. Their Annexes suit any Ordeal."""


def roster(ordeal: Ordeal) -> tuple[Sheet, ...]:
    """Who can be brought in. A save that holds no roster has its own cast, and the stock one."""
    if ordeal.roster:
        return ordeal.roster
    own = {each.sheet.name.casefold(): each.sheet for each in ordeal.cast.values()}
    return (*own.values(), *(sheet for sheet in content.FILE.shipped.cast if sheet.name.casefold() not in own))


def known_roster(ordeal: Ordeal) -> tuple[Sheet, ...]:
    """Those whom the whole table may see listed."""
    return tuple(sheet for sheet in roster(ordeal) if sheet.name not in ordeal.unannounced)


def _nameable(ordeal: Ordeal) -> tuple[Sheet, ...]:
    """Those whom a refusal may speak of, since only the panel hides it from the players."""
    return roster(ordeal) if ordeal.step == Step.PANEL else known_roster(ordeal)


def check_invent(ordeal: Ordeal, toughness: str, name: str) -> str:
    if toughness not in TOUGHNESS:
        raise refusal("referee.cast.toughness", choices=list(TOUGHNESS))
    name = typed(name, "name", LONGEST_NAME)
    if known := find(_nameable(ordeal), name):
        raise refusal("referee.cast.known", name=known.name)
    return name


@adjustment(actions, "invent", check_invent, typed=True)
def invent(ordeal: Ordeal, seat: str, toughness: str, name: str) -> None:
    """Nobody is told of a character until they enter. One who is made again replaces their unannounced namesake."""
    made = replace(TOUGHNESS[toughness], name=check_invent(ordeal, toughness, name))
    namesake = find(roster(ordeal), made.name)
    ordeal.roster = (made, *(sheet for sheet in roster(ordeal) if sheet is not namesake))
    if namesake:
        ordeal.unannounced.remove(namesake.name)
    if ordeal.step != Step.TRAY:
        ordeal.unannounced.append(made.name)


def _check_place(ordeal: Ordeal, place: int, finish: bool = False) -> None:
    if not (finish and ordeal.places and ordeal.track != "locations" and place == len(ordeal.places) + 1):
        numbered(ordeal.places, place, "stage")


def check_enter(ordeal: Ordeal, name: str, *place: int) -> Sheet:
    if (sheet := find(roster(ordeal), name)) is None:
        raise refusal("referee.cast.unknown", given=name, choices=[each.name for each in _nameable(ordeal)])
    if place[1:]:
        raise refusal("referee.cast.place")
    if place:
        _check_place(ordeal, place[0])
    if sum(not each.hero for each in ordeal.standing) >= MOST_STANDING:
        raise refusal("referee.cast.full", most=MOST_STANDING)
    return sheet


@adjustment(actions, "enter", check_enter)
def enter_foe(ordeal: Ordeal, seat: str, name: str, *place: int) -> None:
    starts_a_fight = not ordeal.fighting and all(each.for_heroes for each in ordeal.cast.values())
    foe = _bring_in(ordeal, check_enter(ordeal, name), place, ally=False)
    if starts_a_fight:
        _start_a_fight(ordeal)
    _tell_of_entrance(ordeal, foe, starts_a_fight)


@adjustment(actions, "ally", check_enter)
def enter_ally(ordeal: Ordeal, seat: str, name: str, *place: int) -> None:
    _tell_of_entrance(ordeal, _bring_in(ordeal, check_enter(ordeal, name), place, ally=True), False)


def _bring_in(ordeal: Ordeal, sheet: Sheet, place: tuple[int, ...], ally: bool) -> Character:
    """Their cards are dealt once play has moved on, so that an entrance shows nothing and can be undone."""
    key = next(key for number in count(1) if (key := f"n{number}") not in ordeal.cast)
    newcomer = Character.from_sheet(key, _number_the_alike(ordeal, sheet), REFEREE, sheet)
    rearmost = min((each.at for each in ordeal.standing if each.hero), default=0)
    newcomer.at, newcomer.ally = place[0] - 1 if place else min(rearmost, max(0, len(ordeal.places) - 1)), ally
    ordeal.cast[key] = newcomer
    if sheet.name in ordeal.unannounced:
        ordeal.unannounced.remove(sheet.name)
    if ordeal.in_round:
        for row in (ordeal.arriving, ordeal.order, ordeal.waiting):
            row.append(key)
    return newcomer


def _number_the_alike(ordeal: Ordeal, sheet: Sheet) -> str:
    """Returns the newcomer's name. One who was alone of their kind becomes the first, unless a player has them."""
    taken = {each.name for each in ordeal.cast.values()}
    alike = [each for each in ordeal.cast.values() if each.sheet.name == sheet.name]
    if not alike and sheet.name not in taken:
        return sheet.name
    if alike and not alike[0].hero and alike[0].name == sheet.name and f"{sheet.name} 1" not in taken:
        alike[0].name = f"{sheet.name} 1"
    return next(name for number in count(2) if (name := f"{sheet.name} {number}") not in taken)


def _start_a_fight(ordeal: Ordeal) -> None:
    """At the track's Stakes, and with its goal. Weapons come into use, unless it is fought with words."""
    ordeal.race, ordeal.fight, tags = ordeal.racing, cast(Fight, ordeal.stakes), ordeal.scenario.tags
    if "fight" not in tags and "talk" not in tags:
        ordeal.scenario = replace(ordeal.scenario, tags=(*tags, "fight"))


def _tell_of_entrance(ordeal: Ordeal, newcomer: Character, starts_a_fight: bool) -> None:
    _settle(ordeal)
    at = track.located(ordeal, newcomer.at) if ordeal.places else {"where": None}
    fight = ordeal.fight if starts_a_fight else "none"
    log(ordeal, "ally" if newcomer.ally else "enter", newcomer, placed=bool(ordeal.places), fight=fight, **at)


def _settle(ordeal: Ordeal) -> None:
    ordeal.forget()
    keep_time_with_the_rearmost(ordeal)
    track.reveal(ordeal)


def _still_in(ordeal: Ordeal, who: str) -> Character:
    if (character := ordeal.character(who)).out:
        raise refusal("referee.cast.out", name=character.name)
    return character


def check_exit(ordeal: Ordeal, who: str) -> None:
    if (character := _still_in(ordeal, who)).hero:
        raise refusal("referee.cast.hero", name=character.name)


@adjustment(actions, "exit", check_exit)
def leave(ordeal: Ordeal, seat: str, who: str) -> None:
    """They stay in the cast, for their Snares and for the story. A quarry who leaves has not been stopped."""
    character = ordeal.cast[who]
    ordeal.empty(character.pool)
    ordeal.empty(character.prepared)
    character.out, character.quarry = GONE, False
    for gear in character.gear:
        gear.echo = None
    log(ordeal, "exit", character, ally=character.ally)


def check_move(ordeal: Ordeal, who: str, place: int) -> None:
    character = _still_in(ordeal, who)
    _check_place(ordeal, place, finish=True)
    if character.at == place - 1:
        raise refusal("referee.cast.there", name=character.name, where=track.where(ordeal, character.at))


@adjustment(actions, "move", check_move)
def move(ordeal: Ordeal, seat: str, who: str, place: int) -> None:
    character = ordeal.cast[who]
    origin = track.where(ordeal, character.at)
    character.put_at(place - 1)
    _settle(ordeal)
    log(ordeal, "move", character, origin=origin, **track.located(ordeal, character.at))
