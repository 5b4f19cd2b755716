"""The title screen."""

from functools import partial

from pygame import FRect

from game.registry import GAMES
from scenes import library
from scenes.menus.summary import summarise
from scenes.menus.ways import Ways, draw_cover
from scenes.table import faces
from scenes.table.faces import Back
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.overlays import columns
from scenes.ui.scene import Scene

_LOOKED_AT = 5
"""How many of the latest saves to search for an unfinished game."""


class Title(Scene):
    def __init__(self, ways: Ways) -> None:
        super().__init__()
        self._ways = ways
        self._rules = next(iter(GAMES.values()))
        summaries = map(summarise, library.saved_games()[:_LOOKED_AT])
        self._latest = next((summary for summary in summaries if not summary.finished), None)

    def compose(self, canvas: Canvas) -> None:
        ways, rules, latest = self._ways, self._rules, self._latest
        draw_cover(canvas, rules.key)
        canvas.drawing("scenes/table", FRect(0, 728, 1600, 172))
        for index, design in enumerate(("players", "guide", "players", "fate", "guide")):
            rect = FRect(1040 + index * 104, 752, 88, 123)
            canvas.put(faces.picture_of(Back(design), canvas.pixels(rect).width, False), rect.center)
        for shift, colour in ((3, theme.INK), (0, theme.PARCHMENT)):
            canvas.text("Taletop", theme.HEADLINE.sized(116).inked(colour), (330 + shift, 116 + shift), "center")
        canvas.text(
            "A card table for storytelling games", theme.ASIDE.sized(30).inked(theme.PARCHMENT), (330, 198), "center"
        )

        panel = FRect(80, 254, 500, 330 + 96 * bool(latest))
        canvas.panel(panel)
        x, width = panel.left + 28, panel.width - 56
        canvas.text(rules.title, theme.TITLE.sized(30).inked(theme.GOLD), (x, panel.top + 18))
        seats = f"A Guide and {rules.players[0]} to {rules.players[-1]} players"
        canvas.text(seats, theme.ASIDE.sized(20), (x + width, panel.top + 40), "midright")
        canvas.paragraph(rules.pitch, theme.BODY, (x, panel.top + 66), width)
        y = panel.top + 172
        if latest:
            self.buttons.append(Button(FRect(x, y, width, 62), "Continue", partial(ways.resume, latest.path), "main"))
            canvas.text(latest.heading, theme.ASIDE.sized(20), (panel.centerx, y + 79), "center", width)
            y += 100
        new_game = partial(ways.new_game, rules.key)
        self.buttons.append(Button(FRect(x, y, width, 62), "New game", new_game, "plain" if latest else "main"))
        left, middle, right = columns(FRect(x, y + 76, width, 48), 3)
        self.buttons.append(Button(left, "Saved games", ways.saved_games))
        self.buttons.append(Button(middle, "Rules", partial(ways.rules, rules.key)))
        self.buttons.append(Button(right, "Quit", ways.manager.quit))
        canvas.text("Colossus is a fan game by an unidentified author.", theme.ASIDE.sized(20), (80, 800))
        canvas.text("Press F11 for full screen.", theme.ASIDE.sized(20), (80, 828))
