"""Stories of matches, each by its game's own teller or else the plain one."""

from collections.abc import Callable

from game.arbiter.replay import Replay
from game.story import page, plain
from game.story.parts import Look, Story


def story_of(replay: Replay) -> Story:
    return (replay.rules.tell_story or plain.tell)(replay)


def page_of(
    replay: Replay, look_of: Callable[[str], Look], copy_of: page.CopyOf = str, face_of: page.FaceOf | None = None
) -> str:
    """`look_of` gives each seat's portrait."""
    over = replay.view(replay.length, None).outcome is not None
    return page.page_of(story_of(replay), replay.rules, over, look_of, copy_of, face_of)
