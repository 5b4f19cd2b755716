"""The story so far: the page with which a resumed game opens. It is given only the public view and public events."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game import Event, View
from scenes.render import text, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.theme import GAP, faded
from scenes.widgets.controls import Button
from scenes.widgets.scene import Scene

MOST_ENTRIES = 6
_PAGE = FRect(130, 36, 1340, 828)
_CAST = FRect(176, 232, 470, 520)
_LATELY = FRect(726, 232, 698, 372)
_STANDING = FRect(726, 664, 698, 92)
_SPOKEN, _PLAIN = theme.BODY.sized(25), theme.BODY.sized(23).inked(theme.MUTED)
_COMFORTABLE = 19
_BULLET = 24
_NOT_STORY = ("chapter", "peek", "sitter", "written", "rewind")


class Entry(NamedTuple):
    words: str
    theirs: bool = False
    """Whether these are a player's own words."""


class Recap(NamedTuple):
    who: Mapping[str, str]
    """A few words about each seat."""
    lately: Sequence[Entry]
    standing: str


def latest(events: Sequence[Event], kinds: Collection[str]) -> list[Entry]:
    """The last few of these kinds, in order. Half the room is kept for what players typed, however long ago."""
    entries = [Entry(event.text, _typed(event)) for event in events if _typed(event) or event.kind in kinds]
    kept = [index for index, entry in enumerate(entries) if entry.theirs][-MOST_ENTRIES // 2 :]
    others = [index for index in range(len(entries)) if index not in kept][len(kept) - MOST_ENTRIES :]
    return [entries[index] for index in sorted(kept + others)]


def _typed(event: Event) -> bool:
    return bool(event.facts.get("said")) or event.facts.get("source") == "typed"


def plain_recap(view: View, events: Sequence[Event]) -> Recap:
    """For a game that has none of its own."""

    def counted(owner: str | None) -> str:
        return " · ".join(f"{each.label}: {each.value}" for each in view.counters if each.owner == owner)

    kinds = {event.kind for event in events}.difference(_NOT_STORY)
    return Recap({each.seat: counted(each.seat) for each in view.seats}, latest(events, kinds), counted(None))


class StorySoFar(Scene):
    def __init__(self, title: str, cover: str, public: View, recap: Recap, play_on: Callable[[], object]) -> None:
        super().__init__()
        self.recap = recap
        self._title, self._cover, self._public, self._play_on = title, cover, public, play_on

    def compose(self, canvas: Canvas) -> None:
        canvas.landscape(self._cover)
        canvas.panel(_PAGE, 0.93)
        title = canvas.text("The story so far", theme.HEADLINE.sized(58).inked(theme.GOLD), (800, 92), "center")
        for x in (title.left - 40, title.right + 40):
            canvas.icon("star", (x, 92), 18, theme.GOLD)
        where = " · ".join(filter(None, (self._title, self._public.chapter)))
        canvas.text(where, theme.ASIDE.sized(26), (800, 146), "center", 1100, most=32)
        for heading, zone in (("Who is who", _CAST), ("Lately", _LATELY), ("Where things stand", _STANDING)):
            canvas.text(heading, theme.HEADING.inked(theme.GOLD), (zone.left, zone.top - 46))
            canvas.rule(FRect(zone.left, zone.top - 13, zone.width, 1))
        self._draw_cast(canvas)
        self._draw_lately(canvas)
        canvas.fit(self.recap.standing or self._public.prompt.text, theme.BODY, _STANDING)
        go = box((360, theme.MAIN_BUTTON_HEIGHT), "midbottom", (800, _PAGE.bottom - 26))
        self.buttons.append(Button(go, "Play on", self._play_on, "main"))

    def on_escape(self) -> None:
        self._play_on()

    def _draw_cast(self, canvas: Canvas) -> None:
        seats = self._public.seats
        step = min(130, _CAST.height / len(seats))
        size = min(76, step - 2 * GAP)
        for index, seat in enumerate(seats):
            top, x = _CAST.top + step * index, _CAST.left + size + 16
            draw_portrait(canvas, seat.seat, (_CAST.left + size / 2, top + size / 2 + 2), size)
            canvas.name(seat.name, theme.HEADING, (x, top), "topleft", _CAST.right - x)
            about = FRect(x, top + 28, _CAST.right - x, step - 30)
            canvas.fit(self.recap.who.get(seat.seat, ""), _PLAIN.sized(21), about)

    def _draw_lately(self, canvas: Canvas) -> None:
        """Where they do not all fit, ours give way before theirs, and the older before the newer."""
        entries, width = [*self.recap.lately] or [Entry("The tale is about to begin.")], _LATELY.width - _BULLET

        def height(entry: Entry, size: float) -> float:
            return text.height_of(entry.words, _SPOKEN.sized(size), width) + GAP + 2

        def fits(size: float) -> bool:
            return sum(height(entry, size) for entry in entries) <= _LATELY.height

        while len(entries) > 1 and not fits(_COMFORTABLE):
            entries.remove(min(entries[:-1], key=lambda entry: entry.theirs))
        size, y = text.largest(_SPOKEN, lambda each: fits(each.size)).size, _LATELY.top
        for entry in entries:
            style = (_SPOKEN if entry.theirs else _PLAIN).sized(size)
            middle = (_LATELY.left + 8, y + size * 0.7)
            if entry.theirs:
                canvas.icon("quill", middle, 18, theme.GOLD)
            else:
                canvas.dot(middle, 4, faded(theme.BRASS, 0.9))
            words = text.cut(entry.words, style, width, _LATELY.bottom - y)
            y = canvas.paragraph(words, style, (_LATELY.left + _BULLET, y), width) + GAP + 2
