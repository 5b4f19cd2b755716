"""File manager launcher, which shows the user's own folder."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from scenes.storage import user_folder
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog

LABEL = "Open my folder"


def open_folder(manager: Manager, folder: Path | None = None) -> None:
    """Taletop's own, unless one inside it is given."""
    folder = folder or user_folder.home()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        show(folder)
    except OSError:
        words = f"It could not be opened from here. You will find it at {folder}"
        manager.push(Dialog(manager, "Taletop's folder", words))


def open_file(manager: Manager, path: Path) -> None:
    try:
        show(path)
    except OSError:
        manager.push(Dialog(manager, "It could not be opened from here", f"You will find it at {path}"))


def say_where(manager: Manager, title: str, words: str, file: Path) -> None:
    answers = [Answer("Open the folder", partial(open_folder, manager, file.parent)), Answer("Close", look="main")]
    manager.push(Dialog(manager, title, f"{words} Look in {file.parent}", answers))


def show(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        # A frozen build points this at its own libraries, which would break the file manager.
        env = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, str(folder)], env=env if getattr(sys, "frozen", False) else None)
