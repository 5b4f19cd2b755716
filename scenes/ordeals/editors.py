"""The editors for a character sheet and for an Ordeal."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from typing import Any, ClassVar, get_args, get_type_hints

import msgspec
from msgspec import Struct, structs
from pygame import FRect

from game.core.errors import Messages
from game.core.messages import catalogue
from game.core.words import capitalised, counted, listed
from game.ordeals import content, tables
from game.ordeals.content import Annex, Content, Foe, Scenario, Sheet, read_stage, stages_for
from scenes.menus.editor import E, EntryEditor
from scenes.ordeals.own_content import LONGEST_NAME
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, look_of
from scenes.widgets.forms import ROW
from scenes.widgets.manager import Manager

COVER = "scenes/ordeals-cover"
Row = Callable[[float], FRect]
BLANK_SHEET = Sheet("New hero", "hero", 5, (Annex("Grit", "skill", 19, ("fight", "move")),), chi=10)
_NEW_ANNEX = Annex("New Annex", "talent", 26, ("fight",))
_NUMBERS = {
    "pool_limit": "Pool limit",
    "armour": "Armour layers",
    "miasma": "Miasma Boon",
    "alternates": "Alternates",
    "chi": "Chi",
}
_INITIATIVE = {
    True: {"proficiencies": "Proficiencies"},
    False: {"least_draw": "Draws at least", "most_draw": "Draws at most"},
}
BLANK_ORDEAL = Scenario("New Ordeal", ("move",), suit="diamonds", track="low", difficulty=60)
_SOURCES = {"a difficulty": "difficulty", "a list": "stages", "the pack": "drawn"}
_BETWEEN_STAGES = re.compile(r"[,;](?![^\[]*\])")
_AS_CHOSEN = ("suit", "heroes", "reinforcement", "fight", "track", "fewer_stages", "goal", "terrain", "surprise")
_TRACK_NUMBERS = ("phases", "par", "minimum", "metres")


def rows(left: float, width: float) -> Row:
    return lambda row: FRect(left, 118 + ROW * row, width, ROW)


class Editor(EntryEditor[E]):
    help = catalogue("tips")["ordeals-editors"]
    cover = COVER
    note = "Saving under a new name makes a copy, and leaves the original."
    part_noun: ClassVar[str]

    def __init__(
        self,
        manager: Manager,
        values: dict[str, Any],
        parts: Sequence[Struct],
        taken: Iterable[str],
        keep: Callable[[E], None],
    ) -> None:
        super().__init__(manager, values, taken, keep)
        self._numbering = count(1)
        self.parts = [self._unpacked(part) for part in parts]
        """Its Annexes or its foes, each as the prefix of its keys in `values`."""

    def add_part(self, part: Struct) -> None:
        self.parts.append(self._unpacked(part))
        self.unsaved = True
        self.refresh()

    def remove_part(self, prefix: str) -> None:
        self.parts.remove(prefix)
        self.unsaved = True
        self.refresh()

    def limited(self, key: str, shape: type) -> int:
        limits = get_type_hints(shape, include_extras=True)[key.rpartition(" ")[2]].__metadata__[0]
        return self.number(key, limits.ge, limits.le)

    def _unpacked(self, part: Struct) -> str:
        prefix = f"{self.part_noun} {next(self._numbering)} "
        self.values |= {prefix + key: value for key, value in structs.asdict(part).items()}
        return prefix


class SheetEditor(Editor[Sheet]):
    title, part_noun = "A character sheet", "annex"

    def __init__(self, manager: Manager, content: Content, sheet: Sheet, keep: Callable[[Sheet], None]) -> None:
        taken = [each.name for each in content.cast if each is not sheet]
        super().__init__(manager, structs.asdict(sheet), sheet.annexes, taken, keep)
        self._open = self.parts[0] if self.parts else ""

    @property
    def _numbers(self) -> dict[str, str]:
        return _INITIATIVE[self.values["role"] == "hero"] | _NUMBERS

    def entry(self) -> Sheet | None:
        numbers = {key: self.limited(key, Sheet) for key in self._numbers}
        if numbers.get("least_draw", 0) > numbers.get("most_draw", 0):
            self.complaints.setdefault("most_draw", "It is below the least.")
        fields = {"name": self.needed("name"), "role": self.values["role"], "wounds": self.values["wounds"]}
        annexes = [self._annex(each) for each in self.parts]
        self._open = next((each for each in self.parts if self._at_fault(each)), self._open)
        return None if self.complaints else msgspec.convert(fields | numbers | {"annexes": annexes}, Sheet)

    def _annex(self, prefix: str) -> dict[str, object]:
        chosen = {key: self.values[prefix + key] for key in ("kind", "size", "attack", "nimbeds", "umbral")}
        costs_chi = chosen["umbral"] == "chi"
        return chosen | {
            "name": self.needed(prefix + "name"),
            "boon": self.limited(prefix + "boon", Annex),
            "tags": self.some(prefix + "tags"),
            "descendant": self.typed(prefix + "descendant"),
            "umbral_chi": self.limited(prefix + "umbral_chi", Annex) if costs_chi else 1,
        }

    def _at_fault(self, prefix: str) -> bool:
        return any(key.startswith(prefix) for key in self.complaints)

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        row = rows(68, 460)
        self.box(canvas, row(0), "name", "Name", LONGEST_NAME)
        self.one_of(canvas, row(1), "role", "Who they are", get_args(content.Role))
        for index, (key, label) in enumerate(self._numbers.items()):
            self.box(canvas, columns(row(2 + index // 2), 2, gap=16)[index % 2], key, label)
        if wounds := self.values["wounds"]:
            room = self.labelled(canvas, row(6), "wounds", f"Carries: {listed(each.title() for each in wounds)}")
            self.buttons.append(Button(room, "Heal them all", partial(self.set, "wounds", ()), icon="heart"))
        self._list_annexes(canvas, rows(566, 250))
        if self._open:
            self._edit_annex(canvas, rows(850, 682), self._open)

    def _list_annexes(self, canvas: Canvas, row: Row) -> None:
        top = self.labelled(canvas, row(0), "annexes", "Annexes")
        for index, prefix in enumerate(self.parts):
            icon = "close" if self._at_fault(prefix) else None
            name, show = self.typed(prefix + "name"), partial(self._show, prefix)
            self.buttons.append(Button(top.move(0, 52 * index), name, show, look_of(prefix == self._open), icon))
        below = top.move(0, 52 * len(self.parts) + 12)
        if len(self.parts) < content.MOST_ANNEXES:
            self.buttons.append(Button(below, "Add an Annex", self._add_annex, icon="plus"))
            below = below.move(0, 52)
        if self._open:
            self.buttons.append(Button(below, "Remove this one", self._remove_annex, icon="minus", once=True))
        note = "An Annex is a skill, talent or power. A Crippling wound takes the last one that is on no Descendant."
        canvas.fit(note, theme.ASIDE.sized(20), FRect(below.left, below.bottom + 16, below.width, 100))

    def _edit_annex(self, canvas: Canvas, row: Row, prefix: str) -> None:
        name, boon = columns(row(0), 2, gap=16)
        self.box(canvas, name, prefix + "name", "This Annex", LONGEST_NAME)
        self.box(canvas, boon, prefix + "boon", f"Boon{self._what_it_gives(prefix)}")
        self.one_of(canvas, row(1), prefix + "kind", "Type", get_args(content.AnnexKind))
        self.any_of(canvas, row(2), prefix + "tags", "Helps in Ordeals of", get_args(content.Tag))
        self.any_of(canvas, row(3), prefix + "nimbeds", "Nimbeds", get_args(content.Nimbed))
        prop, size = columns(row(4), 2, gap=16)
        self.box(canvas, prop, prefix + "descendant", "Descendant", LONGEST_NAME, "A prop, such as a rifle, or none")
        if self.typed(prefix + "descendant"):
            self.cycle(canvas, self.labelled(canvas, size, "", "Its size"), prefix + "size", get_args(content.Size))
        kind, effect = columns(row(5), 2, gap=16)
        room = self.labelled(canvas, kind, "", "Attack type")
        self.cycle(canvas, room, prefix + "attack", get_args(tables.AttackType))
        copies = [f"{hurt.word} ×{times}" for hurt, times in tables.COPIES[self.values[prefix + "attack"]].items()]
        canvas.text(listed(copies) or "No wound is multiplied.", theme.ASIDE, (effect.left, effect.top + 33))
        umbral = FRect(row(6).topleft, (440, 92))
        self.one_of(canvas, umbral, prefix + "umbral", "Umbral cost", get_args(content.Umbral))
        if self.values[prefix + "umbral"] == "chi":
            self.box(canvas, FRect(umbral.right + 16, umbral.top, 226, 92), prefix + "umbral_chi", "How much Chi")

    def _what_it_gives(self, prefix: str) -> str:
        boon = self.typed(prefix + "boon")
        if not (boon.isdecimal() and 2 <= int(boon) <= 200):
            return ""
        score = tables.reduce(int(boon))
        return f": draws {'half a card' if score == 1 else counted(tables.reduce(score), 'card')}, {score} RT"

    def _add_annex(self) -> None:
        self.add_part(_NEW_ANNEX)
        self._show(self.parts[-1])

    def _remove_annex(self) -> None:
        self.remove_part(self._open)
        self._show(self.parts[-1] if self.parts else "")

    def _show(self, prefix: str) -> None:
        self._open = prefix
        self.refresh()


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
        if self._source == "drawn":
            return min(number, content.MOST_STAGES)
        return stages_for(number, self.values["fewer_stages"])

    def _checked_stages(self) -> list[str] | int:
        key, least = self._source, 2 if self.values["track"] == "locations" else 1
        most = content.MOST_DIFFICULTY if key == "difficulty" else content.MOST_STAGES
        stages = self._checked_list() if key == "stages" else self.number(key, 1, most)
        if self._length() < least or (key == "stages" and self._length() > content.MOST_STAGES):
            self.complaints.setdefault(key, f"There must be from {least} to {content.MOST_STAGES} Stages.")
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
        kind = Messages("ordeals-table").words(f"about.{self.values['suit']}")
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
        if not (typed.isdecimal() and 1 <= int(typed) <= content.MOST_DIFFICULTY):
            return
        many, few = stages_for(int(typed), fewer=False), stages_for(int(typed), fewer=True)
        room = self.labelled(canvas, rect, "", f"Half of {int(typed)} is {int(typed) // 2}, which Reduces to")
        options = [(False, counted(many, "Stage")), *[(True, f"or {few}, with Obstacles")] * (few != many)]
        for (fewer, label), place in zip(options, columns(room, len(options), gap=3), strict=True):
            look = look_of(fewer == self.values["fewer_stages"] or few == many)
            self.buttons.append(Button(place, label, partial(self.set, "fewer_stages", fewer), look))

    def _edit_foes(self, canvas: Canvas, row: Row) -> None:
        places = self._length()
        top = self.labelled(canvas, row(0), "", "Foes" + ", and where each starts" * (places > 1), height=40)
        for index, prefix in enumerate(self.parts):
            self._edit_foe(canvas, top.move(0, 46 * index), prefix, places)
        if len(self.parts) < content.MOST_FOES:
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
        switch, minus = FRect(rect.left + 322, rect.top, 92, 40), FRect(rect.right - 40, rect.top, 40, 40)
        self.buttons.append(Button(switch, "Quarry", toggle, look_of(quarry), tip=tip))
        self.buttons.append(Button(minus, "", remove, icon="minus", means=f"remove {prefix.strip()}", once=True))

    def _add_foe(self) -> None:
        self.complaints.pop("fight", None)
        self.add_part(Foe(self._names[0]))
