"""The free table with 1,000 loose cards in sight, half of them face up."""

import statistics
from collections.abc import Iterator
from functools import partial
from random import Random

from game import Match, Move, new_match
from game.free.view import FreeView
from game.session import Session
from scenes.free.table import FreeTable
from scenes.storage import user_folder
from tools.benchmark.dragging import UNDER_STRAIN, figures_of
from tools.benchmark.driver import FULL_HD, window
from tools.benchmark.figures import Figure, Options, nearly_worst

_DECKS, _CARDS = 20, 1000


def measure(options: Options) -> Iterator[Figure]:
    with window(FULL_HD, options) as driver:
        (match, loose), rng = _laid_out(), Random(1)
        session = Session(match, user_folder.new_save(match.game))
        session.saver.save()
        moves = [Move("table", "move", (40, 40, card)) for card in rng.sample(loose, options.times(200))]
        seconds = [options.seconds(partial(session.play, (move,))) for move in moves]
        yield nearly_worst("1,000 cards: a move and its autosave", seconds, UNDER_STRAIN)

        table = driver.navigator.begin(_laid_out()[0])
        assert isinstance(table, FreeTable)
        driver.rest(20)
        frames = []
        for card in rng.sample(loose, options.times(40)):
            piece = table.controller.view.pieces[card]
            x, y = table.controller.camera.to_screen(piece.x, piece.y)
            frames.append(driver.drag((x, y), (x + 40, y + 12)))
            driver.rest(1)
        assert table.session.changes == len(frames), "A drop made no move."
        yield from figures_of("1,000 cards", frames, UNDER_STRAIN)
        steps = [driver.frame(partial(table.controller.zoom, way)) for way in (1, -1) for _ in range(options.times(6))]
        yield Figure("1,000 cards: a step of zoom, median", 1000 * statistics.median(steps), "ms")


def _laid_out() -> tuple[Match, list[int]]:
    match = new_match("free", 3, seed=1, setup={"decks": ["standard"] * _DECKS})
    match.play(Move("table", "stack", tuple(range(1, _DECKS + 1))))
    match.play(f"table spread 1 {_CARDS}")
    view = match.view()
    assert isinstance(view, FreeView)
    loose = [piece.id for piece in view.pieces.values() if piece.count == 1]
    match.play(Move("table", "flip", tuple(loose[::2])))
    return match, loose
