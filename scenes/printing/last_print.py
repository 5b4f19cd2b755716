"""What each deck was when it was last printed, and so which cards have changed since."""

from collections import Counter
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from game import BadFile
from game.files import disk
from game.free.decks import Face
from scenes.cards.faces import back_of
from scenes.printing.pack import Pack, digest
from scenes.printing.pages import Options
from scenes.storage import user_folder

_LARGEST = 4 * 2**20


class LastPrint(msgspec.Struct, frozen=True):
    options: Options
    cards: list[tuple[str, str, int]]
    """The digests of each face and its back, and how many copies there were."""

    def changed(self, pack: Pack, backs: bool) -> dict[Face, int]:
        """The copies that the last print lacks. A new back matters only if `backs` are to be printed."""
        on_paper = Counter[tuple[str, str]]()
        for face, back, copies in self.cards:
            on_paper[face, back * backs] += copies
        lacking = {}
        for card, copies in pack.copies.items():
            key = digest(card), digest(back_of(card)) * backs
            if copies > on_paper[key]:
                lacking[card] = copies - on_paper[key]
            on_paper[key] = max(0, on_paper[key] - copies)
        return lacking


def recall(pack: Pack) -> LastPrint | None:
    with suppress(BadFile, msgspec.MsgspecError, UnicodeError):
        return msgspec.json.decode(disk.read_bytes(_file_for(pack), _LARGEST), type=LastPrint)
    return None


def remember(pack: Pack, options: Options) -> None:
    """Raises BadFile."""
    cards = [(digest(card), digest(back_of(card)), copies) for card, copies in pack.copies.items()]
    with disk.writing(file := _file_for(pack)):
        file.parent.mkdir(parents=True, exist_ok=True)
        disk.replace(file, msgspec.json.encode(LastPrint(options, cards)))


def _file_for(pack: Pack) -> Path:
    name = sha256(pack.origin.encode(errors="surrogatepass")).hexdigest()[:32]
    return user_folder.home() / "last-prints" / f"{name}.json"
