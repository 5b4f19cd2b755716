"""Frames while dragging: on each game's busiest tables, and late in a very long match."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from statistics import median

from game import Move, load_match
from game.registry import GAMES
from game.session import Session
from scenes.storage import user_folder
from tools.benchmark.driver import FULL_HD, ULTRA_HD, Drag, window
from tools.benchmark.figures import Figure, Options, nearly_worst
from tools.benchmark.tables import Script, busiest, drags, script_of

BUDGET = {FULL_HD: 5, ULTRA_HD: 16}
"""Milliseconds for a frame."""
UNDER_STRAIN = 8
"""The same in a very long match, or among very many cards."""
_SEED, _DRAGS, _TIMES_AS_LONG = 1, 16, 10


def figures_of(what: str, drags: Sequence[Drag], budget: float) -> Iterator[Figure]:
    frames = [frame for drag in drags for frame in chain(*drag)]
    yield nearly_worst(f"{what}: every frame of a drag, with its drop and autosave", frames, budget)
    yield Figure("    the slowest frame of a drop, median", 1000 * median(max(each.dropping) for each in drags), "ms")
    yield Figure("    frames until a drop is wholly shown, median", median(len(each.dropping) for each in drags), "")


def _at(size: tuple[int, int], options: Options) -> Iterator[Figure]:
    with window(size, options) as driver:
        for game, rules in GAMES.items():
            script = script_of(game, _SEED)
            frames = drags(driver, script, busiest(driver, script, options.times(_DRAGS)))
            yield from figures_of(rules.title, frames, BUDGET[size])


at_full_hd, at_ultra_hd = partial(_at, FULL_HD), partial(_at, ULTRA_HD)


def in_a_long_match(options: Options) -> Iterator[Figure]:
    with window(FULL_HD, options) as driver:
        for game, rules in GAMES.items():
            usual = script_of(game, _SEED)
            long = _drawn_out(usual)
            session, moves = Session(long.after(0), user_folder.new_save(game)), []
            for move in long.moves:
                moves.append(options.seconds(partial(session.play, (move,))))
            late = moves[-len(usual.moves) :]
            yield nearly_worst(f"{rules.title}, {len(moves):,} moves: a move and its autosave", late, UNDER_STRAIN)
            added = len(long.moves) - len(usual.moves)
            frames = drags(
                driver, long, [moment + added for moment in busiest(driver, usual, options.times(_DRAGS // 2))]
            )
            yield from figures_of(rules.title, frames, UNDER_STRAIN)
            growth = _loading(long, options) / _loading(usual, options)
            yield Figure(f"{rules.title}: loading, against the usual match", growth, "times", _TIMES_AS_LONG)


def _drawn_out(script: Script) -> Script:
    """The rules end a match, so it is lengthened by lines of story, told before its first move."""
    seat, count = script.moves[0].seat, (_TIMES_AS_LONG - 1) * len(script.moves)
    lines = [Move(seat, "say", (f"The road went on, and this was day {day} of it.",)) for day in range(count)]
    return script._replace(moves=[*lines, *script.moves])


def _loading(script: Script, options: Options) -> float:
    session = Session(script.after(0), path := user_folder.new_save(script.game))
    for move in script.moves:
        session.play((move,))
    return min(options.seconds(partial(load_match, path)) for _ in range(options.times(5)))
