"""A match as it stood after any of its moves, rebuilt from its journal without the rules."""

from collections.abc import Iterator

from game.arbiter.match import Match
from game.core.chance import Chance
from game.core.errors import refusal
from game.core.events import Event, table_event
from game.core.moves import Move
from game.core.seats import EVERYTHING, TABLE
from game.core.views import View
from game.files.journal import Entry, Journal, known_to

_BRANCHED = table_event("rewind", "rewind.branch", branched=True)


class Replay:
    """A moment is counted in moves, from 0 for the deal to `length`."""

    def __init__(self, match: Match, nobody_playing: bool = False) -> None:
        """An unfinished match keeps its secrets, unless there is `nobody_playing` whose game they could spoil."""
        journal = match._settled()
        self.game = match.game
        self.length = len(journal.entries)
        self.open = nobody_playing or match.outcome is not None
        self.viewers: tuple[str | None, ...] = (EVERYTHING, None, *match.seats) if self.open else (None,)
        self.rules, self._opening, self._entries = match._rules, journal.opening, list(journal.entries)
        self._journal = Journal(self.rules, self._opening, self._entries)

    @property
    def deal(self) -> str:
        """Tells this match from any other. Its copies and branches share it."""
        from hashlib import sha256  # only now, because loading OpenSSL would slow the launch

        return sha256(self._opening.state).hexdigest()[:32]

    def view(self, moment: int, viewer: str | None) -> View:
        self._check(viewer)
        return self.rules.view(self._journal.state_after(moment), viewer)

    def views(self, viewer: str | None) -> Iterator[View]:
        """The view at every moment in turn, which is quicker than asking for each."""
        self._check(viewer)
        for state in self._journal.states():
            yield self.rules.view(state, viewer)

    def moves(self) -> list[Move]:
        """A move can name a card or hold a private note, so only an open replay gives them."""
        self._check(EVERYTHING)
        return [entry.move for entry in self._entries]

    def events(self, moment: int, viewer: str | None) -> list[Event]:
        """What `viewer` learned from the move that led to this moment."""
        self._check(viewer)
        return known_to(viewer, self._entries[moment - 1].events if moment else self._opening.events)

    def branch(self, moment: int) -> Match:
        """A new match that goes on from this moment. The same cards will come."""
        if not self.open:
            raise refusal("replay.branch")
        if self._journal.state_after(moment).outcome:
            raise refusal("replay.over")
        entries = [*self._entries[:moment], Entry(Move(TABLE, "branch"), (_BRANCHED,), final=True)]
        journal = Journal(self.rules, self._opening, entries)
        return Match(self.rules, journal.become(entries), journal)

    def as_opening(self, moment: int) -> Match:
        """A new match whose deal is this moment. It has a stream of its own, so it foretells no shuffle or roll."""
        state = self._journal.state_after(moment)
        state.chance = Chance.from_seed(None)
        return Match._dealt(self.rules, state)

    def _check(self, viewer: str | None) -> None:
        if viewer not in self.viewers:
            raise refusal("replay.secret")
