"""House rules as switches, in two columns."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from pygame import FRect

from game.core.house_rules import Choice, HouseRule, spoken
from game.core.words import capitalised
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, look_of

MOST_SWITCHES = 18
Choose = Callable[[str, Choice], None]
_HEIGHT, _ROW = 596, 85
_STEP, _WIDEST = 56, 290
_MOST_TO_STEP_THROUGH = 25
_VALUE = theme.LABEL.sized(28).inked(theme.GOLD)


def switches(
    canvas: Canvas, zone: FRect, rules: Mapping[str, HouseRule], values: Mapping[str, Choice], choose: Choose
) -> list[Button]:
    per_column, buttons = ceil(len(rules) / 2), []
    height = min(_ROW, _HEIGHT // max(1, per_column))
    sides = columns(FRect(zone.topleft, (zone.width, height)), 2, gap=40)
    for index, (key, rule) in enumerate(rules.items()):
        column, row = divmod(index, per_column)
        buttons += _switch(canvas, sides[column].move(0, height * row), rule, values[key], choose)
    return buttons


def _switch(canvas: Canvas, rect: FRect, rule: HouseRule, value: Choice, choose: Choose) -> list[Button]:
    """A few choices each have a button. More are stepped through, and very many by strides as well."""
    choices, at = rule.choices, rule.choices.index(value)

    def button(place: FRect, choice: Choice) -> Button:
        label, press = capitalised(spoken(choice)), partial(choose, rule.key, choice)
        return Button(place, label, press, look_of(choice == value), means=(rule.key, choice))

    def step(place: FRect, by: int, icon: str) -> Button:
        choice = choices[max(0, min(at + by, len(choices) - 1))]
        tip = f"{abs(by)} at a time" * (abs(by) > 1)
        return Button(place, "", partial(choose, rule.key, choice), icon=icon, tip=tip, means=(rule.key, choice))

    canvas.rule(FRect(rect.left, rect.top, rect.width, 1), theme.faded(theme.BRASS, 0.25))
    longest = max(len(spoken(choice)) for choice in (*choices[:_MOST_TO_STEP_THROUGH], choices[-1]))
    each = max(68 if isinstance(value, str) else _STEP, 11 * longest)
    stepped, striding = len(choices) > 3 or each * len(choices) > _WIDEST, len(choices) > _MOST_TO_STEP_THROUGH
    side = 38 if striding else _STEP
    wanted = each + side * (4 if striding else 2) if stepped else each * len(choices)
    control = box((min(wanted, _WIDEST) + 6, 36), "topright", (rect.right, rect.top + 4))
    width = control.left - rect.left - 12
    label = canvas.text(rule.label, theme.LABEL.sized(22), (rect.left, rect.top + 9), width=width - 20)
    if rule.ours:
        canvas.icon("star", (label.right + 14, label.centery + 1), 15, theme.GOLD)
    canvas.fit(rule.help, theme.SMALL, FRect(rect.left, rect.top + 39, rect.width, rect.height - 39))
    if not stepped:
        return list(map(button, columns(control, len(choices), gap=3), choices))
    first, last = box((side, 36), "topleft", control.topleft), box((side, 36), "topright", control.topright)
    inset = (side + 3) * striding
    style = _VALUE.sized(22) if isinstance(value, str) else _VALUE
    canvas.text(spoken(value), style, control.center, "center", control.width - 2 * (side + inset) - 6)
    buttons = [step(first.move(inset, 0), -1, "minus"), step(last.move(-inset, 0), 1, "plus")]
    if striding:
        stride = 10 ** max(1, round(len(str(len(choices) - 2)) / 2))
        buttons = [step(first, -stride, "left"), *buttons, step(last, stride, "right")]
    return buttons
