"""The arbiter: the one gate through which people, bots and tests all play."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any, Self

import msgspec

from game.core.errors import BadRules, Refused, refusal
from game.core.events import Event, table_event
from game.core.moves import Arg, Move
from game.core.offers import Offer
from game.core.rules import Rules
from game.core.seats import EVERYTHING, TABLE
from game.core.state import State
from game.core.table_talk import people_who_sat
from game.core.views import Outcome, View
from game.files import journal, saves
from game.files.journal import Entry, Journal, Opening

_NOTICES = frozenset({"say", "peek", "notes", "jot", "reseat", "sit", "phone", "rewind", "branch"})
"""These move nothing on the table, and no rewind may wipe them out."""
_REWOUND = table_event("rewind", "rewind", branched=False)


class Match:
    """One game in play. Get one from `new_match` or `load_match`."""

    def __init__(self, rules: Rules[Any], state: State, journal: Journal[Any]) -> None:
        self._rules = rules
        self._state = state
        self._journal = journal
        self._undone: list[Entry] = []

    @classmethod
    def _dealt(cls, rules: Rules[Any], state: State) -> Self:
        news, state.news = state.news, []
        return cls(rules, state, Journal(rules, Opening(journal.encoded(state), ()), [], news))

    def __repr__(self) -> str:
        return f"<{self._rules.title} after {len(self._journal.entries)} moves>"

    @property
    def game(self) -> str:
        return self._rules.key

    @property
    def seats(self) -> tuple[str, ...]:
        """The seats that people sit in. The party's joint decisions belong to one more, "table"."""
        return tuple(self._state.names)

    @property
    def bots(self) -> dict[str, str]:
        """The level of the bot in each seat that was given to one, by a move such as `p2 sit strong`."""
        return dict(self._state.bots)

    @property
    def people_who_sat(self) -> set[str]:
        """The seats that people have had since set-up, even if bots have taken them over since."""
        return people_who_sat(self.seats, (entry.move for entry in self._journal.entries))

    @property
    def _played_by_people(self) -> bool:
        """Whether anybody has done more than choose the seats. A note counts, and so does a move that can be redone."""
        people = {TABLE, *self.people_who_sat}
        moves = (entry.move for entry in (*self._journal.entries, *self._undone))
        return any(move.seat in people and move.verb not in ("sit", "phone") for move in moves)

    @property
    def to_act(self) -> str | None:
        return self._state.awaited

    @property
    def sitting(self) -> str | None:
        """The seat, if any, that must look in private now."""
        return self._rules.sitting(self._state) if self._rules.sitting else None

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    def legal_moves(self, seat: str | None = None) -> list[Move]:
        """What the seat to act may do, or what another `seat` may do out of turn."""
        if seat:
            self._rules.check_seat(self._state, seat)
        return self._rules.legal_moves(self._state, seat or self._state.to_act)

    def offers(self, seat: str | None = None, *, public: bool = False) -> list[Offer]:
        """`legal_moves`, each with a label, a source and a target. With `public` no label names a hidden card."""
        moves = self.legal_moves(seat)
        return self._rules.offers(self.view(None if public else moves[0].seat), moves) if moves else []

    def play(self, move: Move | str) -> None:
        """Make a move, or raise Refused and change nothing."""
        if not isinstance(move, Move):
            move = _as_move(move)
        state = self._state
        try:
            in_private = self._rules.apply(state, move)
        except BadRules:
            self._state = self._journal.rebuilt()
            raise
        self._journal.unread.append((move, tuple(state.news), in_private))
        state.news.clear()
        self._undone.clear()

    def refusal(self, *moves: Move | str) -> Refused | None:
        """Why `play` would refuse one of these moves, made in order; None if it would take them all."""
        state = self._state if len(moves) < 2 else msgspec.convert(msgspec.to_builtins(self._state), type(self._state))
        try:
            for move in moves[:-1]:
                self._rules.apply(state, _as_move(move))
            for move in moves[-1:]:
                self._rules.judge(state, _as_move(move))
        except Refused as refused:
            return refused
        return None

    def view(self, seat: str | None = None) -> View:
        """What `seat` knows. None is what everybody knows; "all" shows every card, once the match is over."""
        return self._rules.view(self._state, self._viewer(seat))

    def notes(self, seat: str) -> str:
        """What `seat` last wrote for itself, with a move such as `p1 jot "Watch Ines."`."""
        self._rules.check_seat(self._state, seat)
        return self._state.jottings.get(seat, "")

    def chronicle(self, seat: str | None = None) -> list[Event]:
        """Every event that `seat` knows of, oldest first."""
        return self._journal.chronicle(self._viewer(seat))

    @property
    def can_undo(self) -> bool:
        return bool(self._journal.entries) and not self._journal.entries[-1].final

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Take back the last move, unless it showed somebody something, or was part of a sitting or began one."""
        if not self._journal.entries:
            raise refusal("undo.start")
        if not self.can_undo:
            raise refusal("undo.reveal")
        *kept, last = self._settled().entries
        self._undone.append(last)
        self._state = self._journal.become(kept)

    def _beneath_notes(self, writers: Collection[str]) -> int:
        """How many entries there are, less the notes that those seats have written since any other move."""
        entries = self._journal.entries
        count = len(entries)
        while count and entries[count - 1].move.verb == "jot" and entries[count - 1].move.seat in writers:
            count -= 1
        return count

    def _can_undo_past_notes(self, writers: Collection[str]) -> bool:
        return bool(count := self._beneath_notes(writers)) and not self._journal.entries[count - 1].final

    def _undo_past_notes(self, writers: Collection[str]) -> None:
        """The notes are kept."""
        entries, count = self._settled().entries, self._beneath_notes(writers)
        if notes := entries[count:] if self._can_undo_past_notes(writers) else []:
            self._state = self._journal.become(entries[:count])
        self.undo()
        for note in notes:
            self.play(note.move)

    def redo(self) -> None:
        if not self._undone:
            raise refusal("undo.redo")
        self._state = self._journal.become([*self._journal.entries, self._undone.pop()])

    def rewind(self) -> None:
        """Go back to before the last reveal, and say so in the chronicle. The same cards will come again.

        Whatever was typed since is kept: where it was, if that is still there, and otherwise in the chronicle.
        """
        entries, typed = self._settled().entries, {each.verb for each in self._rules.actions.all if each.typed}
        spared = _NOTICES | typed
        reveals = [index for index, entry in enumerate(entries) if entry.final and entry.move.verb not in spared]
        if not reveals:
            raise refusal("undo.start.rewind")
        since = dict(enumerate(entries[reveals[-1] :], reveals[-1]))
        notices = [self._journal.alone(index) for index, entry in since.items() if entry.move.verb in _NOTICES]
        self._state = self._journal.become([*entries[: reveals[-1]], *notices])
        homeless: list[Event] = []
        undone: list[Move] = []
        for entry in since.values():
            if (move := entry.move).verb not in typed:
                undone.append(move)
                homeless += [_as_written(move, name)] if (name := self._name_given(move)) else []
            elif any(self._rules.renumbers(each, move) for each in undone) or self.refusal(move):
                homeless += entry.events or [_as_written(move, move.args[-1])]
            else:
                self.play(move)
        announced = Entry(Move(TABLE, "rewind"), (*homeless, _REWOUND), final=True)
        self._state = self._journal.become([*self._settled().entries, announced])
        self._undone.clear()

    def _name_given(self, move: Move) -> str:
        """What was typed for a verb that ends in `*name`. A rewind takes back the deed, but not these words."""
        for action in self._rules.actions.all:
            if action.verb == move.verb and action.details:
                *others, last = action.details
                if (last.name, last.kind) == ("name", last.VAR_POSITIONAL):
                    return " ".join(map(str, move.args[len(others) :])).strip()
        return ""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole match. A file already there is kept beside it, with ".previous" added to its name."""
        saves.write(Path(path), self.game, self._settled())

    def _settled(self) -> Journal[Any]:
        self._journal.settle(self._state)
        return self._journal

    def _viewer(self, seat: str | None) -> str | None:
        if seat == EVERYTHING:
            if not self.outcome:
                raise refusal("screen.all")
        elif seat is not None:
            self._rules.check_seat(self._state, seat)
        return None if seat == TABLE else seat


def _as_move(move: object) -> Move:
    return move if isinstance(move, Move) else Move.parse(str(move))


def _as_written(move: Move, line: Arg) -> Event:
    audience = None if move.seat == TABLE else move.seat
    return table_event("written", "written", audience, line=line)
