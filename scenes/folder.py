"""Showing the user's own folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from scenes import library
from scenes.ui.manager import Manager
from scenes.ui.overlays import Dialog

LABEL = "Open my folder"


def open_folder(manager: Manager) -> None:
    try:
        library.home().mkdir(parents=True, exist_ok=True)
        _show(library.home())
    except OSError:
        words = f"It could not be opened from here. Your saves, content and logs are kept in {library.home()}"
        manager.push(Dialog(manager, "Taletop's folder", words))


def _show(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        # A frozen build points this at its own libraries, which would break the file manager.
        env = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, str(folder)], env=env if getattr(sys, "frozen", False) else None)
