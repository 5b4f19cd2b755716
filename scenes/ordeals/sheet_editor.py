"""Making a character sheet."""

from collections.abc import Callable
from functools import partial
from typing import get_args

import msgspec
from msgspec import structs
from pygame import FRect

from game.core.words import counted, listed
from game.ordeals import content, tables
from game.ordeals.content import MOST_ANNEXES, Annex, Content, Sheet
from scenes.ordeals.editor import Editor, Row, rows
from scenes.ordeals.shelf import LONGEST_NAME
from scenes.ui import theme
from scenes.ui.boxes import columns
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button, Look
from scenes.ui.manager import Manager

BLANK = Sheet("New hero", "hero", 5, (Annex("Grit", "skill", 19, ("fight", "move")),), chi=10)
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
            look: Look = "chosen" if prefix == self._open else "plain"
            icon = "close" if self._at_fault(prefix) else None
            name, show = self.typed(prefix + "name"), partial(self._show, prefix)
            self.buttons.append(Button(top.move(0, 52 * index), name, show, look, icon))
        below = top.move(0, 52 * len(self.parts) + 12)
        if len(self.parts) < MOST_ANNEXES:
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
