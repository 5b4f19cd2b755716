"""File picker for the designer's own decks and layouts."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.free import deck_file
from scenes.free import layouts
from scenes.render import theme
from scenes.render.art import ASSETS
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.widgets import folder
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog
from scenes.widgets.scene import Scene

_ROW = 52


class FileKind(NamedTuple):
    folder: str
    suffixes: tuple[str, ...]
    example: Path
    hint: str

    def takes(self, path: Path) -> bool:
        return path.suffix.lower() in self.suffixes

    def files(self) -> list[Path]:
        try:
            found = [
                path for path in (user_folder.home() / self.folder).iterdir() if self.takes(path) and path.is_file()
            ]
        except OSError:
            return []
        return sorted((path for path in found if path.name[0] not in ".~"), key=lambda path: path.name.casefold())

    def write_example(self) -> Path:
        """Never over a file that is there."""
        home = user_folder.home() / self.folder
        home.mkdir(parents=True, exist_ok=True)
        names = (f"Example{f' {number}' * (number > 1)}{self.example.suffix}" for number in count(1))
        path = next(home / name for name in names if not (home / name).exists())
        with path.open("xb") as file:
            file.write(self.example.read_bytes())
        return path


DECKS = FileKind(
    "decks", deck_file.SUFFIXES, ASSETS / "content" / "free-example.csv", "Or drop a CSV file on the window."
)
LAYOUTS = FileKind(
    "layouts", (layouts.SUFFIX,), ASSETS / "tables" / "free-example.tmx", "Or drop a Tiled map on the window."
)
Entry = Path | str
"""A file, or the key of something that Taletop brings."""


class FilePicker:
    def __init__(
        self, manager: Manager, scene: Scene, kind: FileKind, stock: dict[str, str], choose: Callable[[Entry], object]
    ) -> None:
        self._manager, self._scene, self._kind, self._stock, self._choose = manager, scene, kind, stock, choose
        self._files = kind.files()
        self._page = 0
        self._waited = 0.0

    def update(self, seconds: float) -> None:
        """A file saved into the folder appears in the list."""
        self._waited += seconds
        if self._waited > 1:
            before, self._files, self._waited = self._files, self._kind.files(), 0
            if self._files != before:
                self._scene.refresh()

    def compose(self, canvas: Canvas, zone: FRect, chosen: Collection[Entry] = ()) -> list[Button]:
        canvas.text(self._kind.folder.title(), theme.TITLE, zone.topleft)
        entries: list[Entry] = [*self._stock]
        entries += [each for each in chosen if isinstance(each, Path) and each not in self._files] + self._files
        rows = int((zone.height - 140) // _ROW)
        pages = -(-len(entries) // rows)
        self._page %= pages
        buttons = []
        for index, entry in enumerate(entries[self._page * rows :][:rows]):
            rect = FRect(zone.left, zone.top + 50 + index * _ROW, zone.width, 44)
            label = entry.name.encode(errors="replace").decode() if isinstance(entry, Path) else self._stock[entry]
            button = Button(rect, label, partial(self._choose, entry), means=entry)
            if entry in chosen:
                button.look, button.icon = "chosen", "check"
            buttons.append(button)
        if pages > 1:
            later = box((40, 38), "topright", zone.topright)
            canvas.text(f"{self._page + 1} of {pages}", theme.SMALL, (later.centerx - 62, later.centery), "center", 80)
            for by, icon, rect in ((-1, "left", later.move(-124, 0)), (1, "right", later)):
                buttons.append(Button(rect, "", partial(self._turn, by), icon=icon, means=(self._kind.folder, icon)))
        canvas.text(self._kind.hint, theme.ASIDE.sized(20), (zone.centerx, zone.bottom - 68), "center", zone.width)
        show, write = columns(box((zone.width, 44), "bottomleft", zone.bottomleft), 2)
        name = self._kind.folder
        tip = f"Taletop lists whatever is in the folder called {name}."
        return [
            *buttons,
            Button(show, "Open folder", self._open_folder, icon="folder", tip=tip, means=(name, "folder")),
            Button(
                write,
                "Example",
                self._write,
                icon="quill",
                tip="Write a file to start from, and use it.",
                means=(name, "new"),
            ),
        ]

    def _turn(self, by: int) -> None:
        self._page += by
        self._scene.refresh()

    def _open_folder(self) -> None:
        folder.open_folder(self._manager, user_folder.home() / self._kind.folder)

    def _write(self) -> None:
        self._attempt(lambda: self._use(self._kind.write_example()))

    def _use(self, example: Path) -> None:
        self._files = self._kind.files()
        self._scene.refresh()
        self._choose(example)

    def _attempt(self, step: Callable[[], object]) -> bool:
        try:
            step()
        except OSError as error:
            words = f"{user_folder.home() / self._kind.folder} cannot be written to: {error.strerror or error}."
            self._manager.push(Dialog(self._manager, "That did not work", words))
            return False
        return True
