"""A player's character: drawing one, making it their own, and the Guide's twist on its wish."""

from msgspec import structs

from game.colossus import supply
from game.colossus.content import Wish
from game.colossus.state import Character, Quest
from game.colossus.steps import GUIDE, Step
from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.seats import LONGEST_NAME
from game.core.words import typed

LONGEST_ITEM = 40
LONGEST_WISH = 80
LONGEST_TWIST = 140

actions = Actions[Quest]()


def bring_character(quest: Quest, seat: str) -> None:
    story = quest.content
    quest.characters[seat] = Character(
        name=story.names[quest.fresh("names", range(len(story.names)))],
        item=story.items[quest.fresh("items", range(len(story.items)))],
        wish=story.wishes[quest.fresh("wishes", range(len(story.wishes)))],
    )
    supply.refill(quest, seat)


def check_name(quest: Quest, seat: str, text: str) -> str:
    quest.check_in_party(seat, "temple.character")
    return typed(text, "A name", LONGEST_NAME)


@actions.add("name", Step.OPENING, check=check_name, options=unlisted, typed=True)
def rename(quest: Quest, seat: str, text: str) -> None:
    quest.characters[seat].name = check_name(quest, seat, text)


def check_item(quest: Quest, seat: str, text: str) -> str:
    quest.check_in_party(seat, "temple.character")
    return typed(text, "An item", LONGEST_ITEM)


@actions.add("item", Step.OPENING, check=check_item, options=unlisted, typed=True)
def carry(quest: Quest, seat: str, text: str) -> None:
    quest.characters[seat].item = check_item(quest, seat, text)


def check_wish(quest: Quest, seat: str, text: str) -> str:
    quest.check_in_party(seat, "temple.character")
    return typed(text, "A wish", LONGEST_WISH)


@actions.add("wish", Step.OPENING, check=check_wish, options=unlisted, typed=True)
def wish_for(quest: Quest, seat: str, text: str) -> None:
    wish = check_wish(quest, seat, text)
    quest.characters[seat].wish = Wish(
        wish,
        offer=f"Thou camest here with one wish: {wish.rstrip('.')}. It is ready. Only take it.",
        granted="The wish comes true, just as it was meant.",
        twisted="The wish comes true to the letter, and in no other way.",
    )


def check_twist(quest: Quest, seat: str, player: str, text: str) -> str:
    if seat != GUIDE:
        raise Refused("dormin.twist", "Only the Guide notes how a wish could go wrong, in a private sitting.")
    quest.check_in_party(player, "dormin.twist")
    return typed(text, "A twist", LONGEST_TWIST)


@actions.add("twist", Step.OPENING, Step.REST, check=check_twist, options=unlisted, typed=True)
def twist_wish(quest: Quest, seat: str, player: str, text: str) -> None:
    character = quest.characters[player]
    character.wish = structs.replace(character.wish, twisted=check_twist(quest, seat, player, text))
