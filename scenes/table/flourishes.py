"""The great moments. The table already shows how things stand; a flourish only plays over it, and can be dropped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import FRect, Surface

from scenes.ui import sound
from scenes.ui.canvas import Canvas
from scenes.ui.preferences import chosen

_CLOSEST_SECONDS = 1 / 3
"""However fast the moves come, nothing flashes more than three times a second."""


@dataclass
class Actor:
    """Something that is drawn over the cards, and that a flourish can stand in for."""

    rect: FRect
    draw: Callable[[Canvas], object]
    _pictures: dict[float, Surface] = field(default_factory=dict)

    def picture(self, canvas: Canvas) -> Surface:
        if canvas.scale not in self._pictures:
            self.draw(alone := Canvas(canvas.size))
            self._pictures[canvas.scale] = alone.picture(self.rect)
        return self._pictures[canvas.scale]


@dataclass(frozen=True)
class Flourish:
    seconds: float = 0
    draw: Callable[[Canvas, float], object] = lambda canvas, progress: None
    """It is given its progress, from 0 to 1."""
    after: float = 0
    hides: tuple[str, ...] = ()
    """The actors that stay away until it is over."""
    under_cards: bool = False
    sound: "sound.Name | None" = None


class Flourishes:
    def __init__(self) -> None:
        self._playing: Sequence[Flourish] = ()
        self._clock = _CLOSEST_SECONDS

    @property
    def busy(self) -> bool:
        return bool(self._playing)

    def start(self, flourishes: Sequence[Flourish]) -> None:
        """These replace any that are playing. The first is drawn on top."""
        self.finish()
        if not chosen.reduced_motion and self._clock >= _CLOSEST_SECONDS:
            self._playing = [each for each in flourishes if each.seconds]
            self._clock = 0 if self._playing else self._clock

    def finish(self) -> None:
        self._playing = ()

    def hide(self, actor: str) -> bool:
        return any(actor in each.hides for each in self._playing)

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        self._clock += seconds
        was_busy = self.busy
        self._playing = [each for each in self._playing if self._clock < each.after + each.seconds]
        return was_busy

    def draw(self, canvas: Canvas, under_cards: bool) -> None:
        for each in reversed(self._playing):
            if each.under_cards == under_cards and self._clock >= each.after:
                each.draw(canvas, (self._clock - each.after) / each.seconds)
