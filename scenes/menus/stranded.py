"""What can be done with a save whose game is missing or has changed. None of it writes to that save."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game import Match
from game.arbiter.replay import Replay
from game.core.rules import Rules
from game.matches import Opened, Stranded, carried_over
from scenes.menus import consent
from scenes.menus.navigation import Navigation
from scenes.story_export import keep_story
from scenes.widgets.overlays import Answer, Dialog

IN_SHORT = {"missing": "Its game is missing", "changed": "Its game has changed", "broken": "Its game has a mistake"}
_ADVICE = {
    "missing": "To play on, find the game’s folder.",
    "changed": "To play on, find a folder that has the game as it was.",
    "broken": "To play on, mend the mistake.",
}


def offer(navigator: Navigation, opened: Opened, stranded: Stranded, play_on: Callable[[Match], object]) -> None:
    manager, match, path = navigator.manager, opened.match, opened.path

    def open_again(_: Rules[Any]) -> None:
        navigator.resume(path)

    def see_mistake(folder: Path) -> None:
        consent.with_rules(manager, folder, open_again)

    advice = "" if match.outcome else _ADVICE[stranded.why]
    answers = [
        Answer("Close"),
        Answer("Replay", partial(navigator.replay, path)),
        Answer("Keep the story", lambda: keep_story(manager, Replay(match))),
        Answer("Find the folder…", partial(consent.browse, manager, open_again)),
    ]
    if today := stranded.today:
        advice = "It has the same pieces, so the match can go on by today’s rules, in a new save."
        answers.append(Answer("Play on", lambda: play_on(carried_over(match, today)), "main"))
    elif stranded.why == "broken" and stranded.folder:
        answers.append(Answer("See the mistake", partial(see_mistake, stranded.folder), "main"))
    words = f"{opened.note} You can watch it, or keep its story. {advice}"
    manager.push(Dialog(manager, IN_SHORT[stranded.why], words.strip(), answers))
