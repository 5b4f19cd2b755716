"""The story of a playtest: what everybody saw, with the cards that came up, the lines typed and the notes written."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import cast

from game.arbiter.replay import Replay
from game.core.errors import Messages
from game.core.events import Event
from game.free.decks import Face
from game.free.mat import KINDS
from game.free.pieces import Hidden
from game.free.view import FreeView
from game.story.beats import Beat
from game.story.parts import Group, Illustration, Person, Picture, Slanted, Story
from game.story.pen import Pen

_STORY = Messages("free-story")
_PASSED_OVER = ("chapter", "peek", "stack", "split", "layout")
_PARAGRAPH, _ROW = 7, 4
_MOST_PICTURED = 24


def tell(replay: Replay) -> Story:
    teller, views = _Teller(), cast(Iterator[FreeView], replay.views(None))
    first = last = next(views)
    teller.pen.write(*(event.text for event in replay.events(0, None)))
    for moment, (before, last) in enumerate(pairwise(chain([first], views)), 1):
        teller.tell_move(replay.events(moment, None), before, last)
    teller.close(last)
    people = [Person(seat.seat, seat.name) for seat in last.seats]
    title = teller.set_ups.pop() if len(teller.set_ups) == 1 else _STORY.words("title")
    subtitle = _STORY.words("subtitle", names=[seat.name for seat in last.seats])
    return Story(title, subtitle, Picture("scenes/epic"), people, teller.pen.finished(), _STORY.words("kicker"))


class _Teller:
    """Each paragraph is followed by the cards that came face up in it."""

    def __init__(self) -> None:
        self.pen = Pen(_STORY, "")
        self.pen.chapter(_STORY.words("chapter"))
        self.set_ups: set[str] = set()
        self._cards: list[Face] = []

    def tell_move(self, events: Sequence[Event], before: FreeView, after: FreeView) -> None:
        by_kind = {event.kind: event for event in events}
        if dealt := by_kind.get("chapter"):
            self.close(before)
            self.set_ups.add(dealt.facts["title"])
            self.pen.chapter(dealt.text)
        if "play" in by_kind and "shown" in by_kind:
            self.pen.say("plays", name=by_kind["play"].facts["name"], cards=by_kind["shown"].facts["cards"])
        else:
            self._tell_each(Beat(event.kind, event.text, event.facts, before, after) for event in events)
        if "shown" in by_kind:
            self._cards += (_in_sight(after) - (Counter() if dealt else _in_sight(before))).elements()
        for note in (piece for piece in after.pieces.values() if piece.kind == "note" and piece.text):
            if dealt or note.id not in before.pieces or before.pieces[note.id].text != note.text:
                self.pen.write(Slanted(_STORY.words("note", text=note.text)))
        if dealt or len(self.pen.sentences) >= _PARAGRAPH or len(self._cards) >= _ROW:
            self._end_paragraph()

    def close(self, view: FreeView) -> None:
        """How the table stood."""
        self._end_paragraph()
        chips = [
            _STORY.words("chip", chip=KINDS[piece.kind].name, value=piece.value)
            for piece in sorted(view.pieces.values(), key=lambda piece: piece.id)
            if piece.kind and KINDS[piece.kind].family == "chip"
        ]
        if chips:
            self.pen.say("chips", chips=chips)
        if cards := [*_in_sight(view).elements()]:
            self.pen.put(_figure(cards, _STORY.words("left")))

    def _tell_each(self, beats: Iterable[Beat[FreeView]]) -> None:
        for beat in beats:
            if beat.quote:
                self._end_paragraph()
                self.pen.put(beat.quote)
            elif beat.kind not in _PASSED_OVER:
                self.pen.write(beat.text)

    def _end_paragraph(self) -> None:
        cards, self._cards = self._cards, []
        self.pen.end_paragraph(_figure(cards) if len(cards) == 1 else None)
        if cards[1:]:
            self.pen.put(_figure(cards))


def _in_sight(view: FreeView) -> Counter[Face]:
    pieces = sorted(view.pieces.values(), key=lambda piece: (piece.y, piece.x))
    cards = (card for piece in pieces for card in (piece.cards if piece.fanned else piece.cards[-1:]))
    return Counter(card for card in cards if not isinstance(card, Hidden))


def _figure(cards: Sequence[Face], caption: str = "") -> Illustration:
    more = _STORY.words("more", count=len(cards) - _MOST_PICTURED) if cards[_MOST_PICTURED:] else ""
    return Illustration((Group(more, tuple(cards[:_MOST_PICTURED])),), caption)
