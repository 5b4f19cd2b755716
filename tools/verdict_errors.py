"""Simulates figures whose truth is known, and counts how often the lab's verdicts are wrong when it keeps looking."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from math import inf, log
from random import Random
from statistics import median
from typing import NamedTuple

from game.playtest.intervals import difference
from game.playtest.match_result import Tally
from game.playtest.sequences import FIRST_LOOK, LATER_RISK, OPENING_RISK, Evidence, next_look

Row = tuple[Tally, ...]


class Kind(NamedTuple):
    draw: Callable[[Random, float], Row]
    """One seed under both sets, given the true B less A."""
    mean: float
    """Of set A."""
    margin: float
    share: bool = True


def _apart(one: Callable[[Random, float], Tally]) -> Callable[[Random, float], Row]:
    return lambda rng, gap: (one(rng, 0), one(rng, gap))


def _some_games(rng: Random, gap: float) -> Row:
    """It comes up in half of the seeds. Most of those fall alike under both sets, and a few come up in only one."""
    luck, comes_up = rng.random(), rng.random()
    again = luck if rng.random() < 0.7 else rng.random()
    return (luck < 0.75, 1) if comes_up < 0.5 else (0, 0), (again < 0.75 + gap, 1) if 0.05 < comes_up < 0.55 else (0, 0)


def _bunched(rng: Random, gap: float) -> Tally:
    notes = rng.choice((1, 2, 12))
    return notes * (rng.random() < 0.1 + gap), notes


def _many_notes(rng: Random, gap: float) -> Tally:
    """One note in ten, but a few matches go wholly one way."""
    return 8 if rng.random() < 0.01 + gap / 0.9 else sum(rng.random() < 0.1 for _ in range(8)), 8


def _geometric(rng: Random, gap: float) -> Tally:
    return int(rng.expovariate(log(1 + 1 / (4 + gap)))), 1


def _lognormal(rng: Random, gap: float) -> Tally:
    return int(rng.lognormvariate(-0.5, 1) * (5 + gap) + rng.random()), 1


KINDS = {
    "an even share": Kind(_apart(lambda rng, gap: (rng.random() < 0.5 + gap, 1)), 0.5, 0.05),
    "a share of some of the games": Kind(_some_games, 0.75, 0.05),
    "a rare share (1%)": Kind(_apart(lambda rng, gap: (rng.random() < 0.01 + gap, 1)), 0.01, 0.02),
    "a share that comes in bunches": Kind(_apart(_bunched), 0.1, 0.05),
    "a share of many notes, now and then all": Kind(_apart(_many_notes), 0.109, 0.03),
    "a skewed count": Kind(_apart(_geometric), 4, 0.5, False),
    "a very skewed count": Kind(_apart(_lognormal), 5, 1, False),
    "a rare, large count (20 in 2% of games)": Kind(
        _apart(lambda rng, gap: (20 * (rng.random() < 0.02 + gap / 20), 1)), 0.4, 0.4, False
    ),
    "steady in A, all or nothing in B": Kind(
        lambda rng, gap: ((1, 1), (20 * (rng.random() < 0.05 + gap / 20), 1)), 1, 0.4, False
    ),
}


def looks(kind: Kind, gap: float, rng: Random, most: int, sets: int = 2) -> Iterator[Evidence]:
    seeds, games = Counter[Row](), 0
    while (look := next_look(games)) <= most:
        seeds.update(kind.draw(rng, gap)[:sets] for _ in range(look - games))
        games = look
        yield Evidence.of(seeds)


def ever_different(kind: Kind, rng: Random, most: int) -> bool:
    """Equal sets, a plain run, and then Play more to the end. This figure alone takes all of the risk."""
    start = rng.getstate()
    first, second = zip(*(kind.draw(rng, 0) for _ in range(FIRST_LOOK)), strict=True)
    rng.setstate(start)
    plain = difference(first, second, kind.share)[1] <= OPENING_RISK
    return any(each.settled(LATER_RISK, 0) for each in looks(kind, 0, rng, most)) or plain


def ever_within(kind: Kind, rng: Random, most: int) -> bool:
    """The sets are a whole margin apart."""
    return any(each.settled(OPENING_RISK, kind.margin) == "within" for each in looks(kind, kind.margin, rng, most))


def ever_missed(kind: Kind, rng: Random, most: int) -> bool:
    """One set, whose interval leaves out the truth."""
    return any(abs(each.mean - kind.mean) > each.reach(OPENING_RISK) for each in looks(kind, 0, rng, most, sets=1))


def games_to_settle(kind: Kind, gap: float, rng: Random, most: int) -> float:
    right = "higher" if gap else "within"
    found = ((each.settled(OPENING_RISK, kind.margin), each.games) for each in looks(kind, gap, rng, most))
    return next((games if verdict == right else inf for verdict, games in found if verdict), inf)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.verdict_errors", description=__doc__)
    parser.add_argument("--runs", type=int, default=300, help="for each kind of figure (default: 300)")
    parser.add_argument("--games", type=int, default=4000, help="the most in a run (default: 4000)")
    asked = parser.parse_args()
    print(
        "Figure | Margin | Wrongly different | Wrongly within | One set missed | Games to find two margins | If equal"
    )
    for name, kind in KINDS.items():
        rng, cells = Random(name), [name, f"{kind.margin * 100:g} points" if kind.share else f"{kind.margin:g}"]
        for wrong in (ever_different, ever_within, ever_missed):
            cells.append(f"{sum(wrong(kind, rng, asked.games) for _ in range(asked.runs)) / asked.runs:.1%}")
        for gap in (2 * kind.margin, 0):
            cells.append(f"{median(games_to_settle(kind, gap, rng, 20_000) for _ in range(31)):,}")
        print(" | ".join(cells), flush=True)


if __name__ == "__main__":
    main()
