"""The starter: a small working game, written into a folder for its new author to change."""

import os
import re
from importlib import resources
from pathlib import Path

from game import BadFile
from game.core.rules import RULES_FILE
from game.core.words import capitalised
from game.files import disk
from scenes.storage import own_games, user_folder

FILES = ("cards.csv", "rules.md", RULES_FILE)


def write(folder: Path, title: str = "") -> Path:
    """Never over a file that is there. Gives the folder, resolved. Raises BadFile."""
    from jinja2 import Template  # the title screen should not wait for it

    folder = own_games.resolved(folder)
    if os.path.lexists(folder) and not folder.is_dir():
        raise BadFile(f"{folder.name} is a file. A game needs a folder, so choose another name.")
    if there := next((name for name in FILES[::-1] if os.path.lexists(folder / name)), None):
        raise BadFile(f"{folder.name} already has a {there}, so nothing was written. Choose another folder.")
    title = title or " ".join(map(capitalised, re.findall(r"[^\s_-]+", folder.name))) or "My Game"
    title = "".join(filter(str.isprintable, title))
    quoted = '"' + re.sub(r'["\\]', r"\\\g<0>", title) + '"'
    with disk.writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name in FILES:
            template = (resources.files("assets") / "templates" / "starter" / f"{name}.jinja").read_text("utf-8")
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(Template(template, keep_trailing_newline=True).render(title=title, quoted=quoted))
    return folder


def folder_for(title: str) -> Path:
    """An unused one among the user's games, with a name that every disk and shell takes."""
    name = "-".join(re.findall(r"[^\W_]+", title.lower())) or "game"
    return user_folder.unused(own_games.games_folder() / name)
