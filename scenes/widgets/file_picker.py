"""File pickers: a list of one of Taletop's folders, and a browser of any folder."""

import os
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import ClassVar, NamedTuple

import platformdirs
from pygame import FRect

from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.widgets import folder
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog, Overlay
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_ROW, _BROWSED_ROWS = 52, 10


class FileKind(NamedTuple):
    folder: str
    suffixes: tuple[str, ...]
    example: Path
    noun: str
    stock: Mapping[str, str]
    """The label of each that Taletop brings, by its key."""
    folders: bool = False
    """Whether a folder can be one."""

    @property
    def home(self) -> Path:
        return user_folder.home() / self.folder

    def takes(self, path: Path) -> bool:
        return path.suffix.lower() in self.suffixes or (self.folders and os.path.isdir(path))  # noqa: PTH112

    def files(self) -> list[Path]:
        return _listed(self.home, lambda path: self.takes(path) and (self.folders or path.is_file()))

    def write_example(self) -> Path:
        """Never over a file that is there."""
        self.home.mkdir(parents=True, exist_ok=True)
        paths = (self.home / f"Example{f' {number}' * (number > 1)}{self.example.suffix}" for number in count(1))
        path = next(path for path in paths if not path.exists())
        with path.open("xb") as file:
            file.write(self.example.read_bytes())
        return path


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
            label = label_of(entry) if isinstance(entry, Path) else kind.stock[entry]
            look, icon = look_of(entry in chosen), "check" if entry in chosen else None
            self._scene.buttons.append(Button(rect, label, partial(self._choose, entry), look, icon, means=entry))
        later = box((40, 38), "topright", zone.topright)
        self._pager.add_arrows(canvas, later.move(-124, 0), later, theme.SMALL, kind.folder)
        hint = f"Or drop {kind.noun} on the window."
        canvas.text(hint, theme.ASIDE.sized(20), (zone.centerx, zone.bottom - 68), "center", zone.width)
        self._scene.buttons += self._folder_buttons(box((zone.width, 44), "bottomleft", zone.bottomleft))

    def _folder_buttons(self, row: FRect) -> list[Button]:
        name, (first, left, right) = self._kind.folder, columns(row, 3, gap=4)
        show = partial(folder.open_folder, self._manager, self._kind.home)
        listing = f"Taletop lists whatever is in the folder called {name}."
        starting = "Write a file to start from, and use it."
        return [
            Button(first, "Browse…", self._browse, tip="Choose from any folder.", means=(name, "browse")),
            Button(left, "Open folder", show, tip=listing, means=(name, "folder")),
            Button(right, "Example", self._use_example, tip=starting, means=(name, "new")),
        ]

    def _browse(self) -> None:
        kind, manager = self._kind, self._manager
        manager.push(FileBrowser(manager, f"Choose {kind.noun}", kind.suffixes, self._choose, folders=kind.folders))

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


class FileBrowser(Overlay):
    """Picks a file from any folder."""

    _last: ClassVar[Path | None] = None

    def __init__(
        self,
        manager: Manager,
        title: str,
        suffixes: Collection[str],
        choose: Callable[[Path], object],
        start: Path | None = None,
        folders: bool = False,
    ) -> None:
        super().__init__(manager)
        self._title, self._suffixes, self._choose, self._takes_folders = title, suffixes, choose, folders
        usual = (platformdirs.user_pictures_path, platformdirs.user_downloads_path, platformdirs.user_desktop_path)
        self._places = [path for path in dict.fromkeys((*(find() for find in usual), Path.home())) if path.is_dir()]
        self._open(start or FileBrowser._last or next(iter(self._places), Path.cwd()))

    def _open(self, folder: Path) -> None:
        self._folder, self._pager = folder, Pager(self, 2 * _BROWSED_ROWS, goes_round=False)
        self._folders = _listed(folder, Path.is_dir)
        self._files = _listed(folder, lambda path: path.suffix.lower() in self._suffixes and path.is_file())
        self.refresh()

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, FRect(200, 70, 1200, 760))
        canvas.text(self._title, theme.TITLE.inked(theme.GOLD), (232, 92))
        self.add_close_button()
        for index, place in enumerate(self._places):
            rect, look = FRect(232, 214 + _ROW * index, 200, 44), look_of(place == self._folder)
            name = "Home" if place == Path.home() else label_of(place)
            self.buttons.append(Button(rect, name, partial(self._open, place), look, means=("place", place)))
        self.buttons.append(
            Button(FRect(232, 152, 200, 44), "Up", partial(self._open, self._folder.parent), icon="left")
        )
        canvas.text(label_of(self._folder), theme.HEADING, (464, 174), "midleft", 660 if self._takes_folders else 900)
        if self._takes_folders:
            take = partial(self._take, self._folder)
            self.buttons.append(Button(FRect(1138, 152, 230, 44), "Use this folder", take, icon="folder"))
        sides = columns(FRect(460, 214, 908, 44), 2)
        for index, path in enumerate(self._pager.shown([*self._files, *self._folders])):
            rect = sides[index // _BROWSED_ROWS].move(0, index % _BROWSED_ROWS * _ROW)
            act, icon = (self._take, None) if path in self._files else (self._open, "folder")
            self.buttons.append(Button(rect, label_of(path), partial(act, path), icon=icon, means=path))
        if not (self._files or self._folders):
            canvas.text("There is nothing to choose here.", theme.ASIDE, (914, 440), "center")
        self._pager.add_arrows(canvas, FRect(1144, 760, 48, 44), FRect(1320, 760, 48, 44))
        canvas.text("Or drop the file on the window.", theme.ASIDE, (232, 782), "midleft", 800)

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def on_drop(self, path: Path) -> bool:
        self._take(path)
        return True

    def _take(self, path: Path) -> None:
        FileBrowser._last = path.parent
        self.close()
        self._choose(path)


def _listed(folder: Path, wanted: Callable[[Path], bool]) -> list[Path]:
    """By name, without what is hidden or cannot be read."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                found += [path] if path.name[0] not in ".~" and wanted(path) else []
    return sorted(found, key=lambda path: path.name.casefold())


def label_of(path: Path) -> str:
    return (path.name or str(path)).encode(errors="replace").decode()
