"""Report of a run: as text, as JSON, as CSV, and as one HTML page that needs no other file."""

import csv
import io
import json
import re
from collections.abc import Sequence
from pathlib import Path

from game.core.house_rules import spoken
from game.files.outputs import Output
from game.files.templates import render
from game.playtest import wording
from game.playtest.charts import Bars, Chart, sections, trend_lines
from game.playtest.match_result import ENDINGS, LENGTH
from game.playtest.outliers import outliers
from game.playtest.plan import SET_NAMES
from game.playtest.plotting import Drawing, Palette, as_svg, drawn, least_height
from game.playtest.results import Figure, Results, tally

_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")
"""Where a spreadsheet could see a formula begin. Some of them split cells at semicolons."""
PAGE = Output("a playtest report", rb'<!doctype html><html lang="en">.*<title>[^<]*: a playtest</title><style>')
SHEET = Output("a playtest's CSV", rb"\xef\xbb\xbfset,seed,ending,moves\b")
_WIDTH = 700
_ON_PAPER: Palette = {
    "text": "#241c38",
    "paper": "#fffaf0",
    "muted": "#655a75",
    "grid": "#e3d9c4",
    "first": "#b8740c",
    "second": "#1673b5",
    "third": "#3a8438",
    "fourth": "#b82e3c",
    "fifth": "#5b4fb0",
    "sixth": "#655a75",
}


def table(results: Results) -> list[list[str]]:
    """A heading, and then a row for each figure."""
    compares = results.plan.compares
    rows = [["Figure", "Set A", "Set B", "B less A", "Verdict"] if compares else ["Figure", "Mean", "Matches"]]
    alone_with_goal = bool(results.plan.goal and not compares)
    rows[0] += ["Verdict"] * alone_with_goal
    for figure in results.figures.values():
        cells = [wording.in_full(each, figure.metric.share) for each in figure.estimates]
        counts = [f"{each.matches:,}" for each in figure.estimates if each]
        comparison = [wording.gap(figure), wording.verdict(figure)]
        counts += [wording.verdict(figure)] * alone_with_goal
        rows.append([figure.label, *cells, *(comparison if compares else counts)])
    return rows


def picked(results: Results) -> list[list[str]]:
    """The heading and the rows of `table` that were picked. Nothing, if none was."""
    heading, *rows = table(results)
    rows = [row for row, figure in zip(rows, results.figures.values(), strict=True) if figure.picked]
    return [["Picked", *heading[1:]], *rows] if rows else []


def endings(results: Results) -> list[list[str]]:
    """A heading, and then what each ending that came up means. Nothing, if the game does not say."""
    rows = [[figure.group, figure.gloss] for figure in results.figures.values() if figure.gloss]
    return [["Ending", "Means"], *rows] if rows else []


def odd_matches(results: Results) -> list[list[str]]:
    """A row for each outlier: its seed, what stands out, and by how much."""
    return [
        [f"{each.seed}" + f", set {SET_NAMES[each.side]}" * results.plan.compares, each.what, each.detail]
        for each in outliers(results)
    ]


def as_text(results: Results) -> str:
    plan = results.plan
    sets = [plan.set_heading(side, ": ") for side in range(len(plan.sets))]
    heading = f"{plan.rules.title} · {plan.table_in_words()} · {wording.extent(results)}".replace(" · ", "; ")
    odd = [[f"Seed {seed}", *rest] for seed, *rest in odd_matches(results)]
    notes = [wording.conclusion(results), wording.about_verdicts(results) * bool(wording.conclusion(results))]
    notes += [
        wording.about_intervals(results).replace(", whiskers and bands are", " hold"),
        wording.unmeasured(results),
    ]
    opening = [heading, *sets, *wording.warnings(results)]
    parts = [opening, _aligned(table(results)), notes, _aligned(endings(results)), _aligned(odd)]
    parts.append(_aligned(picked(results)))
    return "\n\n".join("\n".join(filter(None, part)) for part in parts if part)


