"""A folder of pictures as a sheet, and the picture that a deck takes for its back."""

import re
from pathlib import Path

from game.core.errors import BadFile
from game.core.words import listed
from game.files import pictures
from game.files.decks import delimited, words, workbooks
from game.files.decks.sheets import Row, Sheet, check_size, tidy
from game.files.picture_folder import PictureFolder

SPREADSHEETS = (*delimited.SUFFIXES, *workbooks.SUFFIXES)
_COPIES = re.compile(r"(?P<before>\d{1,3}) ?[x×][ _-]+(?P<rest>.+)|(?P<name>.+?)[ _-]+[x×](?P<after>\d{1,3})")
_SIDE = re.compile(r"(.+?)[ _.-]+(back|front|face)", re.IGNORECASE)


def read_sheet(path: Path, folder: PictureFolder) -> Sheet:
    """Ogre x3.png is three cards, and Ogre back.png is their back."""
    files = sorted(_ending(folder, pictures.SUFFIXES), key=_natural)
    spreadsheets = listed(_ending(folder, SPREADSHEETS)[:3], "or")
    check_size(path.name, len(files), 1)
    sides = {file: _parts(file) for file in files if not _is_back(file, path.name)}
    fronts = {name.casefold() for name, _, is_back in sides.values() if not is_back}
    backs = {name.casefold(): file for file, (name, _, is_back) in sides.items() if is_back}
    cards = [
        [tidy(Path(file).stem) if is_back else name, copies, file, "" if is_back else backs.get(name.casefold(), "")]
        for file, (name, copies, is_back) in sides.items()
        if not (is_back and name.casefold() in fronts)
    ]
    if not cards:
        advice = f"Choose {spreadsheets} in it." if spreadsheets else "Put a PNG, JPEG or WebP in it for each one."
        raise BadFile(f"The folder {path.name} has no pictures of cards. {advice}")
    rows = [Row(number, cells) for number, cells in enumerate([["Name", "Count", "Image", "Back"], *cards])]
    warning = f"Only the pictures are read. For the spreadsheet, choose {spreadsheets} itself."
    return Sheet(rows, (warning,) if spreadsheets else ())


def back_for(path: Path, folder: PictureFolder) -> str:
    """One named after the deck; or a plain back.png, unless that could be another deck's."""
    backs = [file for file in _ending(folder, pictures.SUFFIXES) if _is_back(file, path.stem)]
    own = [file for file in backs if not _is_back(file)]
    is_alone = path.is_dir() or len({Path(file).stem for file in _ending(folder, SPREADSHEETS)}) == 1
    return min(own or (backs if is_alone else []), default="")


def _ending(folder: PictureFolder, suffixes: tuple[str, ...]) -> list[str]:
    return [name for name in folder.names() if name.lower().endswith(suffixes) and not name.startswith((".", "~$"))]


def _is_back(file: str, deck: str = "") -> bool:
    stem = file.rpartition(".")[0].casefold()
    return "back" in words.meanings(stem) or "back" in words.meanings(stem.removeprefix(deck.casefold()))


def _parts(file: str) -> tuple[str, str, bool]:
    """The card's name, its copies, and whether this is its back."""
    name, copies = tidy(Path(file).stem), "1"
    if found := _COPIES.fullmatch(name):
        name, copies = found["rest"] or found["name"], found["before"] or found["after"]
    side = _SIDE.fullmatch(name)
    if side and (side[2].lower() == "back" or name[len(side[1])] != " "):
        return side[1], copies, side[2].lower() == "back"
    return name, copies, False


def _natural(file: str) -> list[str | int]:
    parts = re.split(r"(\d+)", Path(file).stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
