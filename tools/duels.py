"""Plays one bot against others in a game that is written with `game.authoring`, and prints how often it wins."""

import argparse
import time
from random import Random
from typing import Any, NamedTuple

from game import new_match
from game.core.bots import LEVELS
from game.core.rules import Rules
from game.playtest.intervals import estimate
from game.registry import find_game


class Duel(NamedTuple):
    won: bool
    """Outright: a shared win does not count."""
    slowest: float
    """Of the bot's moves, in seconds of CPU time."""


def duel(rules: Rules[Any], level: str, rival: str, players: int, seed: int) -> Duel:
    """The bot's seat goes round with the seed, and the `rival` level has all the others."""
    match, rng, slowest = new_match(rules, players, seed), Random(seed), 0.0
    own, bot, other = match.seats[seed % players], rules.bot(level), rules.bot(rival)
    while (outcome := match.outcome) is None:
        seat, start = match.to_act, time.thread_time()
        advice = (bot if seat == own else other).choose(match.view(seat), match.legal_moves(), rng)
        if seat == own:
            slowest = max(slowest, time.thread_time() - start)
        match.play(advice.move)
    return Duel(outcome.winners == (own,), slowest)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.duels", description=__doc__)
    parser.add_argument("game", help="an example's key, or a game's folder")
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("rival", choices=LEVELS)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    asked = parser.parse_args(arguments)
    rules, seeds = find_game(asked.game), range(asked.seed, asked.seed + asked.games)
    duels = [duel(rules, asked.level, asked.rival, asked.players, seed) for seed in seeds]
    wins = sum(each.won for each in duels)
    share = estimate([(each.won, 1) for each in duels], share=True)
    assert share
    print(
        f"{rules.title}, {asked.players} players: {asked.level} beat {asked.rival} in {wins} of {len(duels)} games "
        f"(95% interval {share.low:.0%} to {share.high:.0%}). "
        f"Its slowest move took {max(it.slowest for it in duels):.2f} s, "
        f"and all the games {time.process_time():.0f} s."
    )


if __name__ == "__main__":
    main()
