"""A saved game in a line or two, from what everybody knows of it."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from game import BadFile, load_match
from game.core.words import listed
from game.registry import rules_for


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
        status = path.stat()
        return _summary(path, status.st_mtime, status.st_size)
    except (BadFile, OSError) as trouble:
        return Summary(path, "Cannot be opened", str(trouble))


@lru_cache(maxsize=32)
def _summary(path: Path, written: float, length: int) -> Summary:
    """A save is read again only when its time or its length has changed."""
    match, saved = load_match(path), datetime.fromtimestamp(written)
    view = match.view()
    return Summary(
        path,
        heading=f"{rules_for(match.game).title} · {view.outcome.title if view.outcome else view.chapter}",
        detail=listed(seat.name for seat in view.seats),
        seats=match.seats,
        finished=view.outcome is not None,
        when=f"{saved.day} {saved:%B %Y, %H:%M}",
        game=match.game,
    )
