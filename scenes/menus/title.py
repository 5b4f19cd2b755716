"""The title screen. It runs no game's code, and looks at no game's folder until it has been drawn."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.core.rules import Rules
from game.core.words import counted
from game.registry import GAMES
from scenes.menus import consent
from scenes.menus.navigation import Navigation, draw_cover
from scenes.menus.saved_games import latest_unfinished
from scenes.render import art, theme
from scenes.render.art import COVER
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.storage import own_games
from scenes.storage.game_boxes import box_of
from scenes.table.generic.backdrops import drawing_of
from scenes.widgets import folder
from scenes.widgets.controls import Button, Look
from scenes.widgets.overlays import shown
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_AT_ONCE = 3
_LAB_TIP = "Let bots playtest this game, and see the figures."
_GAMES = FRect(40, 196, 740, 530)
_MORE, _OWN = FRect(790, 666, 170, 50), FRect(1172, 666, 368, 50)


class Title(Scene):
    def __init__(self, navigator: Navigation, launching: bool = False) -> None:
        super().__init__()
        self._navigator = navigator
        self._pager = Pager(self, _AT_ONCE)
        self._latest = latest_unfinished(launching)
        self._launching, self._drawn = launching, False
        self._folders: list[Path] = []

    def draw_moving(self, canvas: Canvas) -> None:
        self._drawn = True

    def update(self, seconds: float) -> bool:
        if self._launching and self._drawn:
            self._launching = False
            if not self._latest and (latest := latest_unfinished()):
                self._latest = latest
                self.refresh()
        return super().update(seconds)

    def _turn_page(self) -> None:
        """The folders are looked at afresh each time, so one that has just been put there is found."""
        self._folders = own_games.folders()
        self._pager.turn(1)

    def compose(self, canvas: Canvas) -> None:
        navigator, latest = self._navigator, self._latest
        draw_cover(canvas, COVER)
        canvas.drawing("scenes/table", FRect(0, 728, 1600, 172))
        for shift, colour in ((3, theme.INK), (0, theme.PARCHMENT)):
            canvas.text("Taletop", theme.HEADLINE.sized(100).inked(colour), (410 + shift, 84 + shift), "center")
        motto = "A card table for storytelling games"
        canvas.text(motto, theme.ASIDE.sized(30).inked(theme.PARCHMENT), (410, 154), "center")
        step = _GAMES.height / _AT_ONCE
        games: list[Rules[Any] | Path] = [*GAMES.values(), *self._folders]
        for index, game in enumerate(self._pager.shown(games)):
            rect = FRect(_GAMES.left, _GAMES.top + index * step, _GAMES.width, step - 10)
            if isinstance(game, Path):
                self._add_folder(canvas, rect, game)
            else:
                self._add_game(canvas, rect, game)
        make, find = columns(_OWN, 2)
        self.buttons += [
            Button(_MORE, "More games", self._turn_page, icon="right", tip="Your own games, and three examples."),
            Button(make, "Make a game", navigator.make_game, icon="plus", tip="Start a card game of your own."),
            Button(find, "Open a game…", navigator.open_game, tip="Choose a game’s folder, or drop it on the window."),
        ]
        if latest:
            resume = partial(navigator.resume, latest.path)
            self.buttons.append(Button(FRect(60, 780, 300, 66), "Continue", resume, "main", tip=latest.detail))
            canvas.text(latest.heading, theme.LABEL.sized(24), (384, 782), width=400)
            canvas.text(latest.when, theme.ASIDE, (384, 812), width=400)
        else:
            canvas.text("Choose a game, and gather round one screen.", theme.ASIDE.sized(26), (60, 812), "midleft", 720)
        saved, free, lab, own = columns(FRect(800, 788, 740, 50), 4)
        self.buttons += [
            Button(saved, "Saved games", navigator.saved_games),
            Button(free, "Free table", navigator.free_table, icon="cards", tip="Cards, dice and chips, with no rules."),
            Button(lab, "The lab", navigator.lab, icon="flask", tip="Let bots playtest a rule, and see the figures."),
            Button(own, folder.LABEL, partial(folder.open_folder, navigator.manager)),
            Button(FRect(1490, 22, 90, 44), "Quit", navigator.manager.quit),
            Button(FRect(1342, 22, 140, 44), "Settings", navigator.settings, icon="gear"),
        ]

    def _add_game(self, canvas: Canvas, rect: FRect, rules: Rules[Any]) -> None:
        host = f"{rules.host.title()} + " if rules.host else ""
        facts = [host + _players(rules.players), rules.length]
        row = _draw_box(canvas, rect, self._navigator.skin_for(rules).cover, rules.title, facts, rules.pitch)
        play, learn, rules_button = columns(row, 3)
        new_game, read = partial(self._navigator.new_game, rules.key), partial(self._navigator.rules, rules.key)
        self.buttons.append(Button(play, "New game", new_game, "plain" if self._latest else "main", means=rules.key))
        if self._navigator.has_lesson(rules.key):
            tip, begin = "A guided first match, of about five minutes.", partial(self._navigator.learn, rules.key)
            self.buttons.append(Button(learn, "Learn", begin, icon="cap", tip=tip, means=f"learn {rules.key}"))
        self.buttons.append(Button(rules_button, "Rules", read, icon="book"))

    def _add_folder(self, canvas: Canvas, rect: FRect, path: Path) -> None:
        navigator, box, example = self._navigator, box_of(path), own_games.is_example(path)
        facts = ["An example" * example, _players(box.players) if box.players else "", box.length]
        row = _draw_box(canvas, rect, drawing_of(box.backdrop), box.title, facts, box.pitch)
        allowed = own_games.is_agreed(path) and not example
        play = FRect(row.topleft, (150, row.height))
        test, read, show, *rest = columns(FRect(play.right + 8, row.top, row.width - 158, row.height), 3 + allowed)
        look: Look = "plain" if self._latest else "main"
        open_it = partial(folder.open_folder, navigator.manager, path)
        flask, book, files = (None,) * 3 if allowed else ("flask", "book", "folder")  # five have no room for icons
        self.buttons += [
            Button(play, "New game", partial(navigator.new_game, path), look, means=path),
            Button(test, "Lab", partial(navigator.lab, path), icon=flask, tip=_LAB_TIP, means=("lab", path)),
            Button(read, "Rules", partial(navigator.rules, path), icon=book, means=("rules", path)),
            Button(show, "Folder", open_it, icon=files, tip=shown(path), means=("folder", path)),
        ]
        if allowed:
            withdraw = partial(consent.ask_to_withdraw, navigator.manager, path, self.refresh)
            tip = "Taletop may run this game’s code. Click to take that back."
            self.buttons.append(Button(rest[0], "Allowed", withdraw, tip=tip, means=("allowed", path)))


def _draw_box(canvas: Canvas, rect: FRect, cover: str, title: str, facts: list[str], pitch: str) -> FRect:
    """Gives the row for its buttons."""
    canvas.panel(rect)
    thumbnail = FRect(rect.left + 14, rect.top + 14, 130, rect.height - 28)
    canvas.put(art.detail(cover, canvas.pixels(thumbnail).size, 8 * canvas.scale), thumbnail.center)
    x, width = thumbnail.right + 18, rect.right - thumbnail.right - 36
    about, style = " · ".join(filter(None, facts)), theme.ASIDE.sized(19)
    left = canvas.text(about, style, (x + width, rect.top + 27), "midright", width - 230).left if about else x + width
    canvas.text(title, theme.TITLE.sized(27).inked(theme.GOLD), (x, rect.top + 8), width=left - x - 8)
    canvas.fit(pitch, theme.BODY.sized(21), FRect(x, rect.top + 44, width, 62), "middle")
    return FRect(x, rect.bottom - 58, width, 46)


def _players(counts: range) -> str:
    return f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else counted(counts[0], "player")
