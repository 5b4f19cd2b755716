"""Keeping a match's story, from the window."""

from game.core.replay import Replay
from scenes.ui.manager import Manager


def keep_story(manager: Manager, replay: Replay) -> None:
    raise NotImplementedError
