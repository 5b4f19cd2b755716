"""The tray: bringing decks, tokens and layouts to the table, using the tokens, and putting things away."""

from pathlib import PureWindowsPath
from typing import TypeVar

import msgspec

from game.core.errors import Refused
from game.core.messages import Disclosed
from game.core.seats import typed
from game.core.words import counted, listed
from game.free.decks import STOCK_DECKS, Deck
from game.free.mat import HIGHEST_CHIP, KINDS, LONGEST_NOTE, Mat, Spot
from game.free.state import Copy, Free, Pile, Token
from game.free.steps import Gestures

MOST_CARDS, MOST_TOKENS, MOST_DECKS = 3000, 1000, 40
T = TypeVar("T")
_MOST_DICE_NAMED = 8

actions = Gestures()


def _decoded(text: str, shape: type[T], what: str) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Refused("free.form", f"That is not {what}: {error}.") from None


def _deck(text: str) -> Deck:
    return STOCK_DECKS.get(text) or _decoded(text, Deck, f"{', '.join(STOCK_DECKS)} or a deck in JSON")


def _index_for(free: Free, deck: Deck) -> int:
    """Where a deck is listed: with its like, in place of one that has been put away, or at the end."""
    if deck in free.decks:
        return free.decks.index(deck)
    in_use = {card.deck for card in free.cards()}
    return next(index for index in range(len(free.decks) + 1) if index not in in_use)


def check_room_for(free: Free, deck: Deck) -> None:
    if not deck.faces:
        raise Refused("free.deck", f"{deck.name} has no cards.")
    if (total := len(free.cards()) + len(deck.faces)) > MOST_CARDS:
        raise Refused("free.full", f"The table holds up to {MOST_CARDS:,} cards, and this would make {total:,}.")
    if _index_for(free, deck) >= MOST_DECKS:
        raise Refused("free.full", f"The table holds up to {MOST_DECKS} different decks. Remove one first.")


def bring(free: Free, deck: Deck, spot: Spot) -> None:
    index = _index_for(free, deck)
    free.decks[index : index + 1] = [deck]
    free.put(free.new_pile(free.chance.shuffle([Copy(index, face) for face in range(len(deck.faces))]), spot))
    free.tell("deck", f"{deck.name} comes to the table, shuffled: {counted(len(deck.faces), 'card')}.")


@actions.gesture("deck", lambda free, seat, deck, x, y: check_room_for(free, _deck(deck)))
def add_deck(free: Free, seat: str, deck: str, x: int, y: int) -> None:
    bring(free, _deck(deck), free.room_near(x, y))


def check_gather(free: Free, seat: str) -> None:
    if not free.cards():
        raise Refused("free.cards", "There are no cards to gather. Add a deck from the tray.")


@actions.gesture("gather", check_gather)
def gather(free: Free, seat: str) -> None:
    """Every card goes back to its own deck, which is shuffled and lies where the most of it was."""
    decks: dict[int, list[Copy]] = {}
    for card in free.cards():
        decks.setdefault(card.deck, []).append(card.face_down())
    # Only a top card's back is public, so only that may decide where a deck goes.
    spots = {pile.cards[-1].deck: (pile.x, pile.y) for pile in sorted(free.piles(), key=lambda pile: pile.count)}
    for pile in free.piles():
        free.remove(pile)
    free.hands = {hand: [] for hand in free.hands}
    for deck in sorted(decks, key=lambda deck: (deck not in spots, deck)):
        free.put(free.new_pile(free.chance.shuffle(decks[deck]), spots.get(deck) or free.room_near(110, 120)))
    free.tell("shuffle", f"{free.who(seat)} gathers every card, and shuffles each deck.")


@actions.gesture("layout", lambda free, seat, mat: _decoded(mat, Mat, "a layout in JSON"))
def lay_mat(free: Free, seat: str, mat: str) -> None:
    free.mat = _decoded(mat, Mat, "a layout in JSON")
    # A save may have come from any system, and a Windows path splits at both kinds of slash.
    name, zones = PureWindowsPath(free.mat.file).name, counted(len(free.mat.zones), "zone")
    free.tell("layout", f"The layout is {name}, with {zones}." if name else "The layout is taken away.")


def check_token(free: Free, seat: str, kind: str, x: int, y: int) -> None:
    if kind not in KINDS:
        raise Refused("free.kind", f"The tray has no {kind!r}. It has {listed(KINDS)}.")
    if sum(isinstance(piece, Token) for piece in free.pieces()) >= MOST_TOKENS:
        raise Refused("free.full", f"The table holds up to {MOST_TOKENS:,} pieces besides cards. Remove some first.")


@actions.gesture("add", check_token)
def add_token(free: Free, seat: str, kind: str, x: int, y: int) -> None:
    x, y = free.room_near(x, y)
    free.put(Token(id=free.new_id(), x=x, y=y, kind=kind, value=KINDS[kind].value))


@actions.gesture("remove", lambda free, seat, *pieces: free.chosen(pieces))
def remove(free: Free, seat: str, *pieces: int) -> None:
    chosen = free.chosen(pieces)
    for piece in chosen:
        free.remove(piece)
    if cards := sum(piece.count for piece in chosen if isinstance(piece, Pile)):
        free.tell("remove", f"{free.who(seat)} puts {counted(cards, 'card')} back in the box.")


def _tokens(free: Free, family: str, *ids: int) -> list[Token]:
    tokens = [each for each in free.chosen(ids) if isinstance(each, Token) and KINDS[each.kind].family == family]
    if len(tokens) < len(ids):
        raise Refused("free.kind", f"That can be done only with a {family}.")
    return tokens


@actions.gesture("roll", lambda free, seat, *dice: _tokens(free, "die", *dice))
def roll(free: Free, seat: str, *dice: int) -> None:
    rolled = _tokens(free, "die", *dice)
    for die in rolled:
        die.value = free.chance.below(KINDS[die.kind].value) + 1
    throws = [f"{die.value} on a {die.kind}" for die in rolled]
    each = listed(throws) if len(throws) <= _MOST_DICE_NAMED else f"{len(throws)} dice"
    total = f": {sum(die.value for die in rolled)} in all" if rolled[1:] else ""
    free.tell("roll", f"{free.who(seat)} rolls ", Disclosed(each + total), ".")


def check_count(free: Free, seat: str, by: int, *chips: int) -> None:
    if any(abs(chip.value + by) > HIGHEST_CHIP for chip in _tokens(free, "chip", *chips)):
        raise Refused("free.count", f"A chip counts from -{HIGHEST_CHIP} to {HIGHEST_CHIP}.")


@actions.gesture("count", check_count)
def count(free: Free, seat: str, by: int, *chips: int) -> None:
    for chip in _tokens(free, "chip", *chips):
        chip.value += by


def check_note(free: Free, seat: str, note: int, text: str) -> str:
    _tokens(free, "note", note)
    return typed(text, "note", LONGEST_NOTE)


@actions.gesture("write", check_note, typed=True)
def write(free: Free, seat: str, note: int, text: str) -> None:
    _tokens(free, "note", note)[0].text = check_note(free, seat, note, text)
