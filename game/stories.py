"""Stories of matches: which teller tells which game, and the default for a game with none of its own."""

from collections.abc import Callable

from game.arbiter.replay import Replay
from game.colossus.story import quest
from game.colossus.story.reveal import has_reveal, reveal_of
from game.core.errors import Messages
from game.core.views import View
from game.epic import story as saga
from game.ordeals.campaign import Campaign, Episode
from game.ordeals.story import ordeal
from game.ordeals.story.campaign import tell_campaign
from game.story import page
from game.story.beats import Record, public_record
from game.story.parts import Look, Person, Picture, Story
from game.story.pen import Pen

_STORY = Messages("core-story")
_PASSED_OVER = ("peek", "sitter", "written")
_PARAGRAPH = 6


def story_of(replay: Replay) -> Story:
    if replay.game == "free":
        from game.free.story import tell  # only now, so that it does not slow the launch

        return tell(replay)
    record = public_record(replay)
    match replay.game:
        case "colossus":
            return quest.tell(record, reveal_of(replay) if has_reveal(replay) else None)
        case "epic":
            return saga.tell(record)
        case "ordeals":
            return ordeal.tell(record)
    return _tell_plainly(record, replay.rules.title)


def story_of_campaign(campaign: Campaign, replay_of: Callable[[Episode], Replay | None]) -> Story:
    """`replay_of` gives None for an Ordeal whose save is gone."""
    replays = ((episode, replay_of(episode)) for episode in campaign.finished)
    return tell_campaign(campaign, ((episode, story_of(replay) if replay else None) for episode, replay in replays))


def page_of(
    replay: Replay, look_of: Callable[[str], Look], copy_of: page.CopyOf = str, face_of: page.FaceOf | None = None
) -> str:
    """`look_of` gives each seat's portrait."""
    over = replay.view(replay.length, None).outcome is not None
    return page.page_of(story_of(replay), replay.rules, over, look_of, copy_of, face_of)


def _tell_plainly(record: Record[View], title: str) -> Story:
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
