"""Revising a deck in play: its cards change where they lie, and copies come and go. No place of a card is told."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle

from msgspec.structs import replace

from game.core.messages import Facts
from game.core.own_cards import OwnCard
from game.files.decks import LARGEST_DECK
from game.free.decks import Deck
from game.free.revisions import Revision, uncounted
from game.free.state import MESSAGES, Copy, Free, Gestures, Pile, refusal
from game.free.tray import MOST_CARDS, decoded

_MOST_NAMED, _LONGEST_NAME = 3, 28

actions = Gestures()


def check_revision(free: Free, seat: str, deck: int, revision: str) -> Revision:
    wanted = decoded(revision, Revision, "free.form.revision")
    listed = free.decks[deck] if 0 <= deck < len(free.decks) else None
    if not (listed and listed.own and (listed.source, len(listed.own)) == (wanted.source, wanted.size)):
        raise refusal("free.deck.revision")
    places = [edit.was for edit in wanted.edits if edit.was is not None]
    edited = {listed.own[place] for place in places if place < wanted.size}
    if len(edited) < len(places) or any(edit.was is None and not edit.card for edit in wanted.edits):
        raise refusal("free.deck.revision")
    size = sum(card not in edited for card in listed.own) + sum(edit.count for edit in wanted.edits)
    if not size:
        raise refusal("free.deck", deck=listed.name)
    if size > LARGEST_DECK:
        raise refusal("free.full.deck", most=LARGEST_DECK, total=size)
    if (total := len(free.cards()) + (size - wanted.size) * _sets_of(free, deck)) > MOST_CARDS:
        raise refusal("free.full.cards", most=MOST_CARDS, total=total)
    return wanted


@actions.gesture("revise", check_revision, typed=True)
def revise(free: Free, seat: str, deck: int, revision: str) -> None:
    wanted, listed = decoded(revision, Revision, "free.form.revision"), free.decks[deck]
    sets, pile = _sets_of(free, deck), _draw_pile(free, deck)
    own, faces = list(listed.own), defaultdict(list)
    for face, card in enumerate(own):
        faces[card].append(face)
    shrunk, added = [], []
    for edit in wanted.edits:
        held = [] if edit.was is None else faces[listed.own[edit.was]]
        card = edit.card or own[held[0]]
        for face in held[: edit.count]:
            own[face] = card
        shrunk += [(held, edit.count)] * (edit.count < len(held))
        added += [card] * (edit.count - len(held))
    _take_away(free, deck, shrunk, sets, pile)
    _close_gaps(free, deck, own, {face for held, count in shrunk for face in held[count:]})
    free.decks[deck] = replace(listed, own=(*own, *added))
    _shuffle_in(free, [Copy(deck, len(own) + index) for index in range(len(added))] * sets, pile)
    free.tell("revise", deck=listed.name, changes=[*_in_words(listed, wanted)] or [MESSAGES.phrase("revise.none")])


def _sets_of(free: Free, deck: int) -> int:
    """How many times over the deck has been brought."""
    return max(Counter(card.face for card in free.cards() if card.deck == deck).values(), default=0)


def _draw_pile(free: Free, deck: int) -> Pile | None:
    """Its thickest face-down pile. Only a top card's back is public, so only that may decide."""
    piles = (pile for pile in free.piles() if pile.cards[-1].deck == deck and pile.cards[-1].lies == "down")
    return max((pile for pile in piles if pile.count > 1), key=lambda pile: (pile.count, -pile.id), default=None)


def _take_away(free: Free, deck: int, shrunk: list[tuple[list[int], int]], sets: int, first: Pile | None) -> None:
    """From the draw pile; and from the rest of the table, and then the hands, only if too many are still in play."""
    holders: list[tuple[Pile | None, list[Copy]]] = [(pile, pile.cards) for pile in free.piles()]
    holders.sort(key=lambda holder: holder[0] is not first)
    holders += [(None, hand) for hand in free.hands.values()]
    lying = defaultdict(list)
    for number, (_, cards) in enumerate(holders):
        for index, card in enumerate(cards):
            if card.deck == deck:
                lying[card.face].append((number, index))
    doomed = []
    for held, count in shrunk:
        spots = sorted(spot for face in held for spot in lying[face])
        to_draw = sum(number == 0 for number, _ in spots) if first else 0
        going = max(min(to_draw, (len(held) - count) * sets), len(spots) - count * sets)
        # By chance, or those that stay would be known to lie high in the pile.
        spots[:to_draw] = free.chance.shuffle(spots[:to_draw])
        doomed += spots[:going]
        for (number, index), face in zip(spots[going:], cycle(held[:count])):
            cards = holders[number][1]
            cards[index] = replace(cards[index], face=face)
    for number, index in sorted(doomed, reverse=True):
        pile, cards = holders[number]
        if pile:
            free.lift(pile, index)
        else:
            del cards[index]


def _close_gaps(free: Free, deck: int, own: list[OwnCard], gaps: set[int]) -> None:
    """The last cards of the list fill them, so that the others keep their numbers and the journal stays short."""
    size = len(own) - len(gaps)
    moved = dict(zip((face for face in range(size, len(own)) if face not in gaps), sorted(gaps), strict=False))
    for face, gap in moved.items():
        own[gap] = own[face]
    del own[size:]
    for cards in (*(pile.cards for pile in free.piles()), *free.hands.values()):
        cards[:] = [replace(it, face=moved[it.face]) if it.deck == deck and it.face in moved else it for it in cards]


def _shuffle_in(free: Free, cards: list[Copy], pile: Pile | None) -> None:
    if pile and pile.cards:
        for card in cards:
            pile.cards.insert(free.chance.below(pile.count + 1), card)
    elif cards:
        spot = (pile.x, pile.y) if pile else free.room_near(110, 120)
        free.put(free.new_pile(free.chance.shuffle(cards), spot))


def _in_words(deck: Deck, revision: Revision) -> Iterator[Facts]:
    copies = Counter(deck.own)
    changed, added, removed = Counter[str](), Counter[str](), Counter[str]()
    for edit in revision.edits:
        old = None if edit.was is None else deck.own[edit.was]
        card, had = edit.card or old, copies[old] if old else 0
        assert card
        if old and edit.count and uncounted(old) != uncounted(card):
            changed[card.name] += min(had, edit.count)
        if edit.count != had:
            (added if edit.count > had else removed)[card.name] += abs(edit.count - had)
    for kind, names in (("changed", changed), ("added", added), ("removed", removed)):
        if len(names) > _MOST_NAMED or not all(0 < len(name) <= _LONGEST_NAME for name in names):
            yield MESSAGES.phrase(f"revise.{kind}.many", count=names.total())
        elif names:
            counted = [MESSAGES.phrase("revise.copies", count=count, card=name) for name, count in names.items()]
            yield MESSAGES.phrase(f"revise.{kind}", cards=[*names] if kind == "changed" else counted)
