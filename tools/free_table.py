"""Times the free table with 1,000 loose cards at 1920x1080: `python -m tools.free_table`."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from game import Match, Move, new_match
from game.free.view import FreeView
from scenes.app import open_unseen
from scenes.autoplay.pilot import Pilot
from scenes.free.table import FreeTable
from scenes.table.session import Session

_DECKS, _CARDS, _ROUNDS = 20, 1000, 200
_times: dict[str, list[float]] = defaultdict(list)


@contextmanager
def _timed(what: str) -> Iterator[None]:
    start = time.process_time()
    yield
    _times[what].append(1000 * (time.process_time() - start))


def _laid_out() -> tuple[Match, list[int]]:
    """Half of them are face up."""
    match = new_match("free", 3, seed=1, setup={"decks": ["standard"] * _DECKS})
    match.play(Move("table", "stack", tuple(range(1, _DECKS + 1))))
    match.play(f"table spread 1 {_CARDS}")
    view = match.view()
    assert isinstance(view, FreeView)
    loose = [piece.id for piece in view.pieces.values() if piece.count == 1]
    match.play(Move("table", "flip", tuple(loose[::2])))
    return match, loose


def _time_moves(folder: Path) -> None:
    match, loose = _laid_out()
    session = Session(match, folder / "moves.taletop")
    session.save()
    for card in Random(1).sample(loose, _ROUNDS):
        with _timed("A move with its autosave"):
            session.play((Move("table", "move", (40, 40, card)),))


def _time_frames(folder: Path) -> None:
    (match, loose), pilot = _laid_out(), Pilot((1920, 1080))
    table = FreeTable(pilot.manager, Session(match, folder / "frames.taletop"), pilot.manager.quit)
    table.session.save()
    pilot.manager.show(table)
    pilot.picture()

    @contextmanager
    def frame(what: str) -> Iterator[None]:
        with _timed(what):
            yield
            pilot.manager.update(1 / 60)
            pilot.manager.draw(pilot.surface)

    for card in Random(1).sample(loose, _ROUNDS):
        piece = table.desk.view.pieces[card]
        x, y = table.desk.camera.to_screen(piece.x, piece.y)
        pilot.press((x, y))
        for step in range(1, 6):
            with frame("A frame of a drag"):
                pilot.point((x + 8 * step, y))
        with frame("The frame of the drop, with its move and autosave"):
            pilot.release((x + 12, y + 12))
        pilot.wait(1)


def main() -> None:
    open_unseen()
    with tempfile.TemporaryDirectory() as folder:
        _time_moves(Path(folder))
        _time_frames(Path(folder))
    for what, times in _times.items():
        times.sort()
        print(f"{what}: median {times[len(times) // 2]:.1f} ms, 99% under {times[len(times) * 99 // 100]:.1f} ms")


if __name__ == "__main__":
    main()
