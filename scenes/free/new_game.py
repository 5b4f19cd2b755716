"""Set-up screen of the free table: who is playing, with which decks, on which layout."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game import BadFile, Match, Move, Refused, new_match
from game.core.seats import TABLE
from game.free import set_up_files
from game.free.decks import Deck
from game.free.mat import Mat
from game.free.rules import FREE
from scenes.decks.preview import Preview, Way
from scenes.free import set_ups
from scenes.free.file_kinds import DECKS, LAYOUTS
from scenes.free.layout_files import remember
from scenes.free.layouts import backdrop_of, open_layout
from scenes.free.set_ups import SetUps
from scenes.free.toolbar import COVER
from scenes.menus.navigation import Navigation
from scenes.menus.new_game import BEGIN, People, SeatRow, SetUp
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.widgets.controls import Button
from scenes.widgets.file_picker import Entry, FilePicker

_PANELS = columns(FRect(20, 110, 1560, 670), 3, gap=12)


class _Names(People):
    """List of names alone: with no rules to follow, no bot can take a seat."""

    first_row = 50

    def _note(self) -> str:
        return "Each has a private hand. Somebody who sits alone needs no curtain."

    def _add_row(self, canvas: Canvas, rect: FRect, seat: str, row: SeatRow, removable: bool) -> None:
        draw_portrait(canvas, seat, (rect.left + 26, rect.centery), 54)
        self._scene.add_field(row.name, FRect(rect.left + 62, rect.top, rect.width - 110, 44))
        if removable:
            self._offer_to_remove(FRect(rect.right - 44, rect.top, 44, 44), seat, row)


class FreeSetUp(SetUp):
    def __init__(self, navigator: Navigation) -> None:
        super().__init__(navigator, FREE, COVER)
        self.decks: list[Entry] = ["standard"]
        self._previewed: dict[Entry, list[Deck]] = {}
        self.layout: Entry = "bare"
        self._names = _Names(self, FREE, {})
        self._deck_picker = FilePicker(navigator.manager, self, DECKS, self._toggle_deck)
        self._layout_picker = FilePicker(navigator.manager, self, LAYOUTS, self._choose_layout)

    def compose(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, FREE.pitch)
        for panel in _PANELS:
            canvas.panel(panel)
        people, decks, layouts = (panel.inflate(-48, -40) for panel in _PANELS)
        self._names.compose(canvas, people)
        self._deck_picker.compose(canvas, decks, self.decks)
        self._layout_picker.compose(canvas, layouts, [self.layout])
        self.add_back_and_rules("Help")
        note = "You can add decks, dice and more at any time."
        canvas.text(note, theme.ASIDE.inked(theme.PARCHMENT), (BEGIN.left - 228, BEGIN.centery), "midright", 440)
        self.add_use_phones(self._begin)
        if set_up_files.listed(set_ups.folder()):
            manager = self.navigator.manager
            choose = partial(manager.push, SetUps(manager, self._begin_with))
            self.buttons.append(Button(FRect(340, 812, 240, 50), "Deal a set-up…", choose, "chosen", "cards"))
        self.buttons.append(Button(BEGIN, "Begin", self._begin, "main"))

    def update(self, seconds: float) -> bool:
        self._deck_picker.update(seconds)
        self._layout_picker.update(seconds)
        return super().update(seconds)

    def on_drop(self, path: Path) -> bool:
        if LAYOUTS.takes(path):
            self._choose_layout(path)
        elif DECKS.takes(path):
            self._preview(path)
        return DECKS.takes(path) or LAYOUTS.takes(path)

    def _toggle_deck(self, entry: Entry) -> None:
        if entry in self.decks:
            self.decks.remove(entry)
        elif isinstance(entry, Path):
            self._preview(entry)
        else:
            self.decks.append(entry)
        self.refresh()

    def _preview(self, path: Path) -> None:
        def take(decks: list[Deck]) -> None:
            self._previewed[path] = decks
            self.decks += [path] * (path not in self.decks)
            self.refresh()

        manager = self.navigator.manager
        manager.push(Preview(manager, path, [Way("Play with it", take)]))

    def _choose_layout(self, entry: Entry) -> None:
        if self._usable(entry):
            self.layout = entry
        self.refresh()

    def _usable(self, entry: Entry) -> bool:
        try:
            if isinstance(entry, Path):
                backdrop_of(open_layout(entry).shown)
                remember(entry)
        except BadFile as trouble:
            self.complain("That cannot be used", trouble)
            return False
        return True

    def _begin_with(self, path: Path, cards: str) -> str | None:
        try:
            match = new_match(FREE.key, [row.name.value for row in self._names.players], setup={"decks": []})
            match.play(Move(TABLE, "set-up", set_ups.details_for(path, cards)))
        except (BadFile, Refused) as trouble:
            return str(trouble)
        self._names.remember()
        self.navigator.begin(match)
        return None

    def dealt(self, decks: Sequence[Deck | Entry]) -> Match:
        """For the people and the layout that are chosen. Raises BadFile or Refused."""
        mat = open_layout(self.layout).mat if isinstance(self.layout, Path) else Mat()
        return new_match(
            FREE.key, [row.name.value for row in self._names.players], setup={"decks": decks, "layout": mat}
        )

    def _begin(self) -> None:
        try:
            match = self.dealt([deck for entry in self.decks for deck in self._previewed.get(entry, [entry])])
        except (BadFile, Refused) as trouble:
            self.refuse(str(trouble), BEGIN)
        else:
            self._names.remember()
            self.navigator.begin(match)
