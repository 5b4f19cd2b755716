"""Characters: ready ones to start from, making them one's own, and the Guide's notes on their wishes."""

from functools import partial

from game.colossus.content import Wish
from game.colossus.state import Character, Quest
from game.colossus.steps import GUIDE, MESSAGES, Step, refusal
from game.core.actions import Actions, unlisted
from game.core.seats import LONGEST_NAME, typed

LONGEST_ITEM = 60
LONGEST_WISH = 160
LONGEST_TWIST = 280
MAKING = (Step.BARGAIN, Step.OPENING, Step.TEMPLE)

actions = Actions[Quest]()


def ready_made(quest: Quest) -> Character:
    story, taken = quest.content, {name.casefold() for name in quest.names.values()}
    names = (story.names[quest.fresh("names", len(story.names))] for _ in story.names)
    return Character(
        name=next((name for name in names if name.casefold() not in taken), story.names[0]),
        item=story.items[quest.fresh("items", len(story.items))],
        wish=story.wishes[quest.fresh("wishes", len(story.wishes))],
    )


def introduce(quest: Quest) -> None:
    """Tell of each character who is new, or has been changed."""
    for seat in quest.party:
        if not (who := quest.characters[seat]).introduced:
            who.introduced, wish = True, _bare(who.written_wish)
            key = "character" + ".no_item" * (not who.item) + ".no_wish" * (not wish)
            quest.tell(key, seat=seat, name=quest.names[seat], character=who.name, item=who.item, wish=wish)


def _changed(quest: Quest, seat: str) -> Character:
    who = quest.characters[seat]
    who.introduced = False
    return who


def check_own(quest: Quest, seat: str) -> None:
    quest.check_in_party(seat, "temple.character")


def _check_typed(what: str, longest: int, quest: Quest, seat: str, text: str) -> str:
    check_own(quest, seat)
    return typed(text, what, longest)


check_name = partial(_check_typed, "name", LONGEST_NAME)
check_item = partial(_check_typed, "item", LONGEST_ITEM)
check_wish = partial(_check_typed, "wish", LONGEST_WISH)


@actions.add("name", *MAKING, check=check_name, options=unlisted, out_of_turn=True, interrupts=True, typed=True)
def rename(quest: Quest, seat: str, text: str) -> None:
    _changed(quest, seat).name = check_name(quest, seat, text)


@actions.add("item", *MAKING, check=check_item, options=unlisted, out_of_turn=True, interrupts=True, typed=True)
def carry(quest: Quest, seat: str, text: str) -> None:
    _changed(quest, seat).item = check_item(quest, seat, text)


@actions.add("wish", *MAKING, check=check_wish, options=unlisted, out_of_turn=True, interrupts=True, typed=True)
def wish_for(quest: Quest, seat: str, text: str) -> None:
    wish, who = check_wish(quest, seat, text), _changed(quest, seat)
    who.wish, who.wish_spoken, who.twist = _own_wish(wish, "offer"), False, ""


def _own_wish(wish: str, offer: str) -> Wish:
    offered, granted, twisted = (
        MESSAGES.words(f"own_wish.{part}", wish=quoted(wish)) for part in (offer, "granted", "twisted")
    )
    return Wish(wish, offered, granted, twisted)


def quoted(wish: str) -> str:
    """People word a wish in any way at all, so no sentence of ours may run on into one."""
    return f"“{_bare(wish)}”"


def _bare(wish: str) -> str:
    return wish[1:-1] if len(wish) > 2 and wish[0] in '“"' and wish[-1] in '”"' else wish


@actions.add("aloud", Step.BARGAIN, check=check_own, options=unlisted, out_of_turn=True)
def tell_aloud(quest: Quest, seat: str) -> None:
    """Whatever is still ours is struck out, since the player has said who they are."""
    who, story = _changed(quest, seat), quest.content
    if who.name in story.names:
        who.name = quest.names[seat]
    if who.item in story.items:
        who.item = ""
    if _wish_is_ours(quest, who):
        who.wish, who.wish_spoken, who.twist = _own_wish(who.wish.wish, "offer.spoken"), True, ""


@actions.add("another", Step.BARGAIN, check=check_own, options=unlisted, out_of_turn=True)
def suggest_another(quest: Quest, seat: str) -> None:
    """Whatever the player has typed stays."""
    who, ready, story = _changed(quest, seat), ready_made(quest), quest.content
    if who.name in (*story.names, quest.names[seat]):
        who.name = ready.name
    if who.item in (*story.items, ""):
        who.item = ready.item
    if _wish_is_ours(quest, who):
        who.wish, who.wish_spoken, who.twist = ready.wish, False, ""


def still_ours(quest: Quest, who: Character) -> tuple[str, ...]:
    """Which of "name", "item" and "wish" are only our suggestions, while they can be changed."""
    if quest.step not in MAKING:
        return ()
    story = quest.content
    ours = {"name": who.name in story.names, "item": who.item in story.items, "wish": _wish_is_ours(quest, who)}
    return tuple(part for part in ours if ours[part])


def _wish_is_ours(quest: Quest, who: Character) -> bool:
    return any(who.wish.wish == each.wish for each in quest.content.wishes)


def check_twist(quest: Quest, seat: str, player: str, text: str) -> str:
    if seat != GUIDE:
        raise refusal("dormin.twist")
    quest.check_in_party(player, "dormin.twist")
    return typed(text, "twist", LONGEST_TWIST)


@actions.add("twist", check=check_twist, options=unlisted, out_of_turn=True, interrupts=True, typed=True)
def twist_wish(quest: Quest, seat: str, player: str, text: str) -> None:
    quest.characters[player].twist = check_twist(quest, seat, player, text)
