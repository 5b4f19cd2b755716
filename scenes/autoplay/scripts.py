"""Seeded games for the pilot to repeat: their moments that are worth a picture, and the self-test."""

import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random

from game import Match, Move, load_match, new_match
from game.core.seats import EVERYTHING
from game.matches import use_our_words
from game.registry import GAMES, rules_for
from game.session import Session
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.autoplay.shot_lists import shot_list
from scenes.navigation import Navigator

_HALF_A_GESTURE = ("call", "decline", "done", "leave")
"""One gesture makes these and the move after, so nobody can cut in between."""
_WHIM = 0.12
_SEED = 1


def play_out(match: Match, seed: int, whim: float = 0.1) -> list[Move]:
    """Finish `match` and return its moves. A `whim` share of them are at random, in or out of turn."""
    rng, bot = Random(seed), rules_for(match.game).sensible
    moves: list[Move] = []
    while match.outcome is None:
        if rng.random() < whim and not (moves and moves[-1].verb in _HALF_A_GESTURE):
            anybody = dict.fromkeys([match.to_act, *match.seats])
            move = rng.choice([move for seat in anybody for move in match.legal_moves(seat)])
        else:
            move = bot.choose(match.view(match.to_act), match.legal_moves(), rng).move
        match.play(move)
        moves.append(move)
    return moves


def dealt(game: str, players: Sequence[str] | int, host: str, seed: int = 0, our_words: bool = True) -> Match:
    """Every fourth seed is one of the game's showcases. Asking for `our_words` is a move, and so ends the set-up."""
    showcases, role = shot_list(game).showcases, GAMES[game].host
    showcase = showcases[seed // 4 % len(showcases)] if seed % 4 == 3 else {}
    setup = showcase.get("setup", {}) | ({role: host} if role else {})
    match = new_match(game, players, seed, showcase.get("house_rules"), setup)
    if our_words:
        use_our_words(match)
    return match


@cache
def script(game: str, players: int, seed: int) -> tuple[list[Move], list[str | None]]:
    """A whole game's moves, and the name of the screen before each one and after the last."""
    moves, match = play_out(dealt(game, players, "Sam", seed), seed, _WHIM), dealt(game, players, "Sam", seed)
    name_of = shot_list(game).screen_name
    names = [name_of(match.view(match.sitting))]
    for move in moves:
        match.play(move)
        names.append(name_of(match.view(match.sitting)))
    return moves, names


def moments(
    game: str, players: Sequence[str], host: str, seeds: range, only: Sequence[str] = (), again: bool = False
) -> Iterator[tuple[str, Session, Sequence[Move]]]:
    """The first moment of each name, or with `again` every one: its name, the game, and the moves still to come."""
    seen: set[str] = set()
    for seed in seeds:
        moves, names = script(game, len(players), seed)
        session, played = Session(dealt(game, players, host, seed)), 0
        for index, name in enumerate(names):
            if name and (again or name not in seen) and (not only or name in only):
                for move in moves[played:index]:
                    session.play((move,))
                played = index
                seen.add(name)
                yield name, session, moves[index:]
        if only and not again and seen >= set(only):
            return


def selftest(game: str) -> str:
    """Play a game by mouse, and give a line of report. Raises Stuck if the table or its autosave goes astray."""
    expected = new_match(game, seed=_SEED)
    moves = play_out(expected, _SEED) if game in GAMES else play_out(expected, _SEED, whim=1)
    pilot = Pilot((1280, 720))
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder) / "selftest.taletop"
        Navigator(pilot.manager).sit_down(Session(new_match(game, seed=_SEED), save))
        table = pilot.table
        pilot.play(moves, before_each=lambda _: pilot.manager.draw(pilot.surface))
        pilot.picture()
        if table.view != expected.view(EVERYTHING):
            raise Stuck("The game on the table ended differently from the same moves with no window.")
        if table.session.trouble or load_match(save).view(EVERYTHING) != table.view:
            raise Stuck(table.session.trouble or "The autosave differs from the game on the table.")
    assert expected.outcome
    return f"{rules_for(game).title}: {len(moves)} moves by mouse, ending in '{expected.outcome.title}'. All is well."
