"""What the tray holds besides cards."""

from typing import NamedTuple


class Kind(NamedTuple):
    family: str
    name: str
    value: int = 0
    """What a chip starts at, or how many faces a die has."""


KINDS = {
    **{f"d{faces}": Kind("die", f"d{faces}", faces) for faces in (4, 6, 8, 10, 12, 20)},
    **{
        f"chip-{colour}": Kind("chip", f"{colour} chip", value)
        for colour, value in (("white", 1), ("red", 5), ("blue", 10), ("green", 25), ("black", 100))
    },
    **{f"pawn-{number}": Kind("pawn", f"pawn {number}", number) for number in range(1, 6)},
    **{name: Kind("marker", f"{name} marker") for name in ("time", "danger", "wound", "lead", "tick", "cross")},
    "note": Kind("note", "note"),
}
LONGEST_NOTE = 160
HIGHEST_CHIP = 999
