"""Taking wounds, healing them, and what each costs."""

from game.ordeals import tables
from game.ordeals.characters import Character, Wound
from game.ordeals.state import Heal, Ordeal
from game.ordeals.tables import Hurt


def put_out(ordeal: Ordeal, character: Character, why: str) -> None:
    ordeal.empty(character.pool)
    ordeal.empty(character.prepared)
    if not character.out:
        ordeal.tell("out", f"{character.name} is out: {why}.")
    character.out = why
    for gear in character.gear:
        gear.echo = None


def inflict(ordeal: Ordeal, character: Character, hurt: Hurt) -> None:
    character.taken.append(hurt)
    if character.sheet.bodies and hurt >= Hurt.FLESH:
        _lose_a_body(ordeal, character, hurt)
        return
    character.wounds.append(wound := Wound(hurt))
    ordeal.tell("wound", f"{character.name} takes {hurt.phrase}.")
    if hurt == Hurt.CRIPPLING:
        cripple(ordeal, character, wound)
    _perhaps_yield(ordeal, character, hurt)


def _lose_a_body(ordeal: Ordeal, character: Character, hurt: Hurt) -> None:
    character.bodies -= 1
    left = f", with {character.bodies} left" * bool(character.bodies)
    ordeal.tell("wound", f"{character.name} takes {hurt.phrase} and loses a body{left}.")
    if not character.bodies:
        put_out(ordeal, character, "beaten")


def _perhaps_yield(ordeal: Ordeal, character: Character, hurt: Hurt) -> None:
    yields_at = tables.DANGER[ordeal.stakes].yields_at
    if ordeal.fighting and yields_at and hurt >= yields_at and not character.out:
        put_out(ordeal, character, "yielded")


def cripple(ordeal: Ordeal, character: Character, wound: Wound) -> None:
    wound.level, wound.applied = Hurt.CRIPPLING, True
    if own := [gear for gear in character.gear if not gear.lost and not gear.annex.descendant]:
        own[-1].lost, own[-1].echo = True, None
        ordeal.tell("wound", f"{character.name} loses {own[-1].annex.name}.")
    elif character.personality:
        character.personality = False
        ordeal.tell("wound", f"{character.name} has no Annex left to lose but the Personality.")


def curable(character: Character, pips: int) -> list[Wound]:
    return [wound for wound in character.wounds if not wound.applied and wound.level < tables.level(pips)]


def lessen(ordeal: Ordeal, character: Character, wound: Wound) -> None:
    before, wound.level = wound.level, Hurt(wound.level - 1)
    ordeal.tell("heal", f"{character.name}'s {before.word} becomes {wound.level.phrase}.")
    if not wound.level:
        character.wounds.remove(wound)
    elif wound.level == Hurt.CRIPPLING:
        cripple(ordeal, character, wound)


def heal(ordeal: Ordeal, task: Heal) -> None:
    healer, patient = ordeal.cast[task.who], ordeal.cast[task.patient]
    if patient.out or patient.at != healer.at:
        ordeal.tell("heal", f"{healer.name} cannot reach {patient.name}, and loses ", task.card.card, ".")
        return
    ordeal.tell(
        "heal",
        f"{healer.name} tends {patient.name if patient is not healer else 'their wounds'} with ",
        task.card.card,
        ".",
    )
    for wound in curable(patient, task.card.pips):
        lessen(ordeal, patient, wound)


def pay_for_flesh(ordeal: Ordeal, character: Character) -> None:
    for wound in [wound for wound in character.wounds if wound.level == Hurt.FLESH]:
        if wound.level != Hurt.FLESH:
            continue
        others = [other for other in character.wounds if other is not wound and other.level < Hurt.CARNAGE]
        if character.pool:
            ordeal.discard(character, ordeal.chance.below(len(character.pool)) + 1)
            character.wounds.remove(wound)
            ordeal.tell("wound", f"A Flesh wound costs {character.name} a card, and is gone.")
        elif others:
            character.wounds.remove(wound)
            _aggravate(ordeal, character, max(others, key=lambda other: other.level))


def _aggravate(ordeal: Ordeal, character: Character, wound: Wound) -> None:
    before = wound.level
    wound.level, wound.applied = Hurt(before + 1), False
    ordeal.tell(
        "wound", f"With no card to pay for a Flesh wound, {character.name}'s {before.word} becomes {wound.level.word}."
    )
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
            state = "Dying" if wound.level == Hurt.MORTAL else "Dead"
            character.handicap = f"{state}, at Boon {tables.reduce(character.sheet.miasma)}"
            ordeal.tell("wound", f"{character.name} gains the Handicap {character.handicap}.")
            put_out(ordeal, character, state.lower())
    if not character.personality and not character.handicap:
        _wake_or_fall(ordeal, character)


def _maim(ordeal: Ordeal, character: Character, wound: Wound) -> None:
    if character.sheet.role != "hero":
        character.draw_lost += 1
        ordeal.tell("wound", f"Maimed, {character.name} will draw one card fewer each Round.")
    elif character.proficiencies:
        character.proficiencies -= 1
        ordeal.tell("wound", f"Maimed, {character.name} loses a Proficiency, leaving {character.proficiencies}.")
    else:
        ordeal.tell("wound", f"{character.name} has no Proficiency to lose, so the Maiming becomes Crippling.")
        cripple(ordeal, character, wound)
        _perhaps_yield(ordeal, character, Hurt.CRIPPLING)


def _wake_or_fall(ordeal: Ordeal, character: Character) -> None:
    if character.alternates:
        character.alternates, character.personality = character.alternates - 1, True
        ordeal.tell("wound", f"An Alternate takes the helm for {character.name}.")
    else:
        put_out(ordeal, character, "unconscious")
