"""The kill, Fate's Due, and the newcomers who follow."""

from game.colossus import characters, endings, temple
from game.colossus.path import discard_path
from game.colossus.state import Quest, fight_of
from game.colossus.steps import GUIDE, Step
from game.core.actions import Actions

actions = Actions[Quest]()


def slay(quest: Quest, striker: str) -> None:
    quest.tell("kill", f"{quest.characters[striker].name} strikes the weak spot. {quest.foe.death}")
    quest.dead = [seat for seat in quest.party if quest.characters[seat].weighted]
    for seat in quest.dead:
        character = quest.characters[seat]
        character.alive = character.weighted = False
        quest.player_deck.discards += quest.hands[seat].take_all() + quest.secrets[seat].take_all()
        lost = ", and Trust loses a card" if quest.trust else ""
        if quest.trust:
            quest.player_deck.discards.append(quest.trust.pop())
        quest.tell("death", f"Fate takes its Due: {character.name} ({quest.names[seat]}) dies{lost}.")
    quest.go(Step.SLAIN, fight_of(quest).keeper)


@actions.add("onward", Step.SLAIN)
def wake_at_temple(quest: Quest, seat: str) -> None:
    discard_path(quest)
    quest.fight = quest.today = None
    if quest.exposed:
        endings.finish(quest, "shadow_slain")
        return
    quest.slain += 1
    quest.days = quest.explored = 0
    quest.tell("chapter", "The Temple" if quest.slain < quest.house.colossi else "The last Temple")
    quest.queue = [player for player in quest.players if player not in quest.party]
    _next_newcomer(quest)


@actions.add("join", Step.NEWCOMER)
def join(quest: Quest, seat: str) -> None:
    characters.bring_character(quest, seat)
    quest.newcomers.append(seat)
    quest.tell("newcomer", f"A stranger is waiting at the Temple: {quest.names[seat]} has a new character.")
    _next_newcomer(quest)


@actions.add("wait", Step.NEWCOMER)
def wait(quest: Quest, seat: str) -> None:
    quest.tell("newcomer", f"{quest.names[seat]} brings nobody to this Temple.")
    _next_newcomer(quest)


def _next_newcomer(quest: Quest) -> None:
    if quest.call_next(Step.NEWCOMER):
        return
    if all(seat == quest.dormin for seat in quest.party):
        endings.finish(quest, "none_left")
    elif quest.dead and quest.house.dormin and quest.slain < quest.house.colossi:
        quest.go(Step.REDRAW, GUIDE)
    else:
        _seat(quest, quest.newcomers)


@actions.add("redraw", Step.REDRAW)
def redraw(quest: Quest, seat: str) -> None:
    quest.tell("redraw", "The Guide calls for a redraw. Every old role lapses, and everybody is dealt a new one.")
    temple.deal_roles(quest)
    _seat(quest, list(quest.names))


@actions.add("pass", Step.REDRAW)
def keep_roles(quest: Quest, seat: str) -> None:
    quest.tell("redraw", "The roles stay as they are.")
    _seat(quest, quest.newcomers)


def _seat(quest: Quest, sitters: list[str]) -> None:
    quest.dead, quest.newcomers = [], []
    temple.open_temple(quest, sitters)
