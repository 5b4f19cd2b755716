"""The story of a game that has no teller of its own."""

from game.arbiter.replay import Replay
from game.core.errors import Messages
from game.story.beats import public_record
from game.story.parts import Person, Picture, Story
from game.story.pen import Pen

_STORY = Messages("core-story")
_PASSED_OVER = ("peek", "sitter", "written")
_PARAGRAPH = 6


def tell(replay: Replay) -> Story:
    record, title = public_record(replay), replay.rules.title
    view, pen = record.last, Pen(_STORY, title)
    pen.chapter(_STORY.words("chapter"))
    pen.say("opening", names=[seat.name for seat in view.seats])
    for beat in record.beats:
        if beat.kind == "chapter":
            pen.chapter(beat.text)
        elif beat.quote:
            pen.put(beat.quote)
        elif beat.kind not in _PASSED_OVER:
            pen.sentences.append(beat.text)
        if len(pen.sentences) >= _PARAGRAPH:
            pen.end_paragraph()
    if view.outcome:
        pen.chapter(view.outcome.title)
        pen.write(view.outcome.text)
    cast = [Person(seat.seat, seat.name) for seat in view.seats]
    return Story(title, _STORY.words("subtitle"), Picture("scenes/curtain", 0, 900), cast, pen.finished())
