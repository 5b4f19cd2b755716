"""A game's house rules, as switches on the set-up screen."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from pygame import FRect

from game.core.house_rules import Choice, HouseRule, spoken
from scenes.ui import theme
from scenes.ui.boxes import box, columns
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button, Look

_ROW = 85

Choose = Callable[[str, Choice], None]


def switches(
    canvas: Canvas, zone: FRect, rules: Mapping[str, HouseRule], values: Mapping[str, Choice], choose: Choose
) -> list[Button]:
    per_column, buttons = ceil(len(rules) / 2), []
    sides = columns(FRect(zone.topleft, (zone.width, _ROW)), 2, gap=40)
    for index, (key, rule) in enumerate(rules.items()):
        column, row = divmod(index, per_column)
        buttons += _switch(canvas, sides[column].move(0, _ROW * row), rule, values[key], choose)
    return buttons


def _switch(canvas: Canvas, rect: FRect, rule: HouseRule, value: Choice, choose: Choose) -> list[Button]:
    """A few choices each have a button. More are stepped through."""

    def button(place: FRect, choice: Choice, icon: str | None = None) -> Button:
        label, press = "" if icon else spoken(choice).title(), partial(choose, rule.key, choice)
        look: Look = "chosen" if choice == value and not icon else "plain"
        return Button(place, label, press, look, icon, means=(rule.key, choice))

    canvas.rule(FRect(rect.left, rect.top, rect.width, 1), theme.faded(theme.BRASS, 0.25))
    each = 68 if isinstance(value, str) else 56
    control = box((each * min(3, len(rule.choices)) + 6, 40), "topright", (rect.right, rect.top + 22))
    width = control.left - rect.left - 12
    label = canvas.text(rule.label, theme.LABEL.sized(22), (rect.left, rect.top + 4), width=width - 20)
    if rule.ours:
        canvas.icon("star", (label.right + 14, label.centery + 1), 15, theme.GOLD)
    canvas.fit(rule.help, theme.SMALL, FRect(rect.left, rect.top + 32, width, _ROW - 33))
    if len(rule.choices) <= 3:
        return list(map(button, columns(control, len(rule.choices), gap=3), rule.choices))
    fewer, middle, more = columns(control, 3, gap=3)
    at = rule.choices.index(value)
    canvas.text(spoken(value), theme.LABEL.sized(28).inked(theme.GOLD), middle.center, "center")
    return [
        button(fewer, rule.choices[max(0, at - 1)], "minus"),
        button(more, rule.choices[min(at + 1, len(rule.choices) - 1)], "plus"),
    ]
