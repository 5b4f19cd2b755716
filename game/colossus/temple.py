"""The Temple: the deal, roles, characters and the clue, and after a kill its newcomers and redraw."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec import convert, structs

from game.colossus import content, endings, exploration, path, supply
from game.colossus.content import Wish
from game.colossus.house_rules import HouseRules
from game.colossus.state import Character, Quest
from game.colossus.steps import GUIDE, MESSAGES, Step, refusal
from game.core.actions import Actions, unlisted
from game.core.cards import STANDARD_DECK
from game.core.chance import Chance
from game.core.house_rules import Choice
from game.core.piles import Deck, Hand
from game.core.seats import LONGEST_NAME, TABLE, typed

LONGEST_ITEM = 40
LONGEST_WISH = 80
LONGEST_TWIST = 140

actions = Actions[Quest]()


def deal(names: dict[str, str], chance: Chance, choices: dict[str, Choice], setup: Mapping[str, Any]) -> Quest:
    quest = Quest(
        names=names,
        chance=chance,
        step=Step.OPENING,
        to_act=GUIDE,
        house=convert(choices, HouseRules),
        content=content.FILE.load(setup["content"]),
        player_deck=Deck(chance.shuffle(list(STANDARD_DECK))),
        guide_deck=Deck(chance.shuffle(list(STANDARD_DECK))),
        hands={seat: Hand() for seat in names},
        secrets={seat: Hand() for seat in names if seat != GUIDE},
    )
    quest.foes = [_fresh_foe(quest) for _ in range(quest.house.colossi)]
    quest.tell("chapter.temple", scene="temple")
    for seat in quest.players:
        bring_character(quest, seat)
    supply.refill(quest, GUIDE)
    deal_roles(quest)
    open_temple(quest, list(names))
    return quest


def _fresh_foe(quest: Quest) -> int:
    return quest.fresh("colossi", range(len(quest.content.every_colossus)), len(quest.content.own_colossi))


def deal_roles(quest: Quest) -> None:
    """One Joker among a card for each person and one left over. The packet is virtual, so both decks stay whole."""
    if not quest.house.dormin:
        return
    packet = [*quest.names, None]
    quest.dormin = packet[quest.chance.below(len(packet))]
    for seat in quest.names:
        role = "dormin" if seat == quest.dormin else "loyal"
        quest.tell(f"role.{role}", only=seat, role=role)


def open_temple(quest: Quest, sitters: list[str]) -> None:
    quest.queue = sitters
    _next_sitter(quest)


@actions.add("done", Step.OPENING)
def finish_looking(quest: Quest, seat: str) -> None:
    if seat != GUIDE and (who := quest.characters[seat]).alive:
        wish = who.wish.wish.rstrip(".")
        quest.tell("character", seat=seat, name=quest.names[seat], character=who.name, item=who.item, wish=wish)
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
    quest.tell("clue", text=quest.foe.clue)
    exploration.begin_day(quest)


def check_swap(quest: Quest, seat: str) -> None:
    if seat != GUIDE or quest.slain == quest.house.colossi:
        raise refusal("temple.foe.guide")
    if any(number == quest.slain + 1 for number, _ in quest.facts):
        raise refusal("temple.foe.known")


@actions.add("swap", Step.OPENING, check=check_swap, options=unlisted)
def swap_foe(quest: Quest, seat: str) -> None:
    count = len(quest.content.every_colossus)
    onward = [(quest.foes[quest.slain] + step) % count for step in range(1, count + 1)]
    quest.foes[quest.slain] = next((foe for foe in onward if foe not in quest.foes), onward[0])


def bring_character(quest: Quest, seat: str) -> None:
    story = quest.content
    quest.characters[seat] = Character(
        name=story.names[quest.fresh("names", range(len(story.names)))],
        item=story.items[quest.fresh("items", range(len(story.items)))],
        wish=story.wishes[quest.fresh("wishes", range(len(story.wishes)))],
    )
    supply.refill(quest, seat)


def _check_own(what: str, longest: int, quest: Quest, seat: str, text: str) -> str:
    quest.check_in_party(seat, "temple.character")
    return typed(text, what, longest)


check_name = partial(_check_own, "name", LONGEST_NAME)
check_item = partial(_check_own, "item", LONGEST_ITEM)
check_wish = partial(_check_own, "wish", LONGEST_WISH)


@actions.add("name", Step.OPENING, check=check_name, options=unlisted, typed=True)
def rename(quest: Quest, seat: str, text: str) -> None:
    quest.characters[seat].name = check_name(quest, seat, text)


@actions.add("item", Step.OPENING, check=check_item, options=unlisted, typed=True)
def carry(quest: Quest, seat: str, text: str) -> None:
    quest.characters[seat].item = check_item(quest, seat, text)


@actions.add("wish", Step.OPENING, check=check_wish, options=unlisted, typed=True)
def wish_for(quest: Quest, seat: str, text: str) -> None:
    wish = check_wish(quest, seat, text)
    parts = (MESSAGES.words(f"own_wish.{part}", wish=wish.rstrip(".")) for part in ("offer", "granted", "twisted"))
    quest.characters[seat].wish = Wish(wish, *parts)


def check_twist(quest: Quest, seat: str, player: str, text: str) -> str:
    if seat != GUIDE:
        raise refusal("dormin.twist")
    quest.check_in_party(player, "dormin.twist")
    return typed(text, "twist", LONGEST_TWIST)


@actions.add("twist", Step.OPENING, Step.REST, check=check_twist, options=unlisted, typed=True)
def twist_wish(quest: Quest, seat: str, player: str, text: str) -> None:
    character = quest.characters[player]
    character.wish = structs.replace(character.wish, twisted=check_twist(quest, seat, player, text))


@actions.add("onward", Step.SLAIN)
def wake_at_temple(quest: Quest, seat: str) -> None:
    path.discard_path(quest)
    quest.fight = quest.today = None
    if quest.exposed:
        endings.finish(quest, "shadow_slain")
        return
    quest.slain += 1
    quest.days = quest.explored = 0
    scene = "temple" if quest.slain < quest.house.colossi else "last_temple"
    quest.tell(f"chapter.{scene}", scene=scene)
    quest.queue = [player for player in quest.players if player not in quest.party]
    _next_newcomer(quest)


@actions.add("join", Step.NEWCOMER)
def join(quest: Quest, seat: str) -> None:
    bring_character(quest, seat)
    quest.newcomers.append(seat)
    quest.tell("newcomer.joins", seat=seat, name=quest.names[seat], joins=True)
    _next_newcomer(quest)


@actions.add("wait", Step.NEWCOMER)
def wait(quest: Quest, seat: str) -> None:
    quest.tell("newcomer.waits", seat=seat, name=quest.names[seat], joins=False)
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
    quest.tell("redraw", redrawn=True)
    deal_roles(quest)
    _seat(quest, list(quest.names))


@actions.add("pass", Step.REDRAW)
def keep_roles(quest: Quest, seat: str) -> None:
    quest.tell("redraw.declined", redrawn=False)
    _seat(quest, quest.newcomers)


def _seat(quest: Quest, sitters: list[str]) -> None:
    quest.dead, quest.newcomers = [], []
    open_temple(quest, sitters)
