"""Results of a run: a figure for each metric and, for two sets of house rules, a verdict on each difference."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import comb, inf
from typing import Literal, Self

from game.core.metrics import Metric
from game.core.words import capitalised
from game.playtest.card_effects import CardFigure, card_figures
from game.playtest.intervals import RISK, Estimate, difference, estimate, surviving
from game.playtest.match_result import (
    ENDINGS,
    GENERAL,
    NEVER_ENDED,
    SKILL,
    WINS,
    WORSE,
    MatchResult,
    Tally,
    skill_levels,
)
from game.playtest.move_use import MoveUse, move_uses, unused_moves
from game.playtest.plan import MOST_GAMES, USUAL_MARGIN, Goal, Plan, seat_name
from game.playtest.sequences import LATER_RISK, OPENING_RISK, Evidence

Verdict = Literal["higher", "lower", "within", "unsure", "noise", "same", "too_few"]
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_FEWEST_TO_COMPARE = 6
"""With fewer matches than this, even a change in every one of them could be chance."""


@dataclass(frozen=True)
class Figure:
    key: str
    metric: Metric
    group: str
    """In words, for a key of the form METRIC.GROUP."""
    estimates: tuple[Estimate | None, ...]
    """One for each set of house rules."""
    gloss: str = ""
    """What the group's name means, if the game says."""
    difference: Estimate | None = None
    p: float = 1
    verdict: Verdict = "too_few"
    picked: bool = False
    margin: float = 0
    """In the figure's own units."""
    more_games: int | None = None
    """About how many would settle it, if it is unsure and a run can hold that many."""

    @property
    def family(self) -> str:
        return self.key.partition(".")[0]

    @property
    def label(self) -> str:
        return f"{self.metric.label}: {self.group}" if self.group else self.metric.label

    @property
    def help(self) -> str:
        return self.gloss or self.metric.help

    @property
    def clear(self) -> bool:
        return self.verdict in ("higher", "lower")

    @property
    def settled(self) -> bool:
        return self.clear or self.verdict == "within"


@dataclass(frozen=True)
class Results:
    plan: Plan
    matches: Sequence[Sequence[MatchResult]]
    """For each set of house rules, in order of seed."""
    figures: dict[str, Figure]

    @classmethod
    def of(cls, plan: Plan, matches: Sequence[Sequence[MatchResult]], endings: Collection[str] = ()) -> Self:
        """Each of the `endings` is a figure, even if no match ended so."""
        keys = _keys(plan, matches) | {f"{ENDINGS}.{ending}" for ending in endings}
        figures = list(_figures(plan, matches, keys))
        if not plan.open_ended:
            doubtful = {each.key: each.p for each in figures if each.verdict in ("unsure", "noise")}
            clear = surviving(doubtful, OPENING_RISK)
            figures = [_confirmed(each) if each.key in clear else each for each in figures]
        return cls(plan, matches, {each.key: _judged(plan, matches, keys, each) for each in figures})

    @cached_property
    def cards(self) -> list[list[CardFigure]]:
        """For each set, ranked."""
        return [card_figures(self.plan.rules_on(side).meter.cards, each) for side, each in enumerate(self.matches)]

    @cached_property
    def uses(self) -> list[list[MoveUse]]:
        return [move_uses(self.plan.rules_on(side), each) for side, each in enumerate(self.matches)]

    def unused(self, side: int) -> list[MoveUse]:
        return unused_moves(self.uses[side], {*self.plan.rules_on(side).meter.cards})

    def favoured_seat(self, side: int) -> tuple[str, str] | None:
        """The players' seats that win most and least, if the gap is clear and their bots are alike."""
        seats = [*self.plan.bots][: self.plan.players]
        if len(seats) < 2 or self.games < _FEWEST_TO_COMPARE or len({self.plan.bots[seat] for seat in seats}) > 1:
            return None
        wins = {seat: [tally(match, f"{WINS}.{seat}") for match in self.matches[side]] for seat in seats}
        if not all(any(count for _, count in each) for each in wins.values()):
            return None
        best, *_, worst = sorted(seats, key=lambda seat: -sum(won for won, _ in wins[seat]))
        _, p = difference(wins[worst], wins[best], True)
        return (best, worst) if p <= RISK / comb(len(seats), 2) else None

    @property
    def picked(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.picked]

    @property
    def absent(self) -> list[str]:
        """The picks that never came up."""
        return absent_picks(self.plan, self.picked)

    @property
    def settled(self) -> bool:
        return not self.absent and all(figure.settled for figure in self.picked)

    @property
    def games(self) -> int:
        return len(self.matches[0])

    @property
    def partial(self) -> bool:
        return self.games < len(self.plan.seeds)

    def continued(self, more: int, goal: Goal | None = None) -> Plan:
        """The risk of a difference that has been shown is paid for, so it stands. Raises as `Plan.continued`."""
        shown = {key: figure.verdict == "higher" for key, figure in self.figures.items() if figure.clear}
        return replace(self.plan.continued(self.games, more, goal), shown=shown)

    def never_ended(self, side: int) -> list[int]:
        return [match.seed for match in self.matches[side] if match.ending == NEVER_ENDED]

    def values(self, side: int, key: str) -> dict[int, float]:
        """The average of each match that noted this, by seed."""
        tallies = ((match.seed, tally(match, key)) for match in self.matches[side])
        return {seed: total / count for seed, (total, count) in tallies if count}

    def unmeasured(self, side: int) -> list[str]:
        """The game's metrics that no match noted."""
        noted = {figure.family for figure in self.figures.values() if figure.estimates[side]}
        return [key for key in self.plan.rules_on(side).meter.metrics if key not in noted]


