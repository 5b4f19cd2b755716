"""Revisions: what differs between a deck on the table and its file, with each card followed through the edit."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.own_cards import OwnCard
from game.files.decks import LARGEST_DECK
from game.free.decks import Deck

_ALIKE = 0.5
_TELLING = 40
"""A cell that more cards than this share is no clue to which card is which."""

Pairs = dict[OwnCard, OwnCard]
"""What each old card has become."""


class Edit(Struct, frozen=True, omit_defaults=True):
    count: Annotated[int, Meta(ge=0, le=LARGEST_DECK)]
    was: Annotated[int, Meta(ge=0)] | None = None
    """The place in the deck's list of any one copy, unless the card is new."""
    card: OwnCard | None = None
    """Unless it is as it was."""


class Revision(Struct, frozen=True):
    source: str
    size: int
    """With `source`, this tells the deck that it was worked out for."""
    edits: tuple[Edit, ...]

    def takes_from(self, deck: Deck) -> bool:
        copies = Counter(deck.own)
        return any(edit.was is not None and edit.count < copies[deck.own[edit.was]] for edit in self.edits)


def revision_of(deck: Deck, cards: Sequence[OwnCard], earlier: Sequence[OwnCard] = ()) -> Revision:
    """What makes `deck` hold `cards`. The file's `earlier` cards give the order of its rows, which a deck forgets."""
    had, has = Counter(deck.own), Counter(cards)
    places = {card: place for place, card in enumerate(deck.own)}
    pairs = _paired([card for card in dict.fromkeys([*earlier, *had]) if card in had], [*has])
    edits = []
    for old in had:
        new = pairs.get(old)
        if new != old or has[old] != had[old]:
            edits.append(Edit(has[new] if new else 0, places[old], None if new == old else new))
    followed = set(pairs.values())
    edits += [Edit(count, card=card) for card, count in has.items() if card not in followed]
    return Revision(deck.source, len(deck.own), tuple(edits))


def uncounted(card: OwnCard) -> OwnCard:
    return replace(card, cells=tuple(cell for cell in card.cells if cell.role != "count"))


def _paired(old: list[OwnCard], new: list[OwnCard]) -> Pairs:
    """The surest evidence goes first."""
    pairs: Pairs = {}
    _pair_by(lambda card: card, old, new, pairs)
    _pair_by(uncounted, old, new, pairs)
    _pair_alike(old, new, pairs, namesakes=True)
    _pair_by(lambda card: card.name or None, old, new, pairs)
    _pair_alike(old, new, pairs, namesakes=False)
    _pair_neighbours(old, new, pairs)
    return pairs


def _unpaired(old: list[OwnCard], new: list[OwnCard], pairs: Pairs) -> tuple[list[OwnCard], list[OwnCard]]:
    taken = set(pairs.values())
    return [card for card in old if card not in pairs], [card for card in new if card not in taken]


def _pair_by(key: Callable[[OwnCard], Hashable], old: list[OwnCard], new: list[OwnCard], pairs: Pairs) -> None:
    old, new = _unpaired(old, new, pairs)
    waiting = defaultdict(list)
    for card in reversed(new):
        waiting[key(card)].append(card)
    waiting.pop(None, None)
    for card in old:
        if found := waiting[key(card)]:
            pairs[card] = found.pop()


def _clues(card: OwnCard) -> set[tuple[str, str]]:
    cells = {(cell.heading, cell.text) for cell in card.cells if cell.text and cell.role not in ("count", "image")}
    return cells | ({("", card.image)} if card.image else set())


def _pair_alike(old: list[OwnCard], new: list[OwnCard], pairs: Pairs, namesakes: bool) -> None:
    """By the cells that they share, of which the rare ones count for most."""
    spread = Counter(clue for card in old for clue in _clues(card))
    old, new = _unpaired(old, new, pairs)
    clues, holders = [*map(_clues, new)], defaultdict(list)
    for index, held in enumerate(clues):
        for clue in held:
            holders[clue].append(index)
    scored = []
    for place, card in enumerate(old):
        weights = {clue: 1 / spread[clue] for clue in sorted(_clues(card))}
        for index in {index for clue in weights if len(holders[clue]) <= _TELLING for index in holders[clue]}:
            share = sum(weight for clue, weight in weights.items() if clue in clues[index]) / sum(weights.values())
            if (card.name and card.name == new[index].name) if namesakes else share >= _ALIKE:
                scored.append((-share, abs(place - index), place, index))
    taken = set()
    for *_, place, index in sorted(scored):
        if old[place] not in pairs and index not in taken:
            pairs[old[place]] = new[index]
            taken.add(index)


def _pair_neighbours(old: list[OwnCard], new: list[OwnCard], pairs: Pairs) -> None:
    """A row that was rewritten still lies below the same row, or above it."""
    free = set(_unpaired(old, new, pairs)[1])
    for step in (1, -1):
        following = dict(zip([None, *new[::step]], new[::step], strict=False))
        before: OwnCard | None = None
        for card in old[::step]:
            if card not in pairs and (found := following.get(before)) and found in free:
                pairs[card] = found
                free.remove(found)
            before = pairs.get(card, before)
