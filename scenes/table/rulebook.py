"""A game's rules page, from assets/rules."""

import re

from pygame import FRect

from game.registry import rules_for
from scenes.ui import theme
from scenes.ui.art import ASSETS
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button, Look
from scenes.ui.manager import Manager
from scenes.ui.overlays import Page, Passage
from scenes.ui.text import Line

_BODY = theme.BODY.sized(23)
_OURS = "(our rule)"


def _runs(words: str) -> Line:
    runs = []
    for piece in filter(None, re.split(rf"(\*\*.+?\*\*|{re.escape(_OURS)})", words)):
        if piece == _OURS:
            runs.append((piece, _BODY._replace(face="italic", colour=theme.MINT)))
        elif piece.startswith("**"):
            runs.append((piece.strip("*"), _BODY._replace(face="bold")))
        else:
            runs.append((piece, _BODY))
    return tuple(runs)


class Rulebook(Page):
    def __init__(self, manager: Manager, game: str, section: str = "", rule: str = "") -> None:
        page, rules = ASSETS / "rules" / f"{game}.md", rules_for(game)
        written = page.read_text(encoding="utf-8") if page.is_file() else f"{rules.title}\n## In short\n{rules.pitch}"
        title, *lines = filter(None, written.splitlines())
        passages, headings = [], {}
        for index, line in enumerate(lines):
            if line.startswith("## "):
                headings[line[3:]] = index
                passages.append(Passage(((line[3:], theme.TITLE.inked(theme.GOLD)),), space_above=34))
            else:
                passages.append(Passage(_runs(line.removeprefix("- ")), 10, theme.BRASS if line[:2] == "- " else None))
        super().__init__(manager, passages, FRect(500, 116, 880, 724))
        self._title = title.removeprefix("# ")
        self._sections = {heading: self.tops[index] for heading, index in headings.items()}
        self.length = max(self.length, max(self._sections.values()) + self.column.height)
        self.scroll_to(self._sections.get(section, 0))

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, FRect(190, 36, 1220, 828))
        canvas.text(f"The rules of {self._title}", theme.TITLE.sized(32), (220, 54))
        self.add_close_button()
        open_at = max(top for top in self._sections.values() if top <= self.scrolled + 40)
        for index, (heading, top) in enumerate(self._sections.items()):
            self._add_section_button(FRect(220, 120 + index * 54, 240, 46), heading, top == open_at)
        self.draw_column(canvas)

    def _add_section_button(self, rect: FRect, heading: str, is_open: bool) -> None:
        look: Look = "chosen" if is_open else "plain"
        self.buttons.append(Button(rect, heading, lambda: self.scroll_to(self._sections[heading]), look))