def picked_figures(plan: Plan, matches: Sequence[Sequence[MatchResult]]) -> list[Figure]:
    """As `Results.picked`, without the work of all the others."""
    keys = _keys(plan, matches)
    picked = _meant(plan.goal.picks if plan.goal else (), keys)
    return [_judged(plan, matches, keys, figure) for figure in _figures(plan, matches, picked)]


def absent_picks(plan: Plan, picked: Sequence[Figure]) -> list[str]:
    found = {name for figure in picked for name in (figure.key, figure.family)}
    return [pick for pick in (plan.goal.picks if plan.goal else ()) if pick not in found]


def tally(match: MatchResult, key: str) -> Tally:
    if key.startswith(f"{ENDINGS}."):
        return int(key == f"{ENDINGS}.{match.ending}"), 1
    return match.tallies.get(key, (0, 0))


def group_name(plan: Plan, group: str) -> str:
    if group not in plan.bots:
        return capitalised(group.replace("_", " "))
    return seat_name(group) if len(set(plan.bots.values())) == 1 else f"{seat_name(group)}, {plan.bots[group]}"


def _keys(plan: Plan, matches: Sequence[Sequence[MatchResult]]) -> set[str]:
    """An ending that was picked is a figure even if no match has ended so."""
    keys = {key for side in matches for match in side for key in (*match.tallies, f"{ENDINGS}.{match.ending}")}
    return keys | {pick for pick in (plan.goal.picks if plan.goal else ()) if pick.startswith(f"{ENDINGS}.")}


def _meant(picks: Collection[str], keys: Collection[str]) -> set[str]:
    families = {pick for pick in picks if pick not in keys}
    return {key for key in keys if key in picks or key.partition(".")[0] in families}


