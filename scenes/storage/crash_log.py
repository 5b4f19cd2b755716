"""The log of unexpected errors, which gives away no secret of a match."""

import traceback
from contextlib import suppress
from datetime import datetime

import pygame

from scenes.storage import user_folder


def write(error: BaseException) -> None:
    """Where it happened, but not the error's own words, which could quote a card or a role."""
    cause = f": {error}" if isinstance(error, OSError | ImportError | pygame.error) else ""
    with suppress(OSError):
        user_folder.log_file().parent.mkdir(parents=True, exist_ok=True)
        with user_folder.log_file().open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S} {type(error).__name__}{cause}", file=file)
            traceback.print_tb(error.__traceback__, file=file)
