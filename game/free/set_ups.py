"""Set-ups: a table as somebody laid it, dealt again with fresh cards or with the very same."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from game.core.messages import Disclosed
from game.core.own_cards import OwnCard
from game.core.seats import TABLE, typed
from game.free import revising
from game.free.decks import Deck
from game.free.revisions import revision_of
from game.free.state import Copy, Free, Gestures, Pile, refusal

LONGEST_NAME = 40
FRESH, SAME = "fresh", "same"
CardsNow = Callable[[Deck], Sequence[OwnCard]]
"""Gives the cards that a deck's file now holds, or none if it cannot be read."""

actions = Gestures()


def check_keeping(free: Free, seat: str, name: str, *fixed: str) -> str:
    if unknown := set(fixed) - _holders(free).keys():
        raise refusal("free.fixed", given=min(unknown))
    return typed(name, "name", LONGEST_NAME)


@actions.gesture("name-set-up", check_keeping)
def name_set_up(free: Free, seat: str, name: str, *fixed: str) -> None:
    """Whoever keeps a set-up could deal it elsewhere and look at these hands, so everybody is told."""
    free.set_up, free.fixed = check_keeping(free, seat, name, *fixed), sorted(set(fixed))
    free.tell("kept", title=Disclosed(free.set_up))


@actions.gesture("rename-set-up", check_keeping)
def rename_set_up(free: Free, seat: str, name: str) -> None:
    free.set_up = check_keeping(free, seat, name)


def _holders(free: Free) -> dict[str, list[Copy]]:
    """Every pile's cards by its number, and every hand's by its seat."""
    return {str(pile.id): pile.cards for pile in sorted(free.piles(), key=lambda pile: pile.id)} | free.hands


def _laid(table: str, present: Sequence[Deck] = ()) -> Free:
    """A deck that is given without its cards is the one `present` in its place."""
    try:
        laid = msgspec.json.decode(table, type=Free)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise refusal("free.form.set-up", fault=str(error)) from None
    for number, (given, deck) in enumerate(zip(laid.decks, present, strict=False)):
        if given == replace(deck, own=()):
            laid.decks[number] = deck
    sizes = dict(enumerate(len(deck.faces) for deck in laid.decks))
    cards_known = all(0 <= card.face < sizes.get(card.deck, 0) for card in laid.cards())
    if not (cards_known and all(pile.cards for pile in laid.piles())):
        raise refusal("free.form.set-up.cards")
    return laid


def up_to_date(table: str, cards_now: CardsNow, present: Mapping[int, Deck] | None = None) -> str:
    """The set-up with its decks as they are today. A place whose card has been cut gets another. Raises Refused.

    It leaves out the cards of the decks that are `present` at the table, or each deal would add them to the save.
    """
    laid = _laid(table)
    piles, held = laid.piles(), {holder: [*cards] for holder, cards in _holders(laid).items()}
    for number, deck in enumerate(laid.decks):
        in_play = any(card.deck == number for card in laid.cards())
        if in_play and (now := cards_now(deck)) and (revision := revision_of(deck, now)).edits:
            details = (laid, TABLE, number, msgspec.json.encode(revision).decode())
            revising.check_revision(*details)
            revising.revise(*details)
    holders = {str(pile.id): pile.cards for pile in piles} | laid.hands
    for holder, cards in holders.items():
        lost = Counter(card.deck for card in held[holder]) - Counter(card.deck for card in cards)
        for number in lost.elements() if holder not in laid.fixed else ():
            pile = _draw_pile(laid, number)
            if pile and pile.cards is not cards and pile.count > 1 and pile.cards[0].deck == number:
                cards.append(replace(pile.cards.pop(0), lies=held[holder][-1].lies))
    for pile in sorted(piles, key=lambda pile: pile.level):
        if pile.cards:
            laid.put(pile)
    laid.news.clear()
    for number, deck in (present or {}).items():
        if laid.decks[number : number + 1] == [deck]:
            laid.decks[number] = replace(deck, own=())
    return msgspec.json.encode(laid).decode()


def check_dealing(free: Free, seat: str, name: str, cards: str, table: str) -> None:
    typed(name, "name", LONGEST_NAME)
    if cards not in (FRESH, SAME):
        raise refusal("free.cards.which", given=cards)
    _laid(table, free.decks)


@actions.gesture("set-up", check_dealing, after_the_end=True)
def deal_set_up(free: Free, seat: str, name: str, cards: str, table: str) -> None:
    """Everything on the table gives way to the set-up, whose pieces keep their numbers."""
    laid = _laid(table, free.decks)
    for piece in [*free.pieces()]:
        free.remove(piece)
    for piece in sorted(laid.pieces(), key=lambda piece: piece.level):
        free.put(piece)
    free.last_id = max([free.last_id, *(piece.id for piece in free.pieces())])
    free.mat, free.decks, free.outcome = laid.mat, laid.decks, None
    free.hands = {hand: laid.hands.get(hand, []) for hand in free.hands}
    free.set_up, free.fixed = typed(name, "name", LONGEST_NAME), laid.fixed
    free.tell(f"chapter.{cards}", title=Disclosed(free.set_up), same=cards == SAME)
    if len(laid.hands) != len(free.hands):
        free.tell("seats.fewer" if len(free.hands) < len(laid.hands) else "seats.more", count=len(laid.hands))
    _return_to_decks(free, [card for hand, held in laid.hands.items() if hand not in free.hands for card in held])
    if cards == FRESH:
        _shuffle_in_place(free)
    if cards == SAME or any(holder in free.fixed for holder in free.hands):
        free.tell("known" if cards == SAME else "known.hands")
    for pile in free.piles():
        pile.cards = [card if card.lies == "down" else Copy(card.deck, card.face, "up") for card in pile.cards]
    for hand, held in free.hands.items():
        if held:
            free.tell("received", only=hand, cards=free.named(held))


def _draw_pile(free: Free, deck: int) -> Pile | None:
    """The thickest face-down pile of a deck, among those that are not fixed."""
    piles = (pile for pile in free.piles() if (pile.cards[-1].deck, pile.cards[-1].lies) == (deck, "down"))
    return max((pile for pile in piles if str(pile.id) not in free.fixed), key=lambda pile: pile.count, default=None)


def _return_to_decks(free: Free, cards: list[Copy]) -> None:
    """Under their deck's draw pile, or else into a new one."""
    for card in cards:
        if home := _draw_pile(free, card.deck):
            home.cards.insert(0, card)
        else:
            free.put(free.new_pile([card], free.room_near(110, 120)))


def _shuffle_in_place(free: Free) -> None:
    """Each place gets another card of its deck, the same way up. A fixed pile mixes only its own face-down cards.

    Within a pile of several decks, the face-down cards are then shuffled together.
    """
    holders = _holders(free)
    places: dict[int, list[tuple[list[Copy], int]]] = defaultdict(list)
    for holder, cards in holders.items():
        for index, card in enumerate(cards) if holder not in free.fixed else ():
            places[card.deck].append((cards, index))
    for deck, spots in places.items():
        faces = free.chance.shuffle([cards[index].face for cards, index in spots])
        for (cards, index), face in zip(spots, faces, strict=True):
            cards[index] = Copy(deck, face, cards[index].lies)
    for cards in holders.values():
        hidden = iter(free.chance.shuffle([card for card in cards if card.lies == "down"]))
        cards[:] = [next(hidden) if card.lies == "down" else card for card in cards]
