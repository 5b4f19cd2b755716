"""The Referee's panel: adjustments between turns to a character or to the Ordeal, each logged with its reason."""

from collections.abc import Callable
from typing import Any, cast, get_args

from game.core.actions import Actions, Effect, unlisted
from game.core.seats import TABLE, typed
from game.ordeals import rounds, track, wounds
from game.ordeals.characters import Character, numbered
from game.ordeals.content import MOST_PIPS, Fight, Track
from game.ordeals.state import Barrier, NextTurn, Ordeal
from game.ordeals.steps import BETWEEN_TURNS, REFEREE, REFEREEING, Step, refusal
from game.ordeals.tables import Hurt, Stakes

LONGEST_REASON = 80
WOUNDS = {hurt.key: hurt for hurt in Hurt if hurt}
_MOST = {"cards": 20, "grt": 9, "armour": 9, "chi": 99, **dict.fromkeys(WOUNDS, 20)}

actions = Actions[Ordeal]()


def adjustment(
    part: Actions[Ordeal],
    verb: str,
    check: Callable[..., object] | None = None,
    typed: bool = False,
    steps: tuple[Step, ...] = BETWEEN_TURNS,
    in_the_open: bool = True,
) -> Callable[[Effect], Effect]:
    """Declare a verb of the Referee's. Its `check` takes no seat."""

    def check_both(ordeal: Ordeal, seat: str, *details: object) -> None:
        if seat != REFEREE:
            raise refusal("referee.only")
        if check:
            check(ordeal, *details)

    return part.add(
        verb,
        *steps,
        check=check_both,
        options=unlisted,
        out_of_turn=True,
        interrupts=True,
        typed=typed,
        in_the_open=in_the_open,
        when=refusal("referee.when"),
    )


def log(ordeal: Ordeal, what: str, who: Character | None = None, hidden: bool = False, **facts: Any) -> None:
    """A change to something `hidden` is as secret as the thing itself, and so is the reason for it."""
    ordeal.forget()
    ordeal.reason_hidden |= hidden
    reason = ordeal.reason if hidden or not ordeal.reason_hidden else ""
    facts |= {"who": who.key, "name": who.name} if who else {}
    only = REFEREE if hidden else None
    ordeal.tell(f"referee.{what}", only=only, what=what, reason=reason, explained=bool(reason), **facts)
    ordeal.unexplained = ordeal.step in REFEREEING and not reason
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


def check_within(what: str, now: int, by: int, least: int, most: int, **facts: str) -> None:
    if not by or not (least <= now + by and (by < 0 or now + by <= most)):
        raise refusal(f"referee.range.{what}", now=now, least=least, most=most, **facts)


@adjustment(actions, "panel", in_the_open=False)
def open_panel(ordeal: Ordeal, seat: str) -> None:
    rounds.stop_play(ordeal)


@adjustment(actions, "pause", steps=(), in_the_open=False)
def pause(ordeal: Ordeal, seat: str) -> None:
    """The panel, as soon as it can open. With no curtain, the moment between two turns is too short to catch."""
    if ordeal.step in BETWEEN_TURNS:
        rounds.stop_play(ordeal)
    else:
        ordeal.pausing = True
        ordeal.tell("pause")


@adjustment(actions, "tray")
def open_tray(ordeal: Ordeal, seat: str) -> None:
    _drop_reason(ordeal)
    ordeal.go(Step.TRAY, REFEREE)


@actions.add("done", Step.TRAY, in_the_open=True)
@actions.add("done", Step.PANEL)
def close_panel(ordeal: Ordeal, seat: str) -> None:
    _drop_reason(ordeal)
    _return_to_turn(ordeal)


def _drop_reason(ordeal: Ordeal) -> None:
    ordeal.reason, ordeal.unexplained, ordeal.reason_hidden = "", False, False


def check_reason(ordeal: Ordeal, reason: str) -> str:
    return typed(reason, "reason", LONGEST_REASON)


@adjustment(actions, "because", check_reason, typed=True)
def give_reason(ordeal: Ordeal, seat: str, reason: str) -> None:
    ordeal.reason = check_reason(ordeal, reason)
    ordeal.reason_hidden &= ordeal.step == Step.PANEL
    if ordeal.unexplained:
        ordeal.unexplained = False
        only = REFEREE if ordeal.reason_hidden else None
        ordeal.tell("referee.because", only=only, what="because", reason=ordeal.reason)


def _amount(character: Character, what: str) -> int:
    if what in WOUNDS:
        return character.count(WOUNDS[what])
    return {"cards": len(character.pool), "grt": character.grt, "armour": character.armour, "chi": character.chi}[what]


def check_adjust(ordeal: Ordeal, who: str, what: str, by: int) -> None:
    character = ordeal.character(who)
    if what not in _MOST:
        raise refusal("referee.what", choices=list(_MOST))
    if what == "cards" and character.out:
        raise refusal("referee.out", name=character.name)
    if what == "cards" and by > len(ordeal.deck):
        raise refusal("referee.deck", count=len(ordeal.deck))
    check_within("count", _amount(character, what), by, 0, _MOST[what], name=character.name, amount=what)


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
    log(ordeal, "adjust", character, amount=what, by=by)


