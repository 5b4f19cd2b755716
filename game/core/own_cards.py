"""A designer's own card: every cell of its row, and what each of them means."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

Role = Literal["name", "text", "count", "image", "back", "rank", "suit", "colour", "type", "flavour", "other"]
Size = Literal["poker", "bridge", "tarot", "mini", "square"]
INCHES: dict[Size, tuple[float, float]] = {
    "poker": (2.5, 3.5),
    "bridge": (2.25, 3.5),
    "tarot": (2.75, 4.75),
    "mini": (1.75, 2.5),
    "square": (2.5, 2.5),
}
COLOURS = {
    "red": "#b82e3c",
    "orange": "#dd6a14",
    "yellow": "#c99a1a",
    "green": "#3a8438",
    "teal": "#1f8a86",
    "blue": "#1673b5",
    "purple": "#5b4fb0",
    "pink": "#c8558c",
    "brown": "#7d5230",
    "grey": "#6d6a78",
    "black": "#2a2433",
    "white": "#d8d2c6",
}


class Cell(NamedTuple):
    heading: str
    text: str
    role: Role = "other"


class OwnCard(Struct, frozen=True, array_like=True):
    """Saves hold its fields by position, so new ones go last."""

    name: str
    """Empty if it has none."""
    text: str = ""
    rank: str = ""
    suit: str = ""
    colour: Annotated[str, Meta(pattern=r"\A(#[0-9a-f]{6})?\Z")] = ""
    cells: tuple[Cell, ...] = ()
    """In the order of the columns. The fields above repeat those that have their roles."""
    image: str = ""
    back: str = ""
    """Each is the key of a picture, or empty."""
    whole_face: bool = False
    """Whether `image` is the whole face, and not the art."""
    size: Size = "poker"

    def __repr__(self) -> str:
        return "<card>"
