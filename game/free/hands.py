"""Private hands, and searching a pile. A card's `slot` in a hand counts from 1."""

from game.core.actions import unlisted
from game.core.seats import TABLE
from game.free.arranging import check_place, check_thick, shuffle
from game.free.state import PLAY, SEARCH, Copy, Free, Gestures, refusal

LARGEST_HAND = 60

actions = Gestures()


def check_room(free: Free, hand: str, more: int) -> None:
    if hand not in free.hands:
        raise refusal("free.hand", given=hand, hands=[*free.hands])
    if (total := len(free.hands[hand]) + more) > LARGEST_HAND:
        raise refusal("free.hand.full", **free.who(hand), most=LARGEST_HAND, total=total)


def check_slot(free: Free, hand: str, slot: int) -> None:
    check_room(free, hand, 0)
    count = len(free.hands[hand])
    if not 1 <= slot <= count:
        raise refusal("cards.slot.hand", **free.who(hand), count=count, slot=slot)


def receive(free: Free, hand: str, cards: list[Copy]) -> None:
    free.hands[hand] += [card.face_down() for card in cards]
    if unseen := [card for card in cards if card.lies != "seen"]:
        free.tell("received", only=hand, cards=free.named(unseen))


def check_take(free: Free, seat: str, pile: int, place: int, hand: str) -> None:
    check_place(free, seat, pile, place)
    check_room(free, hand, 1)


@actions.gesture("take", check_take)
def take(free: Free, seat: str, pile: int, place: int, hand: str) -> None:
    free.tell("take", **free.who(hand))
    receive(free, hand, free.lift(free.pile(pile), place - 1))


def check_pick_up(free: Free, seat: str, hand: str, *piles: int) -> None:
    check_room(free, hand, sum(pile.count for pile in free.chosen_piles(piles)))


@actions.gesture("pick-up", check_pick_up)
def pick_up(free: Free, seat: str, hand: str, *piles: int) -> None:
    cards = [card for pile in free.chosen_piles(piles) for card in free.lift(pile, 0, pile.count)]
    free.tell("take.piles", **free.who(hand), count=len(cards))
    receive(free, hand, cards)


def check_deal(free: Free, seat: str, pile: int, each: int, *hands: str) -> None:
    if each < 1 or not hands or len(set(hands)) < len(hands):
        raise refusal("free.deal")
    if (needed := each * len(hands)) > (count := free.pile(pile).count):
        raise refusal("free.deal.short", needed=needed, count=count)
    for hand in hands:
        check_room(free, hand, each)


@actions.gesture("deal", check_deal)
def deal(free: Free, seat: str, pile: int, each: int, *hands: str) -> None:
    source, count = free.pile(pile), each * len(hands)
    cards = free.lift(source, source.count - count, count)[::-1]
    names = [free.names[hand] for hand in hands]
    key = "deal.each" if hands[1:] else "deal.own" if hands == (seat,) else "deal"
    free.tell(key, **free.who(seat), count=each, hands=hands, names=names)
    for index, hand in enumerate(hands):
        receive(free, hand, cards[index :: len(hands)])


def check_play(free: Free, seat: str, hand: str, slot: int, side: str, x: int, y: int) -> None:
    check_slot(free, hand, slot)
    if side not in ("up", "down"):
        raise refusal("free.side", given=side)


@actions.gesture("play", check_play)
def play(free: Free, seat: str, hand: str, slot: int, side: str, x: int, y: int) -> None:
    card = free.hands[hand].pop(slot - 1)
    free.drop(free.new_pile([card.turned_over() if side == "up" else card], (x, y)), x, y)
    free.tell(f"play.{side}", **free.who(hand), side=side)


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
        free.tell("pass", **free.who(hand), to=to, to_name=free.names[to])
        receive(free, to, [card])


def check_search(free: Free, seat: str, pile: int) -> None:
    if seat == TABLE:
        raise refusal("free.search")
    check_thick(free, seat, pile)


@actions.gesture("search", check_search)
def search(free: Free, seat: str, pile: int) -> None:
    free.searched = pile
    free.go(SEARCH, seat)
    free.tell("search", **free.who(seat), count=free.pile(pile).count, ended=False)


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
    free.tell("search.end", **free.who(seat), ended=True)


@actions.add("reshuffle", SEARCH, options=unlisted)
def reshuffle(free: Free, seat: str) -> None:
    shuffle(free, seat, free.searched)
    done(free, seat)
