"""The Referee's panel: adjustments between turns to a character or to the Ordeal, each logged with its reason."""

from collections.abc import Callable
from typing import cast, get_args

from game.core.actions import Actions, Effect, unlisted
from game.core.errors import Refused
from game.core.seats import TABLE, typed
from game.core.table_talk import log_look
from game.core.words import counted, listed
from game.ordeals import track, wounds
from game.ordeals.characters import Character, numbered
from game.ordeals.content import MOST_PIPS, Fight, Track
from game.ordeals.state import Barrier, NextTurn, Ordeal
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tables import Hurt, Stakes

LONGEST_REASON = 80
_BETWEEN_TURNS = ("referee.when", "The Referee adjusts things between turns.")
WOUNDS = {hurt.name.lower(): hurt for hurt in Hurt if hurt}
_MOST = {"cards": 20, "grt": 9, "armour": 9, "chi": 99, **dict.fromkeys(WOUNDS, 20)}

actions = Actions[Ordeal]()


def adjustment(
    part: Actions[Ordeal], verb: str, check: Callable[..., object] | None = None, typed: bool = False
) -> Callable[[Effect], Effect]:
    """Declare a verb of the Referee's. Its `check` takes no seat."""

    def check_both(ordeal: Ordeal, seat: str, *details: object) -> None:
        if seat != REFEREE:
            raise Refused("referee.only", "Only the Referee can make that adjustment.")
        if check:
            check(ordeal, *details)

    steps = (Step.BRIEFING, Step.TURN, Step.PANEL)
    return part.add(
        verb,
        *steps,
        check=check_both,
        options=unlisted,
        out_of_turn=True,
        interrupts=True,
        typed=typed,
        when=_BETWEEN_TURNS,
    )


def log(ordeal: Ordeal, what: str, hidden: bool = False) -> None:
    """A change to something `hidden` is as secret as the thing itself, and so is the reason for it."""
    ordeal.reason_hidden |= hidden
    reason = ordeal.reason if hidden or not ordeal.reason_hidden else ""
    audience = REFEREE if hidden else None
    ordeal.tell("referee", f"The Referee {what}. Reason: {reason or 'their own judgement'}", only=audience)
    ordeal.unexplained = ordeal.step == Step.PANEL and not reason
    if ordeal.step == Step.TURN:
        _return_to_turn(ordeal)


def _return_to_turn(ordeal: Ordeal) -> None:
    """The turn begins afresh, since the adjustment may have emptied the deck, decided the Ordeal or cost the turn."""
    if ordeal.actor:
        ordeal.waiting.insert(0, ordeal.actor)
        ordeal.actor = None
        ordeal.proceed(NextTurn())
    else:
        ordeal.go(Step.BRIEFING, TABLE)


def check_within(what: str, now: int, by: int, least: int, most: int) -> None:
    if not by or not (least <= now + by and (by < 0 or now + by <= most)):
        raise Refused("referee.range", f"{what} is {now}, and can be changed to anything from {least} to {most}.")


@adjustment(actions, "panel")
def open_panel(ordeal: Ordeal, seat: str) -> None:
    log_look(ordeal, seat, "panel")
    ordeal.go(Step.PANEL, REFEREE)


@actions.add("done", Step.PANEL)
def close_panel(ordeal: Ordeal, seat: str) -> None:
    ordeal.reason, ordeal.unexplained, ordeal.reason_hidden = "", False, False
    _return_to_turn(ordeal)


def check_reason(ordeal: Ordeal, reason: str) -> str:
    return typed(reason, "reason", LONGEST_REASON)


@adjustment(actions, "because", check_reason, typed=True)
def give_reason(ordeal: Ordeal, seat: str, reason: str) -> None:
    ordeal.reason = check_reason(ordeal, reason)
    ordeal.reason_hidden &= ordeal.step == Step.PANEL
    if ordeal.unexplained:
        ordeal.unexplained = False
        ordeal.tell("referee", f"The Referee explains: {ordeal.reason}", only=REFEREE if ordeal.reason_hidden else None)


