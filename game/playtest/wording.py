"""Wording of figures, the same in the terminal, the window and the report."""

from math import ceil, floor

from game.core.words import counted, listed
from game.playtest.intervals import Estimate
from game.playtest.plan import SET_NAMES
from game.playtest.results import Figure, Results, Verdict

VERDICTS: dict[Verdict, str] = {
    "higher": "Higher in B",
    "lower": "Lower in B",
    "unsure": "Unsure: play more",
    "noise": "Within noise",
    "same": "Same in every match",
    "too_few": "Too few to tell",
}
ABOUT_INTERVALS = "Brackets, whiskers and bands are 95% intervals."
ABOUT_VERDICTS = (
    "“Higher” and “lower” allow for how many figures are compared at once. "
    "“Unsure” would pass alone, but not among so many."
)


def amount(value: float, share: bool) -> str:
    return f"{value:.1%}" if share else _plain(value, _decimals(value))


def mean(estimate: Estimate | None, share: bool) -> str:
    return amount(estimate.mean, share) if estimate else "none"


def interval(estimate: Estimate | None, share: bool) -> str:
    if estimate is None:
        return ""
    if estimate.matches == 1 and not share:
        return "(one match)"
    scale, decimals = (100, 1) if share else (1, _decimals(estimate.mean))
    low, high = _ends(estimate, scale, decimals)
    return f"({_plain(low, decimals)} to {_plain(high, decimals)})"


def in_full(estimate: Estimate | None, share: bool) -> str:
    return f"{mean(estimate, share)} {interval(estimate, share)}".strip()


def gap(figure: Figure) -> str:
    """B less A. A difference between shares is in percentage points."""
    if not (found := figure.difference):
        return ""
    share = figure.metric.share
    largest = max(abs(each.mean) for each in figure.estimates if each)
    scale, decimals = (100, 1) if share else (1, _decimals(largest))
    values = (found.mean * scale, *_ends(found, scale, decimals))
    middle, low, high = (f"{value:+z,.{decimals}f}" if round(value, decimals) else "0" for value in values)
    return f"{middle}{' pts' * share} ({low} to {high})"


def extent(results: Results) -> str:
    """How many matches, on which seeds."""
    plan, first = results.plan, results.plan.seeds.start
    games = f"{results.games:,} {'game' if results.games == 1 else 'games'}{' for each set' * plan.compares}"
    seeds = f"seed {first}" if results.games == 1 else f"seeds {first} to {first + results.games - 1}"
    return f"{games}, {seeds}"


def warnings(results: Results) -> list[str]:
    plan, said = results.plan, []
    if results.partial:
        said.append(f"Partial: stopped after {results.games:,} of {len(plan.seeds):,} games.")
    for side in range(len(plan.sets)):
        if stuck := results.never_ended(side):
            which = f" of set {SET_NAMES[side]}" * plan.compares
            said.append(f"{counted(len(stuck), 'match', 'matches')}{which} never ended in {plan.move_cap:,} moves.")
    return said


def conclusion(results: Results) -> str:
    clear = sum(figure.clear for figure in results.figures.values())
    differ = "differs" if clear < 2 else "differ"
    return f"{clear or 'None'} of the {len(results.figures)} figures {differ} by more than noise."


def unmeasured(results: Results) -> str:
    metrics = results.plan.rules.meter.metrics
    never = [key for key in metrics if all(key in results.unmeasured(side) for side in range(len(results.matches)))]
    return f"Never came up: {listed(metrics[key].label for key in never)}." if never else ""


def _ends(estimate: Estimate, scale: int, decimals: int) -> tuple[float, float]:
    """Rounded outwards if they would otherwise read the same, as though there were no doubt."""
    low, high, steps = estimate.low * scale, estimate.high * scale, 10**decimals
    if round(low, decimals) != round(high, decimals):
        return low, high
    return floor(low * steps) / steps, ceil(high * steps) / steps


def _decimals(value: float) -> int:
    return 0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2


def _plain(value: float, decimals: int) -> str:
    return f"{value:z,.{decimals}f}"
