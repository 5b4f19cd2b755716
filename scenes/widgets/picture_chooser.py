"""Picture chooser: a form's way to take a user's picture, from a drop or from the file browser."""

from collections.abc import Callable
from pathlib import Path

from game import BadFile
from game.files import pictures
from scenes.render import own_pictures
from scenes.widgets.file_picker import FileBrowser
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog


class PictureChooser:
    def __init__(self, manager: Manager, use: Callable[[str], object]) -> None:
        """`use` is given the key of a copy that is fit to pass on."""
        self._manager, self._use = manager, use

    def browse(self) -> None:
        self._manager.push(FileBrowser(self._manager, "Choose a picture", pictures.SUFFIXES, self.take))

    def take(self, path: Path) -> None:
        try:
            self._use(own_pictures.portable(pictures.read(path), path.name))
        except BadFile as trouble:
            self._manager.push(Dialog(self._manager, "That cannot be used", str(trouble)))
