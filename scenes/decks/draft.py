"""One sheet while it is previewed: the choices made so far, and the deck that they give."""

import re
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game import BadFile
from game.core.own_cards import OwnCard, Role
from game.files.decks import DeckFile, read_deck
from game.free.decks import Deck, deck_of
from scenes.cards import own_cards
from scenes.cards.proofreading import Proofreader
from scenes.storage import deck_sources
from scenes.storage.decks import choices_for, remember
from scenes.storage.watching import Watch, in_background, is_done

_NOTES = re.compile(r"\b(notes?|read ?me|to ?do|change ?log|instructions)\b", re.IGNORECASE)


class Draft:
    def __init__(self, path: Path, sheet: str | None) -> None:
        self.path, self.choices = path, choices_for(path, sheet)
        self.file: DeckFile | None = None
        self.trouble: str | None = None
        self.wanted = True
        self.faults: dict[OwnCard, list[str]] = {}
        """What cannot be shown on each card, as far as they have been looked over."""
        self._proofreader = Proofreader()
        self._watch = Watch(path)
        self._work: Future[DeckFile] | None = None
        self.choose()

    @property
    def reading(self) -> bool:
        return self._work is not None

    @property
    def proofing(self) -> bool:
        return self._proofreader.busy

    @property
    def sheet(self) -> str | None:
        return self.file.sheet if self.file else self.choices.sheet

    @property
    def looks_like_cards(self) -> bool:
        """Rather than the notes that are kept beside them."""
        return bool(self.file and self.file.header and not _NOTES.search(self.sheet or ""))

    @property
    def warnings(self) -> list[str]:
        if not self.file:
            return []
        cards = enumerate((entry.card for entry in self.file.entries), 1)
        by_card = [
            f"{it.name or f'Card {number}'}: {fault}" for number, it in cards for fault in self.faults.get(it, ())
        ]
        return [*self.file.warnings, *by_card]

    def choose(self, **choices: Any) -> None:
        if self._work:
            self._work.cancel()
        self.choices = replace(self.choices, **choices)
        self._work = in_background(partial(read_deck, self.path, self.choices))

    def give_role(self, heading: str, role: Role) -> None:
        others = {other: given for other, given in self.choices.roles.items() if other != heading}
        self.choose(roles=others | {heading: role})

    def update(self, seconds: float) -> bool:
        """Returns whether there is something new to show."""
        if self._watch.changed(seconds):
            self.choose()
        if not (self._work and is_done(self._work)):
            return self._proof()
        work, self._work = self._work, None
        try:
            self.file, self.trouble = work.result(), None
        except BadFile as trouble:
            self.trouble = str(trouble)
        else:
            self._watch = Watch(*self.file.files, since=self._watch)
            self._proofreader = Proofreader(it.card for it in self.file.entries if it.card not in self.faults)
            self._proof()
        return True

    def adopt(self) -> Deck:
        """Remember the choices, and give a deck that will follow the file. Raises BadFile."""
        assert self.file
        remember(self.path, replace(self.choices, sheet=self.sheet))
        return deck_of(self.file, deck_sources.adopt(self.path, self.sheet))

    def _proof(self) -> bool:
        found = {card: own_cards.faults(card) for card in self._proofreader.read_on()}
        self.faults |= found
        return bool(found) and not self.proofing
