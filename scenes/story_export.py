"""Story export: a match's story written as a web page, from the window and for `taletop story`."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import pygame

from game import BadFile, Match
from game.arbiter.replay import Replay
from game.core.own_cards import OwnCard
from game.registry import GAMES, rules_for
from game.stories import page_of, story_of
from game.story.page import STORY, FaceOf
from game.story.page import page_of as page_of_story
from game.story.parts import Look, Story
from scenes.cards import faces
from scenes.render import own_pictures, theme
from scenes.render.portraits import bust_of, colour_of
from scenes.storage import user_folder
from scenes.widgets import folder
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.waiting import Waiting, Wanted

T = TypeVar("T")

_CARD_PIXELS = 360
_TOLD_AT_ONCE = 600
"""The moves of a match whose story takes no longer than a blink. A longer one is worked out on a thread."""


def keep_story(manager: Manager, replay: Replay) -> None:
    keep, title = partial(_keep, manager, replay.game, replay.open), "Writing the story"

    def illustrate(story: Story) -> None:
        """A designer's cards are painted, which only the main thread may do."""
        keep(page_of_story(story, replay.rules, replay.open, _look_of, own_pictures.portable, face_of))

    if replay.game in GAMES:
        work_out(manager, replay, title, page_for, keep)
    else:
        work_out(manager, replay, title, story_of, illustrate)


def keep_long_story(manager: Manager, game: str, tell: Callable[[], Story]) -> None:
    """The story of several finished matches."""

    def page(wanted: Wanted) -> str | None:
        html = page_of_story(tell(), rules_for(game), True, _look_of, own_pictures.portable)
        return html if wanted() else None

    words = ("Writing the story", "Each game has a chapter.")
    Waiting(manager, words, page, partial(_keep, manager, game, True)).begin()


def write_story(match: Match, save: Path, page: Path) -> str:
    """Returns a line that says what was written. Raises BadFile."""
    if page.resolve().exists() and page.resolve().samefile(save):
        raise BadFile(f"{page} is the save itself. Give the story a name of its own, such as {save.stem}.html.")
    if page.suffix.lower() not in (".html", ".htm"):
        raise BadFile(f"A story is a web page, so its name must end in .html, and {page} does not.")
    STORY.check(page)
    STORY.write(page, page_for(Replay(match)).encode())
    return f"Wrote the story{'' if match.outcome else ' so far, with no secrets,'} to {page}"


def work_out(
    manager: Manager, replay: Replay, title: str, work: Callable[[Replay], T], then: Callable[[T], object]
) -> None:
    def unless_cancelled(wanted: Wanted) -> T | None:
        result = work(replay)
        return result if wanted() else None

    if replay.length <= _TOLD_AT_ONCE:
        then(work(replay))
    else:
        Waiting(manager, (title, f"This match had {replay.length:,} moves."), unless_cancelled, then).begin()


def page_for(replay: Replay, paint: FaceOf | None = None) -> str:
    return page_of(replay, _look_of, own_pictures.portable, paint or face_of)


def face_of(card: OwnCard) -> bytes:
    face = faces.picture_of(card, _CARD_PIXELS, True)
    (flat := pygame.Surface(face.size)).fill(theme.PARCHMENT)
    flat.blit(face)
    pygame.image.save(flat, file := io.BytesIO(), "jpg")
    return file.getvalue()


def _look_of(seat: str) -> Look:
    return Look(bust_of(seat), colour_of(seat))


def _keep(manager: Manager, game: str, whole: bool, html: str) -> None:
    page = user_folder.dated(user_folder.home() / "stories", game, ".html")
    try:
        STORY.write(page, html.encode())
    except BadFile as trouble:
        manager.push(Dialog(manager, "The story was not kept", f"{trouble} The game itself is not harmed."))
        return
    what = "It is one page" if whole else "It stops here, and gives away no secret. It is one page"
    answers = [
        Answer("Close"),
        Answer("Open the folder", partial(folder.open_file, manager, page.parent)),
        Answer("Read it", partial(folder.open_file, manager, page), "main"),
    ]
    manager.push(Dialog(manager, "The story is kept", f"{what}, to read, print or send to a friend: {page}", answers))
