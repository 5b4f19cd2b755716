"""Keeping a match's story: from the window, and for `taletop story`."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game import BadFile, load_match
from game.core.replay import Replay
from game.story.colossus.reveal import reveal_of
from game.story.page import page_of
from game.story.parts import Look
from scenes import folder, library
from scenes.colossus.reveal import RevealScene
from scenes.ui.manager import Manager
from scenes.ui.overlays import Answer, Dialog
from scenes.ui.portraits import bust_of, colour_of


def keep_story(manager: Manager, replay: Replay) -> None:
    if reveal := reveal_of(replay):
        manager.push(RevealScene(manager, reveal, partial(_keep, manager, replay)))
    else:
        _keep(manager, replay)


def write_story(save: Path, page: Path) -> str:
    """Returns a line that says what was written. Raises BadFile."""
    match = load_match(save)
    if page.resolve().exists() and page.resolve().samefile(save):
        raise BadFile(f"{page} is the save itself. Give the story a name of its own, such as {save.stem}.html.")
    if page.suffix.lower() not in (".html", ".htm"):
        raise BadFile(f"A story is a web page, so its name must end in .html, and {page} does not.")
    _write(Replay(match), page)
    return f"Wrote the story{'' if match.outcome else ' so far, with no secrets,'} to {page}"


def _write(replay: Replay, page: Path) -> None:
    html = page_of(replay, lambda seat: Look(bust_of(seat), colour_of(seat)))
    try:
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(html, encoding="utf-8")
    except OSError as error:
        why = f"{page.parent} is not a folder" if isinstance(error, FileExistsError) else error.strerror or error
        raise BadFile(f"The story cannot be written to {page}: {why}.") from None


def _keep(manager: Manager, replay: Replay) -> None:
    page = library.unused(library.home() / "stories" / f"{replay.game}-{datetime.now():%Y-%m-%d-%H%M%S}.html")
    try:
        _write(replay, page)
    except BadFile as trouble:
        manager.push(Dialog(manager, "The story was not kept", f"{trouble} The game itself is not harmed."))
        return
    what = "It is one page" if replay.open else "It stops here, and gives away no secret. It is one page"
    answers = [
        Answer("Close"),
        Answer("Open the folder", partial(_open, manager, page.parent)),
        Answer("Read it", partial(_open, manager, page), "main"),
    ]
    manager.push(Dialog(manager, "The story is kept", f"{what}, to read, print or send to a friend: {page}", answers))


def _open(manager: Manager, path: Path) -> None:
    try:
        folder.show(path)
    except OSError:
        manager.push(Dialog(manager, "It could not be opened from here", f"You will find it at {path}"))
