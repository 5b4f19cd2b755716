"""Adjustments to the Ordeal itself: difficulties, Stunts, Stakes, damage and Scene breaks."""

from typing import cast, get_args

from game.core.actions import Actions
from game.core.errors import Refused
from game.ordeals import track
from game.ordeals.characters import numbered
from game.ordeals.referee.panel import adjustment, check_within, log
from game.ordeals.scenarios import MOST_PIPS, Fight, Track
from game.ordeals.state import Barrier, Ordeal
from game.ordeals.tables import Stakes

actions = Actions[Ordeal]()


def _barrier(ordeal: Ordeal, place: int, card: int) -> Barrier:
    found = numbered(ordeal.places, place, "this Ordeal", "Stage")
    return numbered([*found.obstacles, *found.ways], card, "that Stage", "card")


def check_difficulty(ordeal: Ordeal, place: int, card: int, by: int) -> None:
    barrier = _barrier(ordeal, place, card)
    if barrier.laid_by and ordeal.cast[barrier.laid_by].hero and not barrier.face_up:
        raise Refused("referee.snare", "A hero's Snare is their secret. It can be changed once somebody has tried it.")
    check_within("That difficulty", barrier.pips, by, 1, MOST_PIPS)


@adjustment(actions, "difficulty", check_difficulty)
def adjust_difficulty(ordeal: Ordeal, seat: str, place: int, card: int, by: int) -> None:
    barrier = _barrier(ordeal, place, card)
    barrier.pips += by
    log(ordeal, f"changes a difficulty at {track.place_name(ordeal, place - 1)} by {by:+}", hidden=not barrier.face_up)


@adjustment(actions, "stunt", lambda ordeal, place: numbered(ordeal.places, place, "this Ordeal", "Stage"))
def flag_stunt(ordeal: Ordeal, seat: str, place: int) -> None:
    stage = ordeal.places[place - 1]
    stage.stunt = not stage.stunt
    log(ordeal, f"makes {track.place_name(ordeal, place - 1)} {'a Stunt' if stage.stunt else 'an ordinary Stage'}")


def check_stakes(ordeal: Ordeal, which: str, level: str) -> None:
    if which not in ("fight", "track") or level not in get_args(Stakes):
        raise Refused("referee.stakes", "Name the fight or the track, and then high, medium or low.")
    if which == "track" and ordeal.track not in get_args(Stakes):
        raise Refused("referee.stakes", "This Ordeal has no track with Stakes. Moving between Locations is always Low.")
    if which == "fight" and all(each.hero for each in ordeal.cast.values()):
        raise Refused("referee.stakes", "This Ordeal has no foes to fight.")
    if level == getattr(ordeal, which):
        raise Refused("referee.stakes", f"The {which} is at {level.title()} Stakes already.")


@adjustment(actions, "stakes", check_stakes)
def change_stakes(ordeal: Ordeal, seat: str, which: str, level: str) -> None:
    if which == "fight":
        ordeal.fight = cast(Fight, level)
    else:
        ordeal.track, ordeal.stage_phases = cast(Track, level), 0
        ordeal.clock_stage = min((each.at for each in ordeal.standing), default=0)
        for character in ordeal.cast.values():
            character.carry = 0
    log(ordeal, f"puts the {which} at {level.title()} Stakes")


def check_multiply(ordeal: Ordeal, times: int) -> None:
    if not 1 <= times <= 3:
        raise Refused("referee.multiply", "An attack does single, double or triple damage: choose 1, 2 or 3.")


@adjustment(actions, "multiply", check_multiply)
def multiply(ordeal: Ordeal, seat: str, times: int) -> None:
    ordeal.multiplier = times
    log(ordeal, f"gives the next attack {('its usual', 'double', 'triple')[times - 1]} damage")


@adjustment(actions, "break")
def declare_scene_break(ordeal: Ordeal, seat: str) -> None:
    ordeal.scene_break = not ordeal.scene_break
    log(
        ordeal,
        "declares a Scene break, to end the Round with this Stage" if ordeal.scene_break else "cancels the Scene break",
    )
