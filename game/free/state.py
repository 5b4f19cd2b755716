"""The free table's state, secrets included, and its two steps: open play, and one person's private search."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import ClassVar, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.actions import Actions, Effect, unlisted
from game.core.errors import Messages
from game.core.messages import Disclosed, Facts
from game.core.own_cards import INCHES, OwnCard
from game.core.seats import TABLE
from game.core.state import State
from game.free.decks import Deck, Face
from game.free.mat import KINDS, Inches, Mat, Spot, clear_spot, landing, riders

MESSAGES = Messages("free")
refusal = MESSAGES.refusal

PLAY, SEARCH = "play", "search"
_DRAWERS = 64
_MOST_NAMED = 6


class Copy(Struct, frozen=True, array_like=True):
    """One card. It lies "up" while its face is up but covered, and is "seen" once everybody has been shown it."""

    deck: int
    face: int
    lies: Literal["down", "up", "seen"] = "down"

    def __repr__(self) -> str:
        return "<card>"

    def face_down(self) -> "Copy":
        return Copy(self.deck, self.face)

    def turned_over(self) -> "Copy":
        return Copy(self.deck, self.face, "up" if self.lies == "down" else "down")


class Placed(Struct, kw_only=True):
    id: int
    x: int
    y: int
    level: int = 0
    """Higher pieces lie over lower ones."""
    turn: int = 0
    """Degrees clockwise."""


class Pile(Placed, tag="pile", kw_only=True):
    """One card or more. The top is the end of the list."""

    cards: list[Copy]
    fanned: bool = False
    discards: int | None = None
    """The deck whose discards it takes, until it is shuffled or turned over."""

    @property
    def count(self) -> int:
        return len(self.cards)


class Token(Placed, tag="token", kw_only=True):
    kind: str
    value: int = 0
    text: str = ""
    """What a note says, or the name of a die with its own faces."""
    faces: tuple[str, ...] = ()
    """A die's own, of which `value` counts from 1 to the one that shows."""

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"There is no token of the kind {self.kind}.")
        if self.faces and not 1 <= self.value <= len(self.faces):
            raise ValueError(f"That die has no face {self.value}.")


class Free(State, kw_only=True):
    catalogue: ClassVar[str] = "free"

    hands: dict[str, list[Copy]]
    mat: Mat = Mat()
    decks: list[Deck] = []
    drawers: dict[str, dict[str, Pile | Token]] = field(default_factory=lambda: {str(n): {} for n in range(_DRAWERS)})
    """Hash buckets of pieces by id, kept small because the journal rewrites a whole dict when a key comes or goes."""
    last_id: int = 0
    top_level: int = 0
    searched: int = 0
    """The pile that the seat to act is searching."""
    set_up: str = ""
    """The name of the set-up that was last kept or dealt."""
    fixed: list[str] = []
    """The piles, by number, and the hands, by seat, that keep their own cards when it is dealt afresh."""

    def pieces(self) -> Iterator[Pile | Token]:
        return chain.from_iterable([drawer.values() for drawer in self.drawers.values()])

    def piles(self) -> list[Pile]:
        return [piece for piece in self.pieces() if type(piece) is Pile]

    def riders(self, piles: Sequence[Pile], place: int = 0) -> list[Token]:
        """The tokens that lie on these piles, or on the card at one `place`."""
        tokens = [piece for piece in self.pieces() if type(piece) is Token]
        return riders(tokens, self.piles(), piles, self.inches_of, place) if tokens else []

    def inches_of(self, pile: Pile) -> Inches:
        """Of its top card."""
        face = self.face(pile.cards[-1])
        return INCHES[face.size if isinstance(face, OwnCard) else "poker"]

    def cards(self) -> list[Copy]:
        return [*chain(*[pile.cards for pile in self.piles()], *self.hands.values())]

    def piece(self, id: int) -> Pile | Token:
        if piece := self._drawer(id).get(str(id)):
            return piece
        raise refusal("free.piece", piece=id)

    def pile(self, id: int) -> Pile:
        if isinstance(piece := self.piece(id), Pile):
            return piece
        raise refusal("free.cards")

    def chosen(self, ids: Sequence[int]) -> list[Pile | Token]:
        """These pieces, lowest first."""
        if not ids or len(set(ids)) < len(ids):
            raise refusal("free.choice")
        return sorted(map(self.piece, ids), key=lambda piece: piece.level)

    def chosen_piles(self, ids: Sequence[int]) -> list[Pile]:
        return [self.pile(piece.id) for piece in self.chosen(ids)]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def put(self, piece: Pile | Token) -> None:
        """Lay a piece over all the others."""
        self.top_level += 1
        piece.level = self.top_level
        self._drawer(piece.id)[str(piece.id)] = piece

    def remove(self, piece: Pile | Token) -> None:
        self._drawer(piece.id).pop(str(piece.id), None)

    def lift(self, pile: Pile, start: int, count: int = 1) -> list[Copy]:
        """Take cards out of a pile, counting from 0 at the bottom. An empty pile is no more."""
        cards = pile.cards[start : start + count]
        del pile.cards[start : start + count]
        pile.fanned &= pile.count > 1
        if not pile.cards:
            self.remove(pile)
        return cards

    def drop(self, pile: Pile, x: int, y: int) -> Pile:
        """Let a pile fall: into a zone, onto another pile, or just there. Gives the pile that its cards end in."""
        others = [each for each in self.piles() if each is not pile]
        pile.x, pile.y, onto = landing(self.mat, others, x, y, self.inches_of(pile))
        if onto is not None:
            self.remove(pile)
            self.pile(onto).cards += pile.cards
            pile = self.pile(onto)
        self.put(pile)
        return pile

    def new_pile(self, cards: list[Copy], spot: Spot, turn: int = 0) -> Pile:
        return Pile(id=self.new_id(), x=spot[0], y=spot[1], turn=turn, cards=cards)

    def room_near(self, x: int, y: int) -> Spot:
        return clear_spot(((piece.x, piece.y) for piece in self.pieces()), x, y)

    def face(self, card: Copy) -> Face:
        return self.decks[card.deck].faces[card.face]

    def named(self, cards: Sequence[Copy]) -> Disclosed:
        more = [MESSAGES.phrase("more", count=len(cards) - _MOST_NAMED)] if cards[_MOST_NAMED:] else []
        return Disclosed([*(self.face(card).name for card in cards[:_MOST_NAMED]), *more])

    def who(self, seat: str) -> Facts:
        """The facts that say whom an event is about."""
        return {"seat": seat, "name": MESSAGES.phrase("table") if seat == TABLE else self.names[seat]}

    def _drawer(self, id: int) -> dict[str, Pile | Token]:
        return self.drawers[str(id % _DRAWERS)]


class Gestures(Actions[Free]):
    def gesture(
        self, verb: str, check: Callable[..., object], typed: bool = False, after_the_end: bool = False
    ) -> Callable[[Effect], Effect]:
        """Something that any seat may do, at any time but during a search."""
        return self.add(
            verb, PLAY, check=check, options=unlisted, out_of_turn=True, typed=typed, after_the_end=after_the_end
        )


def show_faces(free: Free) -> None:
    """After every move, tell of each face that has come into sight, however it got there. This is what stops undo."""
    shown = []
    for pile in free.piles():
        if not (pile.fanned or pile.cards[-1].lies == "up"):
            continue
        for index in range(pile.count) if pile.fanned else (-1,):
            if (card := pile.cards[index]).lies == "up":
                pile.cards[index] = replace(card, lies="seen")
                shown.append(card)
    if shown:
        free.tell("shown", cards=free.named(shown))
