"""Building an Ordeal: its Stakes, its Stages and its foes."""

import re
from collections.abc import Callable
from functools import partial
from typing import get_args

import msgspec
from msgspec import structs
from pygame import FRect

from game.core.words import capitalised, counted
from game.ordeals import content, tables
from game.ordeals.content import MOST_DIFFICULTY, MOST_FOES, MOST_STAGES, Content, Foe, Scenario, read_stage, stages_for
from scenes.ordeals.editor import Editor, Row, rows
from scenes.ordeals.shelf import LONGEST_NAME
from scenes.ui import theme
from scenes.ui.boxes import columns
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button, Look
from scenes.ui.manager import Manager

BLANK = Scenario("New Ordeal", ("move",), suit="diamonds", track="low", difficulty=60)
_SOURCES = {"a difficulty": "difficulty", "a list": "stages", "the pack": "drawn"}
_BETWEEN_STAGES = re.compile(r"[,;](?![^\[]*\])")
_AS_CHOSEN = ("suit", "heroes", "reinforcement", "fight", "track", "fewer_stages", "goal", "terrain", "surprise")
_TRACK_NUMBERS = ("phases", "par", "minimum", "metres")


class OrdealEditor(Editor[Scenario]):
    title, part_noun = "An Ordeal", "foe"

    def __init__(
        self, manager: Manager, content: Content, scenario: Scenario, keep: Callable[[Scenario], None]
    ) -> None:
        values = structs.asdict(scenario) | {
            "stages": ", ".join(scenario.stages),
            "difficulty": scenario.difficulty or 60,
            "drawn": scenario.drawn or 4,
            "source": next((name for name, key in _SOURCES.items() if getattr(scenario, key)), "a difficulty"),
            "stance": "braced" if scenario.braced else "from the hip",
        }
        taken = [each.name for each in content.scenarios if each is not scenario]
        super().__init__(manager, values, scenario.foes, taken, keep)
        self._names = [sheet.name for sheet in sorted(content.cast, key=lambda sheet: sheet.role == "hero")]

    @property
    def _source(self) -> str:
        """The key of the field that gives the Stages."""
        return _SOURCES[self.values["source"]]

    def entry(self) -> Scenario | None:
        values, has_track = self.values, self.values["track"] != "none"
        fields = {key: values[key] for key in _AS_CHOSEN} | {"name": self.needed("name"), "text": self.typed("text")}
        fields |= {"tags": self.some("tags"), "braced": values["stance"] == "braced"}
        fields["foes"] = [self._foe(prefix) for prefix in self.parts]
        if has_track:
            fields[self._source] = self._checked_stages()
            fields |= {key: self.limited(key, Scenario) for key in _TRACK_NUMBERS}
        if not has_track and values["fight"] == "none":
            self.complaints["track"] = "An Ordeal needs a fight, a track or both."
        if values["fight"] != "none" and not self.parts:
            self.complaints["fight"] = "A fight needs a foe. Add one on the right."
        return None if self.complaints else msgspec.convert(fields, Scenario)

    def _foe(self, prefix: str) -> dict[str, object]:
        name, start, quarry = (self.values[prefix + key] for key in ("name", "start", "quarry"))
        return {"name": name, "start": min(start, self._length() or 1), "quarry": quarry}

    def _written_stages(self) -> list[str]:
        return [each.strip() for each in _BETWEEN_STAGES.split(self.typed("stages")) if each.strip()]

    def _length(self) -> int:
        if self.values["track"] == "none":
            return 0
        if self._source == "stages":
            return len(self._written_stages())
        number = int(typed) if (typed := self.typed(self._source)).isdecimal() else 0
        return min(number, MOST_STAGES) if self._source == "drawn" else stages_for(number, self.values["fewer_stages"])

    def _checked_stages(self) -> list[str] | int:
        key, least = self._source, 2 if self.values["track"] == "locations" else 1
        most = MOST_DIFFICULTY if key == "difficulty" else MOST_STAGES
        stages = self._checked_list() if key == "stages" else self.number(key, 1, most)
        if self._length() < least or (key == "stages" and self._length() > MOST_STAGES):
            self.complaints.setdefault(key, f"There must be from {least} to {MOST_STAGES} Stages.")
        return stages

    def _checked_list(self) -> list[str]:
        try:
            for stage in self._written_stages():
                read_stage(stage)
        except ValueError as fault:
            self.complaints["stages"] = f"{capitalised(str(fault).partition(':')[0])}."
        return self._written_stages()

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        row = rows(68, 440)
        self.box(canvas, row(0), "name", "Name", LONGEST_NAME)
        self.box(canvas, row(1), "text", "The scene", 280, "What the Referee reads out", lines=4)
        kind = tables.ORDEAL_TYPES[self.values["suit"]]
        self.one_of(canvas, row(2.85), "suit", f"Type: {kind}", get_args(content.Suit))
        self.any_of(canvas, row(3.85), "tags", "Annexes that help", get_args(content.Tag))
        self.one_of(canvas, row(4.85), "fight", "The fight's Stakes", get_args(content.Fight))
        self.one_of(canvas, row(5.85), "surprise", "Who has surprise", get_args(content.Surprise))
        self._edit_track(canvas, rows(540, 500))
        self._edit_foes(canvas, rows(1072, 460))

    def _edit_track(self, canvas: Canvas, row: Row) -> None:
        self.one_of(canvas, row(0), "track", "The track's Stakes, or Locations in any order", get_args(content.Track))
        if self.values["track"] == "none":
            return
        self.one_of(canvas, row(1), "source", "Stages come from", list(_SOURCES))
        key = self._source
        if key == "stages":
            self.box(canvas, row(2), key, "Stages, in order", 1000, "8, Gutter 9[5], Leap 10*, 11[7, 8!]", lines=3)
            help = "A name if you like, then the difficulty. Obstacles go in brackets; ! marks a Trap, and * a Stunt."
            canvas.paragraph(help, theme.ASIDE.sized(19), row(3.55).topleft, row(0).width)
        elif key == "drawn":
            self.box(canvas, row(2), key, "How many Stages to draw. A King forks the next.")
        else:
            self.box(canvas, row(2), key, "Difficulty")
            self._offer_lengths(canvas, row(3))
        phases, par, minimum, goal = (*columns(row(4.2), 2, gap=16), *columns(row(5.2), 2, gap=16))
        self.box(canvas, phases, "phases", "Phases for each Stage")
        self.box(canvas, par, "par", "Par in Phases, or 0")
        self.box(canvas, minimum, "minimum", "Least difficulty, or 0")
        self.one_of(canvas, goal, "goal", "Heroes who must finish", get_args(content.Goal))

    def _offer_lengths(self, canvas: Canvas, rect: FRect) -> None:
        typed = self.typed("difficulty")
        if not (typed.isdecimal() and 1 <= int(typed) <= MOST_DIFFICULTY):
            return
        many, few = stages_for(int(typed), fewer=False), stages_for(int(typed), fewer=True)
        room = self.labelled(canvas, rect, "", f"Half of {int(typed)} is {int(typed) // 2}, which Reduces to")
        options = [(False, counted(many, "Stage")), *[(True, f"or {few}, with Obstacles")] * (few != many)]
        for (fewer, label), place in zip(options, columns(room, len(options), gap=3), strict=True):
            look: Look = "chosen" if fewer == self.values["fewer_stages"] or few == many else "plain"
            self.buttons.append(Button(place, label, partial(self.set, "fewer_stages", fewer), look))

    def _edit_foes(self, canvas: Canvas, row: Row) -> None:
        places = self._length()
        top = self.labelled(canvas, row(0), "", "Foes" + ", and where each starts" * (places > 1), height=40)
        for index, prefix in enumerate(self.parts):
            self._edit_foe(canvas, top.move(0, 46 * index), prefix, places)
        if len(self.parts) < MOST_FOES:
            self.buttons.append(Button(top.move(0, 46 * len(self.parts)), "Add a foe", self._add_foe, icon="plus"))
        if self.values["track"] != "none":
            self.one_of(canvas, row(4.4), "terrain", "Ground, for range", get_args(tables.Terrain))
            self.one_of(canvas, row(5.3), "stance", "Shots are", ["braced", "from the hip"])
            self.box(canvas, row(6.2), "metres", "Metres between places")

    def _edit_foe(self, canvas: Canvas, rect: FRect, prefix: str, places: int) -> None:
        self.cycle(canvas, FRect(rect.topleft, (200, 40)), prefix + "name", self._names)
        if places > 1:
            self.cycle(canvas, FRect(rect.left + 206, rect.top, 110, 40), prefix + "start", range(1, places + 1))
        quarry = self.values[prefix + "quarry"]
        tip = "The heroes win by putting a quarry out, and lose if it finishes the track."
        toggle, remove = partial(self.set, prefix + "quarry", not quarry), partial(self.remove_part, prefix)
        self.buttons += [
            Button(
                FRect(rect.left + 322, rect.top, 92, 40), "Quarry", toggle, "chosen" if quarry else "plain", tip=tip
            ),
            Button(
                FRect(rect.right - 40, rect.top, 40, 40),
                "",
                remove,
                icon="minus",
                means=f"remove {prefix.strip()}",
                once=True,
            ),
        ]

    def _add_foe(self) -> None:
        self.complaints.pop("fight", None)
        self.add_part(Foe(self._names[0]))
