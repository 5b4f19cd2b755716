"""The Temple: the roles, each seat's opening sitting, and the clue to the next Colossus."""

from game.colossus import exploration
from game.colossus.state import Quest
from game.colossus.steps import GUIDE, Step
from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.seats import TABLE

actions = Actions[Quest]()


def deal_roles(quest: Quest) -> None:
    """One Joker among a card for each person and one left over. The packet is imagined, so both decks stay whole."""
    if not quest.house.dormin:
        return
    packet = [*quest.names, None]
    quest.dormin = packet[quest.chance.below(len(packet))]
    for seat in quest.names:
        quest.tell("role", "You are the Dormin." if seat == quest.dormin else "You are loyal.", only=seat)


def open_temple(quest: Quest, sitters: list[str]) -> None:
    quest.queue = sitters
    _next_sitter(quest)


@actions.add("done", Step.OPENING)
def finish_looking(quest: Quest, seat: str) -> None:
    if seat != GUIDE and (character := quest.characters[seat]).alive:
        quest.tell(
            "character",
            f"{quest.names[seat]} plays {character.name}, who has a magic sword, a horse and {character.item}, "
            f"and wishes {character.wish.wish.rstrip('.')}.",
        )
    _next_sitter(quest)


def _next_sitter(quest: Quest) -> None:
    if quest.call_next(Step.OPENING):
        return
    if quest.slain == quest.house.colossi:
        quest.go(Step.EXPOSURE, TABLE)
    else:
        quest.go(Step.TEMPLE, GUIDE)


@actions.add("ride", Step.TEMPLE)
def ride_out(quest: Quest, seat: str) -> None:
    quest.tell("clue", f"The Sky Spirit speaks: “Thy next foe is… {quest.foe.clue}”")
    exploration.begin_day(quest)


def check_swap(quest: Quest, seat: str) -> None:
    if seat != GUIDE or quest.slain == quest.house.colossi:
        raise Refused("temple.foe", "Only the Guide chooses the next Colossus, before its clue is given.")
    if any(number == quest.slain + 1 for number, _ in quest.facts):
        raise Refused("temple.foe", "The party has already deciphered something about this one, so it must stay.")


@actions.add("swap", Step.OPENING, check=check_swap, options=unlisted)
def swap_foe(quest: Quest, seat: str) -> None:
    count = len(quest.content.every_colossus)
    onward = [(quest.foes[quest.slain] + step) % count for step in range(1, count + 1)]
    quest.foes[quest.slain] = next((foe for foe in onward if foe not in quest.foes), onward[0])
