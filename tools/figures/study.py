"""Figures measured over many games, beside what a rough model of the rules expects."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from statistics import mean

Sample = tuple[str, float]


@dataclass(frozen=True)
class Study:
    title: str
    play: Callable[[int], list[Sample]]
    """Plays the game with that seed, and gives what it adds to each figure."""
    expected: Mapping[str, str]
    """By figure. One that ends in % is measured as a percentage."""
    averages: Mapping[str, Callable[[list[float]], float]] = field(default_factory=dict)
    """For any figure that is not the mean of its samples."""

    def report(self, pool: Executor, games: int) -> None:
        print(f"{self.title}\n  {'Figure':26}Measured  Expected")
        samples = [sample for game in pool.map(self.play, range(games), chunksize=10) for sample in game]
        for figure, expected in self.expected.items():
            values = [value for name, value in samples if name == figure]
            average = self.averages.get(figure, mean)
            shape = ".1%" if expected.endswith("%") else ".1f"
            print(f"  {figure:26}{format(average(values), shape) if values else 'none':>8}  {expected:>8}")
