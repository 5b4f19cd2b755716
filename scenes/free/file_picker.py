"""File picker for the designer's own decks and layouts."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.free import deck_file
from game.free.decks import STOCK
from scenes.free import layouts
from scenes.render import theme
from scenes.render.art import ASSETS
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.widgets import folder
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_ROW = 52


class FileKind(NamedTuple):
    folder: str
    suffixes: tuple[str, ...]
    example: Path
    noun: str
    stock: Mapping[str, str]
    """The label of each that Taletop brings, by its key."""

    @property
    def home(self) -> Path:
        return user_folder.home() / self.folder

    def takes(self, path: Path) -> bool:
        return path.suffix.lower() in self.suffixes

    def files(self) -> list[Path]:
        try:
            found = [path for path in self.home.iterdir() if self.takes(path) and path.is_file()]
        except OSError:
            return []
        return sorted((path for path in found if path.name[0] not in ".~"), key=lambda path: path.name.casefold())

    def write_example(self) -> Path:
        """Never over a file that is there."""
        self.home.mkdir(parents=True, exist_ok=True)
        paths = (self.home / f"Example{f' {number}' * (number > 1)}{self.example.suffix}" for number in count(1))
        path = next(path for path in paths if not path.exists())
        with path.open("xb") as file:
            file.write(self.example.read_bytes())
        return path


_STOCK_DECKS = {key: f"{stock.name} · {len(stock.faces)}" for key, stock in STOCK.items()}
_BARE_TABLE = {"bare": "A bare table"}
DECKS = FileKind("decks", deck_file.SUFFIXES, ASSETS / "content" / "free-example.csv", "a CSV file", _STOCK_DECKS)
LAYOUTS = FileKind("layouts", (layouts.SUFFIX,), ASSETS / "tables" / "free-example.tmx", "a Tiled map", _BARE_TABLE)
Entry = Path | str
"""A file, or the key of something that Taletop brings."""


class FilePicker:
    def __init__(self, manager: Manager, scene: Scene, kind: FileKind, choose: Callable[[Entry], object]) -> None:
        self._manager, self._scene, self._kind, self._choose = manager, scene, kind, choose
        self._files = kind.files()
        self._pager = Pager(scene)
        self._waited = 0.0

    def update(self, seconds: float) -> None:
        """A file saved into the folder appears in the list."""
        self._waited += seconds
        if self._waited > 1:
            before, self._files, self._waited = self._files, self._kind.files(), 0
            if self._files != before:
                self._scene.refresh()

    def compose(self, canvas: Canvas, zone: FRect, chosen: Collection[Entry] = ()) -> None:
        kind = self._kind
        canvas.text(kind.folder.title(), theme.TITLE, zone.topleft)
        entries: list[Entry] = [*kind.stock]
        entries += [each for each in chosen if isinstance(each, Path) and each not in self._files] + self._files
        self._pager.per_page = int((zone.height - 140) // _ROW)
        for index, entry in enumerate(self._pager.shown(entries)):
            rect = FRect(zone.left, zone.top + 50 + index * _ROW, zone.width, 44)
            label = entry.name.encode(errors="replace").decode() if isinstance(entry, Path) else kind.stock[entry]
            look, icon = look_of(entry in chosen), "check" if entry in chosen else None
            self._scene.buttons.append(Button(rect, label, partial(self._choose, entry), look, icon, means=entry))
        later = box((40, 38), "topright", zone.topright)
        self._pager.add_arrows(canvas, later.move(-124, 0), later, theme.SMALL, kind.folder)
        hint = f"Or drop {kind.noun} on the window."
        canvas.text(hint, theme.ASIDE.sized(20), (zone.centerx, zone.bottom - 68), "center", zone.width)
        self._scene.buttons += self._folder_buttons(box((zone.width, 44), "bottomleft", zone.bottomleft))

    def _folder_buttons(self, row: FRect) -> list[Button]:
        name, (left, right) = self._kind.folder, columns(row, 2)
        show = partial(folder.open_folder, self._manager, self._kind.home)
        listing = f"Taletop lists whatever is in the folder called {name}."
        starting = "Write a file to start from, and use it."
        return [
            Button(left, "Open folder", show, icon="folder", tip=listing, means=(name, "folder")),
            Button(right, "Example", self._use_example, icon="quill", tip=starting, means=(name, "new")),
        ]

    def _use_example(self) -> None:
        try:
            example = self._kind.write_example()
        except OSError as error:
            words = f"{self._kind.home} cannot be written to: {error.strerror or error}."
            self._manager.push(Dialog(self._manager, "That did not work", words))
        else:
            self._files = self._kind.files()
            self._scene.refresh()
            self._choose(example)
