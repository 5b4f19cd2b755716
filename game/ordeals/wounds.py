"""Wounds: taking them, healing them, and what each costs."""

from typing import Any

from game.ordeals import formulas, tables
from game.ordeals.characters import Character, Wound
from game.ordeals.state import Heal, Ordeal
from game.ordeals.tables import Hurt


def tell(ordeal: Ordeal, character: Character, what: str, **facts: Any) -> None:
    """Report a wound, or something that one costs."""
    ordeal.tell_of(character, f"wound.{what}", what=what, **facts)


def put_out(ordeal: Ordeal, character: Character, why: str, **facts: Any) -> None:
    ordeal.empty(character.pool)
    ordeal.empty(character.prepared)
    if not character.out:
        ordeal.tell_of(character, "out", why=why, **facts)
    character.out = why
    ordeal.forget()
    for gear in character.gear:
        gear.echo = None


def inflict(ordeal: Ordeal, character: Character, hurt: Hurt) -> None:
    character.taken.append(hurt)
    if character.sheet.bodies and hurt >= Hurt.FLESH:
        character.bodies -= 1
        tell(ordeal, character, "body" if character.bodies else "last_body", level=hurt.key, bodies=character.bodies)
        if not character.bodies:
            put_out(ordeal, character, "beaten")
        return
    character.wounds.append(wound := Wound(hurt))
    tell(ordeal, character, "taken", level=hurt.key)
    if hurt == Hurt.CRIPPLING:
        cripple(ordeal, character, wound)
    _perhaps_yield(ordeal, character, hurt)


def _perhaps_yield(ordeal: Ordeal, character: Character, hurt: Hurt) -> None:
    if formulas.yields(hurt, ordeal.stakes, ordeal.fighting) and not character.out:
        put_out(ordeal, character, "yielded")


def cripple(ordeal: Ordeal, character: Character, wound: Wound) -> None:
    wound.level, wound.applied = Hurt.CRIPPLING, True
    if own := [gear for gear in character.gear if not gear.lost and not gear.annex.descendant]:
        own[-1].lost, own[-1].echo = True, None
        tell(ordeal, character, "annex", annex=own[-1].annex.name)
    elif character.personality:
        character.personality = False
        tell(ordeal, character, "personality")


def curable(character: Character, pips: int) -> list[Wound]:
    return [wound for wound in character.wounds if not wound.applied and formulas.heals(pips, wound.level)]


def lessen(ordeal: Ordeal, character: Character, wound: Wound) -> None:
    before, wound.level = wound.level, Hurt(wound.level - 1)
    ordeal.tell_of(character, "heal.lessened", what="lessened", level=before.key, to=wound.level.key)
    if not wound.level:
        character.wounds.remove(wound)
    elif wound.level == Hurt.CRIPPLING:
        cripple(ordeal, character, wound)


def heal(ordeal: Ordeal, task: Heal) -> None:
    healer, patient = ordeal.cast[task.who], ordeal.cast[task.patient]
    what = "missed" if patient.out or patient.at != healer.at else "self" if patient is healer else "other"
    ordeal.tell_of(healer, f"heal.{what}", what=what, target=patient.key, target_name=patient.name, card=task.card.card)
    for wound in [] if what == "missed" else curable(patient, task.card.pips):
        lessen(ordeal, patient, wound)


def pay_for_flesh(ordeal: Ordeal, character: Character) -> None:
    wounds = list(character.wounds)
    for flesh, raised in formulas.flesh_costs(character.levels, len(character.pool)):
        character.wounds.remove(wounds[flesh])
        if raised is None:
            ordeal.discard(character, ordeal.chance.below(len(character.pool)) + 1)
            tell(ordeal, character, "paid")
        else:
            wound, before = wounds[raised], wounds[raised].level
            wound.level, wound.applied = Hurt(before + 1), False
            tell(ordeal, character, "aggravated", level=before.key, to=wound.level.key)
            _perhaps_yield(ordeal, character, wound.level)


def apply_the_rest(ordeal: Ordeal, character: Character) -> None:
    for wound in sorted(character.wounds, key=lambda wound: wound.level):
        if wound.applied or wound.level <= Hurt.FLESH:
            continue
        wound.applied = True
        if wound.level == Hurt.MAIMING:
            _maim(ordeal, character, wound)
        elif wound.level == Hurt.CRIPPLING:
            cripple(ordeal, character, wound)
        else:
            character.handicap = handicap = "dying" if wound.level == Hurt.MORTAL else "dead"
            tell(ordeal, character, "handicap", handicap=handicap, boon=tables.reduce(character.sheet.miasma))
            put_out(ordeal, character, handicap)
    if not character.personality and not character.handicap:
        _wake_or_fall(ordeal, character)


def _maim(ordeal: Ordeal, character: Character, wound: Wound) -> None:
    if character.sheet.role != "hero":
        character.draw_lost += 1
        tell(ordeal, character, "draw")
    elif character.proficiencies:
        character.proficiencies -= 1
        tell(ordeal, character, "proficiency", left=character.proficiencies)
    else:
        tell(ordeal, character, "no_proficiency")
        cripple(ordeal, character, wound)
        _perhaps_yield(ordeal, character, Hurt.CRIPPLING)


def _wake_or_fall(ordeal: Ordeal, character: Character) -> None:
    if character.alternates:
        character.alternates, character.personality = character.alternates - 1, True
        tell(ordeal, character, "alternate")
    else:
        put_out(ordeal, character, "unconscious")
