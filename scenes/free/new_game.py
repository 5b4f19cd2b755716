"""Set-up screen of the free table: who is playing, with which decks, on which layout."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game import BadFile, Refused, new_match
from game.core.seats import player_seats
from game.free.deck_file import read_deck
from game.free.mat import Mat
from game.free.rules import FREE
from scenes.free.file_picker import DECKS, LAYOUTS, Entry, FilePicker
from scenes.free.layouts import backdrop_of, open_layout
from scenes.free.toolbar import COVER
from scenes.free.tray import BARE_TABLE, STOCK_DECKS
from scenes.menus.navigation import Navigation, draw_cover
from scenes.menus.new_game import People
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.widgets.controls import Button
from scenes.widgets.overlays import Dialog
from scenes.widgets.scene import Scene

_PANELS = columns(FRect(20, 110, 1560, 670), 3, gap=12)
_BEGIN = FRect(1260, 804, 320, 66)


class _Names(People):
    """With no rules to follow, no bot can take a seat."""

    def compose(self, canvas: Canvas, zone: FRect) -> None:
        canvas.text("The players", theme.TITLE, zone.topleft, width=zone.width)
        row, buttons = FRect(zone.left + 62, zone.top + 50, zone.width - 62, 44), self._scene.buttons
        for seat, chair in zip(player_seats(len(self.players)), self.players, strict=True):
            draw_portrait(canvas, seat, (zone.left + 26, row.centery), 54)
            self._scene.add_field(chair.name, FRect(row.topleft, (row.width - 48, 44)))
            if self.players[1:]:
                place, remove = FRect(row.right - 44, row.top, 44, 44), partial(self._remove, chair)
                buttons.append(
                    Button(place, "", remove, icon="minus", tip="Remove this player", means=f"remove {seat}", once=True)
                )
            row = row.move(0, 64)
        if len(self.players) < FREE.players[-1]:
            buttons.append(Button(row, "Add a player", self._add, icon="plus"))
        note = "Each has a private hand. Somebody who sits alone needs no curtain."
        canvas.fit(note, theme.ASIDE.sized(21), FRect(zone.left, zone.bottom - 84, zone.width, 84), "bottom")


class FreeSetUp(Scene):
    def __init__(self, navigator: Navigation) -> None:
        super().__init__()
        self.decks: list[Entry] = ["standard"]
        self.layout: Entry = "bare"
        self._navigator, self._names = navigator, _Names(self, FREE, {})
        self._deck_picker = FilePicker(navigator.manager, self, DECKS, STOCK_DECKS, self._toggle_deck)
        self._layout_picker = FilePicker(navigator.manager, self, LAYOUTS, BARE_TABLE, self._choose_layout)

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, COVER, dimming=0.3)
        canvas.text(FREE.title, theme.TITLE.sized(42), (24, 32), width=480)
        canvas.text(FREE.pitch, theme.ASIDE.inked(theme.PARCHMENT), (1576, 64), "midright", 1040)
        for panel in _PANELS:
            canvas.panel(panel)
        people, decks, layouts = (panel.inflate(-48, -40) for panel in _PANELS)
        self._names.compose(canvas, people)
        self.buttons += self._deck_picker.compose(canvas, decks, self.decks)
        self.buttons += self._layout_picker.compose(canvas, layouts, [self.layout])
        self.buttons.append(Button(FRect(20, 812, 150, 50), "Back", self._navigator.title, icon="left"))
        self.buttons.append(
            Button(FRect(180, 812, 150, 50), "Help", partial(self._navigator.rules, FREE.key), icon="book")
        )
        note = "You can add decks, dice, chips and notes at any time."
        canvas.text(note, theme.ASIDE.inked(theme.PARCHMENT), (_BEGIN.left - 24, _BEGIN.centery), "midright", 860)
        self.buttons.append(Button(_BEGIN, "Begin", self._begin, "main"))

    def update(self, seconds: float) -> bool:
        self._deck_picker.update(seconds)
        self._layout_picker.update(seconds)
        return super().update(seconds)

    def on_drop(self, path: Path) -> bool:
        if LAYOUTS.takes(path):
            self._choose_layout(path)
        elif DECKS.takes(path) and path not in self.decks:
            self._toggle_deck(path)
        return DECKS.takes(path) or LAYOUTS.takes(path)

    def on_escape(self) -> None:
        self._navigator.title()

    def _toggle_deck(self, entry: Entry) -> None:
        if entry in self.decks:
            self.decks.remove(entry)
        elif self._usable(entry):
            self.decks.append(entry)
        self.refresh()

    def _choose_layout(self, entry: Entry) -> None:
        if self._usable(entry):
            self.layout = entry
        self.refresh()

    def _usable(self, entry: Entry) -> bool:
        try:
            if isinstance(entry, Path):
                read_deck(entry) if DECKS.takes(entry) else backdrop_of(open_layout(entry))
        except BadFile as trouble:
            self._navigator.manager.push(Dialog(self._navigator.manager, "That cannot be used", str(trouble)))
            return False
        return True

    def _begin(self) -> None:
        names = [chair.name.value for chair in self._names.players]
        try:
            mat = open_layout(self.layout).mat if isinstance(self.layout, Path) else Mat()
            match = new_match(FREE.key, names, setup={"decks": self.decks, "layout": mat})
        except (BadFile, Refused) as trouble:
            self.refuse(str(trouble), _BEGIN)
        else:
            self._names.remember()
            self._navigator.begin(match)
