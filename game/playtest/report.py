"""Report of a run: as text, as JSON, as CSV, and as one HTML page that needs no other file."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.core.house_rules import spoken
from game.files.outputs import Output
from game.files.templates import render
from game.playtest import wording
from game.playtest.charts import Bar, Bars, Chart, Ranking, example_of, trend_lines
from game.playtest.match_result import ENDINGS, LENGTH, SKILL
from game.playtest.outliers import outliers
from game.playtest.plan import SET_NAMES, Plan
from game.playtest.plotting import Drawing, Palette, as_svg, drawn, least_height
from game.playtest.rankings import (
    ABOUT_CARDS,
    CARD_VERDICTS,
    card_cells,
    card_findings,
    every_section,
    use_in_words,
)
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
        wording.about_skill(results),
        "An example seed deals a match that shows its row. The command to watch it is below.",
        wording.unmeasured(results),
    ]
    opening = [heading, *sets, *wording.warnings(results)]
    parts = [opening, wording.headlines(results), aligned(_with_seeds(results)), notes, aligned(endings(results))]
    for side in range(len(plan.sets)):
        parts += [_cards_in_words(results, side), _moves_in_words(results, side)]
    parts += [aligned(odd), _ways_to_watch(results), aligned(picked(results))]
    return "\n\n".join("\n".join(filter(None, part)) for part in parts if part)


def _with_seeds(results: Results) -> list[list[str]]:
    """`table`, with the seed of a match that shows each figure."""
    (heading, *rows), sides = table(results), range(len(results.matches))
    for row, figure in zip(rows, results.figures.values(), strict=True):
        examples = [example_of(results, figure, side) for side in sides]
        row.insert(1 + len(sides), ", ".join(str(each.seeds[0]) if each else "none" for each in examples))
    heading.insert(1 + len(sides), "Example seeds" if results.plan.compares else "Example seed")
    return [heading, *rows]


def _cards_in_words(results: Results, side: int) -> list[str]:
    if not (cards := results.cards[side]):
        return []
    rows = [["Card", "Effect, in points", "Drawn", "Played", "Example seed", "Verdict"]]
    rows += [[it.name, *card_cells(it), _first(it.seeds), CARD_VERDICTS[it.verdict]] for it in cards]
    return [card_findings(results, side), *aligned(rows), ABOUT_CARDS]


def _moves_in_words(results: Results, side: int) -> list[str]:
    uses, where = results.uses[side], f" in set {SET_NAMES[side]}" * results.plan.compares
    shown = [*results.unused(side), *(use for use in uses if use.chosen and not use.choice)]
    rows = [[use.label, use_in_words(use), f"{use.possible:,}", _first(use.seeds)] for use in shown]
    return aligned([[f"Move{where}", "Chosen", "Of turns possible", "Example seed"], *rows]) if rows else []


def _first(seeds: Sequence[int]) -> str:
    return str(seeds[0]) if seeds else "none"


def _ways_to_watch(results: Results) -> list[str]:
    """A match of skill has other bots, and so a command of its own."""
    plan, lines = results.plan, []
    for side in range(len(plan.sets)):
        where = f" in set {SET_NAMES[side]}" * plan.compares
        lines.append(f"To watch a match{where}: {plan.watch_command(side, 'SEED')}")
        for figure in results.figures.values():
            if figure.family == SKILL and (example := example_of(results, figure, side)):
                lines.append(f"For skill ({figure.group.lower()}){where}: {example.command(plan)}")
    return lines


def what_was_played(results: Results) -> dict[str, object]:
    plan = results.plan
    return {
        "game": plan.game,
        "players": plan.players,
        "scenario": plan.scenario,
        "bots": plan.bots,
        "seed": plan.seeds.start,
        "games": results.games,
        "partial": results.partial,
    }


def as_json(results: Results) -> str:
    plan, whole = results.plan, what_was_played(results) | one_side(results, 0)
    if plan.open_ended:
        whole["open_ended"] = True
    if plan.goal:
        figures = {each.key: {**_verdict(each), "margin": each.margin} for each in results.picked}
        whole["until_sure"] = {"settled": results.settled, "figures": figures, "absent": results.absent}
    if plan.compares:
        whole["conclusion"] = wording.conclusion(results)
        whole["versus"] = one_side(results, 1)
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


def one_side(results: Results, side: int) -> dict[str, object]:
    plan, never_ended = results.plan, results.never_ended(side)
    examples = {key: example_of(results, figure, side) for key, figure in results.figures.items()}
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
        "examples": {key: {"seed": it.seeds[0], "command": it.command(plan)} for key, it in examples.items() if it},
        "watch": plan.watch_command(side, "SEED"),
        "cards": [
            {**it._asdict(), "effect": it.effect and it.effect._asdict(), "verdict": it.verdict, "seeds": it.seeds[:3]}
            for it in results.cards[side]
        ],
        "move_use": [
            {**it._asdict(), "share": it.share and it.share._asdict(), "seeds": it.seeds[:3]}
            for it in results.uses[side]
        ],
        "remark": plan.rules_on(side).meter.remark,
    }


def _difference(figure: Figure) -> dict[str, object]:
    found = {**figure.difference._asdict(), "p": figure.p} if figure.difference else {}
    return found | _verdict(figure)


def _verdict(figure: Figure) -> dict[str, object]:
    return {"verdict": figure.verdict, **({"more_games": figure.more_games} if figure.verdict == "unsure" else {})}


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def write_html(results: Results, path: Path) -> None:
    PAGE.write(path, as_html(results).encode())


def write_csv(results: Results, path: Path) -> None:
    # Without the mark at the start, Excel misreads accented names.
    SHEET.write(path, as_csv(results).encode("utf-8-sig"))


def as_html(results: Results) -> str:
    plan = results.plan
    every = {key: rule for side in range(len(plan.sets)) for key, rule in plan.rules_on(side).house_rules.items()}
    rules = [[rule.label, *(spoken(each.get(key)) for each in plan.sets)] for key, rule in every.items()]
    return page(
        "report.html.jinja",
        plan,
        every_section(results),
        results=results,
        card_findings=[card_findings(results, side) for side, cards in enumerate(results.cards) if cards],
        house_rules=rules,
        differing=[len(set(choices)) > 1 for _, *choices in rules],
        examples=[[example_of(results, it, side) for side in range(len(plan.sets))] for it in results.figures.values()],
        figure_rows=table(results),
        picked_rows=picked(results),
        endings=endings(results),
        outliers=[
            [*row, plan.watch_command(it.side, it.seed)]
            for row, it in zip(odd_matches(results), outliers(results), strict=True)
        ],
        wording=wording,
    )


def page(template: str, plan: Plan, sections: Mapping[str, Sequence[Chart]], **more: object) -> str:
    """A click on a bar shows the command that opens its match, by a link to it within the page."""
    laid_out = {name: [(chart, *_laid_out(chart)) for chart in charts] for name, charts in sections.items()}
    commands: dict[str, int] = {}

    def link(bar: Bar) -> int:
        return commands.setdefault(bar.command(plan), len(commands))

    shared = {"sections": laid_out, "palette": _ON_PAPER, "as_svg": as_svg, "link": link, "commands": commands}
    return render(template, plan=plan, **shared, **more)


def _laid_out(chart: Chart) -> tuple[float, float, Drawing]:
    height = least_height(chart) + (0 if isinstance(chart, Bars | Ranking) else 50)
    return _WIDTH, height, drawn(chart, _WIDTH, height)
