"""Building an Ordeal: its Stakes, its Stages and its foes."""

import re
from collections.abc import Callable
from functools import partial
from typing import get_args

import msgspec
from msgspec import structs
from pygame import FRect

from game.core.words import capitalised, counted
from game.ordeals import scenarios, sheets, tables
from game.ordeals.content import Content
from game.ordeals.scenarios import MOST_DIFFICULTY, MOST_FOES, MOST_STAGES, Foe, Scenario, read_stage, stages_for
from scenes.ordeals.editor import Editor, rows
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.manager import Manager
from scenes.ui.overlays import columns

BLANK = Scenario("New Ordeal", ("move",), suit="diamonds", track="low", difficulty=60)
_SOURCES = {"a difficulty": "difficulty", "a list": "stages", "the pack": "drawn"}
_BETWEEN_STAGES = re.compile(r"[,;](?![^\[]*\])")

Row = Callable[[float], FRect]


class OrdealEditor(Editor):
    def __init__(self, manager: Manager, content: Content, scenario: Scenario, saved: Callable[[str], None]) -> None:
        values = structs.asdict(scenario) | {
            "stages": ", ".join(scenario.stages),
            "difficulty": scenario.difficulty or 60,
            "drawn": scenario.drawn or 4,
            "source": next((name for name, key in _SOURCES.items() if getattr(scenario, key)), "a difficulty"),
            "stance": "braced" if scenario.braced else "from the hip",
        }
        super().__init__(
            manager, "An Ordeal", values, saved, [each.name for each in content.scenarios if each is not scenario]
        )
        self._names = [sheet.name for sheet in sorted(content.cast, key=lambda sheet: sheet.role == "hero")]
        self._foes: list[str] = []
        self._made = 0
        for foe in scenario.foes:
            self._add_foe(foe)

    def entry(self) -> Scenario | None:
        values, has_track = self.values, self.values["track"] != "none"
        kept = ("suit", "heroes", "reinforcement", "fight", "track", "fewer_stages", "goal", "terrain", "surprise")
        fields = {key: values[key] for key in kept} | {"name": self.needed("name"), "text": self.typed("text")}
        fields |= {"tags": self.some("tags"), "braced": values["stance"] == "braced"}
        if has_track:
            fields |= self._stages() | {
                key: self.limited(key, Scenario) for key in ("phases", "par", "minimum", "metres")
            }
        if not has_track and values["fight"] == "none":
            self.complaints["track"] = "An Ordeal needs a fight, a track or both."
        if values["fight"] != "none" and not self._foes:
            self.complaints["fight"] = "A fight needs a foe. Add one on the right."
        fields["foes"] = [
            {
                "name": values[each + "name"],
                "start": min(values[each + "start"], self._length() or 1),
                "quarry": values[each + "quarry"],
            }
            for each in self._foes
        ]
        return None if self.complaints else msgspec.convert(fields, Scenario)

    def _written_stages(self) -> list[str]:
        return [each.strip() for each in _BETWEEN_STAGES.split(self.typed("stages")) if each.strip()]

    def _length(self) -> int:
        key = _SOURCES[self.values["source"]]
        if self.values["track"] == "none" or key == "stages":
            return 0 if self.values["track"] == "none" else len(self._written_stages())
        number = int(self.typed(key)) if self.typed(key).isdecimal() else 0
        return min(number, MOST_STAGES) if key == "drawn" else stages_for(number, self.values["fewer_stages"])

    def _stages(self) -> dict[str, object]:
        key = _SOURCES[self.values["source"]]
        value: object = (
            self._written_stages()
            if key == "stages"
            else self.number(key, 1, MOST_DIFFICULTY if key == "difficulty" else MOST_STAGES)
        )
        try:
            for stage in self._written_stages() if key == "stages" else ():
                read_stage(stage)
        except ValueError as fault:
            self.complaints[key] = f"{capitalised(str(fault).partition(':')[0])}."
        least = 1 + (self.values["track"] == "locations")
        if self._length() < least or (key == "stages" and self._length() > MOST_STAGES):
            self.complaints.setdefault(key, f"There must be from {least} to {MOST_STAGES} Stages.")
        return {key: value}

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        row = rows(68, 440)
        self.box(canvas, row(0), "name", "Name", 24)
        self.box(canvas, row(1), "text", "The scene", 280, "What the Referee reads out", lines=4)
        self.one_of(
            canvas, row(2.85), "suit", f"Type: {tables.ORDEAL_TYPES[self.values['suit']]}", get_args(scenarios.Suit)
        )
        self.any_of(canvas, row(3.85), "tags", "Annexes that help", get_args(sheets.Tag))
        self.one_of(canvas, row(4.85), "fight", "The fight's Stakes", get_args(scenarios.Fight))
        self.one_of(canvas, row(5.85), "surprise", "Who has surprise", get_args(scenarios.Surprise))
        self._edit_track(canvas, rows(540, 500))
        self._edit_foes(canvas, rows(1072, 460))

    def _edit_track(self, canvas: Canvas, row: Row) -> None:
        self.one_of(canvas, row(0), "track", "The track's Stakes, or Locations in any order", get_args(scenarios.Track))
        if self.values["track"] == "none":
            return
        self.one_of(canvas, row(1), "source", "Stages come from", list(_SOURCES))
        key = _SOURCES[self.values["source"]]
        if key == "stages":
            self.box(canvas, row(2), key, "Stages, in order", 1000, "8, Gutter 9[5], Leap 10*, 11[7, 8!]", lines=3)
            help = "A name if you like, then the difficulty. Obstacles go in brackets; ! marks a Trap, and * a Stunt."
            canvas.paragraph(help, theme.ASIDE.sized(19), row(3.55).topleft, row(0).width)
        elif key == "drawn":
            self.box(canvas, row(2), key, "How many Stages to draw. A King forks the next.")
        else:
            self.box(canvas, row(2), key, "Difficulty")
            self._offer_lengths(canvas, row(3))
        labels = {"phases": "Phases for each Stage", "par": "Par in Phases, or 0", "minimum": "Least difficulty, or 0"}
        for (number, label), rect in zip(
            labels.items(), [*columns(row(4.2), 2, gap=16), columns(row(5.2), 2, gap=16)[0]], strict=True
        ):
            self.box(canvas, rect, number, label)
        self.one_of(canvas, columns(row(5.2), 2, gap=16)[1], "goal", "Heroes who must finish", get_args(scenarios.Goal))

    def _offer_lengths(self, canvas: Canvas, rect: FRect) -> None:
        typed = self.typed("difficulty")
        if not (typed.isdecimal() and 1 <= int(typed) <= MOST_DIFFICULTY):
            return
        many, few = stages_for(int(typed), fewer=False), stages_for(int(typed), fewer=True)
        room = self.labelled(canvas, rect, "", f"Half of {int(typed)} is {int(typed) // 2}, which Reduces to")
        options = [(False, counted(many, "Stage")), *[(True, f"or {few}, with Obstacles")] * (few != many)]
        for (fewer, label), place in zip(options, columns(room, len(options), gap=3), strict=True):
            chosen = fewer == self.values["fewer_stages"] or few == many
            self.buttons.append(
                Button(place, label, partial(self.set, "fewer_stages", fewer), "chosen" if chosen else "plain")
            )

    def _edit_foes(self, canvas: Canvas, row: Row) -> None:
        places = self._length()
        top = self.labelled(canvas, row(0), "", "Foes" + ", and where each starts" * (places > 1), height=40)
        for index, prefix in enumerate(self._foes):
            rect = top.move(0, 46 * index)
            self.cycle(canvas, FRect(rect.topleft, (200, 40)), prefix + "name", self._names)
            if places > 1:
                self.cycle(canvas, FRect(rect.left + 206, rect.top, 110, 40), prefix + "start", range(1, places + 1))
            quarry = self.values[prefix + "quarry"]
            tip = "The heroes win by putting a quarry out, and lose if it finishes the track."
            toggle = partial(self.set, prefix + "quarry", not quarry)
            self.buttons.append(
                Button(
                    FRect(rect.left + 322, rect.top, 92, 40), "Quarry", toggle, "chosen" if quarry else "plain", tip=tip
                )
            )
            self.buttons.append(
                Button(FRect(rect.right - 40, rect.top, 40, 40), "", partial(self._remove_foe, prefix), icon="minus")
            )
        if len(self._foes) < MOST_FOES:
            add = partial(self._add_foe, Foe(self._names[0]))
            self.buttons.append(Button(top.move(0, 46 * len(self._foes)), "Add a foe", add, icon="plus"))
        if self.values["track"] != "none":
            self.one_of(canvas, row(4.4), "terrain", "Ground, for range", get_args(tables.Terrain))
            self.one_of(canvas, row(5.3), "stance", "Shots are", ["braced", "from the hip"])
            self.box(canvas, row(6.2), "metres", "Metres between places")

    def _add_foe(self, foe: Foe) -> None:
        self._made += 1
        self._foes.append(prefix := f"foe {self._made} ")
        self.values |= {prefix + key: value for key, value in structs.asdict(foe).items()}
        self.complaints.pop("fight", None)
        self.refresh()

    def _remove_foe(self, prefix: str) -> None:
        self._foes.remove(prefix)
        self.refresh()
