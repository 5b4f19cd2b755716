"""Keeping the decks on the table in step with their files, and saying what changed."""

import msgspec

from game.files.decks import DeckFile
from game.free.decks import Deck
from game.free.view import FreeView
from scenes.decks.following import Follower, Reading
from scenes.free.controller import Controller
from scenes.free.shapes import WINDOW
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.storage.deck_sources import source_of

_NOTICE_SECONDS = 6.0


class LiveDecks:
    def __init__(self, controller: Controller) -> None:
        self.notice: str | None = None
        self._controller = controller
        self._followers: dict[int, tuple[str, Follower | None]] = {}
        self._decks = controller.view.decks
        self._notice_left = 0.0
        self._cut: tuple[FreeView, int] | None = None
        """The view just after a file took cards away, and that deck's number."""

    @property
    def trouble(self) -> str | None:
        return next((f"{it.trouble} The last good cards stay." for it in self._following() if it.trouble), None)

    @property
    def flaw(self) -> str | None:
        return next((it.flaw for it in self._following() if it.flaw), None)

    def file_of(self, deck: Deck) -> DeckFile | None:
        return next((it.file_of(deck) for source, it in self._followers.values() if it and source == deck.source), None)

    def read_again(self) -> None:
        for follower in self._following():
            follower.read_again()

    def update(self, seconds: float) -> bool:
        """Returns whether anything is under way, which keeps the window from dozing."""
        controller, noticed = self._controller, self.notice
        self._notice_left -= seconds
        self.notice = noticed if self._notice_left > 0 else None
        if controller.load or controller.view.sitting or controller.view.outcome:
            return self.notice != noticed
        self._follow_those_in_play()
        for number, (_, follower) in self._followers.items():
            deck = controller.view.decks.get(number)
            if follower and deck and (reading := follower.update(seconds, deck)) and reading.revision.edits:
                self._revise(number, follower, reading)
        return self.notice != noticed or any(follower.busy for follower in self._following())

    def draw(self, canvas: Canvas) -> None:
        if self.notice:
            at = WINDOW.centerx, WINDOW.bottom - 26
            canvas.pill(self.notice, at, ink=theme.MINT, icon="quill", widest=WINDOW.width - 200)

    def _following(self) -> list[Follower]:
        return [follower for _, follower in self._followers.values() if follower]

    def _follow_those_in_play(self) -> None:
        """A set-up may bring an older version of a deck, which catches up. One that an undo brings stays."""
        decks = self._controller.view.decks
        if decks is not self._decks and decks != self._decks and not self._controller.session.can_redo:
            self.read_again()
        before, self._followers, self._decks = self._followers, {}, decks
        for number, deck in decks.items():
            if number in before and before[number][0] == deck.source:
                self._followers[number] = before[number]
            elif deck.source:
                source = source_of(deck.source)
                self._followers[number] = deck.source, Follower(source) if source else None

    def _revise(self, number: int, follower: Follower, reading: Reading) -> None:
        controller, cut, self._cut = self._controller, self._cut, None
        adds_cards = any(edit.was is None for edit in reading.revision.edits)
        if cut and cut[0] is controller.view and cut[1] == number and adds_cards and controller.session.can_undo:
            # The rest of the file has come after all, so the cards that it lost go back to where they lay.
            controller.session.undo()
            controller.look_again()
            self.notice = None
            follower.read_again()
            return
        follower.trouble = controller.attempt("revise", number, msgspec.json.encode(reading.revision).decode())
        if not follower.trouble:
            self._decks = controller.view.decks
            self._cut = (controller.view, number) if reading.takes_cards else None
            told = next(event for event in reversed(controller.session.chronicle(None)) if event.kind == "revise")
            self.notice, self._notice_left = told.text, _NOTICE_SECONDS