def _amount(character: Character, what: str) -> int:
    if what in WOUNDS:
        return character.count(WOUNDS[what])
    return {"cards": len(character.pool), "grt": character.grt, "armour": character.armour, "chi": character.chi}[what]


def check_adjust(ordeal: Ordeal, who: str, what: str, by: int) -> None:
    character = ordeal.character(who)
    if what not in _MOST:
        raise Refused("referee.what", f"The Referee can adjust {listed(_MOST, 'or')}.")
    if what == "cards" and character.out:
        raise Refused("referee.out", f"{character.name} is out, and holds no cards.")
    if what == "cards" and by > len(ordeal.deck):
        raise Refused("referee.deck", f"The deck has {counted(len(ordeal.deck), 'card')} to give until a Round starts.")
    check_within(f"{character.name}'s count of {what}", _amount(character, what), by, 0, _MOST[what])


@adjustment(actions, "adjust", check_adjust)
def adjust(ordeal: Ordeal, seat: str, who: str, what: str, by: int) -> None:
    character = ordeal.cast[who]
    if what == "cards":
        ordeal.draw(character, by)
        for _ in range(-by):
            ordeal.discard(character, ordeal.chance.below(len(character.pool)) + 1)
    elif what in WOUNDS:
        character.remove(WOUNDS[what], max(0, -by))
        for _ in range(by):
            wounds.inflict(ordeal, character, WOUNDS[what])
    else:
        setattr(character, what, _amount(character, what) + by)
    name = "GRT" if what == "grt" else what.title() if what in (*WOUNDS, "chi") else what
    log(ordeal, f"changes {character.name}'s {name} by {by:+}")


def check_cool(ordeal: Ordeal, who: str, annex: int, by: int) -> None:
    gear = ordeal.character(who).gear_number(annex)
    check_within(f"{gear.annex.name}'s RT", gear.rt, by, 0, 40)


@adjustment(actions, "cool", check_cool)
def adjust_rt(ordeal: Ordeal, seat: str, who: str, annex: int, by: int) -> None:
    gear = ordeal.cast[who].gear_number(annex)
    gear.change_rt(by)
    log(ordeal, f"sets {ordeal.cast[who].name}'s {gear.annex.name} to {gear.rt} RT")


def check_jam(ordeal: Ordeal, who: str, annex: int, by: int) -> None:
    character = ordeal.character(who)
    if not (name := character.gear_number(annex).annex.descendant):
        raise Refused("referee.descendant", "That Annex is on no Descendant, so its GRT goes to the character.")
    check_within(f"The {name}'s GRT", character.jams.get(name, 0), by, 0, 9)


@adjustment(actions, "jam", check_jam)
def adjust_descendant(ordeal: Ordeal, seat: str, who: str, annex: int, by: int) -> None:
    character = ordeal.cast[who]
    character.jam(name := character.gear_number(annex).annex.descendant, by)
    log(ordeal, f"sets {character.name}'s {name} to {character.jams.get(name, 0)} GRT")


def check_admit(ordeal: Ordeal, who: str, annex: int) -> None:
    gear = ordeal.character(who).gear_number(annex)
    if not gear.lost and gear.available(ordeal.scenario.tags):
        raise Refused("referee.admit", f"{gear.annex.name} is available already.")


@adjustment(actions, "admit", check_admit)
def admit(ordeal: Ordeal, seat: str, who: str, annex: int) -> None:
    gear = ordeal.cast[who].gear_number(annex)
    what = f"{ordeal.cast[who].name}'s {gear.annex.name}"
    restoring, gear.admitted, gear.lost = gear.lost, gear.admitted or not gear.lost, False
    log(ordeal, f"restores {what}" if restoring else f"admits {what}, as unproficient")


@adjustment(actions, "show", Ordeal.character)
def show_ahead(ordeal: Ordeal, seat: str, who: str) -> None:
    character = ordeal.cast[who]
    character.foresight = True
    ordeal.tell("show", f"{character.name} can see the Stages ahead.", only=character.seat)
    log(ordeal, f"lets {character.name} see the Stages ahead")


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
