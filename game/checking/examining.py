"""The tests of one position: what is listed, what is refused, and what any of that gives away."""

import re
from collections.abc import Iterator, Mapping, Sequence
from inspect import currentframe
from random import Random
from traceback import walk_stack
from typing import Any

from game.authoring.engine import Engine
from game.authoring.faults import ANY_FAULT
from game.authoring.state import Table, Value
from game.authoring.table import Game
from game.authoring.view import each_of
from game.checking.findings import Flaw
from game.checking.suspects import unrepeatable
from game.checking.tables import cards_of, copied, disguised, snapshot
from game.core.errors import BadRules, Refused
from game.core.events import Event
from game.core.moves import Arg, Move
from game.core.rules import RULES_FILE, Rules
from game.core.words import capitalised

_MOST_ATTEMPTS, _MOST_PLAYED = 24, 3
"""Of each verb."""
_DISGUISES = 2
_NAMED = (
    "Everybody is told “{}”, which names a card that they were not shown. "
    "Tell it to one player with to=, or first show it to all with the zone's show()."
)
_RAW = re.compile(r"<(card|player|zone|bound method|function|generator)\b")
_UNFILLED = re.compile(r"\{[a-z_][\w.]*\}")


class Examiner:
    """Each test raises Flaw, or lets out the BadRules of the author's code. The position itself is left alone."""

    def __init__(self, rules: Rules[Any], held: Mapping[str, Sequence[Value]], rng: Random) -> None:
        self.rules, self.held, self.rng = rules, held, rng
        self.engine: Engine = rules.engine
        self.move: Move | None = None
        """The one that is being tried."""
        self.doubts: list[tuple[Flaw, Move | None]] = []

    def examine(self, table: Table) -> Iterator[None]:
        """Pauses between its parts, so that a slow game can be left."""
        self.move, table = None, copied(table)
        self.engine.standings(table)  # bots and the lab ask for them at any moment
        attempts = self._attempts(table)
        refusals = self._refusals(table, attempts)
        listed = self.rules.legal_moves(table, table.to_act)
        if refusals != self._refusals(table, attempts):
            raise unrepeatable(self.engine.folder, self.engine.line)
        self._check_listing(table, listed, refusals)
        for _ in range(_DISGUISES):
            yield
            self._check_options_are_blind(table, listed, refusals)
        for verb in dict.fromkeys(move.verb for move in listed):
            for move in self._some([move for move in listed if move.verb == verb], _MOST_PLAYED):
                self.move = move
                yield
                self._check_effect(table, move)
        self.move = None

    def line_of(self, move: Move | None, rule: str = "") -> int:
        """Of a move, or of the requirement that refused it by that `rule`."""
        if move is None:
            return self.engine.line
        marks, (verb, _, number) = self.engine.verbs[move.verb].marks, rule.partition(".")
        return marks.requirements[int(number) - 1].line if verb == move.verb and number.isdigit() else marks.line

    def check_words(self, words: str, line: int) -> None:
        if not words.strip():
            raise Flaw("These words are empty. Say something that a player can read.", line)
        if _RAW.search(words):
            advice = 'Write a list as ", ".join(map(str, cards)), and call a method with its brackets.'
            raise Flaw(f"A player would read “{words}”. {advice}", line)
        if _UNFILLED.search(words):
            raise Flaw(f'A player would read “{words}”. To fill in the braces, begin the text with f".', line)

    def _some(self, items: list[Any], most: int) -> list[Any]:
        return items if len(items) <= most else self.rng.sample(items, most)

    def _attempts(self, table: Table) -> list[Move]:
        """Moves from among each verb's options, whether or not they are allowed, and a few from outside them."""
        moves, game = [], self.engine.blueprint.front_of(table)
        for verb in self.engine.verbs.values():
            if table.step not in verb.marks.phases:
                continue
            before, ways = snapshot(table), list[tuple[Arg, ...]]([()])
            try:
                for detail in verb.details:
                    longer = [(*args, it) for args in ways for it, _ in detail.options(game, game.player, args)]
                    ways = self._some(longer, _MOST_ATTEMPTS)
            except ANY_FAULT as error:
                if not verb.marks.last_resort:  # whose options may count on there being no other move
                    raise self.engine.fault(error, table, verb.marks.line) from error
                continue
            if snapshot(table) != before:
                raise Flaw("Working out this move's options changes the game. Only the move may.", verb.marks.line)
            wrong = [(*args[:-1], it) for args in ways[:1] if args for it in (-999, "?")]
            moves += [Move(table.to_act, verb.name, args) for args in (*ways, *wrong)]
        return moves

    def _refusals(self, table: Table, attempts: list[Move]) -> dict[Move, tuple[str, str]]:
        """The rule and the words for each. Both are empty for one that is allowed."""
        found, before = {}, snapshot(table)
        for self.move in attempts:
            try:
                self.rules.judge(table, self.move)
                found[self.move] = "", ""
            except Refused as refused:
                found[self.move] = refused.rule, str(refused)
            if snapshot(table) != before:
                marks = self.engine.verbs[self.move.verb].marks
                cause = "Asking whether this move is allowed changes the game. A requirement may only look."
                raise Flaw(cause, marks.requirements[0].line if len(marks.requirements) == 1 else marks.line)
        self.move = None
        return found

    def _check_listing(self, table: Table, listed: list[Move], refusals: dict[Move, tuple[str, str]]) -> None:
        allowed = {*listed}
        for self.move, (rule, words) in refusals.items():
            if bool(rule) == (self.move in allowed):
                cause = "is offered, and then refused" if rule else "is not offered, and yet is allowed"
                raise Flaw(f"This move {cause}. Its options must be the same each time.", self.line_of(self.move, rule))
            if rule:
                self.check_words(words, self.line_of(self.move, rule))
        view = self.rules.view(table, table.to_act)
        for move in self._some(listed, 2 * _MOST_ATTEMPTS):
            self.move = move
            self.check_words(self.rules.offers(view, [move])[0].label, self.line_of(move))

    def _check_options_are_blind(self, table: Table, listed: list[Move], refusals: dict[Move, tuple[str, str]]) -> None:
        twin = disguised(table, table.to_act, self.held, self.rng)
        try:
            others = self._refusals(twin, [*refusals])
            differing = [move for move in refusals if refusals[move] != others[move]]
            differing = differing or sorted({*listed} ^ {*self.rules.legal_moves(twin, twin.to_act)}, key=str)
        except BadRules as fault:
            cause = "Whether a move is allowed rests on what its player cannot see. With other hidden cards:"
            raise Flaw(f"{cause} {fault.cause}", fault.line, fault.file) from None
        if differing:
            self.move = move = min(differing, key=lambda it: self.engine.verbs[it.verb].marks.last_resort)
            ours, theirs = (each.get(move, ("", ""))[0] for each in (refusals, others))
            what = "The words of this refusal rest" if ours and ours == theirs else "Whether this move is allowed rests"
            advice = "Allow the move, and let it find out; or make that zone or counter one that the player sees."
            cause = f"{what} on a card or a counter that its player cannot see, and so gives it away. {advice}"
            raise Flaw(cause, min(self.line_of(move, rule) for rule in (ours or theirs, theirs or ours)))

    def _played(self, table: Table, move: Move) -> tuple[Table, tuple[Event, ...]]:
        self.rules.apply(after := copied(table), move)
        return after, after.take_news()

    def _check_effect(self, table: Table, move: Move) -> None:
        line = self.line_of(move)
        try:
            (after, events), (again, repeated) = self._played(table, move), self._played(table, move)
        except Refused as refused:
            raise Flaw(f"This move is offered, and then refused: {refused}", self.line_of(move, refused.rule)) from None
        if (snapshot(after), events) != (snapshot(again), repeated):
            raise unrepeatable(self.engine.folder, line)
        check_cards(cards_of(table), after, line)
        for event in events:
            self.check_words(event.text, self._line_that_tells(table, move, event) if _is_odd(event) else line)
        if not after.outcome:  # the end shows everything
            for viewer in (move.seat, None):
                self._check_telling(table, move, viewer, after, events)

    def _check_telling(self, table: Table, move: Move, viewer: str | None, after: Table, news: Sequence[Event]) -> None:
        """A move may act on hidden cards and announce the result. It may not name one that it does not show."""
        try:
            other, other_news = self._played(disguised(table, viewer, self.held, self.rng), move)
        except Refused:
            return
        except BadRules as fault:
            if viewer:
                cause = "With the hidden cards dealt afresh, as a bot imagines them, this fails:"
                self.doubts.append((Flaw(f"{cause} {fault.cause}", fault.line, fault.file), move))
            return
        self._check_counters(table, move, after, other, news)
        ours, theirs = ([it for it in each if it.audience is None] for each in (news, other_news))
        said, otherwise = [it.text for it in ours], [it.text for it in theirs]
        if said == otherwise or other.outcome:
            return
        named, instead = self._unshown(after, ours, otherwise), self._unshown(other, theirs, said)
        if named and instead and not any(event.kind == "chapter" or event.kind == "shuffle" for event in ours):
            raise Flaw(_NAMED.format(named.text), self._line_that_tells(table, move, named))
        told = next((it for it in ours if it.kind == "told" and it.text not in otherwise), None)
        if told and not any(event.shows for event in (*ours, *theirs)):
            cause = f"“{told.text}” tells everybody something of what is hidden. That is fine if you mean it to."
            self.doubts.append((Flaw(cause, self._line_that_tells(table, move, told)), move))

    def _check_counters(self, table: Table, move: Move, after: Table, other: Table, news: Sequence[Event]) -> None:
        shown = {*_in_sight(after), *(name for event in news if event.audience is None for name in event.shows)}
        for counter, _, key in each_of(table.design.counters, table):
            value = after.values[key]
            if counter.seen_by != "everyone" or not (isinstance(value, dict) and "card" in value):
                continue
            name = table.design.kinds[int(value["card"])].name
            if value not in (table.values[key], other.values[key]) and name not in shown and not other.outcome:
                cause = f"The counter {counter.name} now names a hidden card, and everybody can read it."
                raise Flaw(f'{cause} Declare it with seen_by="nobody", or show the card.', self.line_of(move))

    def check_opening(self, table: Table, news: Sequence[Event], other: Table, other_news: Sequence[Event]) -> None:
        """What set_up tells everybody, beside the same from another deal."""
        set_up = self.engine.blueprint.game.set_up
        line = self.engine.line if set_up is Game.set_up else set_up.__code__.co_firstlineno
        for event in news:
            self.check_words(event.text, line)
        named = self._unshown(table, news, [event.text for event in other_news])
        if named and self._unshown(other, other_news, [event.text for event in news]):
            raise Flaw(_NAMED.format(named.text), line)

    def _unshown(self, after: Table, events: Sequence[Event], otherwise: list[str]) -> Event | None:
        """One that names a card which is out of sight, and which other hidden cards would have left unnamed."""
        texts = [(event, event.text) for event in events]
        known = " | ".join([*otherwise, *(name for event in events for name in event.shows), *_in_sight(after)])
        for name in {kind.name for kind in after.design.kinds}:
            for event, text in (each for each in texts if name[1:] in each[1]):
                whole = re.compile(rf"(?<!\w)({re.escape(name)}|{re.escape(capitalised(name))})(?!\w)")
                if not name.isdigit() and whole.search(text) and not whole.search(known):
                    return event
        return None

    def _line_that_tells(self, table: Table, move: Move, event: Event) -> int:
        """Found by making the move once more, with news that notes who adds to it."""
        news = _TracedNews(str(self.engine.folder / RULES_FILE))
        (trial := copied(table)).news = news
        self.rules.apply(trial, move)
        lines = (line for told, line in zip(news, news.lines, strict=True) if told.text == event.text)
        return next(lines, 0) or self.line_of(move)


class _TracedNews(list[Any]):
    def __init__(self, file: str) -> None:
        self.file, self.lines = file, list[int]()

    def append(self, told: Any) -> None:
        super().append(told)
        self.lines.append(
            next((at for frame, at in walk_stack(currentframe()) if frame.f_code.co_filename == self.file), 0)
        )


def check_cards(dealt: list[int], table: Table, line: int) -> None:
    if (now := cards_of(table)) != dealt:
        raise Flaw(f"This move loses or changes cards: there were {len(dealt)}, and there are {len(now)}.", line)


def _is_odd(event: Event) -> bool:
    return not event.text.strip() or bool(_RAW.search(event.text) or _UNFILLED.search(event.text))


def _in_sight(table: Table) -> set[str]:
    keys = [key for zone, _, key in each_of(table.design.zones, table) if zone.seen_by == "everyone"]
    return {table.design.kinds[number].name for key in keys for number in table.zones[key]}
