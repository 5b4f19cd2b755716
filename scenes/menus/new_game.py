"""Setting a game up: who is playing, and the house rules behind More. A game with more to choose extends it."""

from functools import partial
from typing import Any

from pygame import FRect

from game import Refused, View
from game.core.house_rules import Choice, spoken
from game.core.rules import Rules
from game.core.words import listed
from scenes.menus.house_rules import switches
from scenes.menus.people import People
from scenes.menus.ways import Ways, draw_cover
from scenes.ui import theme
from scenes.ui.boxes import box
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button, Look
from scenes.ui.scene import Scene

_PEOPLE = FRect(20, 110, 488, 670)
CHOICES = FRect(520, 110, 1060, 670)
_BEGIN = FRect(1260, 804, 320, 66)


class NewGame(Scene):
    def __init__(self, ways: Ways, rules: Rules[Any], cover: str, last: View | None = None) -> None:
        """The people of the `last` game, if there was one, stay in their seats."""
        super().__init__()
        self.ways, self.rules, self.cover = ways, rules, cover
        self.people = People(self, rules, {seat.seat: seat.name for seat in last.seats} if last else {})
        self._chosen: dict[str, Choice] = {}
        self._more = False

    @property
    def house_rules(self) -> dict[str, Choice]:
        return self.rules.usual_house_rules(len(self.people.players)) | self._chosen

    def setup(self) -> dict[str, object]:
        return {self.rules.host: self.people.host.name.value} if self.rules.host else {}

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, self.cover, dimming=0.3)
        canvas.text(self.rules.title, theme.TITLE.sized(42), (24, 32), width=480)
        canvas.text(self.rules.credit, theme.ASIDE.inked(theme.PARCHMENT), (1576, 64), "midright", 1040)
        canvas.panel(_PEOPLE)
        self.people.compose(canvas, _PEOPLE.inflate(-44, -32))
        if self._more:
            self._add_house_rules(canvas, CHOICES.inflate(-56, -32))
        else:
            self.add_choices(canvas, CHOICES.inflate(-56, -32))
        self.buttons.append(Button(FRect(20, 812, 150, 50), "Back", self.ways.title, icon="left"))
        read = partial(self.ways.rules, self.rules.key)
        self.buttons.append(Button(FRect(180, 812, 150, 50), "Rules", read, icon="book"))
        if self.rules.house_rules:
            look: Look = "chosen" if self._more else "plain"
            self.buttons.append(
                Button(FRect(340, 812, 168, 50), "More", self._turn_over, look, "gear", tip="House rules")
            )
        self.buttons.append(Button(_BEGIN, "Begin", self._begin, "main"))

    def add_choices(self, canvas: Canvas, zone: FRect) -> None:
        """What shows while the house rules do not."""
        panel = box((CHOICES.width, 136), "bottomleft", CHOICES.bottomleft)
        canvas.panel(panel, 0.88)
        canvas.text(self.rules.pitch, theme.BODY.sized(28), (zone.left, panel.top + 16), width=zone.width, most=42)
        rules, values = self.rules.house_rules, self.house_rules
        changed = [f"{rule.label} {spoken(values[key])}" for key, rule in rules.items() if values[key] != rule.default]
        note = (
            f"House rules for this table, which More explains: {listed(changed)}."
            if changed
            else "The usual rules apply, and the table knows them all."
        )
        canvas.fit(note, theme.ASIDE, FRect(zone.left, panel.top + 64, zone.width, 60))

    def _add_house_rules(self, canvas: Canvas, zone: FRect) -> None:
        canvas.panel(CHOICES)
        canvas.text("House rules", theme.TITLE, zone.topleft, width=260)
        note = "These are fine as they are. A star marks a rule of ours, where the rulebook has none."
        canvas.text(note, theme.ASIDE.sized(20), (zone.right, zone.top + 19), "midright", zone.width - 280)
        self.buttons += switches(canvas, zone.move(0, 50), self.rules.house_rules, self.house_rules, self._choose)

    def _turn_over(self) -> None:
        self._more = not self._more
        self.refresh()

    def _choose(self, key: str, choice: Choice) -> None:
        self._chosen[key] = choice
        self.refresh()

    def _begin(self) -> None:
        names = [chair.name.value for chair in self.people.players]
        try:
            self.ways.start(self.rules.key, names, self.house_rules, self.setup(), self.people.sitters)
        except Refused as refused:
            self.refuse(str(refused), _BEGIN)
        else:
            self.people.remember()

    def on_escape(self) -> None:
        self.ways.title()
