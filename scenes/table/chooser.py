"""Pop-up menu of the offers that one click or drop could mean."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game import Move, Offer
from game.core.moves import Gesture
from scenes.render import fonts, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, Look
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay

_MOST_DOWN, _ROW = 12, 54
_MOST_AT_ONCE = 24
"""More than this are asked about one detail at a time."""


class Chooser(Overlay):
    def __init__(
        self,
        manager: Manager,
        offers: Sequence[Offer],
        card: FRect,
        make: Callable[[Gesture, FRect], object],
        hinted: Move | None,
    ) -> None:
        super().__init__(manager)
        self._offers, self._card, self._make, self._hinted = offers, card, make, hinted

    def compose(self, canvas: Canvas) -> None:
        branches = _branches(self._offers)
        across = math.ceil(len(branches) / _MOST_DOWN)
        wanted = max(fonts.width_of(label, theme.LABEL.sized(23)) for label, _ in branches) + 56
        down, width = math.ceil(len(branches) / across), min(wanted, 560, 1500 / across)
        frame = box((width * across + 24, _ROW * down + 24), "midbottom", (self._card.centerx, self._card.top - 12))
        if frame.top < 12:
            frame.midleft = (self._card.right + 12, self._card.centery)
        self.draw_frame(canvas, frame.clamp(theme.SCREEN.inflate(-24, -24)), dimming=0.3)
        for index, (label, offers) in enumerate(branches):
            rect = FRect(16 + width * (index // down), 16 + _ROW * (index % down), width - 8, 46)
            moves = [each.move for each in offers]
            look: Look = "main" if self._hinted in moves else "plain"
            means = moves[0] if len(moves) == 1 else frozenset(moves)
            press = partial(self._choose, offers)
            self.buttons.append(Button(rect.move(self.frame.topleft), label, press, look, means=means))

    def _choose(self, offers: Sequence[Offer]) -> None:
        if len(offers) > 1:
            self._offers = offers
            self.refresh()
        else:
            self.close()
            self._make((offers[0].move,), self._card)


def _branches(offers: Sequence[Offer]) -> list[tuple[str, list[Offer]]]:
    """Each offer, or else those whose labels begin alike, as far as the first comma at which any differ."""
    longest = max(each.label.count(", ") for each in offers) if len(offers) > _MOST_AT_ONCE else 0
    for length in range(1, longest + 1):
        alike: dict[str, list[Offer]] = {}
        for offer in offers:
            alike.setdefault(", ".join(offer.label.split(", ")[:length]), []).append(offer)
        if len(alike) > 1:
            return [(f"{start}…" if len(its) > 1 else its[0].label, its) for start, its in alike.items()]
    return [(_told_apart(each, offers), [each]) for each in offers]


def _told_apart(offer: Offer, offers: Sequence[Offer]) -> str:
    """Different moves that an author has labelled alike are numbered."""
    alike = [each for each in offers if each.label == offer.label]
    return f"{offer.label} ({alike.index(offer) + 1})" if len(alike) > 1 else offer.label
