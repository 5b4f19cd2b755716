"""Private hands, and searching a pile. A card's `slot` in a hand counts from 1."""

from game.core.actions import unlisted
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.words import counted, listed
from game.free.arranging import check_place, check_thick, shuffle
from game.free.state import Copy, Free
from game.free.steps import PLAY, SEARCH, Gestures

LARGEST_HAND = 60

actions = Gestures()


def check_room(free: Free, hand: str, more: int) -> None:
    if hand not in free.hands:
        raise Refused("free.hand", f"There is no hand {hand!r}. The hands are {listed(free.hands)}.")
    if (total := len(free.hands[hand]) + more) > LARGEST_HAND:
        raise Refused("free.hand", f"A hand holds up to {LARGEST_HAND} cards. {free.names[hand]} would have {total}.")


def check_slot(free: Free, hand: str, slot: int) -> None:
    check_room(free, hand, 0)
    count = len(free.hands[hand])
    if not 1 <= slot <= count:
        raise Refused("cards.slot", f"{free.names[hand]} holds {counted(count, 'card')}, so none is in slot {slot}.")


def receive(free: Free, hand: str, cards: list[Copy]) -> None:
    free.hands[hand] += [card.face_down() for card in cards]
    if unseen := [card for card in cards if card.lies != "seen"]:
        free.tell("received", "You get ", free.named(unseen), ".", only=hand)


def check_take(free: Free, seat: str, pile: int, place: int, hand: str) -> None:
    check_place(free, seat, pile, place)
    check_room(free, hand, 1)


@actions.gesture("take", check_take)
def take(free: Free, seat: str, pile: int, place: int, hand: str) -> None:
    free.tell("take", f"{free.names[hand]} takes a card.")
    receive(free, hand, free.lift(free.pile(pile), place - 1))


def check_pick_up(free: Free, seat: str, hand: str, *piles: int) -> None:
    check_room(free, hand, sum(pile.count for pile in free.chosen_piles(piles)))


@actions.gesture("pick-up", check_pick_up)
def pick_up(free: Free, seat: str, hand: str, *piles: int) -> None:
    cards = [card for pile in free.chosen_piles(piles) for card in free.lift(pile, 0, pile.count)]
    free.tell("take", f"{free.names[hand]} picks up {counted(len(cards), 'card')}.")
    receive(free, hand, cards)


def check_deal(free: Free, seat: str, pile: int, each: int, *hands: str) -> None:
    if each < 1 or not hands or len(set(hands)) < len(hands):
        raise Refused("free.deal", "Deal at least one card, and name each hand once.")
    if (needed := each * len(hands)) > (count := free.pile(pile).count):
        raise Refused("free.deal", f"That takes {needed} cards, and the pile has {count}.")
    for hand in hands:
        check_room(free, hand, each)


@actions.gesture("deal", check_deal)
def deal(free: Free, seat: str, pile: int, each: int, *hands: str) -> None:
    source, count = free.pile(pile), each * len(hands)
    cards = free.lift(source, source.count - count, count)[::-1]
    names = listed(free.names[hand] for hand in hands)
    free.tell("deal", f"{free.who(seat)} deals {counted(each, 'card')}{' each' * (len(hands) > 1)} to {names}.")
    for index, hand in enumerate(hands):
        receive(free, hand, cards[index :: len(hands)])


def check_play(free: Free, seat: str, hand: str, slot: int, side: str, x: int, y: int) -> None:
    check_slot(free, hand, slot)
    if side not in ("up", "down"):
        raise Refused("free.side", f"A card is played up or down, not {side!r}.")


@actions.gesture("play", check_play)
def play(free: Free, seat: str, hand: str, slot: int, side: str, x: int, y: int) -> None:
    card = free.hands[hand].pop(slot - 1)
    free.drop(free.new_pile([card.turned_over() if side == "up" else card], (x, y)), x, y)
    free.tell("play", f"A card from {free.names[hand]}'s hand is played face {side}.")


def check_pass(free: Free, seat: str, hand: str, slot: int, to: str) -> None:
    check_slot(free, hand, slot)
    check_room(free, to, to != hand)


@actions.gesture("pass", check_pass)
def pass_card(free: Free, seat: str, hand: str, slot: int, to: str) -> None:
    """To the same hand, it goes to the end."""
    card = free.hands[hand].pop(slot - 1)
    if to == hand:
        free.hands[hand].append(card)
    else:
        free.tell("pass", f"A card passes from {free.names[hand]} to {free.names[to]}.")
        receive(free, to, [card])


def check_search(free: Free, seat: str, pile: int) -> None:
    if seat == TABLE:
        raise Refused("free.search", "One person searches, in private. Search from their seat.")
    check_thick(free, seat, pile)


@actions.gesture("search", check_search)
def search(free: Free, seat: str, pile: int) -> None:
    free.searched = pile
    free.go(SEARCH, seat)
    free.tell("search", f"{free.names[seat]} searches a pile of {free.pile(pile).count} cards.")


def check_keep(free: Free, seat: str, place: int) -> None:
    check_take(free, seat, free.searched, place, seat)


@actions.add("keep", SEARCH, check=check_keep, options=unlisted)
def keep(free: Free, seat: str, place: int) -> None:
    was_last = free.pile(free.searched).count == 1
    take(free, seat, free.searched, place, seat)
    if was_last:
        done(free, seat)


@actions.add("done", SEARCH, options=unlisted)
def done(free: Free, seat: str) -> None:
    free.searched = 0
    free.go(PLAY, TABLE)
    free.tell("search", f"{free.names[seat]} ends the search.")


@actions.add("reshuffle", SEARCH, options=unlisted)
def reshuffle(free: Free, seat: str) -> None:
    shuffle(free, seat, free.searched)
    done(free, seat)
