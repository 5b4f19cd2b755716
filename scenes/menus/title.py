"""The title screen."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.rules import Rules
from game.registry import GAMES
from scenes.menus.navigation import Navigation, draw_cover
from scenes.menus.saved_games import latest_unfinished
from scenes.render import art, theme
from scenes.render.art import COVER
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.widgets import folder
from scenes.widgets.controls import Button
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_AT_ONCE = 3
_GAMES = FRect(40, 196, 740, 530)


class Title(Scene):
    def __init__(self, navigator: Navigation) -> None:
        super().__init__()
        self._navigator = navigator
        self._pager = Pager(self, _AT_ONCE)
        self._latest = latest_unfinished()

    def compose(self, canvas: Canvas) -> None:
        navigator, latest = self._navigator, self._latest
        draw_cover(canvas, COVER)
        canvas.drawing("scenes/table", FRect(0, 728, 1600, 172))
        for shift, colour in ((3, theme.INK), (0, theme.PARCHMENT)):
            canvas.text("Taletop", theme.HEADLINE.sized(100).inked(colour), (410 + shift, 84 + shift), "center")
        motto = "A card table for storytelling games"
        canvas.text(motto, theme.ASIDE.sized(30).inked(theme.PARCHMENT), (410, 154), "center")
        step = _GAMES.height / _AT_ONCE
        for index, rules in enumerate(self._pager.page_of([*GAMES.values()], FRect(790, 666, 170, 50), "More games")):
            self._add_game(canvas, FRect(_GAMES.left, _GAMES.top + index * step, _GAMES.width, step - 10), rules)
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
        canvas.panel(rect)
        thumbnail = FRect(rect.left + 14, rect.top + 14, 130, rect.height - 28)
        cover = self._navigator.skin_for(rules).cover
        canvas.put(art.detail(cover, canvas.pixels(thumbnail).size, 8 * canvas.scale), thumbnail.center)
        x, width = thumbnail.right + 18, rect.right - thumbnail.right - 36
        canvas.text(rules.title, theme.TITLE.sized(27).inked(theme.GOLD), (x, rect.top + 8), width=222)
        host = f"{rules.host.title()} + " if rules.host else ""
        facts = [f"{host}{rules.players[0]} to {rules.players[-1]} players", *filter(None, [rules.length])]
        canvas.text(" · ".join(facts), theme.ASIDE.sized(19), (x + width, rect.top + 27), "midright", width - 230)
        canvas.fit(rules.pitch, theme.BODY.sized(21), FRect(x, rect.top + 44, width, 62), "middle")
        play, learn, rules_button = columns(FRect(x, rect.bottom - 58, width, 46), 3)
        new_game, read = partial(self._navigator.new_game, rules.key), partial(self._navigator.rules, rules)
        self.buttons.append(Button(play, "New game", new_game, "plain" if self._latest else "main", means=rules.key))
        if self._navigator.has_lesson(rules.key):
            tip, begin = "A guided first match, of about five minutes.", partial(self._navigator.learn, rules.key)
            self.buttons.append(Button(learn, "Learn", begin, icon="cap", tip=tip, means=f"learn {rules.key}"))
        self.buttons.append(Button(rules_button, "Rules", read, icon="book"))
