"""Which layouts' files may be read. A save names its map, and the save may be anybody's."""

from contextlib import suppress
from pathlib import Path

from pygame import Surface

from game import BadFile
from game.files.disk import fingerprint
from game.free.mat import Mat
from scenes.free.file_kinds import LAYOUTS
from scenes.free.layouts import SUFFIX, backdrop_of, open_layout
from scenes.storage import deck_sources


def remember(path: Path) -> None:
    """The user has chosen this. If that cannot be noted, they are asked when a save names it."""
    with suppress(BadFile):
        deck_sources.adopt(path, None)


def may_read(mat: Mat) -> bool:
    return _is_ours(mat) and _is_here(mat)


def awaits_leave(mat: Mat) -> bool:
    return _is_here(mat) and not _is_ours(mat)


def backdrop_for(mat: Mat) -> Surface | None:
    """None if its file has gone, cannot be used, or was never chosen."""
    try:
        return backdrop_of(open_layout(Path(mat.file)).shown) if may_read(mat) else None
    except BadFile:
        return None


def _is_ours(mat: Mat) -> bool:
    listed = (str(path.resolve()) for path in (LAYOUTS.example, *LAYOUTS.files()))
    return bool(mat.file) and (mat.file in listed or deck_sources.was_chosen(mat.file))


def _is_here(mat: Mat) -> bool:
    # A save from somebody else must not make this computer call on a network share.
    shared = mat.file.replace("\\", "/").startswith("//")
    return not shared and Path(mat.file).suffix.lower() == SUFFIX and fingerprint(Path(mat.file)) is not None
