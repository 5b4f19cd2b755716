"""Report of a run: one HTML page that needs no other file, and a CSV."""

from pathlib import Path

from game.core.house_rules import spoken
from game.files.outputs import Output
from game.files.templates import render
from game.playtest import printout, wording
from game.playtest.charts import Bars, Chart, sections
from game.playtest.plotting import Drawing, Palette, as_svg, drawn, least_height
from game.playtest.results import Results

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


def write_html(results: Results, path: Path) -> None:
    PAGE.write(path, as_html(results).encode())


def write_csv(results: Results, path: Path) -> None:
    # Without the mark at the start, Excel misreads accented names.
    SHEET.write(path, printout.as_csv(results).encode("utf-8-sig"))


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
        printout=printout,
        wording=wording,
    )


def _laid_out(chart: Chart) -> tuple[float, float, Drawing]:
    height = least_height(chart) + (0 if isinstance(chart, Bars) else 50)
    return _WIDTH, height, drawn(chart, _WIDTH, height)
