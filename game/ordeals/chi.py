"""Spending Chi at the start of a turn."""

from game.core.actions import Actions
from game.core.errors import Refused
from game.ordeals import tables, wounds
from game.ordeals.characters import Character, Wound
from game.ordeals.state import Ordeal
from game.ordeals.steps import Step
from game.ordeals.tasks import NextTurn

actions = Actions[Ordeal]()


def _fresh_wound(character: Character, level: int) -> Wound | None:
    return next((wound for wound in character.wounds if wound.level == level and not wound.applied), None)


def price(character: Character, what: str, which: int) -> tuple[int, str]:
    """The cost and the purchase in words. `which` is an Annex's number, a wound's level, or else 0."""
    if what == "card" and not which and not character.grt:
        return 2, "a card"
    if what == "grt" and not which and character.grt:
        return 5, "a white chip"
    if what == "rt" and (gear := character.gear_number(which)).rt:
        return 1, f"a red chip off {gear.annex.name}"
    if what == "grt" and which and character.jams.get(name := character.gear_number(which).annex.descendant):
        return 5, f"a white chip off the {name}"
    if what == "wound" and (wound := _fresh_wound(character, which)):
        return tables.value(wound.level), f"a lesser {wound.level.word}"
    raise Refused(
        "chi.what",
        "Chi buys a card, though not under a white chip; or removes a chip that is there; or lowers a fresh wound.",
    )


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
        raise Refused("chi.off", "Chi is spent only under the house rule for it, which is off in this game.")
    cost, words = price(ordeal.who, what, which)
    if cost > ordeal.who.chi:
        raise Refused("chi.cost", f"It costs {cost} Chi for {words}, and {ordeal.who.name} has {ordeal.who.chi}.")


@actions.add(
    "chi", Step.TURN, check=check_chi, options=each_purchase, when=("chi.when", "Chi is spent as your turn starts.")
)
def spend(ordeal: Ordeal, seat: str, what: str, which: int) -> None:
    character = ordeal.who
    cost, words = price(character, what, which)
    character.chi -= cost
    ordeal.tell("chi", f"{character.name} spends {cost} Chi for {words}.")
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
        ordeal.proceed(NextTurn())
