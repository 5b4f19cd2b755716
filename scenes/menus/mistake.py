"""The panel that shows a mistake in an author's files, with the lines round it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game import BadFile, BadRules
from game.core.rules import RULES_FILE
from game.files.text import read_text
from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.storage.watching import Watch
from scenes.widgets.controls import Button
from scenes.widgets.file_picker import label_of
from scenes.widgets.folder import open_folder
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay

_WIDTH, _LINE, _INDENT = 1080, 34, 9
_LINES_EACH_SIDE = 2
_LONGEST_CAUSE, _LONGEST_LINE, _MOST_FILES = 700, 240, 200
_CODE = theme.BODY.sized(22)


def files_in(folder: Path) -> list[Path]:
    """A game that does not load has not said which files it reads, so any of these may hold the cure."""
    with suppress(OSError):
        found = (path for path in sorted(folder.iterdir()) if path.name[0] not in ".~#" and path.is_file())
        return [folder / RULES_FILE, *found][:_MOST_FILES]
    return [folder / RULES_FILE]


class MistakePanel(Overlay):
    def __init__(
        self, manager: Manager, folder: Path, mistake: BadFile, retry: Callable[[], object] | None = None
    ) -> None:
        """With a `retry`, it watches the folder, and gives way to that when a file is saved."""
        super().__init__(manager)
        self.mistake, self._folder, self._retry = mistake, folder, retry
        self._watch = Watch(*(files_in(folder) if retry else ()))
        self.lines = _lines_round(mistake.file, mistake.line) if isinstance(mistake, BadRules) else {}

    def update(self, seconds: float) -> bool:
        if self.manager.top is self and self._watch.changed(seconds):
            self._try_again()
        return super().update(seconds)

    def compose(self, canvas: Canvas) -> None:
        title, cause, note = self._words()
        style = text.shrunk(cause, theme.BODY, _WIDTH, 240)
        said, listing = text.height_of(cause, style, _WIDTH), _LINE * len(self.lines) + 32 * bool(self.lines)
        self.draw_frame(canvas, box((_WIDTH + 72, said + listing + 236), "center", theme.SCREEN.center), 0.45)
        inner = self.frame.inflate(-72, -48)
        canvas.text(title, theme.TITLE.inked(theme.GOLD), inner.topleft, width=_WIDTH)
        canvas.paragraph(cause, style, (inner.left, inner.top + 52), _WIDTH)
        if self.lines:
            self._draw_lines(canvas, FRect(inner.left, inner.top + 68 + said, _WIDTH, listing - 16))
        canvas.fit(note, theme.ASIDE, FRect(inner.left, inner.bottom - 122, _WIDTH, 60), "middle")
        again, show, close = columns(box((720, 54), "bottomright", inner.bottomright), 3)
        if self._retry:
            self.buttons.append(Button(again, "Try again", self._try_again))
        open_it = partial(open_folder, self.manager, self._folder)
        self.buttons += [
            Button(show, "Open the folder", open_it, icon="folder"),
            Button(close, "Close", self.close, "main"),
        ]

    def _words(self) -> tuple[str, str, str]:
        mistake, place, cause = self.mistake, label_of(self._folder), str(self.mistake)
        note = "Mend it and save the file, and Taletop will go on from here."
        if not self._retry:
            note = "The table is as it was. Mend the file and save it, and Taletop will offer a fresh deal."
        if isinstance(mistake, BadRules):
            place, cause = (
                f"{place}/{label_of(mistake.file)}" + f", line {mistake.line}" * bool(mistake.line),
                mistake.cause,
            )
            note = f"It happened with seed {mistake.seed}. " * (mistake.seed is not None) + note
        return f"A mistake in {place}", cause[:_LONGEST_CAUSE].encode(errors="replace").decode(), note

    def _draw_lines(self, canvas: Canvas, zone: FRect) -> None:
        canvas.plate(zone, theme.faded(theme.INK, 0.8), theme.faded(theme.BRASS, 0.35))
        margin = min(_indent_of(line) for line in self.lines.values() if line.strip())
        for index, (number, line) in enumerate(self.lines.items()):
            row = FRect(zone.left + 4, zone.top + 8 + index * _LINE, zone.width - 8, _LINE)
            at_fault = isinstance(self.mistake, BadRules) and number == self.mistake.line
            if at_fault:
                canvas.rule(row, theme.faded(theme.GOLD, 0.16))
            style = _CODE.inked(theme.PARCHMENT if at_fault else theme.MUTED)
            canvas.text(
                str(number), style.inked(theme.GOLD) if at_fault else style, (row.left + 52, row.centery), "midright"
            )
            x = row.left + 76 + _INDENT * min(32, max(0, _indent_of(line) - margin))
            if line.strip():
                canvas.text(line.strip(), style, (x, row.centery), "midleft", row.right - x - 8)

    def _try_again(self) -> None:
        self.close()
        if self._retry:
            self._retry()


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _lines_round(file: Path, line: int) -> dict[int, str]:
    try:
        lines = enumerate(read_text(file).split("\n"), 1) if line else enumerate([])
    except BadFile:
        return {}
    near = {at: each.expandtabs(4)[:_LONGEST_LINE] for at, each in lines if abs(at - line) <= _LINES_EACH_SIDE}
    return near if any(map(str.strip, near.values())) else {}
