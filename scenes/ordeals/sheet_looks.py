"""Portraits of sheets that are not yet at a table, whose pictures may still be paths in the Referee's own file."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from game import BadFile
from game.files import pictures
from game.ordeals.content import FILE, Sheet
from game.ordeals.looks import hero_look, look_of
from game.story.parts import Look
from scenes.storage import user_folder


def picture_key(picture: str) -> str:
    """Raises BadFile."""
    if not picture or pictures.has(picture):
        return picture
    return pictures.read_beside(user_folder.content_file(FILE.game), picture)


def sheet_look(sheet: Sheet, foes: Iterable[Sheet] | None = None) -> Look | None:
    """Among `foes`, even a hero's sheet is one of the Referee's."""
    with suppress(BadFile):
        sheet = replace(sheet, picture=picture_key(sheet.picture))
    return hero_look(sheet) if foes is None and sheet.role == "hero" else look_of(sheet, foes or ())
