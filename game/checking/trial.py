"""One deal, played at random with a close look now and then, and afterwards played again."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, cast

from game.arbiter.match import Match
from game.authoring.state import Table, Value
from game.checking.examining import Examiner, check_cards
from game.checking.findings import Deal, Finding, Flaw
from game.checking.suspects import unrepeatable
from game.checking.tables import cards_of, position, snapshot
from game.core.errors import BadFile, BadRules, Refused
from game.core.moves import Move
from game.core.rules import RULES_FILE, Rules
from game.core.words import capitalised
from game.matches import load_match, new_match

MOST_MOVES = 3000
_RUT = 200
"""If in so many moves every way out of every position was taken, and none ended the game, then none ever will."""
_EARLY = 6
"""The first positions are the likeliest to be examined, so a long game costs little more than a short one."""
_MOST_KEPT = 200
"""How many moves of a game are saved and undone."""


class Trial:
    def __init__(self, rules: Rules[Any], deal: Deal, out_of_time: Callable[[], bool]) -> None:
        self.rules, self.deal, self._out_of_time = rules, deal, out_of_time
        self.moves: list[Move] = []
        self.possible: set[str] = set()
        """The verbs that were ever listed."""
        self.ended = self.endless = False
        """Neither, if time ran out."""
        self.positions = 0
        self.cards = 0
        self.notes: list[Finding] = []
        self._held: dict[str, list[Value]] = defaultdict(list)
        self._examiner = Examiner(rules, self._held, Random(f"examine {deal.seed}"))
        self._snapshots: list[tuple[object, ...]] = []
        self._made = 0

    def run(self, reloaded: Rules[Any], saving: bool) -> Finding | None:
        """The first fault. `reloaded` is the same game from a second run of its code."""
        try:
            self._play()
            self._play_again(reloaded)
            if saving:
                self._undo_and_save()
        except Flaw as flaw:
            return self._finding(flaw, self._examiner.move)
        except BadRules as fault:
            return self._finding(Flaw(fault.cause, fault.line, fault.file), self._examiner.move)
        except Refused:
            return self._finding(self._unrepeatable(), self._examiner.move)
        return None

    def _finding(self, flaw: Flaw, move: Move | None) -> Finding:
        file = flaw.file or self._examiner.engine.folder / RULES_FILE
        return Finding(str(flaw), file, flaw.line, self.deal, self._made, self._in_words(move) if move else "")

    def _in_words(self, move: Move) -> str:
        """The move may have broken its table, so the position is played again. Failing that, it has only its name."""
        with suppress(BadRules, Refused, LookupError, ValueError):
            match = new_match(self.rules, self.deal.players, self.deal.seed, self.deal.house)
            for made in self.moves[: self._made]:
                match.play(made)
            return self.rules.offers(match.view(move.seat), [move])[0].label
        return capitalised(self._examiner.engine.verbs[move.verb].words)

    def _unrepeatable(self) -> Flaw:
        return unrepeatable(self._examiner.engine.folder, self._examiner.line_of(self._examiner.move))

    def _dealt(self, rules: Rules[Any]) -> Match:
        self._made, self._examiner.move = 0, None
        return new_match(rules, self.deal.players, self.deal.seed, self.deal.house)

    def _dealt_otherwise(self) -> Match | None:
        """None if that deal has a fault, which is for its own seed to show."""
        try:
            return new_match(self.rules, self.deal.players, self.deal.seed + 1, self.deal.house)
        except BadRules:
            return None

    def _make(self, match: Match, move: Move) -> None:
        self._examiner.move = move
        match.play(move)

    def _play(self) -> None:
        match, examiner, rng = self._dealt(self.rules), self._examiner, Random(self.deal.seed)
        table, examined, untried = _table(match), set[frozenset[str]](), dict[str, set[Move]]()
        cards = cards_of(table)
        self.cards, self._snapshots = len(cards), [snapshot(table)]
        if any(event.kind == "told" for event in match.chronicle()):
            other = self._dealt_otherwise() or match
            examiner.check_opening(table, match.chronicle(), _table(other), other.chronicle())
        while not match.outcome and self._made < MOST_MOVES and not (self._made and self._out_of_time()):
            self._note_counters(table)
            if not self._made:
                self._examine(table)
            examiner.move, listed = None, match.legal_moves()
            verbs = frozenset(move.verb for move in listed)
            if snapshot(table) != self._snapshots[-1]:
                self._examine(_table(self._played_to(self._made)))
                raise Flaw("Listing the moves changes the game. A requirement may only look.", examiner.line_of(None))
            if verbs not in examined or rng.random() < _EARLY / (_EARLY + self._made):
                self._examine(table)
            examined.add(verbs)
            self.possible |= verbs
            verb = rng.choice(sorted(verbs)) if rng.random() < 0.3 else None  # or a lone move is lost among many
            move = rng.choice(sorted((each for each in listed if verb in (None, each.verb)), key=str))
            untried.setdefault(position(table), {*listed}).discard(move)
            self._make(match, move)
            check_cards(cards, table, examiner.line_of(move))
            self.moves.append(move)
            self._snapshots.append(snapshot(table))
            self._made += 1
            self._check_progress(table, untried)
        self.ended, self.endless = bool(match.outcome), not match.outcome and self._made == MOST_MOVES

    def _note_counters(self, table: Table) -> None:
        for key, value in table.values.items():
            if value not in (held := self._held[key.partition(".")[0]]) and len(held) < 20:
                held.append(value)

    def _examine(self, table: Table) -> None:
        self.positions += 1
        for _ in self._examiner.examine(table):
            if self._out_of_time():
                break
        for flaw, move in self._examiner.doubts:
            if all(note.line != flaw.line for note in self.notes):
                self.notes.append(self._finding(flaw, move))
        self._examiner.doubts.clear()

    def _check_progress(self, table: Table, untried: dict[str, set[Move]]) -> None:
        if self._made % _RUT == 0 and not table.outcome:
            if position(table) in untried and len(untried) < _RUT // 4 and not any(untried.values()):
                cause = f"Play never ends: the last {_RUT} moves went round in a circle. Call self.end() before that."
                raise Flaw(cause, self._examiner.line_of(self.moves[-1]))
            untried.clear()

    def _played_to(self, count: int) -> Match:
        match = self._dealt(self.rules)
        for move in self.moves[:count]:
            match.play(move)
        self._made = count
        return match

    def _play_again(self, reloaded: Rules[Any]) -> None:
        if not self._plays_on(self._dealt(reloaded), len(self.moves)):
            raise self._unrepeatable()

    def _plays_on(self, match: Match, until: int) -> bool:
        """Whether it is, and goes on, just as the first game did."""
        while snapshot(_table(match)) == self._snapshots[self._made]:
            if self._made == until:
                return True
            self._make(match, self.moves[self._made])
            self._made += 1
        self._made = max(self._made - 1, 0)
        return False

    def _undo_and_save(self) -> None:
        last = min(len(self.moves), _MOST_KEPT)
        match, advice = self._dealt(self.rules), "A counter can keep only text, or a number of ordinary size."
        while self._made < last // 2:
            if not self._plays_on(match, self._made + 1):
                raise self._unrepeatable()
            if match.can_undo:
                match.undo()
                before = snapshot(_table(match))
                match.redo()
                if [before, snapshot(_table(match))] != self._snapshots[self._made - 1 : self._made + 1]:
                    self._made -= 1
                    raise Flaw(f"Undo and redo do not restore the game. {advice}", self._line())
        with TemporaryDirectory() as folder:
            try:
                match.save(path := Path(folder) / "check.taletop")
                same = self._plays_on(load_match(path, self.rules.source), last)
            except (BadFile, OverflowError, UnicodeError):
                same = False
        if not same:
            raise Flaw(f"A save does not play on as the game did. {advice}", self._line())

    def _line(self) -> int:
        return self._examiner.line_of(self._examiner.move)


def _table(match: Match) -> Table:
    return cast(Table, match._state)
