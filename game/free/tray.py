"""The tray: bringing decks, tokens and layouts to the table, using the tokens, and putting things away."""

from pathlib import PureWindowsPath
from typing import TypeVar

import msgspec

from game.core.seats import typed
from game.files.decks import LARGEST_DECK
from game.free.decks import STOCK_DECKS, Deck
from game.free.mat import HIGHEST_CHIP, KINDS, LONGEST_NOTE, Mat, Spot
from game.free.state import Copy, Free, Gestures, Pile, Token, refusal

MOST_CARDS, MOST_TOKENS, MOST_DECKS = LARGEST_DECK, 1000, 40
T = TypeVar("T")

actions = Gestures()


def decoded(text: str, shape: type[T], otherwise: str) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise refusal(otherwise, decks=[*STOCK_DECKS], fault=str(error)) from None


def _deck(text: str) -> Deck:
    return STOCK_DECKS.get(text) or decoded(text, Deck, "free.form.deck")


def _index_for(free: Free, deck: Deck) -> int:
    """Where a deck is listed: with its like, in place of one that has been put away, or at the end."""
    if deck in free.decks:
        return free.decks.index(deck)
    in_use = {card.deck for card in free.cards()}
    return next(index for index in range(len(free.decks) + 1) if index not in in_use)


def check_room_for(free: Free, deck: Deck) -> None:
    if not deck.faces:
        raise refusal("free.deck", deck=deck.name)
    if (total := len(free.cards()) + len(deck.faces)) > MOST_CARDS:
        raise refusal("free.full.cards", most=MOST_CARDS, total=total)
    if _index_for(free, deck) >= MOST_DECKS:
        raise refusal("free.full.decks", most=MOST_DECKS)


def bring(free: Free, deck: Deck, spot: Spot) -> None:
    index = _index_for(free, deck)
    free.decks[index : index + 1] = [deck]
    free.put(free.new_pile(free.chance.shuffle([Copy(index, face) for face in range(len(deck.faces))]), spot))
    free.tell("deck", deck=deck.name, count=len(deck.faces))


@actions.gesture("deck", lambda free, seat, deck, x, y: check_room_for(free, _deck(deck)))
def add_deck(free: Free, seat: str, deck: str, x: int, y: int) -> None:
    bring(free, _deck(deck), free.room_near(x, y))


def check_gather(free: Free, seat: str) -> None:
    if not free.cards():
        raise refusal("free.cards.none")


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
    free.tell("shuffle.all", **free.who(seat))


@actions.gesture("layout", lambda free, seat, mat: decoded(mat, Mat, "free.form.layout"))
def lay_mat(free: Free, seat: str, mat: str) -> None:
    free.mat = decoded(mat, Mat, "free.form.layout")
    # A save may have come from any system, and a Windows path splits at both kinds of slash.
    file = PureWindowsPath(free.mat.file).name
    free.tell("layout" if file else "layout.none", file=file, zones=len(free.mat.zones))


def check_token(free: Free, seat: str, kind: str, x: int, y: int) -> None:
    if kind not in KINDS:
        raise refusal("free.kind", given=kind, kinds=[*KINDS])
    if sum(isinstance(piece, Token) for piece in free.pieces()) >= MOST_TOKENS:
        raise refusal("free.full.tokens", most=MOST_TOKENS)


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
        free.tell("remove", **free.who(seat), count=cards)


def tokens_of(free: Free, family: str, *ids: int) -> list[Token]:
    tokens = [each for each in free.chosen(ids) if isinstance(each, Token) and KINDS[each.kind].family == family]
    if len(tokens) < len(ids):
        raise refusal(f"free.kind.{family}")
    return tokens


def check_count(free: Free, seat: str, by: int, *chips: int) -> None:
    if any(abs(chip.value + by) > HIGHEST_CHIP for chip in tokens_of(free, "chip", *chips)):
        raise refusal("free.count.chip", most=HIGHEST_CHIP)


@actions.gesture("count", check_count)
def count(free: Free, seat: str, by: int, *chips: int) -> None:
    for chip in tokens_of(free, "chip", *chips):
        chip.value += by


def check_note(free: Free, seat: str, note: int, text: str) -> str:
    tokens_of(free, "note", note)
    return typed(text, "note", LONGEST_NOTE)


@actions.gesture("write", check_note, typed=True)
def write(free: Free, seat: str, note: int, text: str) -> None:
    tokens_of(free, "note", note)[0].text = check_note(free, seat, note, text)
