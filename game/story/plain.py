"""The story of a game that has no teller: what was told and typed, each round's new cards and scores, and the end."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.arbiter.replay import Replay
from game.core.backdrops import drawing_named
from game.core.cards import FACE_DOWN
from game.core.errors import Messages
from game.core.own_cards import OwnCard
from game.core.seats import EVERYTHING
from game.core.views import View
from game.files import pictures
from game.story.beats import Beat, of_kind, public_record, split_at
from game.story.parts import Face, Group, Illustration, Person, Picture, Story
from game.story.pen import Pen

_STORY = Messages("core-story")
_PASSED_OVER = ("peek", "sitter", "written", "storyteller", "get", "draw", "shuffle", "turn_up", "show", "roll", "end")
_PARAGRAPH = 6
_FIRST_MOVES, _LAST_MOVES = 2, 3
_MOST_SHOWN, _MOST_NEW = 7, 4


def tell(replay: Replay) -> Story:
    record, title = public_record(replay), replay.rules.title
    view, pen, met = record.last, Pen(_STORY, title), set[str]()
    beats = [beat for beat in record.beats if beat.quote or beat.kind not in _PASSED_OVER]
    moves = of_kind(beats, "move")
    told = [*moves[:_FIRST_MOVES], *_remarked_on(beats), *([] if view.outcome else moves[-_LAST_MOVES:])]
    pen.chapter(record.first.chapter if of_kind(beats, "chapter") else _STORY.words("chapter"))
    pen.say("opening", names=[seat.name for seat in view.seats])
    for round_, following in pairwise([*split_at(beats, "chapter"), []]):
        _tell_round(pen, round_, {*map(id, told)}, met, following[0].after if following else None)
    if view.outcome:
        pen.chapter(view.outcome.title)
        pen.write(*(beat.text for beat in moves[-_LAST_MOVES:]), view.outcome.text)
    whole = replay.view(replay.length, EVERYTHING) if view.outcome and replay.open else view
    for seat in view.seats:
        if counts := _counts(whole, seat.seat):
            pen.put(Person(seat.seat, seat.name, about=counts))
    if figure := _on_the_table(view):
        pen.put(figure)
    winners = view.outcome.winners if view.outcome else ()
    cast = [Person(each.seat, each.name, _STORY.words("winner") * (each.seat in winners)) for each in view.seats]
    subtitle = replay.rules.pitch or _STORY.words("subtitle")
    return Story(title, subtitle, _cover(getattr(view, "backdrop", "")), cast, pen.finished(), _STORY.words("kicker"))


def _remarked_on(beats: Sequence[Beat[View]]) -> Iterator[Beat[View]]:
    for run in split_at(beats, "move"):
        if run[0].kind == "move" and any(beat.quote for beat in run):
            yield run[0]


def _tell_round(pen: Pen, beats: Sequence[Beat[View]], told: set[int], met: set[str], end: View | None) -> None:
    """Of the moves, only those whose id is in `told`, and those that bring in a designer's card not yet `met`."""
    new: list[OwnCard] = []
    for beat in beats:
        if len(new) < _MOST_NEW and (card := _own_card(beat)) and card.name not in met:
            met.add(card.name)
            new.append(card)
            pen.write(beat.text)
        elif beat.kind == "chapter":
            pen.chapter(beat.text)
        elif beat.quote:
            pen.put(beat.quote)
        elif beat.kind != "move" or id(beat) in told:
            pen.write(beat.text)
        if len(pen.sentences) >= _PARAGRAPH:
            pen.end_paragraph()
    if end and (scores := [each for each in end.counters if each.key == f"score.{each.owner}"]):
        each_has = [_STORY.words("score", name=end.name_of(str(it.owner)), value=it.value) for it in scores]
        pen.say("scores", label=scores[0].label, scores=each_has)
    if new:
        pen.put(Illustration((Group("", tuple(new)),)))


def _own_card(beat: Beat[View]) -> OwnCard | None:
    """The one that a move names, if it is in sight before or after."""
    if beat.kind != "move" or "card" not in beat.facts:
        return None
    in_sight = (card for view in (beat.after, beat.before) for zone in view.zones for card in zone.cards)
    return next((card for card in in_sight if isinstance(card, OwnCard) and card.name == beat.facts["card"]), None)


def _counts(view: View, seat: str) -> str:
    return " · ".join(f"{each.label}: {each.value}" for each in view.counters if each.owner == seat)


def _on_the_table(view: View) -> Illustration | None:
    """The cards that lie face up in the middle. Of a pile, that is the top one."""
    groups = []
    for zone in view.zones:
        faces = [card for card in zone.cards[-1 if zone.pile else -_MOST_SHOWN :] if isinstance(card, Face)]
        if faces and FACE_DOWN not in faces and not zone.owner:
            groups.append(Group(zone.label, tuple(faces)))
    return Illustration(tuple(groups)) if groups else None


def _cover(backdrop: str) -> Picture:
    """`backdrop` is one of our drawings by its name, or the key of a user's picture."""
    return Picture(drawing_named(backdrop), own=backdrop if pictures.has(backdrop) else "")
