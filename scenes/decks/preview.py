"""The preview of a designer's file: its real cards, and every guess about it, each of which a click changes."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game import BadFile
from game.core.own_cards import INCHES
from game.core.words import counted
from game.files import pictures
from game.files.decks import DeckFile
from game.free.decks import Deck
from scenes.cards import faces
from scenes.decks.dialogs import ROLES, RolePicker, WarningList
from scenes.decks.draft import Draft
from scenes.decks.gallery import Exhibit, Gallery
from scenes.render import text, theme
from scenes.render.boxes import Point, box, columns
from scenes.render.canvas import Canvas
from scenes.storage import deck_sources
from scenes.widgets.controls import Button, look_of
from scenes.widgets.file_picker import FileBrowser, label_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_FRAME = FRect(24, 20, 1552, 860)
_SHEETS = FRect(640, 40, 860, 44)
_COLUMNS = FRect(52, 122, 420, 480)
_LOOK = FRect(52, 622, 420, 236)
_CARDS = FRect(504, 122, 1044, 612)
_ARROWS = box((210, 40), "midtop", (_CARDS.centerx, _CARDS.bottom + 2))
_MAIN = box((330, 62), "bottomright", (_CARDS.right, _LOOK.bottom))
_NEWS = FRect(_CARDS.left, _MAIN.top - 8, _CARDS.width - _MAIN.width - 16, 74)
_ROW, _TABS = 48, 4
_HEADING = theme.LABEL.sized(20).inked(theme.GOLD)


class Way(NamedTuple):
    """A way out of the preview with its decks."""

    label: str
    take: Callable[[list[Deck]], str | None]
    """Gives any refusal."""


class Preview(Overlay):
    def __init__(self, manager: Manager, path: Path, ways: Sequence[Way], sheet: str | None = None) -> None:
        """The first of the `ways` is Enter's. Given a `sheet`, it shows no other."""
        super().__init__(manager)
        self.path, self.drafts = path, [Draft(path, sheet)]
        self.draft = self.drafts[0]
        self._ways, self._sheets_known = ways, sheet is not None
        self._gallery = Gallery(self)
        self._column_pages, self._tabs = Pager(self, 8), Pager(self, _TABS)
        self._leaving: Way | None = None
        self._may_hold_notes = False

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME)
        draft, file = self.draft, self.draft.file
        width = (_SHEETS.left if self.drafts[1:] else _SHEETS.right) - _COLUMNS.left - 16
        canvas.text(label_of(self.path), theme.TITLE.inked(theme.GOLD), (_COLUMNS.left, 36), width=width)
        canvas.text(self._total(), theme.BODY, (_COLUMNS.left, 72), width=width)
        canvas.rule(FRect(_COLUMNS.left, 110, _CARDS.right - _COLUMNS.left, 1))
        self._add_sheets(canvas)
        self._gallery.clear()
        if file:
            self._add_columns(canvas, file)
            self._add_look(canvas, file)
        if file and not draft.trouble:
            exhibits = [Exhibit(it.card, it.copies, bool(draft.faults.get(it.card))) for it in file.entries]
            self._gallery.compose(canvas, _CARDS, exhibits, _ARROWS)
        else:
            room = (_CARDS if file else _FRAME).inflate(-300, -300)
            style = theme.BODY.inked(theme.CORAL) if draft.trouble else theme.ASIDE
            canvas.fit(draft.trouble or "Reading the cards…", style, room, "middle", centred=True)
        self._add_foot(canvas)
        self.add_close_button()

    def draw_moving(self, canvas: Canvas) -> None:
        self._gallery.draw_close_up(canvas)

    def update(self, seconds: float) -> bool:
        awaited = self._gallery.update()
        news = [draft.update(seconds) for draft in self.drafts]
        if any(news):
            self._find_other_sheets()
            self.refresh_soon()
        reading = any(draft.reading for draft in self.drafts)
        if self._may_hold_notes and not reading:
            self._leave_out_notes()
        if self._leaving and not reading and self.manager.top is self:
            self._leave(self._leaving)
        return super().update(seconds) or awaited or reading or any(draft.proofing for draft in self.drafts)

    def on_wheel(self, notches: float) -> None:
        (self._column_pages if _COLUMNS.collidepoint(self.pointer) else self._gallery.pager).on_wheel(notches)

    def on_press(self, point: Point) -> bool:
        """A stray click outside must not throw the choices away."""
        return Scene.on_press(self, point)

    def on_drop(self, path: Path) -> bool:
        if is_picture := path.suffix.lower() in pictures.SUFFIXES:
            self._use_back(path)
        else:
            self.close()
        return is_picture

    def _find_other_sheets(self) -> None:
        """Those that were taken before are the ones wanted again."""
        if self._sheets_known or not (file := self.draft.file):
            return
        self._sheets_known = True
        if file.sheets[1:]:
            self.drafts = [self.draft if it == file.sheet else Draft(self.path, it) for it in file.sheets]
            taken = [draft for draft in self.drafts if deck_sources.token_of(self.path, draft.sheet)]
            for draft in self.drafts:
                draft.wanted = draft in taken or not taken
            self.draft, self._may_hold_notes = next(draft for draft in self.drafts if draft.wanted), not taken

    def _leave_out_notes(self) -> None:
        self._may_hold_notes = False
        if decks := [draft for draft in self.drafts if draft.wanted and draft.looks_like_cards]:
            for draft in self.drafts:
                draft.wanted = draft in decks
            self._show(self.draft if self.draft.wanted else decks[0])
            self.refresh()

    def _taken(self) -> list[Draft]:
        return [
            draft for draft in self.drafts if draft.wanted and draft.file and draft.file.total and not draft.trouble
        ]

    def _total(self) -> str:
        if not (file := self.draft.file) or self.draft.trouble:
            return ""
        words = counted(file.total, "card") + f", {len(file.entries):,} different" * (len(file.entries) != file.total)
        if (taken := self._taken())[1:]:
            words += f" · {sum(it.file.total for it in taken if it.file):,} in {len(taken)} decks"
        return words

    def _add_sheets(self, canvas: Canvas) -> None:
        if not self.drafts[1:]:
            return
        room = FRect(_SHEETS.topleft, (_SHEETS.width - 170 * bool(self.drafts[_TABS:]), _SHEETS.height))
        for draft, rect in zip(self._tabs.shown(self.drafts), columns(room, _TABS, gap=14), strict=False):
            tick, tab = FRect(rect.topleft, (40, 44)), FRect(rect.left + 42, rect.top, rect.width - 42, 44)
            taken, toggle = draft in self._taken() or (draft.wanted and draft.reading), partial(self._toggle, draft)
            tip = "It comes as a deck. Click to leave it out." if taken else "It is left out. Click to bring it."
            icon = "check" if taken else None
            self.buttons.append(Button(tick, "", toggle, icon=icon, tip=tip, means=("bring", draft.sheet)))
            icon = "warning" if draft.trouble or (draft.file and draft.file.questions) else None
            show, look = partial(self._show, draft), look_of(draft is self.draft)
            self.buttons.append(Button(tab, draft.sheet or "", show, look, icon, means=("sheet", draft.sheet)))
        last = box((40, 44), "topright", _SHEETS.topright)
        self._tabs.add_arrows(canvas, last.move(-116, 0), last, theme.SMALL, "sheets")

    def _add_columns(self, canvas: Canvas, file: DeckFile) -> None:
        if not file.columns:
            words = "Each picture in the folder is a card. Add, change or delete one, and the table follows."
            canvas.paragraph(words, theme.ASIDE, _COLUMNS.topleft, _COLUMNS.width)
            return
        canvas.text("Columns", _HEADING, (_COLUMNS.left, _COLUMNS.top + 18), "midleft")
        asked = {question.heading for question in file.questions}
        for index, column in enumerate(self._column_pages.shown(file.columns)):
            row = FRect(_COLUMNS.left, _COLUMNS.top + 44 + _ROW * index, _COLUMNS.width, 44)
            sample, room = _sample(file, column.heading), row.width - 142
            canvas.text(column.heading, theme.LABEL.sized(21), (row.left, row.top - 2), width=room)
            canvas.text(*text.fitted(sample, theme.SMALL, room, smallest=1), (row.left, row.top + 20), width=room)
            picker = RolePicker(self.manager, column, sample, partial(self.draft.give_role, column.heading))
            label, icon = ("Unclear", "warning") if column.heading in asked else (ROLES[column.role][0], None)
            rect, press = box((132, 42), "midright", row.midright), partial(self.manager.push, picker)
            self.buttons.append(Button(rect, label, press, icon=icon, means=("column", column.heading)))
        last = box((40, 36), "topright", _COLUMNS.topright)
        self._column_pages.add_arrows(canvas, last.move(-124, 0), last, theme.SMALL, "columns")
        rect = box((_COLUMNS.width, 44), "bottomleft", _COLUMNS.bottomleft)
        label = "The first row is headings" if file.header else "The first row is a card"
        flip, tip = partial(self.draft.choose, header=not file.header, roles={}), "Click if it is not."
        self.buttons.append(Button(rect, label, flip, tip=tip, means="header"))

    def _add_look(self, canvas: Canvas, file: DeckFile) -> None:
        choose = self.draft.choose
        canvas.text("Size", _HEADING, _LOOK.topleft)
        for size, rect in zip(INCHES, columns(FRect(_LOOK.left, _LOOK.top + 30, _LOOK.width, 44), 5, 4), strict=True):
            tip = "{} by {} inches".format(*INCHES[size])
            self.buttons.append(
                Button(rect, size.title(), partial(choose, size=size), look_of(size == file.size), tip=tip)
            )
        pictured, backs = (FRect(_LOOK.left + 76, _LOOK.top + y, _LOOK.width - 76, 44) for y in (100, 176))
        canvas.text("Picture", _HEADING, (_LOOK.left, pictured.centery), "midleft", 72)
        for whole, rect in zip((False, True), columns(pictured, 2, 4), strict=True):
            label, look = "Whole face" if whole else "Art", look_of(whole == file.whole_face)
            self.buttons.append(Button(rect, label, partial(choose, whole_face=whole), look))
        canvas.text("Back", _HEADING, (_LOOK.left, backs.centery), "midleft", 72)
        if file.entries:
            back = faces.back_of(file.entries[0].card)
            faces.draw(canvas, back, (backs.left + 28, backs.centery), min(56, 76 / faces.shape_of(back)))
        browse, plain = columns(FRect(backs.left + 66, backs.top, backs.width - 66, 44), 2, 4)
        tip = "Or drop a picture from the deck's folder here."
        self.buttons.append(Button(browse, "Choose…", self._browse, look_of(bool(file.back)), tip=tip))
        self.buttons.append(Button(plain, "Plain", partial(choose, back=""), look_of(not file.back)))

    def _add_foot(self, canvas: Canvas) -> None:
        draft, (usual, *others) = self.draft, self._ways
        question = next(iter(draft.file.questions), None) if draft.file and draft.wanted else None
        stuck = bool(question) or not (self._taken() or draft.reading)
        news = _NEWS.copy()
        if question:
            canvas.plate(news, theme.faded(theme.GOLD, 0.12), theme.GOLD, radius=10)
            words = FRect(news.left + 16, news.top + 4, news.width - 208, news.height - 8)
            canvas.fit(question.text, theme.BODY.sized(22), words, "middle")
            places = columns(box((172, 48), "midright", (news.right - 12, news.centery)), 2)
            for label, role, rect in zip(("Yes", "No"), (question.role, "other"), places, strict=True):
                self.buttons.append(Button(rect, label, partial(draft.give_role, question.heading, role)))
        else:
            for way in others:
                self.buttons.append(Button(box((200, 54), "midright", news.midright), way.label, self._by(way)))
                news.width -= 208
            self._add_warnings(canvas, news)
        self.buttons.append(Button(_MAIN, usual.label, self._by(usual), "main", dim=stuck, tip="Key: Enter"))

    def _add_warnings(self, canvas: Canvas, zone: FRect) -> None:
        if warnings := self.draft.warnings:
            rect, every = box((170, 48), "midleft", zone.midleft), WarningList(self.manager, warnings)
            label = counted(len(warnings), "warning")
            self.buttons.append(
                Button(rect, label, partial(self.manager.push, every), icon="warning", means="warnings")
            )
            room = FRect(rect.right + 12, zone.top, zone.width - rect.width - 12, zone.height)
            canvas.fit(warnings[0], theme.BODY.sized(21).inked(theme.CORAL), room, "middle")
        elif self.draft.file and not self.draft.trouble:
            canvas.fit("Save the file at any time, and the cards on the table change.", theme.ASIDE, zone, "middle")

    def _show(self, draft: Draft) -> None:
        self.draft = draft
        self._tabs.turn_to(self.drafts.index(draft))
        self._gallery.pager.turn_to(0)

    def _toggle(self, draft: Draft) -> None:
        draft.wanted = not draft.wanted
        self._show(draft)

    @property
    def _folder(self) -> Path:
        return Path(os.path.realpath(self.path if self.path.is_dir() else self.path.parent))

    def _browse(self) -> None:
        self.manager.push(FileBrowser(self.manager, "Choose the back", pictures.SUFFIXES, self._use_back, self._folder))

    def _use_back(self, picture: Path) -> None:
        if (real := Path(os.path.realpath(picture))).is_relative_to(self._folder):
            self.draft.choose(back=real.relative_to(self._folder).as_posix())
        else:
            self.refuse(f"A deck uses only pictures in its own folder. Copy {label_of(picture)} there first.", _LOOK)

    def _by(self, way: Way) -> Callable[[], None]:
        def leave() -> None:
            self._leaving = way  # as soon as everything has been read

        return leave

    def _leave(self, way: Way) -> None:
        self._leaving, taken = None, self._taken()
        if unsure := next((draft for draft in taken if draft.file and draft.file.questions), None):
            self._show(unsure)
            self.refuse("Answer this first.", _NEWS)
            return
        if not taken:
            self.refuse("There are no cards to bring.", _MAIN)
            return
        try:
            decks = [draft.adopt() for draft in taken]
        except BadFile as trouble:
            self.refuse(str(trouble), _MAIN)
            return
        self.close()
        if refusal := way.take(decks):
            self.manager.push(self)
            self.refuse(refusal, _MAIN)


def _sample(file: DeckFile, heading: str) -> str:
    cells = (cell for entry in islice(file.entries, 50) for cell in entry.card.cells if cell.heading == heading)
    return " · ".join(islice(dict.fromkeys(" ".join(cell.text.split()) for cell in cells if cell.text), 4))[:80]
