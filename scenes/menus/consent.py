"""The gate through which the window runs a folder's code: its user is asked first, and told of any mistake."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game import BadFile
from game.core.rules import RULES_FILE, Rules, Source
from game.registry import folder_at, rules_from
from scenes.menus.mistake import MistakePanel
from scenes.storage import own_games
from scenes.widgets.file_picker import FileBrowser, label_of
from scenes.widgets.folder import open_folder
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog

Then = Callable[[Rules[Any]], object]


def with_rules(manager: Manager, folder: Path, then: Then) -> None:
    """Go on with the game in `folder`, or of that rules.py, once it is agreed to and has loaded."""
    folder = folder_at(folder)
    if not own_games.is_game(folder):
        words = f"A game is a folder with a file called {RULES_FILE} in it, and {label_of(folder)} is not one."
        manager.push(Dialog(manager, "There is no game here", words))
    elif not own_games.is_agreed(folder):
        _ask(manager, folder, partial(with_rules, manager, folder, then))
    else:
        try:
            rules = rules_from(Source(folder))
        except BadFile as mistake:
            manager.push(MistakePanel(manager, folder, mistake, retry=partial(with_rules, manager, folder, then)))
        else:
            then(rules)


def browse(manager: Manager, then: Then) -> None:
    """The same, for a folder that the user picks from anywhere."""
    choose = partial(with_rules, manager, then=then)
    manager.push(FileBrowser(manager, "Choose a game’s folder", [".py"], choose, folders=True))


def ask_to_withdraw(manager: Manager, folder: Path, then: Callable[[], object]) -> None:
    words = "Taletop will ask again before it runs anything in this folder. Its files and its saves stay as they are."
    withdraw = Answer("Stop allowing it", partial(_record, manager, partial(own_games.withdraw, folder), then))
    manager.push(Dialog(manager, "Stop allowing this game?", words, [Answer("Keep it", look="main"), withdraw], folder))


def _ask(manager: Manager, folder: Path, then: Callable[[], object]) -> None:
    def look() -> None:
        _ask(manager, folder, then)
        open_folder(manager, folder)

    words = (
        "A game is a program. It can do all that you can on this computer, such as read, change or send your files. "
        "Allow it only if you wrote it, or trust whoever did. Taletop will then run whatever is in this folder, now "
        "and after any edit, until you take that back on the title screen."
    )
    allow = Answer("Allow it", partial(_record, manager, partial(own_games.agree, folder), then))
    answers = [Answer("Not now", look="main"), Answer("Open the folder", look), allow]
    manager.push(Dialog(manager, "Run this game’s code?", words, answers, folder))


def _record(manager: Manager, change: Callable[[], None], then: Callable[[], object]) -> None:
    try:
        change()
    except BadFile as trouble:
        manager.push(Dialog(manager, "Your answer cannot be kept", str(trouble)))
    else:
        manager.refresh_all()
        then()
