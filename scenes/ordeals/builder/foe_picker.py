"""The list that foes are picked from, which shows each one's sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.words import counted
from game.ordeals.content import Annex, Sheet
from scenes.ordeals.sheet_looks import sheet_look
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.render.portraits import HOST, draw_portrait
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay
from scenes.widgets.pager import Pager

_FRAME = FRect(60, 50, 1480, 800)
_ACROSS, _DOWN, _SIZE = 3, 3, (466, 226)
_ROLES = {"hero": "A hero", "npc": "An NPC", "chorus": "A Chorus of three", "nuisance": "A nuisance"}


class FoePicker(Overlay):
    def __init__(
        self,
        manager: Manager,
        cast: Sequence[Sheet],
        add: Callable[[str], None],
        make: Callable[[Sheet | None], None],
    ) -> None:
        """`make` is given the sheet to copy, if any."""
        super().__init__(manager)
        self._cast, self._add, self._make = sorted(cast, key=lambda sheet: sheet.role == "hero"), add, make
        self._pager = Pager(self, _ACROSS * _DOWN, goes_round=False)

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME)
        canvas.text("Pick a foe", theme.TITLE.inked(theme.GOLD), (_FRAME.left + 32, _FRAME.top + 22))
        make = FRect(_FRAME.right - 310, _FRAME.top + 16, 236, 44)
        self.buttons.append(Button(make, "Make a new foe", partial(self._make, None), icon="plus"))
        for index, sheet in enumerate(self._pager.shown(self._cast)):
            row, column = divmod(index, _ACROSS)
            at = (_FRAME.left + 30 + column * (_SIZE[0] + 11), _FRAME.top + 76 + row * (_SIZE[1] + 10))
            self._show(canvas, FRect(at, _SIZE), sheet)
        back = FRect(_FRAME.centerx - 100, _FRAME.top + 16, 44, 44)
        self._pager.add_arrows(canvas, back, back.move(156, 0))
        self.add_close_button()

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def _show(self, canvas: Canvas, rect: FRect, sheet: Sheet) -> None:
        canvas.plate(rect, theme.faded(theme.INK, 0.6), theme.faded(theme.BRASS, 0.5))
        draw_portrait(canvas, HOST, (rect.left + 54, rect.top + 54), 84, look=sheet_look(sheet, ()))
        x, width = rect.left + 110, rect.width - 122
        canvas.text(sheet.name, theme.HEADING.inked(theme.GOLD), (x, rect.top + 8), width=width)
        canvas.text(_about(sheet), theme.ASIDE.sized(19), (x, rect.top + 40), width=width)
        step = min(32, (rect.height - 84) / max(1, len(sheet.annexes)))
        for index, annex in enumerate(sheet.annexes):
            y = rect.top + 76 + step * index
            name = canvas.text(annex.name, theme.LABEL, (x, y), width=width / 2, most=21)
            canvas.text(_annex(annex), theme.SMALL, (name.right + 8, y), width=x + width - name.right - 8, most=21)
        add, copy = FRect(rect.left + 10, rect.bottom - 108, 90, 44), FRect(rect.left + 10, rect.bottom - 56, 90, 44)
        self.buttons += [
            Button(add, "Add", partial(self._pick, sheet), icon="plus", means=f"add {sheet.name}"),
            Button(copy, "Copy", partial(self._make, sheet), means=f"copy {sheet.name}"),
        ]

    def _pick(self, sheet: Sheet) -> None:
        self.close()
        self._add(sheet.name)


def _about(sheet: Sheet) -> str:
    draws = f"draws {sheet.least_draw} to {sheet.most_draw}"
    facts = [
        counted(sheet.proficiencies, "Proficiency", "Proficiencies") if sheet.role == "hero" else draws,
        f"holds {sheet.pool_limit}",
        *[f"armour {sheet.armour}"] * bool(sheet.armour),
    ]
    return f"{_ROLES[sheet.role]}: {', '.join(facts)}"


def _annex(annex: Annex) -> str:
    return f"{annex.kind} {annex.boon}: {', '.join((*annex.tags, *annex.nimbeds))}"
