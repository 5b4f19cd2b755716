"""Setting a game up: who is playing, and the house rules."""

from functools import partial
from typing import Any

from pygame import FRect

from game import Refused
from game.core.house_rules import Choice, HouseRule, spoken
from game.core.rules import Rules
from game.core.seats import LONGEST_NAME, USUAL_NAMES, player_seats
from scenes.menus.ways import Ways, draw_cover
from scenes.ui import theme
from scenes.ui.canvas import Canvas, box
from scenes.ui.controls import Button
from scenes.ui.fields import Field
from scenes.ui.overlays import columns
from scenes.ui.portraits import draw_portrait
from scenes.ui.scene import Scene

_PEOPLE = FRect(40, 110, 440, 670)
_HOUSE = FRect(500, 110, 1060, 670)
_BEGIN = FRect(1240, 804, 320, 66)


class NewGame(Scene):
    def __init__(self, ways: Ways, rules: Rules[Any]) -> None:
        super().__init__()
        self._ways, self._rules = ways, rules
        self._players = [_name_field(name) for name in USUAL_NAMES[: rules.usual_players]]
        self._host = _name_field("Sam")
        self._chosen: dict[str, Choice] = {}

    @property
    def house_rules(self) -> dict[str, Choice]:
        usual = {key: rule.default for key, rule in self._rules.house_rules.items()}
        return usual | self._rules.suggest(len(self._players)) | self._chosen

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, self._rules.key, dimming=0.45)
        canvas.text(f"A new game of {self._rules.title}", theme.TITLE.sized(42), (44, 32))
        canvas.text(self._rules.credit, theme.ASIDE.inked(theme.PARCHMENT), (1556, 64), "midright")
        self._add_people(canvas)
        canvas.panel(_HOUSE)
        canvas.text("House rules", theme.TITLE, (_HOUSE.left + 28, _HOUSE.top + 16))
        note = "These are fine as they are. A star marks a rule of ours, where the rulebook has none."
        canvas.text(note, theme.ASIDE.sized(20), (_HOUSE.right - 28, _HOUSE.top + 35), "midright")
        rules = list(self._rules.house_rules.values())
        per_column = -(-len(rules) // 2)
        sides = columns(FRect(_HOUSE.left + 28, _HOUSE.top + 66, _HOUSE.width - 56, 84), 2, gap=40)
        for index, rule in enumerate(rules):
            self._add_rule(canvas, sides[index // per_column].move(0, 85 * (index % per_column)), rule)
        self.buttons.append(Button(FRect(40, 812, 160, 50), "Back", self._ways.title, icon="left"))
        self.buttons.append(
            Button(FRect(212, 812, 160, 50), "Rules", partial(self._ways.rules, self._rules.key), icon="book")
        )
        self.buttons.append(Button(_BEGIN, "Begin", self._begin, "main"))

    def _add_people(self, canvas: Canvas) -> None:
        canvas.panel(_PEOPLE)
        x, y = _PEOPLE.left + 28, _PEOPLE.top + 16
        if host := self._rules.host:
            canvas.text(f"The {host.title()}", theme.TITLE, (x, y))
            canvas.text("Runs the story. No preparation is needed.", theme.ASIDE.sized(20), (x, y + 34))
            draw_portrait(canvas, host, (x + 27, y + 96), 54)
            self.add_field(self._host, FRect(x + 66, y + 74, 318, 44))
            y += 148
        canvas.text("The players", theme.TITLE, (x, y))
        y += 50
        removable = len(self._players) > self._rules.players[0]
        for seat, field in zip(player_seats(len(self._players)), self._players, strict=True):
            draw_portrait(canvas, seat, (x + 27, y + 22), 54)
            self.add_field(field, FRect(x + 66, y, 266 if removable else 318, 44))
            if removable:
                remove = partial(self._remove, field)
                self.buttons.append(
                    Button(
                        FRect(x + 340, y, 44, 44),
                        "",
                        remove,
                        icon="minus",
                        tip="Remove this player",
                        means=f"remove {seat}",
                    )
                )
            y += 68
        if len(self._players) < self._rules.players[-1]:
            self.buttons.append(Button(FRect(x + 66, y, 318, 44), "Add a player", self._add, icon="plus"))

    def _add_rule(self, canvas: Canvas, rect: FRect, rule: HouseRule) -> None:
        value = self.house_rules[rule.key]
        canvas.rule(FRect(rect.left, rect.top, rect.width, 1), theme.faded(theme.BRASS, 0.25))
        control = box(
            ((68 if isinstance(value, str) else 56) * min(3, len(rule.choices)) + 6, 40),
            "topright",
            (rect.right, rect.top + 22),
        )
        width = control.left - rect.left - 12
        label = canvas.text(rule.label, theme.LABEL.sized(22), (rect.left, rect.top + 4), width=width - 20)
        if rule.ours:
            canvas.icon("star", (label.right + 14, label.centery + 1), 15, theme.GOLD)
        canvas.paragraph(rule.help, theme.SMALL, (rect.left, rect.top + 32), width)
        if len(rule.choices) <= 3:
            for choice, place in zip(rule.choices, columns(control, len(rule.choices), gap=3), strict=True):
                self._add_choice(place, spoken(choice).title(), rule, choice, chosen=choice == value)
            return
        fewer, middle, more = columns(control, 3, gap=3)
        at = rule.choices.index(value)
        self._add_choice(fewer, "", rule, rule.choices[max(0, at - 1)], icon="minus")
        self._add_choice(more, "", rule, rule.choices[min(at + 1, len(rule.choices) - 1)], icon="plus")
        canvas.text(spoken(value), theme.LABEL.sized(28).inked(theme.GOLD), middle.center, "center")

    def _add_choice(
        self, rect: FRect, label: str, rule: HouseRule, choice: Choice, chosen: bool = False, icon: str | None = None
    ) -> None:
        def choose() -> None:
            self._chosen[rule.key] = choice
            self.refresh()

        self.buttons.append(
            Button(rect, label, choose, "chosen" if chosen else "plain", icon, means=(rule.key, choice))
        )

    def _add(self) -> None:
        taken = {field.value for field in self._players}
        self._players.append(_name_field(next(name for name in USUAL_NAMES if name not in taken)))
        self.refresh()

    def _remove(self, field: Field) -> None:
        self._players.remove(field)
        self.refresh()

    def _begin(self) -> None:
        try:
            self._ways.start(
                self._rules.key, [field.value for field in self._players], self.house_rules, self._host.value
            )
        except Refused as refused:
            self.refuse(str(refused), _BEGIN)

    def on_escape(self) -> None:
        self._ways.title()


def _name_field(name: str) -> Field:
    return Field(name, "Type a name", LONGEST_NAME)
