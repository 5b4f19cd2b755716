"""Wording of figures, the same in the terminal, the window and the report."""

from collections import Counter
from math import ceil, floor

from game.core.words import counted, listed
from game.playtest.intervals import Estimate
from game.playtest.match_result import BETTER, WINS, WORSE, skill_levels
from game.playtest.plan import MOST_GAMES, SET_NAMES, seat_name
from game.playtest.results import Figure, Results, Verdict

VERDICTS: dict[Verdict, str] = {
    "higher": "Higher in B",
    "lower": "Lower in B",
    "within": "Within the margin",
    "unsure": "Unsure",
    "noise": "Within noise",
    "same": "Same in every match",
    "too_few": "Too few to tell",
}
_MEANINGS: dict[Verdict, str] = {
    "higher": "Set B really gives more of this. Luck would hardly do that, even among so many figures.",
    "lower": "Set B really gives less of this. Luck would hardly do that, even among so many figures.",
    "within": "If the sets differ in this at all, it is by less than {margin}.",
    "unsure": "It could still be luck. The games to go are a guess at showing a difference, or none beyond {margin}.",
    "noise": "Luck could do this much. That does not show that the sets are alike: B less A says how far apart they "
    "could still be.",
    "same": "Both sets gave the same on every seed so far.",
    "too_few": "It came up in fewer than six matches of a set.",
}
_MEANINGS_ALONE: dict[Verdict, str] = {
    "within": "The true figure is within {margin} of this one.",
    "unsure": "The true figure could still be more than {margin} from this one.",
    "too_few": "It came up in fewer than six matches.",
}
_COUNTED: dict[tuple[Verdict, ...], tuple[str, str]] = {
    ("higher", "lower"): ("differs", "differ"),
    ("within",): ("is within the margin", "are within the margin"),
    ("unsure",): ("is unsure", "are unsure"),
    ("noise",): ("may or may not differ", "may or may not differ"),
    ("same",): ("has matched on every seed so far", "have matched on every seed so far"),
    ("too_few",): ("came up too seldom to tell", "came up too seldom to tell"),
}


def about_intervals(results: Results) -> str:
    plan = results.plan
    wider = "B less A" if plan.compares and plan.open_ended else "a picked figure" if plan.goal else ""
    return "Brackets, whiskers and bands are 95% intervals" + f", and wider for {wider}" * bool(wider) + "."


def about_verdicts(results: Results) -> str:
    plan = results.plan
    said = f"Verdicts allow for how many figures there are{', and for looking again and again' * plan.open_ended}."
    if plan.goal:
        said += (
            f" The margin is {plan.goal.margin:g} points for a share, and {plan.goal.margin:g}% of any other figure."
        )
    return said


def verdict(figure: Figure) -> str:
    """Nothing, for a figure of one set that nobody asked to have settled."""
    if len(figure.estimates) == 1 and not figure.picked:
        return ""
    if figure.verdict == "within":
        return f"Within {margin(figure)}"
    if figure.verdict != "unsure":
        return VERDICTS[figure.verdict]
    if figure.more_games == 0:
        return f"Unsure, but within {margin(figure)}"
    return f"Unsure: about {figure.more_games:,} more games" if figure.more_games else "Unsure: too close to settle"


def meaning(figure: Figure) -> str:
    """Of its verdict."""
    meanings = _MEANINGS if len(figure.estimates) > 1 else _MEANINGS_ALONE
    return meanings[figure.verdict].format(margin=margin(figure)) if verdict(figure) else ""


def margin(figure: Figure) -> str:
    return f"±{figure.margin * 100:g} pts" if figure.metric.share else f"±{amount(figure.margin, False)}"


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
    if unsettled := sum(not figure.settled for figure in results.picked):
        left = counted(unsettled, "picked figure")
        said.append(f"{'Partial: stopped' if results.partial else 'Stopped'} with {left} not yet settled.")
    elif results.partial and results.settled and len(plan.seeds) == MOST_GAMES:
        said.append(f"Partial: stopped after {results.games:,} games.")
    elif results.partial:
        said.append(f"Partial: stopped after {results.games:,} of {len(plan.seeds):,} games.")
    if results.absent:
        said.append(f"Picked, but never came up: {listed(results.absent)}.")
    for side in range(len(plan.sets)):
        if stuck := results.never_ended(side):
            which = f" of set {SET_NAMES[side]}" * plan.compares
            said.append(f"{counted(len(stuck), 'match', 'matches')}{which} never ended in {plan.move_cap:,} moves.")
    return said


def headlines(results: Results) -> list[str]:
    """A sentence for each set in which a seat has a clear advantage."""
    said = []
    for side in range(len(results.matches)):
        if seats := results.favoured_seat(side):
            most, least = (mean(results.figures[f"{WINS}.{seat}"].estimates[side], True) for seat in seats)
            best, worst = map(seat_name, seats)
            where = f" in set {SET_NAMES[side]}" * results.plan.compares
            said.append(f"{best} has a clear advantage{where}: it wins {most}, and {worst} wins {least}.")
    return said


def about_skill(results: Results) -> str:
    if BETTER not in results.figures:
        return ""
    better, worse = (skill_levels(results.plan)[key] for key in (BETTER, WORSE))
    return (
        f"Skill: one seat plays some deals with a {better} bot and again with a {worse} one, against {worse} bots. "
        "The wider the gap, the more skill matters."
    )


def conclusion(results: Results) -> str:
    """It only counts the rows, so that it cannot claim more than they do. Nothing, if no row has a verdict."""
    verdicts = Counter(figure.verdict for figure in results.figures.values() if verdict(figure))
    counts = {words: sum(verdicts[each] for each in kinds) for kinds, words in _COUNTED.items()}
    parts = [f"{count} {words[count > 1]}" for words, count in counts.items() if count]
    whole = counted(verdicts.total(), "figure" if results.plan.compares else "picked figure")
    return f"Of {whole}, {listed(parts)}." if parts else ""


def in_order(results: Results) -> list[Figure]:
    """What was picked, then what differs, then what is unsure."""
    return sorted(
        results.figures.values(), key=lambda each: (not each.picked, not each.clear, each.verdict != "unsure")
    )


def unmeasured(results: Results) -> str:
    metrics = results.plan.rules.meter.metrics
    never = [key for key in metrics if all(key in results.unmeasured(side) for side in range(len(results.matches)))]
    said = f"Never came up: {listed(metrics[key].label for key in never)}." if never else ""
    return " ".join(filter(None, [said, results.plan.rules.meter.remark]))


def change(estimate: Estimate) -> str:
    """Of a chance, in points."""
    return "{:+z.1f} ({:+.1f} to {:+.1f})".format(*(100 * each for each in estimate[:3]))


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
