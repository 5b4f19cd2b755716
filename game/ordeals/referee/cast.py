"""Adjustments to one character. Each keeps the deck whole."""

from game.core.actions import Actions
from game.core.errors import Refused
from game.core.words import counted, listed
from game.ordeals import wounds
from game.ordeals.characters import Character
from game.ordeals.referee.panel import adjustment, check_within, log
from game.ordeals.state import Ordeal
from game.ordeals.tables import Hurt

WOUNDS = {hurt.name.lower(): hurt for hurt in Hurt if hurt}
_MOST = {"cards": 20, "grt": 9, "armour": 9, "chi": 99, **dict.fromkeys(WOUNDS, 20)}

actions = Actions[Ordeal]()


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
