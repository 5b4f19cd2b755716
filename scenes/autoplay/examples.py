"""Shots of the generic table, with each of the example games on it."""

from collections.abc import Iterator
from random import Random

from game import Match, new_match
from game.registry import examples
from game.session import Session
from scenes.autoplay.pilot import Pilot
from scenes.navigation import Navigator

_OPENING_MOVES = 9


def example_screens(pilot: Pilot, navigator: Navigator) -> Iterator[str]:
    """Each as the first player sees it a few moves in, as everybody does, and at its end."""
    for game in examples():
        match, rng = new_match(game, seed=1), Random(1)
        for _ in range(_OPENING_MOVES):
            _move(match, rng)
        while match.to_act not in (None, match.seats[0]):
            _move(match, rng)
        navigator.sit_down(Session(match))
        yield f"{game}-hand-over"
        pilot.go_through()
        yield f"{game}-turn"
        while not match.outcome:
            _move(match, rng)
        navigator.sit_down(Session(match))
        yield f"{game}-ending"
    pilot.go_through("menu", "Backdrop…")
    yield "taletop-backdrops"


def _move(match: Match, rng: Random) -> None:
    match.play(rng.choice(match.legal_moves()))