def check_cool(ordeal: Ordeal, who: str, annex: int, by: int) -> None:
    gear = ordeal.character(who).gear_number(annex)
    check_within("rt", gear.rt, by, 0, 40, annex=gear.annex.name)


@adjustment(actions, "cool", check_cool)
def adjust_rt(ordeal: Ordeal, seat: str, who: str, annex: int, by: int) -> None:
    gear = ordeal.cast[who].gear_number(annex)
    gear.change_rt(by)
    log(ordeal, "cool", ordeal.cast[who], annex=gear.annex.name, rt=gear.rt)


def check_jam(ordeal: Ordeal, who: str, annex: int, by: int) -> None:
    character = ordeal.character(who)
    if not (name := character.gear_number(annex).annex.descendant):
        raise refusal("referee.descendant")
    check_within("grt", character.jams.get(name, 0), by, 0, 9, descendant=name)


@adjustment(actions, "jam", check_jam)
def adjust_descendant(ordeal: Ordeal, seat: str, who: str, annex: int, by: int) -> None:
    character = ordeal.cast[who]
    character.jam(name := character.gear_number(annex).annex.descendant, by)
    log(ordeal, "jam", character, descendant=name, grt=character.jams.get(name, 0))


def check_admit(ordeal: Ordeal, who: str, annex: int) -> None:
    gear = ordeal.character(who).gear_number(annex)
    if not gear.lost and gear.available(ordeal.scenario.tags):
        raise refusal("referee.admit", annex=gear.annex.name)


@adjustment(actions, "admit", check_admit)
def admit(ordeal: Ordeal, seat: str, who: str, annex: int) -> None:
    gear = ordeal.cast[who].gear_number(annex)
    restoring, gear.admitted, gear.lost = gear.lost, gear.admitted or not gear.lost, False
    log(ordeal, "restore" if restoring else "admit", ordeal.cast[who], annex=gear.annex.name)


@adjustment(actions, "show", Ordeal.character)
def show_ahead(ordeal: Ordeal, seat: str, who: str) -> None:
    character = ordeal.cast[who]
    character.foresight = True
    ordeal.tell_of(character, "show", only=character.seat)
    log(ordeal, "show", character)


def barrier_at(ordeal: Ordeal, place: int, card: int) -> Barrier:
    found = numbered(ordeal.places, place, "stage")
    return numbered([*found.obstacles, *found.ways], card, "barrier")


def within_reach(ordeal: Ordeal, place: int, card: int) -> Barrier:
    barrier = barrier_at(ordeal, place, card)
    if barrier.laid_by and ordeal.cast[barrier.laid_by].hero and not barrier.face_up:
        raise refusal("referee.snare")
    return barrier


def check_difficulty(ordeal: Ordeal, place: int, card: int, by: int) -> None:
    check_within("difficulty", within_reach(ordeal, place, card).pips, by, 1, MOST_PIPS)


@adjustment(actions, "difficulty", check_difficulty)
def adjust_difficulty(ordeal: Ordeal, seat: str, place: int, card: int, by: int) -> None:
    barrier = barrier_at(ordeal, place, card)
    barrier.pips += by
    log(ordeal, "difficulty", hidden=not barrier.face_up, where=track.where(ordeal, place - 1), by=by)


@adjustment(actions, "stunt", lambda ordeal, place: numbered(ordeal.places, place, "stage"))
def flag_stunt(ordeal: Ordeal, seat: str, place: int) -> None:
    stage = ordeal.places[place - 1]
    stage.stunt = not stage.stunt
    log(ordeal, "stunt" if stage.stunt else "no_stunt", where=track.where(ordeal, place - 1))


def check_stakes(ordeal: Ordeal, which: str, level: str) -> None:
    if which not in ("fight", "track") or level not in get_args(Stakes):
        raise refusal("referee.stakes")
    if which == "track" and ordeal.track not in get_args(Stakes):
        raise refusal("referee.stakes.track")
    if which == "fight" and all(each.for_heroes for each in ordeal.cast.values()):
        raise refusal("referee.stakes.fight")
    if level == getattr(ordeal, which):
        raise refusal("referee.stakes.same", which=which, stakes=level)


@adjustment(actions, "stakes", check_stakes)
def change_stakes(ordeal: Ordeal, seat: str, which: str, level: str) -> None:
    if which == "fight":
        ordeal.fight = cast(Fight, level)
    else:
        ordeal.track, ordeal.stage_phases = cast(Track, level), 0
        ordeal.deadline = 0
        ordeal.clock_stage = min((each.at for each in ordeal.standing), default=0)
        for character in ordeal.cast.values():
            character.carry = 0
    log(ordeal, "stakes", which=which, stakes=level)


def check_multiply(ordeal: Ordeal, times: int) -> None:
    if not 1 <= times <= 3:
        raise refusal("referee.multiply")


@adjustment(actions, "multiply", check_multiply)
def multiply(ordeal: Ordeal, seat: str, times: int) -> None:
    ordeal.multiplier = times
    log(ordeal, "multiply", times=times)


@adjustment(actions, "break")
def declare_scene_break(ordeal: Ordeal, seat: str) -> None:
    ordeal.scene_break = not ordeal.scene_break
    log(ordeal, "break" if ordeal.scene_break else "no_break")
