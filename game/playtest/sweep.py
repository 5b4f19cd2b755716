"""A sweep: the same seeds under each value of one house rule, and every figure as a curve over those values."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from game.core.house_rules import spoken
from game.playtest import wording
from game.playtest.charts import Bar, Chart, Curve, bars_of
from game.playtest.match_result import GENERAL, MatchResult
from game.playtest.plan import Plan
from game.playtest.results import Figure, Results

ABOUT = "Whiskers and bands are 95% intervals, each taken alone. To test a difference, compare two sets."
_MOST_LINES = 6


class Sweep(NamedTuple):
    plan: Plan
    steps: Sequence[Results]
    """One for each value."""

    @classmethod
    def of(cls, plan: Plan, matches: Sequence[Sequence[MatchResult]]) -> Self:
        endings = {match.ending for side in matches for match in side}
        return cls(plan, [Results.of(plan.only(side), [each], endings) for side, each in enumerate(matches)])

    @property
    def rule(self) -> str:
        return self.plan.rules.house_rules[self.plan.swept].label

    @property
    def values(self) -> list[str]:
        return [spoken(each[self.plan.swept]) for each in self.plan.sets]

    @property
    def figures(self) -> dict[str, Figure]:
        """For their words. Each is as it came out under some one value."""
        return {key: figure for step in self.steps for key, figure in step.figures.items()}

    @property
    def heading(self) -> str:
        others = self.plan.only(0).changes(0).items()
        rules = self.plan.rules.house_rules
        fixed = [f"{rules[key].label}: {spoken(choice)}" for key, choice in others if key != self.plan.swept]
        return " · ".join([f"{self.rule}: {', '.join(self.values)}", *fixed])

    @property
    def extent(self) -> str:
        return f"{self.plan.table_in_words()} · {wording.extent(self.steps[0])}, for each value"

    @property
    def warnings(self) -> list[str]:
        said = [
            (value, each)
            for value, step in zip(self.values, self.steps, strict=True)
            for each in wording.warnings(step)
        ]
        return [*dict.fromkeys(it if it.startswith("Partial") else f"{self.rule} {value}: {it}" for value, it in said)]

    def sections(self) -> dict[str, list[Chart]]:
        families: dict[str, list[Figure]] = {}
        for figure in self.figures.values():
            families.setdefault(figure.family, []).append(figure)
        found: dict[str, list[Chart]] = {}
        for family, figures in families.items():
            section = "Overview" if family in GENERAL or self.plan.rules.engine else self.plan.rules.title
            metric = figures[0].metric
            for start in range(0, len(figures), _MOST_LINES):
                lines = {figure.group: self._points(figure.key) for figure in figures[start : start + _MOST_LINES]}
                title, help = metric.label + ", continued" * bool(start), metric.help.partition(" Point at a bar")[0]
                found.setdefault(section, []).append(Curve(title, help, metric.share, self.rule, self.values, lines))
        return found

    def _points(self, key: str) -> list[Bar]:
        return [
            bar._replace(side=side, tip=f"{self.rule} {self.values[side]}. {bar.tip}")
            for side, step in enumerate(self.steps)
            if key in step.figures
            for bar in bars_of(step, step.figures[key])
        ]
