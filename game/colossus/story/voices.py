"""Whose words tell a scene. Typed ones are quoted whole, spoken ones are left alone, and only ours are coloured."""

from collections.abc import Iterable, Sequence

from game.colossus.steps import MESSAGES
from game.colossus.story.names import QuestBeat, byline
from game.colossus.view import Passage, QuestView
from game.story.beats import of_kind
from game.story.parts import Person, Quote, Slanted
from game.story.pen import Pen


def as_left(beats: Sequence[QuestBeat], topic: str) -> Passage | None:
    """A passage can be told afresh for as long as it is on the table, and the last telling stands."""
    views = (view for beat in reversed(beats) for view in (beat.after, beat.before))
    return next(filter(None, (view.passage(topic) for view in views)), None)


def has_lines(beats: Iterable[QuestBeat]) -> bool:
    return any(beat.quote for beat in beats)


def has_typed(beats: Sequence[QuestBeat]) -> bool:
    return has_lines(beats) or any(each.source == "typed" for beat in beats for each in beat.after.passages)


def all_ours(beats: Iterable[QuestBeat], *passages: Passage | None) -> bool:
    """Whether we may say what the cards do not, since nobody at the table has said otherwise."""
    return not has_lines(beats) and all(each.source == "ours" for each in passages if each)


def vary(pen: Pen, key: str, ours: bool, /, **facts: object) -> None:
    pen.vary(f"{key}.ours" if ours else key, **facts)


def recite(pen: Pen, view: QuestView, passage: Passage | None, slanted: bool = False) -> None:
    if passage and passage.source == "typed":
        _quote(pen, Quote(passage.text, Person(passage.teller, byline(view, passage.teller))))
    elif passage and passage.text:
        pen.write(Slanted(passage.text) if slanted else passage.text)


def overhear(pen: Pen, beats: Iterable[QuestBeat]) -> None:
    for beat in beats:
        if quote := beat.quote:
            seat = quote.speaker and quote.speaker.seat
            _quote(pen, Quote(quote.words, Person(seat, byline(beat.after, seat)) if seat else None))


def _quote(pen: Pen, quote: Quote) -> None:
    """Somebody who goes on speaking gets a new line, and not a new portrait."""
    pen.end_paragraph()
    parts = pen.chapters[-1].parts
    if parts and isinstance(last := parts[-1], Quote) and last.speaker == quote.speaker:
        parts[-1] = Quote(f"{last.words}\n{quote.words}", quote.speaker)
    else:
        parts.append(quote)


def boast(beats: Iterable[QuestBeat], seat: str) -> str:
    """Our saying for this seat's latest hint, without its full stop, if the table asked us to speak for it."""
    hints = [beat for beat in of_kind(beats, "hint") if beat.facts["seat"] == seat and beat.after.taletop_tells]
    return MESSAGES.words(f"saying.{hints[-1].facts['saying']}").rstrip(".") if hints else ""
