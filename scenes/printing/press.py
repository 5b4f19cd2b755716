"""The press: pictures of many sides at 300 dpi, with a list of whatever they could not show."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from pygame import Surface

from scenes.cards import faces
from scenes.cards.faces import Side
from scenes.printing.pack import BLEED, DPI, Pack
from scenes.render.art import Size

_AHEAD = 3


class Done(NamedTuple):
    words: str
    faults: list[str]


Job: TypeAlias = Generator[float, None, Done]
"""Work in short steps, each of which gives the share that is done. If it is closed early, it leaves nothing behind.

It draws cards, which only the window's own thread may do.
"""


class Press:
    """Give it backs before faces: a damaged back is known once it has been drawn, and is listed under its card."""

    def __init__(self, pack: Pack, bleed: bool) -> None:
        self._pack, self._bleed = pack, bleed
        self.faults: list[str] = []

    def pictures(self, sides: Sequence[Side]) -> Iterator[tuple[Side, Surface]]:
        """While one is painted, the pictures of the next few are decoded on other threads."""
        for index, side in enumerate(sides):
            for coming in sides[index + 1 : index + 1 + _AHEAD]:
                faces.prepared(coming, _size_of(coming)[0])
            picture = self._painted(side)
            self.faults += self._pack.faults_of(side)
            yield side, picture

    def trimmed(self, side: Side, picture: Surface) -> Surface:
        """One of its pictures, without the bleed."""
        return picture.subsurface((self._margin, self._margin), _size_of(side))

    @property
    def _margin(self) -> int:
        return round(BLEED * DPI) * self._bleed

    def _painted(self, side: Side) -> Surface:
        # The bleed is 37.5 pixels, so it is rounded up at one edge and down at the other.
        (width, height), both = _size_of(side), round(2 * BLEED * DPI) * self._bleed
        return faces.printed(side, (width, height), self._margin).subsurface(0, 0, width + both, height + both)


def _size_of(side: Side) -> Size:
    width, height = faces.inches_of(side)
    return round(DPI * width), round(DPI * height)
