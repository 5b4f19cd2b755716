"""Report of a sweep: as text, as JSON, and as one HTML page."""

import json

from game.playtest import report, wording
from game.playtest.sweep import ABOUT, Sweep


def table(sweep: Sweep) -> list[list[str]]:
    """A column for each value."""
    rows = [[sweep.rule, *sweep.values]]
    for key, figure in sweep.figures.items():
        found = [step.figures[key].estimates[0] if key in step.figures else None for step in sweep.steps]
        rows.append([figure.label, *(wording.in_full(each, figure.metric.share) for each in found)])
    return rows


def as_text(sweep: Sweep) -> str:
    """A line for each value under each figure, since a terminal has no room for a column each."""
    plan, (_, *rows) = sweep.plan, table(sweep)
    lines = [f"{plan.rules.title} · {sweep.extent}".replace(" · ", "; "), sweep.heading, *sweep.warnings]
    for label, *cells in rows:
        lines += ["", label, *report.aligned([["", *each] for each in zip(sweep.values, cells, strict=True)])]
    notes = [ABOUT.replace("Whiskers and bands are", "Brackets hold"), plan.rules.meter.remark]
    watch = plan.only(0).watch_command(0, "SEED", leaving_out=plan.swept)
    notes.append(f"To watch a match: {watch} --rule {plan.swept}=VALUE")
    return "\n".join([*lines, "", *filter(None, notes)])


def as_json(sweep: Sweep) -> str:
    values = [{"value": step.plan.sets[0][sweep.plan.swept], **report.one_side(step, 0)} for step in sweep.steps]
    whole = {**report.what_was_played(sweep.steps[0]), "sweep": sweep.plan.swept, "values": values}
    return json.dumps(whole, indent=2, allow_nan=False)


def as_html(sweep: Sweep) -> str:
    return report.page("sweep.html.jinja", sweep.plan, sweep.sections(), sweep=sweep, rows=table(sweep), about=ABOUT)
