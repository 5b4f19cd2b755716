"""A saved game in a line or two, from what everybody knows of it."""

from dataclasses import dataclass
from datetime import datetime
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
        match = load_match(path)
        saved = datetime.fromtimestamp(path.stat().st_mtime)
    except (BadFile, OSError) as trouble:
        return Summary(path, "Cannot be opened", str(trouble))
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
