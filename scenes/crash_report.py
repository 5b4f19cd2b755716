"""When something unexpected goes wrong: a log that spoils nothing, and a calm way back to the game."""

import traceback
from contextlib import suppress
from datetime import datetime
from functools import partial

import pygame

from game import BadFile
from scenes.navigation import Navigator
from scenes.storage import user_folder
from scenes.widgets.overlays import Answer, Dialog


def log(error: BaseException) -> None:
    """Where it happened, but not the error's own words, which could quote a card or a role."""
    cause = f": {error}" if isinstance(error, OSError | ImportError | pygame.error) else ""
    with suppress(OSError):
        user_folder.log_file().parent.mkdir(parents=True, exist_ok=True)
        with user_folder.log_file().open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S} {type(error).__name__}{cause}", file=file)
            traceback.print_tb(error.__traceback__, file=file)


def apologise(navigator: Navigator, error: Exception) -> None:
    log(error)
    session = navigator.session
    navigator.show_title()
    words = str(error) if isinstance(error, BadFile) else f"There are details in {user_folder.log_file()}"
    answers = []
    if session and session.saver.path:
        if session.saver.finish():
            words, go_on = (
                f"Your game is saved, up to its last move. {words}",
                partial(navigator.resume, session.saver.path),
            )
        else:
            words = f"Your game is still here, but it cannot be saved: {session.saver.cause}. {words}"
            go_on = partial(navigator.come_back_to, session)
        answers = [Answer("Continue the game", go_on, "main"), Answer("Title screen")]
    navigator.manager.push(Dialog(navigator.manager, "Something went wrong", words, answers))
