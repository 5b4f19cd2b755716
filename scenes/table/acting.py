"""Acting out: what was made public while everybody looked away is played over for them, one beat after another."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game import Event, View
from game.session import Moment
from scenes.render import theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.table import banner
from scenes.table.bot_turns import paced, reading_time

LOOK_BACK = "Everybody, look back"
LOOK_BACK_SECONDS = 1.2
TEMPO = 0.35
"""Cards travel at this share of their usual speed, so that the eye can follow them."""
_SHORTEST_SECONDS, _LONGEST_SECONDS = 1.6, 4.0
_LEAD_IN_SECONDS = 0.1
_CAPTION = theme.BODY.sized(25).inked(theme.GOLD)


class Beat(NamedTuple):
    """One picture of the public table. The cards travel to it from the last, and its events cue the skin."""

    view: View
    events: Sequence[Event]
    caption: str
    told: int = 0
    """How much of the public chronicle has been shown, with this beat. `Acting` counts it."""
    seconds: float | None = None
    """How long it lasts, if not as long as its caption takes to read."""
    is_interlude: bool = False
    """Whether it shows the middle of a move, which even those who were looking have not seen."""


def as_it_stands(view: View, owed: Sequence[Beat]) -> View | None:
    return view


def one_beat(before: View, moment: Moment) -> Iterable[Beat]:
    """A move's events all at once, in the chronicle's words."""
    told = [event for event in moment.events if event.kind != "chapter"] or moment.events
    return [Beat(moment.view, moment.events, " ".join(event.text for event in told))]


def _counted(beat: Beat, moment: Moment) -> Beat:
    shown = (number for number, event in enumerate(moment.events, 1) if any(event is each for each in beat.events))
    return beat._replace(told=moment.told + max(shown, default=0))


class Acting:
    """The beats that the table still owes everybody. They come from public views and events alone."""

    def __init__(self, beats_of: Callable[[View, Moment], Iterable[Beat]], seen: View) -> None:
        self.beats: list[Beat] = []
        self.news: list[Event] = []
        """What everybody has been told, as far as the present beat."""
        self.said: Sequence[Event] = ()
        """The typed lines that lay on the table when everybody last saw it."""
        self.then: Callable[[], object] = lambda: None
        """What follows the last beat."""
        self.held = False
        """Whether the present beat stays until somebody asks for the next."""
        self._beats_of = beats_of
        self._seen = seen
        self._clock = 0.0

    @property
    def calling(self) -> bool:
        """Whether the present beat is the one that tells everybody to look back."""
        return self.beats[0].caption == LOOK_BACK and not self.beats[0].events

    @property
    def progress(self) -> float:
        return min(1, self._clock / self._seconds)

    def saw(self, view: View, news: Sequence[Event], said: Sequence[Event]) -> None:
        """Everybody has the table before them like this."""
        self._seen, self.news, self.said = view, [*news], said

    def owe(self, before: View, moments: Iterable[Moment], call: bool = True) -> None:
        """`before` is the public view from before the moves. Only those who looked away need a `call`."""
        for moment in moments:
            beats, before = [_counted(beat, moment) for beat in self._beats_of(before, moment)], moment.view
            if beats and not self.beats:
                start = beats[0].view if chosen.reduced_motion else self._seen if call else before
                self.beats, self._clock = [Beat(start, (), LOOK_BACK * call, moment.told)], 0
            self.beats += beats

    def pause_at(self, interlude: Beat) -> None:
        """For people who have been watching, and are owed nothing else."""
        self.beats, self.news, self._clock = [interlude], [*self.news, *interlude.events], 0

    def drop(self) -> None:
        self.beats, self.held = [], False

    def update(self, seconds: float, at_rest: bool) -> bool:
        """Returns whether a beat has ended. None does until the table is `at_rest`."""
        self._clock += seconds
        if self.progress < 1 or not at_rest or self.held:
            return False
        self.go_on()
        return True

    def go_on(self) -> None:
        self.beats, self._clock = self.beats[1:], 0
        if self.beats:
            self.news = [*self.news, *self.beats[0].events]
        else:
            self.held = False
            self.then()

    def draw_caption(self, canvas: Canvas, zone: FRect) -> None:
        """In the prompt's place."""
        if self.calling:
            canvas.wash("#8c88a0", pygame.BLEND_RGB_MULT)
            banner.proclaim(canvas, LOOK_BACK, (theme.WIDTH / 2, 400), 1100)
            return
        if not self.beats[0].caption:
            return
        frame = box((zone.width, zone.height + 8), "center", zone.center)
        canvas.panel(frame, 0.97)
        canvas.fit(self.beats[0].caption, _CAPTION, frame.inflate(-40, -6), "middle", centred=True)
        if not (chosen.reduced_motion or self.held):
            banner.draw_wait(canvas, frame.move(0, -9), self.progress)

    @property
    def _seconds(self) -> float:
        if self.calling:
            return LOOK_BACK_SECONDS
        if seconds := self.beats[0].seconds:
            return paced(seconds)
        if not self.beats[0].events:
            return _LEAD_IN_SECONDS
        reading = reading_time(len(self.beats[0].caption.split()))
        return paced(min(_LONGEST_SECONDS, max(_SHORTEST_SECONDS, reading)))
