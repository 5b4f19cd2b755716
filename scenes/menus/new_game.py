"""Setting a game up: who is playing, and the house rules. A game with more to choose extends it."""

from functools import partial
from typing import Any

from pygame import FRect

from game import Refused, View
from game.core.house_rules import Choice
from game.core.rules import Rules
from game.core.seats import LONGEST_NAME, USUAL_NAMES, player_seats
from scenes.menus.house_rules import switches
from scenes.menus.ways import Ways, draw_cover
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.fields import Field
from scenes.ui.portraits import draw_portrait
from scenes.ui.scene import Scene

_PEOPLE = FRect(40, 110, 440, 670)
_CHOICES = FRect(500, 110, 1060, 670)
_BEGIN = FRect(1240, 804, 320, 66)


class NewGame(Scene):
    def __init__(self, ways: Ways, rules: Rules[Any], cover: str, last: View | None = None) -> None:
        """The people of the `last` game, if there was one, stay in their seats."""
        super().__init__()
        self.ways, self.rules, self.cover = ways, rules, cover
        names = {seat.seat: seat.name for seat in last.seats} if last else {}
        self._host = _name_field(names.pop(rules.host or "", "Sam"))
        self.players = [_name_field(name) for name in names.values() or USUAL_NAMES[: rules.usual_players]]
        self._chosen: dict[str, Choice] = {}

    @property
    def house_rules(self) -> dict[str, Choice]:
        usual = {key: rule.default for key, rule in self.rules.house_rules.items()}
        return usual | self.rules.suggest(len(self.players)) | self._chosen

    def setup(self) -> dict[str, object]:
        return {self.rules.host: self._host.value} if self.rules.host else {}

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, self.cover, dimming=0.45)
        canvas.text(self.rules.title, theme.TITLE.sized(42), (44, 32))
        canvas.text(self.rules.credit, theme.ASIDE.inked(theme.PARCHMENT), (1556, 64), "midright")
        self._add_people(canvas)
        canvas.panel(_CHOICES)
        self.add_choices(canvas, _CHOICES.inflate(-56, -32))
        self.buttons.append(Button(FRect(40, 812, 160, 50), "Back", self.ways.title, icon="left"))
        self.buttons.append(
            Button(FRect(212, 812, 160, 50), "Rules", partial(self.ways.rules, self.rules.key), icon="book")
        )
        self.buttons.append(Button(_BEGIN, "Begin", self._begin, "main"))

    def add_choices(self, canvas: Canvas, zone: FRect) -> None:
        canvas.text("House rules", theme.TITLE, zone.topleft)
        note = "These are fine as they are. A star marks a rule of ours, where the rulebook has none."
        canvas.text(note, theme.ASIDE.sized(20), (zone.right, zone.top + 19), "midright")
        self.buttons += switches(canvas, zone.move(0, 50), self.rules.house_rules, self.house_rules, self._choose)

    def _add_people(self, canvas: Canvas) -> None:
        canvas.panel(_PEOPLE)
        x, y = _PEOPLE.left + 28, _PEOPLE.top + 16
        if host := self.rules.host:
            canvas.text(f"The {host.title()}", theme.TITLE, (x, y))
            canvas.text("Runs the story. No preparation is needed.", theme.ASIDE.sized(20), (x, y + 34))
            draw_portrait(canvas, host, (x + 27, y + 96), 54)
            self.add_field(self._host, FRect(x + 66, y + 74, 318, 44))
            y += 148
        canvas.text("The players", theme.TITLE, (x, y))
        y += 50
        removable = len(self.players) > self.rules.players[0]
        for seat, field in zip(player_seats(len(self.players)), self.players, strict=True):
            draw_portrait(canvas, seat, (x + 27, y + 22), 54)
            self.add_field(field, FRect(x + 66, y, 266 if removable else 318, 44))
            if removable:
                rect, remove = FRect(x + 340, y, 44, 44), partial(self._remove, field)
                self.buttons.append(
                    Button(rect, "", remove, icon="minus", tip="Remove this player", means=f"remove {seat}")
                )
            y += 68
        if len(self.players) < self.rules.players[-1]:
            self.buttons.append(Button(FRect(x + 66, y, 318, 44), "Add a player", self._add, icon="plus"))

    def _choose(self, key: str, choice: Choice) -> None:
        self._chosen[key] = choice
        self.refresh()

    def _add(self) -> None:
        taken = {field.value for field in self.players}
        self.players.append(_name_field(next(name for name in USUAL_NAMES if name not in taken)))
        self.refresh()

    def _remove(self, field: Field) -> None:
        self.players.remove(field)
        self.refresh()

    def _begin(self) -> None:
        try:
            self.ways.start(self.rules.key, [field.value for field in self.players], self.house_rules, self.setup())
        except Refused as refused:
            self.refuse(str(refused), _BEGIN)

    def on_escape(self) -> None:
        self.ways.title()


def _name_field(name: str) -> Field:
    return Field(name, "Type a name", LONGEST_NAME)
