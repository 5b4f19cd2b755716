"""Pieces as a viewer sees them."""

from msgspec import Struct

from game.core.cards import FACE_DOWN
from game.core.own_cards import Size
from game.free.decks import Face
from game.free.dice import in_words
from game.free.state import MESSAGES


class Hidden(Struct, frozen=True):
    """A card of which only the back is known."""

    back: str
    """A stock design, or the key of a picture."""
    size: Size = "poker"


Seen = Face | Hidden


class Piece(Struct, frozen=True, gc=False):
    """A pile of `count` cards, or a token of some `kind`."""

    id: int
    x: int
    y: int
    level: int
    turn: int
    count: int = 0
    fanned: bool = False
    cards: tuple[Seen, ...] = ()
    """From the bottom: all of a fan, or the top two of any other pile."""
    kind: str = ""
    value: int = 0
    text: str = ""
    faces: tuple[str, ...] = ()
    """A die's own. Its name is then its `text`."""
    deck: int | None = None
    """That of the top card."""
    discards: bool = False

    @property
    def back(self) -> str | None:
        """That of the top card, if it is face down."""
        return top.back if isinstance(top := self.cards[-1], Hidden) else None

    @property
    def backs(self) -> tuple[Hidden | None, ...]:
        return backs_of(self.cards)

    @property
    def faces_shown(self) -> tuple[Face, ...]:
        return faces_of(self.cards, self.count)

    @property
    def shows(self) -> int | str:
        """A chip's count, or a die's face."""
        return in_words(self.label) or MESSAGES.label("blank") if self.faces else self.value

    @property
    def label(self) -> str:
        """What is written uppermost on a note, or on a die with its own faces."""
        return self.faces[self.value - 1] if self.faces else self.text


def backs_of(cards: tuple[Seen, ...]) -> tuple[Hidden | None, ...]:
    return tuple(it if isinstance(it, Hidden) else None for it in cards)


def faces_of(top: tuple[Seen, ...], count: int) -> tuple[Face, ...]:
    """`count` cards, of which only the `top` ones are in sight."""
    return (FACE_DOWN,) * (count - len(top)) + tuple(FACE_DOWN if isinstance(it, Hidden) else it for it in top)
