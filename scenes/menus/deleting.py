"""Asking before something is deleted for good."""

from collections.abc import Callable

from game import BadFile
from scenes.ui.manager import Manager
from scenes.ui.overlays import Answer, Dialog


def ask_to_delete(manager: Manager, noun: str, words: str, delete: Callable[[], object]) -> None:
    """`delete` may raise BadFile."""

    def go_ahead() -> None:
        try:
            delete()
        except BadFile as trouble:
            manager.push(Dialog(manager, "It cannot be deleted", str(trouble)))

    answers = [Answer("Keep it", look="main"), Answer("Delete it", go_ahead)]
    manager.push(Dialog(manager, f"Delete this {noun}?", words, answers))
