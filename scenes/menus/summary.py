"""A saved game in a line or two, from what everybody knows of it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

import msgspec

from game import BadFile
from game.core.words import listed
from game.files.disk import Fingerprint, fingerprint, previous_of
from game.matches import open_save
from game.registry import rules_for
from scenes import library


@dataclass(frozen=True)
class Summary:
    path: Path
    heading: str
    detail: str
    seats: tuple[str, ...] = ()
    finished: bool = False
    when: str = ""
    game: str = ""

    @property
    def damaged(self) -> bool:
        return not self.seats


def summarise(path: Path) -> Summary:
    try:
        return _summary(path, library.last_saved(path), fingerprint(previous_of(path)))
    except BadFile as trouble:
        return Summary(path, "Cannot be opened", str(trouble))


def latest_unfinished() -> Summary | None:
    """The game to continue. If the very latest save cannot be opened it is that, so that its loss is not hidden."""
    saves = {path: library.last_saved(path) for path in library.saved_games()}
    known = _known_finished()
    finished = {path.name: saved for path, saved in saves.items() if known.get(path.name) == saved}
    latest = None
    for index, (path, saved) in enumerate(saves.items()):
        if path.name in finished:
            continue
        summary = summarise(path)
        if summary.finished:
            finished[path.name] = saved
        elif index == 0 or not summary.damaged:
            latest = summary
            break
    if finished != known:
        with suppress(OSError, UnicodeError):
            library.finished_list().parent.mkdir(exist_ok=True)
            library.finished_list().write_bytes(msgspec.json.encode(finished))
    return latest


def _known_finished() -> dict[str, Fingerprint]:
    """A finished game is read once, and not at every launch."""
    try:
        return msgspec.json.decode(library.finished_list().read_bytes(), type=dict[str, Fingerprint])
    except (OSError, ValueError, msgspec.MsgspecError):
        return {}


@lru_cache(maxsize=32)
def _summary(path: Path, own: Fingerprint, previous: Fingerprint | None) -> Summary:
    """A save is read again only when one of its copies has changed."""
    opened, saved = open_save(path), datetime.fromtimestamp(own.written / 1e9)
    match = opened.match
    view = match.view()
    return Summary(
        path,
        heading=f"{rules_for(match.game).title} · {view.outcome.title if view.outcome else view.chapter}",
        detail=listed(seat.name for seat in view.seats) + ". Damaged, but it can be opened." * bool(opened.damage),
        seats=match.seats,
        finished=view.outcome is not None,
        when=f"{saved.day} {saved:%B %Y, %H:%M}",
        game=match.game,
    )
