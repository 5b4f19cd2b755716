"""Following a deck's file: reading it again when it is saved, and passing over whatever is only half written."""

from collections import Counter
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game import BadFile
from game.core.own_cards import OwnCard
from game.files import pictures
from game.files.decks import DeckFile, Entry, delimited
from game.files.text import read_text
from game.free.decks import Deck
from game.free.revisions import Revision, revision_of
from scenes.render import own_pictures
from scenes.storage.deck_sources import Source
from scenes.storage.decks import open_deck
from scenes.storage.watching import Watch, in_background, is_done

_TEXT = (".csv", ".tsv", ".txt")
_SECOND_THOUGHTS = 0.8
"""A file that has lost cards may only be half written, so it must lie still for this much longer."""


class Reading(NamedTuple):
    deck: Deck
    """As it was on the table."""
    revision: Revision
    takes_cards: bool
    file: DeckFile
    text: str
    watch: Watch
    flaw: str | None


class Follower:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.trouble: str | None = None
        """Why the file as it is now cannot be used."""
        self.flaw: str | None = None
        """What was done without, when it was."""
        self._watch = Watch(source.path)
        self._last: Reading | None = None
        self._work: Future[Reading] | None = None
        self._due, self._held = True, 0.0

    @property
    def busy(self) -> bool:
        return self._due or self._work is not None or self._watch.stirring

    def file_of(self, deck: Deck) -> DeckFile | None:
        """The file as it was last read, if it has just the cards of `deck`."""
        return self._last.file if self._last and Counter(self._last.file.cards) == Counter(deck.own) else None

    def read_again(self) -> None:
        self._due = True

    def update(self, seconds: float, deck: Deck) -> Reading | None:
        """Gives a reading of the file, once there is a new one that can be trusted."""
        self._due |= self._watch.changed(seconds)
        if self._work and is_done(self._work) and (self._due or self._watch.stirring):
            self._work, self._due = None, True
        if self._due and not (self._work or self._watch.stirring):
            self._work = in_background(partial(_read, self.source, deck, self._last, self._watch))
            self._due, self._held = False, -seconds
        self._held += seconds
        if not (self._work and is_done(self._work)):
            return None
        try:
            reading = self._work.result()
        except BadFile as trouble:
            if self._held >= _SECOND_THOUGHTS:
                self._work, self.trouble = None, str(trouble)
            return None
        if reading.takes_cards and self._held < _SECOND_THOUGHTS:
            return None
        self._work = None
        if reading.deck != deck or self._due or self._watch.stirring:
            self._due = True
            return None
        self._last, self._watch, self.trouble, self.flaw = reading, reading.watch, None, reading.flaw
        return reading


def _read(source: Source, deck: Deck, last: Reading | None, watch: Watch) -> Reading:
    """Raises BadFile."""
    path = source.path
    file = open_deck(path, source.sheet)
    if file.questions:
        raise BadFile(f"{path.name} needs an answer. {file.questions[0].text} Drop the file here again.")
    if not file.total:
        raise BadFile(f"{path.name} has no cards.")
    earlier = last.file.entries if last else ()
    entries, lost = _with_last_good_pictures(file.entries, earlier, deck)
    cards = [entry.card for entry in entries for _ in range(entry.copies)]
    revision = revision_of(deck, cards, [entry.card for entry in earlier])
    takes_cards = revision.takes_from(deck)
    text = read_text(path, largest=delimited.LARGEST) if path.suffix.lower() in _TEXT else ""
    if last and _stops_in_a_row(text, last.text, takes_cards):
        raise BadFile(f"{path.name} stops in the middle of a row. If it is meant to, end that row with a new line.")
    flaw = f"{lost[0]} is missing or unfinished, so the last good picture stays." if lost else None
    return Reading(
        deck, revision, takes_cards, replace(file, entries=entries), text, Watch(*file.files, since=watch), flaw
    )


def _stops_in_a_row(text: str, before: str, takes_cards: bool) -> bool:
    if not text or text.endswith(("\n", "\r")):
        return False
    end, rows = text.splitlines()[-1], before.splitlines()
    if end in rows:
        return False
    cut_from = [row for row in rows if row.startswith(end)]
    return (bool(cut_from) or takes_cards) if before.endswith(("\n", "\r")) else (bool(cut_from) and takes_cards)


def _with_last_good_pictures(
    entries: tuple[Entry, ...], earlier: tuple[Entry, ...], deck: Deck
) -> tuple[tuple[Entry, ...], list[str]]:
    """Also gives the names of the pictures that had to be stood in for."""
    known = {cell.text: key for card in set(deck.own) for cell in card.cells if (key := _key_for(card, cell.role))}
    for entry in earlier:
        known |= {entry.image: entry.card.image, entry.back: entry.card.back}
    named = {name: key for it in entries for name, key in ((it.image, it.card.image), (it.back, it.card.back)) if name}
    changed = [name for name, key in named.items() if known.get(name) and key != known[name]]
    lost = {name: known[name] for name in changed if not _is_whole(named[name])}

    def mended(entry: Entry) -> Entry:
        image, back = lost.get(entry.image, entry.card.image), lost.get(entry.back, entry.card.back)
        return entry._replace(card=replace(entry.card, image=image, back=back))

    return tuple(map(mended, entries)), [*lost]


def _key_for(card: OwnCard, role: str) -> str | None:
    return {"image": card.image, "back": card.back}.get(role)


def _is_whole(key: str) -> bool:
    if not pictures.has(key):
        return False
    data, form = pictures.bytes_of(key), pictures.header(key).format
    if form == "jpeg":  # its decoder paints grey whatever is missing
        return data.rfind(b"\xff\xd9") > data.rfind(b"\xff\xda")
    if form == "png":
        return b"IEND" in data[-4096:]
    try:
        own_pictures.decoded(key)
    except BadFile:
        return False
    return True