def as_json(results: Results) -> str:
    plan = results.plan
    whole: dict[str, object] = {
        "game": plan.game,
        "players": plan.players,
        "scenario": plan.scenario,
        "bots": plan.bots,
        "seed": plan.seeds.start,
        "games": results.games,
        "partial": results.partial,
        **_one_side(results, 0),
    }
    if plan.open_ended:
        whole["open_ended"] = True
    if plan.goal:
        figures = {each.key: {**_verdict(each), "margin": each.margin} for each in results.picked}
        whole["until_sure"] = {"settled": results.settled, "figures": figures, "absent": results.absent}
    if plan.compares:
        whole["conclusion"] = wording.conclusion(results)
        whole["versus"] = _one_side(results, 1)
        whole["differences"] = {key: _difference(figure) for key, figure in results.figures.items()}
    return json.dumps(whole, indent=2, allow_nan=False)


def as_csv(results: Results) -> str:
    """A row for each match. A metric that a match can note many times has its average and its count."""
    keys = [key for key, figure in results.figures.items() if figure.family not in (ENDINGS, LENGTH)]
    repeated = {key for key in keys if any(tally(each, key)[1] > 1 for side in results.matches for each in side)}
    heading = [name for key in keys for name in [key, f"{key} (count)"][: 1 + (key in repeated)]]
    rows: list[list[object]] = [["set", "seed", "ending", "moves", *heading]]
    for name, side in zip(SET_NAMES, results.matches, strict=False):
        for match in side:
            rows.append([name, match.seed, match.ending, match.moves])
            for key in keys:
                total, count = tally(match, key)
                rows[-1] += [round(total / count, 6) if count else "", count][: 1 + (key in repeated)]
    sheet = io.StringIO()
    csv.writer(sheet).writerows([_FORMULA.sub(r"\1'", c) if isinstance(c, str) else c for c in row] for row in rows)
    return sheet.getvalue()


def _one_side(results: Results, side: int) -> dict[str, object]:
    never_ended = results.never_ended(side)
    return {
        "house_rules": results.plan.sets[side],
        "finished": results.games - len(never_ended),
        "never_ended": never_ended,
        "moves": sum(match.moves for match in results.matches[side]),
        "metrics": {
            key: {**found._asdict(), "label": figure.label, "share": figure.metric.share}
            for key, figure in results.figures.items()
            if (found := figure.estimates[side])
        },
        "unmeasured": results.unmeasured(side),
        "trend": {name: [each._asdict() for each in line] for name, line in trend_lines(results, side).items()},
    }


def _difference(figure: Figure) -> dict[str, object]:
    found = {**figure.difference._asdict(), "p": figure.p} if figure.difference else {}
    return found | _verdict(figure)


def _verdict(figure: Figure) -> dict[str, object]:
    return {"verdict": figure.verdict, **({"more_games": figure.more_games} if figure.verdict == "unsure" else {})}


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def write_html(results: Results, path: Path) -> None:
    PAGE.write(path, as_html(results).encode())


def write_csv(results: Results, path: Path) -> None:
    # Without the mark at the start, Excel misreads accented names.
    SHEET.write(path, as_csv(results).encode("utf-8-sig"))


def as_html(results: Results) -> str:
    plan = results.plan
    rules = [[rule.label, *(spoken(each[key]) for each in plan.sets)] for key, rule in plan.rules.house_rules.items()]
    return render(
        "report.html.jinja",
        results=results,
        sections=sections(results),
        house_rules=rules,
        differing=[len(set(choices)) > 1 for _, *choices in rules],
        palette=_ON_PAPER,
        laid_out=_laid_out,
        as_svg=as_svg,
        figure_rows=table(results),
        picked_rows=picked(results),
        endings=endings(results),
        outliers=odd_matches(results),
        wording=wording,
    )


def _laid_out(chart: Chart) -> tuple[float, float, Drawing]:
    height = least_height(chart) + (0 if isinstance(chart, Bars) else 50)
    return _WIDTH, height, drawn(chart, _WIDTH, height)
