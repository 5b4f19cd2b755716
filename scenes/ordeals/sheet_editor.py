"""Making a character sheet."""

from collections.abc import Callable
from functools import partial
from typing import get_args

import msgspec
from msgspec import structs
from pygame import FRect

from game.core.words import counted, listed
from game.ordeals import sheets, tables
from game.ordeals.content import Content
from game.ordeals.sheets import MOST_ANNEXES, Annex, Sheet
from scenes.ordeals.editor import Editor, rows
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button, Look
from scenes.ui.manager import Manager
from scenes.ui.overlays import columns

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


class SheetEditor(Editor):
    def __init__(self, manager: Manager, content: Content, sheet: Sheet, saved: Callable[[str], None]) -> None:
        others = [each.name for each in content.cast if each is not sheet]
        super().__init__(manager, "A character sheet", structs.asdict(sheet), saved, others)
        self._annexes: list[str] = []
        self._made = 0
        for annex in sheet.annexes:
            self._add_annex(annex)
        self._open = self._annexes[0] if self._annexes else ""

    @property
    def _numbers(self) -> dict[str, str]:
        return _INITIATIVE[self.values["role"] == "hero"] | _NUMBERS

    def entry(self) -> Sheet | None:
        numbers = {key: self.limited(key, Sheet) for key in self._numbers}
        if numbers.get("least_draw", 0) > numbers.get("most_draw", 0):
            self.complaints.setdefault("most_draw", "It is below the least.")
        fields = {"name": self.needed("name"), "role": self.values["role"], "wounds": self.values["wounds"]}
        annexes = [self._annex(each) for each in self._annexes]
        self._open = next((each for each in self._annexes if self._at_fault(each)), self._open)
        return None if self.complaints else msgspec.convert(fields | numbers | {"annexes": annexes}, Sheet)

    def _annex(self, prefix: str) -> dict[str, object]:
        chosen = {key: self.values[prefix + key] for key in ("kind", "size", "attack", "nimbeds", "umbral")}
        costs_chi = chosen["umbral"] == "chi"
        return chosen | {
            "name": self.needed(prefix + "name"),
            "boon": self.limited(prefix + "boon", Annex, "boon"),
            "tags": self.some(prefix + "tags"),
            "descendant": self.typed(prefix + "descendant"),
            "umbral_chi": self.limited(prefix + "umbral_chi", Annex, "umbral_chi") if costs_chi else 1,
        }

    def _at_fault(self, prefix: str) -> bool:
        return any(key.startswith(prefix) for key in self.complaints)

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        row = rows(68, 460)
        self.box(canvas, row(0), "name", "Name", 24)
        self.one_of(canvas, row(1), "role", "Who they are", get_args(sheets.Role))
        for index, (key, label) in enumerate(self._numbers.items()):
            self.box(canvas, columns(row(2 + index // 2), 2, gap=16)[index % 2], key, label)
        if wounds := self.values["wounds"]:
            room = self.labelled(canvas, row(6), "wounds", f"Carries: {listed(each.title() for each in wounds)}")
            self.buttons.append(Button(room, "Heal them all", partial(self.set, "wounds", ()), icon="heart"))
        self._list_annexes(canvas, rows(566, 250))
        if self._open:
            self._edit_annex(canvas, rows(850, 682), self._open)

    def _list_annexes(self, canvas: Canvas, row: Callable[[float], FRect]) -> None:
        top = self.labelled(canvas, row(0), "annexes", "Annexes")
        for index, prefix in enumerate(self._annexes):
            look: Look = "chosen" if prefix == self._open else "plain"
            icon = "close" if self._at_fault(prefix) else None
            self.buttons.append(
                Button(top.move(0, 52 * index), self.typed(prefix + "name"), partial(self._show, prefix), look, icon)
            )
        below = top.move(0, 52 * len(self._annexes) + 12)
        if len(self._annexes) < MOST_ANNEXES:
            self.buttons.append(Button(below, "Add an Annex", partial(self._add_annex, _NEW_ANNEX), icon="plus"))
            below = below.move(0, 52)
        if self._open:
            self.buttons.append(Button(below, "Remove this one", self._remove_annex, icon="minus"))
        note = "An Annex is a skill, talent or power. A Crippling wound takes the last one that is on no Descendant."
        canvas.fit(note, theme.ASIDE.sized(20), FRect(below.left, below.bottom + 16, below.width, 100))

    def _edit_annex(self, canvas: Canvas, row: Callable[[float], FRect], prefix: str) -> None:
        name, boon = columns(row(0), 2, gap=16)
        self.box(canvas, name, prefix + "name", "This Annex", 24)
        self.box(canvas, boon, prefix + "boon", f"Boon{self._what_it_gives(prefix)}")
        self.one_of(canvas, row(1), prefix + "kind", "Type", get_args(sheets.AnnexKind))
        self.any_of(canvas, row(2), prefix + "tags", "Helps in Ordeals of", get_args(sheets.Tag))
        self.any_of(canvas, row(3), prefix + "nimbeds", "Nimbeds", get_args(sheets.Nimbed))
        prop, size = columns(row(4), 2, gap=16)
        self.box(canvas, prop, prefix + "descendant", "Descendant", 24, "A prop, such as a rifle, or none")
        if self.typed(prefix + "descendant"):
            self.cycle(canvas, self.labelled(canvas, size, "", "Its size"), prefix + "size", get_args(sheets.Size))
        kind, effect = columns(row(5), 2, gap=16)
        self.cycle(
            canvas, self.labelled(canvas, kind, "", "Attack type"), prefix + "attack", get_args(tables.AttackType)
        )
        copies = [f"{hurt.word} ×{times}" for hurt, times in tables.COPIES[self.values[prefix + "attack"]].items()]
        canvas.text(listed(copies) or "No wound is multiplied.", theme.ASIDE, (effect.left, effect.top + 33))
        umbral = FRect(row(6).topleft, (440, 92))
        self.one_of(canvas, umbral, prefix + "umbral", "Umbral cost", get_args(sheets.Umbral))
        if self.values[prefix + "umbral"] == "chi":
            self.box(canvas, FRect(umbral.right + 16, umbral.top, 226, 92), prefix + "umbral_chi", "How much Chi")

    def _what_it_gives(self, prefix: str) -> str:
        boon = self.typed(prefix + "boon")
        if not (boon.isdecimal() and 2 <= int(boon) <= 200):
            return ""
        score = tables.reduce(int(boon))
        return f": draws {'half a card' if score == 1 else counted(tables.reduce(score), 'card')}, {score} RT"

    def _add_annex(self, annex: Annex) -> None:
        self._made += 1
        self._open = prefix = f"annex {self._made} "
        self.values |= {prefix + key: value for key, value in structs.asdict(annex).items()}
        self._annexes.append(prefix)
        self.refresh()

    def _remove_annex(self) -> None:
        self._annexes.remove(self._open)
        self._show(self._annexes[-1] if self._annexes else "")

    def _show(self, prefix: str) -> None:
        self._open = prefix
        self.refresh()
