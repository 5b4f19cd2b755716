"""Looking a deck over for whatever its cards cannot show, a little in each frame."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from time import perf_counter

from game.core.own_cards import OwnCard
from scenes.cards import own_cards
from scenes.render import own_pictures, pacing

_SECONDS_A_FRAME = 0.004
_AHEAD = 6


class Proofreader:
    """Only the window's thread may use the fonts. Others decode the pictures, which is how damage is found."""

    def __init__(self, cards: Iterable[OwnCard] = ()) -> None:
        self._waiting = deque(cards)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def read_on(self) -> Iterator[OwnCard]:
        """The next few cards whose faults can be told at once."""
        until = perf_counter() + _SECONDS_A_FRAME
        while self._waiting:
            if pacing.in_frame():
                ready = [*map(_decoded, islice(self._waiting, _AHEAD))]
                if not ready[0] or perf_counter() > until:
                    return
            own_cards.try_pictures(card := self._waiting.popleft())
            yield card


def _decoded(card: OwnCard) -> bool:
    return own_pictures.prepared(card.image, 1) & own_pictures.prepared(card.back, 1)