def _judged(plan: Plan, matches: Sequence[Sequence[MatchResult]], keys: Collection[str], figure: Figure) -> Figure:
    """With the verdict of its confidence sequence if the run is open-ended, and what would settle it if unsure."""
    figure = replace(figure, picked=bool(plan.goal and figure.key in _meant(plan.goal.picks, keys)))
    wanted = figure.picked or figure.verdict == "unsure" or (plan.open_ended and plan.compares)
    if not (wanted and _enough(figure) and (first := figure.estimates[0])):
        return figure
    share, foretold = figure.metric.share, _meant(plan.foretold, keys)
    risk = OPENING_RISK / len(foretold) if figure.key in foretold else LATER_RISK / len(keys)
    margin = (plan.goal.margin if plan.goal else USUAL_MARGIN) / 100 * (1 if share else max(1, abs(first.mean)))
    rows = zip(*([tally(match, figure.key) for match in side] for side in matches), strict=True)
    evidence = Evidence.of(Counter(rows))
    if plan.open_ended:
        most = 1 if share else inf
        if not plan.compares:
            figure = replace(figure, estimates=(evidence.interval(risk, 0 if first.low >= 0 else -inf, most),))
        elif evidence.mean and plan.shown.get(figure.key) == (higher := evidence.mean > 0):
            gap = evidence.interval(risk, *((0, most) if higher else (-most, 0)))
            return _confirmed(replace(figure, difference=gap, margin=margin))
        else:
            figure = replace(figure, difference=evidence.interval(risk, -most, most))
        if (figure.picked or figure.verdict != "same") and (verdict := evidence.settled(risk, margin)):
            return replace(figure, verdict=verdict, margin=margin)
    if figure.picked or figure.verdict == "unsure":
        more_games = evidence.more_games(risk, margin, MOST_GAMES)
        return replace(figure, verdict="unsure", margin=margin, more_games=more_games)
    return figure


def _enough(figure: Figure) -> bool:
    return all(each and each.matches >= _FEWEST_TO_COMPARE for each in figure.estimates)


def _figures(plan: Plan, matches: Sequence[Sequence[MatchResult]], keys: Collection[str]) -> Iterator[Figure]:
    metrics = GENERAL | {
        key: it for side in range(len(matches)) for key, it in plan.rules_on(side).meter.metrics.items()
    }
    for family in [*metrics, *sorted({key.partition(".")[0] for key in keys} - metrics.keys())]:
        metric = metrics.get(family, Metric(group_name(plan, family), ""))
        related = [_figure(plan, matches, key, metric) for key in sorted(keys) if key.partition(".")[0] == family]
        yield from _in_order(plan, [figure for figure in related if any(figure.estimates)])


def _figure(plan: Plan, matches: Sequence[Sequence[MatchResult]], key: str, metric: Metric) -> Figure:
    tallies = [[tally(match, key) for match in side] for side in matches]
    estimates = tuple(estimate(side, metric.share) for side in tallies)
    family, _, group = key.partition(".")
    gloss = _gloss(plan, group) if family == ENDINGS else ""
    name = _skill_name(plan, key) if family == SKILL else group_name(plan, group)
    figure = Figure(key, metric, name, estimates, gloss)
    if not (plan.compares and _enough(figure)):
        return figure
    gap, p = difference(tallies[0], tallies[1], metric.share)
    verdict: Verdict = "same" if tallies[0] == tallies[1] else "unsure" if p <= RISK else "noise"
    return replace(figure, difference=gap, p=p, verdict=verdict)


def _skill_name(plan: Plan, key: str) -> str:
    levels = skill_levels(plan)
    return f"{levels[key].title()} wins against {levels[WORSE]}"


def _gloss(plan: Plan, ending: str) -> str:
    if ending == NEVER_ENDED:
        return f"The match was stopped after {plan.move_cap:,} moves, with no winner."
    return plan.rules.meter.endings.get(ending, "")


def _confirmed(figure: Figure) -> Figure:
    return replace(figure, verdict="higher" if figure.difference and figure.difference.mean > 0 else "lower")


def _in_order(plan: Plan, related: list[Figure]) -> list[Figure]:
    """The whole before its groups; seats as they sit, numbered groups by number, and any others largest first."""
    seats = list(plan.bots)

    def place(figure: Figure) -> tuple[bool, list[int], float]:
        group = figure.key.partition(".")[2]
        if figure.family == WINS:
            return True, [seats.index(group)], 0
        if group.lower() in _ORDINALS:
            return True, [_ORDINALS.index(group.lower())], 0
        largest = max(each.mean for each in figure.estimates if each)
        return bool(group), [int(digits) for digits in re.findall(r"\d+", group)], -largest

    return sorted(related, key=place)
