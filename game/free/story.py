"""The story of a playtest: what everybody saw, with the cards that came up, the lines typed and the notes written."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import cast

from game.arbiter.replay import Replay
from game.core.errors import Messages
from game.core.events import Event
from game.free.decks import Face
from game.free.mat import KINDS
from game.free.view import FreeView, Hidden
from game.story.beats import Beat
from game.story.parts import Group, Illustration, Person, Picture, Slanted, Story
from game.story.pen import Pen

_STORY = Messages("free-story")
_PASSED_OVER = ("peek", "shown", "stack", "split", "layout")
_PARAGRAPH = 5
_MOST_PICTURED = 24


def tell(replay: Replay) -> Story:
    pen, views = Pen(_STORY, ""), cast(Iterator[FreeView], replay.views(None))
    first = last = next(views)
    pen.chapter(_STORY.words("chapter"))
    pen.write(*(event.text for event in replay.events(0, None)))
    titles: list[str] = []
    for moment, (before, last) in enumerate(pairwise(chain([first], views)), 1):
        events = replay.events(moment, None)
        if dealt := next((event for event in events if event.kind == "chapter"), None):
            _close(pen, before)
            titles.append(dealt.facts["title"])
            pen.chapter(dealt.text)
        _tell_move(pen, events, before, last, bool(dealt))
    _close(pen, last)
    cast_list = [Person(seat.seat, seat.name) for seat in last.seats]
    title = titles[0] if len(set(titles)) == 1 else _STORY.words("title")
    subtitle = _STORY.words("subtitle", names=[seat.name for seat in last.seats])
    return Story(title, subtitle, Picture("scenes/epic"), cast_list, pen.finished())


def _tell_move(pen: Pen, events: Sequence[Event], before: FreeView, after: FreeView, dealt: bool) -> None:
    shown = _in_sight(after) - (Counter() if dealt else _in_sight(before))
    kinds = {event.kind for event in events}
    for event in events:
        if quote := Beat(event.kind, event.text, event.facts, before, after).quote:
            pen.put(quote)
        elif event.kind == "play" and event.facts["side"] == "up" and "shown" in kinds:
            pen.say("plays", name=event.facts["name"], cards=events[-1].facts["cards"])
        elif (event.kind == "shown" and "play" not in kinds) or event.kind not in ("chapter", *_PASSED_OVER):
            pen.write(event.text)
    for piece in after.pieces.values():
        old = None if dealt else before.pieces.get(piece.id)
        if piece.kind == "note" and piece.text and piece.text != (old and old.text):
            pen.write(Slanted(_STORY.words("note", text=piece.text)))
    if "shown" in kinds and shown:
        pen.end_paragraph(_figure([*shown.elements()]))
    elif len(pen.sentences) >= _PARAGRAPH:
        pen.end_paragraph()


def _close(pen: Pen, view: FreeView) -> None:
    """How the table stood, if anything had been turned up or counted."""
    pen.end_paragraph()
    cards = [*_in_sight(view).elements()]
    chips = [
        _STORY.words("chip", chip=KINDS[piece.kind].name, value=piece.value)
        for piece in sorted(view.pieces.values(), key=lambda piece: piece.id)
        if piece.kind and KINDS[piece.kind].family == "chip"
    ]
    if chips:
        pen.say("chips", chips=chips)
    pen.end_paragraph(_figure(cards, _STORY.words("left")) if cards else None)


def _in_sight(view: FreeView) -> Counter[Face]:
    pieces = sorted(view.pieces.values(), key=lambda piece: (piece.y, piece.x))
    cards = (card for piece in pieces for card in (piece.cards if piece.fanned else piece.cards[-1:]))
    return Counter(card for card in cards if not isinstance(card, Hidden))


def _figure(cards: Sequence[Face], caption: str = "") -> Illustration:
    more = _STORY.words("more", count=len(cards) - _MOST_PICTURED) if cards[_MOST_PICTURED:] else ""
    return Illustration((Group(more, tuple(cards[:_MOST_PICTURED])),), caption)
