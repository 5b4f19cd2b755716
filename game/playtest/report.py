"""A run as one HTML page that needs no other file, and as files on disk."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from game.core.house_rules import spoken
from game.files.outputs import Output
from game.playtest import printout, wording
from game.playtest.charts import Bars, Chart, sections
from game.playtest.plotting import Label, Palette, Spot, as_svg, drawn, least_height
from game.playtest.results import Results

PAGE = Output("a playtest report", rb'<!doctype html><html lang="en">.*<title>[^<]*: a playtest</title><style>')
SHEET = Output("a playtest's CSV", rb"\xef\xbb\xbfset,seed,ending,moves\b")
_WIDTH = 700
_LETTER = 7.6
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
_STYLE = """
body { margin: 0; background: #f6ead0; color: #241c38; font: 17px/1.45 Georgia, "Times New Roman", serif; }
header { background: linear-gradient(100deg, #171226, #3a2430); color: #f6ead0; border-bottom: 4px solid #b08d57; }
header div, main { max-width: 1280px; margin: auto; padding: 24px 28px; }
h1, h2, h3 { font-variant: small-caps; letter-spacing: .03em; margin: 0; break-after: avoid; }
h1 { font-size: 40px; color: #ffc65c; } h2 { margin: 28px 0 10px; } header p { margin: 2px 0; }
.warning { border: 2px solid #b82e3c; border-radius: 10px; padding: 8px 14px; font-weight: bold; }
.charts { columns: 2 460px; gap: 16px; }
figure, .sheet, pre { background: #fffaf0; border: 1px solid #d5bf98; border-radius: 12px; padding: 14px 18px; }
figure { margin: 0 0 16px; break-inside: avoid; } figure p { margin: 0 0 10px; color: #655a75; font-style: italic; }
svg { display: block; width: 100%; overflow: visible; font: 16px Georgia, "Times New Roman", serif; }
.sheet { overflow-x: auto; } pre { white-space: pre-wrap; overflow-wrap: anywhere; font-size: 15px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: lining-nums tabular-nums; }
th, td { text-align: left; padding: 4px 14px 4px 0; } td { border-top: 1px solid #e3d9c4; }
tr { break-inside: avoid; } .marked { font-weight: bold; background: #ffeebf; }
@media print {
  body, header, figure, .sheet, pre { background: none; color: #241c38; font-size: 9pt; } h1 { color: inherit; }
  header div, main { padding: 6px 0; } .charts { columns: 2; } figure { padding: 8px; }
  .sheet { border: 0; padding: 0; overflow: visible; font-size: 7.5pt; } th, td { padding: 2px 6px 2px 0; }
}
"""


def write_html(results: Results, path: Path) -> None:
    PAGE.write(path, as_html(results).encode())


def write_csv(results: Results, path: Path) -> None:
    # Without the mark at the start, Excel misreads accented names.
    SHEET.write(path, printout.as_csv(results).encode("utf-8-sig"))


def as_html(results: Results) -> str:
    plan, sides = results.plan, range(len(results.plan.sets))
    title = f"{plan.rules.title}: a playtest"
    about = [f"{plan.table_in_words()} · {wording.extent(results)}"]
    about += map(plan.set_heading, sides)
    body = [_text("p", warning, "warning") for warning in wording.warnings(results)]
    figures = _table(printout.table(results), [figure.clear for figure in results.figures.values()])
    if plan.compares:
        verdicts = f"{wording.conclusion(results)} {wording.ABOUT_VERDICTS} A triangle marks them in the charts."
        body += [_text("h2", "Differences"), _text("p", verdicts), figures]
    body.append(_text("p", f"{wording.ABOUT_INTERVALS} {wording.unmeasured(results)}"))
    for name, charts in sections(results).items():
        body += [_text("h2", name), '<div class="charts">', *map(_chart, charts), "</div>"]
    if not plan.compares:
        body += [_text("h2", "Every figure"), figures]
    if endings := printout.endings(results):
        body += [_text("h2", "The endings"), _table(endings)]
    if odd := printout.odd_matches(results):
        body += [_text("h2", "Outliers"), _table([["Seed", "What stands out", "By how much"], *odd])]
    return "\n".join(
        [
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"{_text('title', title)}<style>{_STYLE}</style></head><body>",
            f"<header><div>{_text('h1', title)}{''.join(_text('p', line) for line in about)}</div></header><main>",
            *body,
            *_how_to_repeat(results),
            "</main></body></html>\n",
        ]
    )


def _how_to_repeat(results: Results) -> list[str]:
    plan = results.plan
    own = f" It also needs the content file {plan.content.name} as it was for this run." if plan.content else ""
    rules = [["House rule", *(["Set A", "Set B"] if plan.compares else ["Choice"])]]
    rules += [[rule.label, *(spoken(each[key]) for each in plan.sets)] for key, rule in plan.rules.house_rules.items()]
    return [
        _text("h2", "To repeat this run"),
        _text("p", f"The figures describe bots, not people. The same version of Taletop gives them again.{own}"),
        _text("pre", plan.command(results.games)),
        _table(rules, [len(set(row[1:])) > 1 for row in rules[1:]]),
    ]


def _text(tag: str, words: str, kind: str = "") -> str:
    opening = f'{tag} class="{kind}"' if kind else tag
    return f"<{opening}>{escape(words)}</{tag}>"


def _table(rows: Sequence[Sequence[str]], marked: Sequence[bool] = ()) -> str:
    lines = [f"<thead><tr>{''.join(_text('th', cell) for cell in rows[0])}</tr></thead>"]
    for place, row in enumerate(rows[1:]):
        opening = '<tr class="marked">' if marked and marked[place] else "<tr>"
        lines.append(f"{opening}{''.join(_text('td', cell) for cell in row)}</tr>")
    return f'<div class="sheet"><table>{"".join(lines)}</table></div>'


def _chart(chart: Chart) -> str:
    height = least_height(chart) + (0 if isinstance(chart, Bars) else 50)
    drawing = drawn(chart, _WIDTH, height)
    picture = as_svg(drawing.shapes, _ON_PAPER) + "".join([*map(_label, drawing.labels), *map(_spot, drawing.spots)])
    return (
        f"<figure><figcaption>{_text('h3', chart.title)}{_text('p', chart.help)}</figcaption>"
        f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{escape(chart.title)}">{picture}</svg></figure>'
    )


def _label(label: Label) -> str:
    # The reader's font is not known, so a label that may be too long is squeezed into its room.
    squeezed = f' textLength="{label.width:.0f}" lengthAdjust="spacingAndGlyphs"'
    extras = ' font-weight="bold"' * label.bold + squeezed * (len(label.words) * _LETTER > label.width)
    place = f'x="{label.at[0]:.1f}" y="{label.at[1] + 5:.1f}" text-anchor="{label.anchor}"'
    return f'<text {place} fill="{_ON_PAPER[label.ink]}"{extras}>{escape(label.words)}</text>'


def _spot(spot: Spot) -> str:
    x, y, width, height = (f"{measure:.1f}" for measure in spot.area)
    seeds = f" For example, seed {spot.bar.seeds[0]}." if spot.bar and spot.bar.seeds else ""
    tip = _text("title", spot.tip + seeds)
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill-opacity="0">{tip}</rect>'
