"""Starting a match, and opening a saved one."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from game.arbiter.match import Match
from game.core.chance import Chance
from game.core.errors import BadFile, Refused, refusal
from game.core.events import Event
from game.core.house_rules import checked_choices
from game.core.moves import Move
from game.core.rules import Rules, Source
from game.core.seats import EVERYTHING, TABLE, USUAL_NAMES, checked_names, player_seats
from game.core.words import counted
from game.files import saves
from game.files.disk import previous_of
from game.files.journal import Entry, Journal, Opening, encoded
from game.registry import OURS, Named, examples, find_game, key_of, loaded, rules_for, rules_from

_WRONG_SHAPE = (msgspec.MsgspecError, LookupError, TypeError, ValueError, AttributeError)
_SIGNS_OF_DAMAGE = (*_WRONG_SHAPE, AssertionError, StopIteration, RecursionError)
_LONGEST_KEY = 80
_WHY_STRANDED = {
    "missing": "whose folder is missing, or has not been opened here",
    "changed": "whose rules or cards have changed since",
    "broken": "whose files now have a mistake",
}

Sources = Callable[[], Iterable[Source]]
"""Gives the games whose code may be run. It is asked only about a save of somebody's own game."""


def new_match(
    game: Named,
    players: Sequence[str] | int | None = None,
    seed: int | None = None,
    house_rules: Mapping[str, object] | None = None,
    setup: Mapping[str, Any] | None = None,
) -> Match:
    """Deal a new match of `game`, which is a key or a folder's path.

    `players` is their names, or how many there are, leaving out the Guide or Referee.

    A house rule that is not given is as the set-up screen suggests for that many players.
    `setup` may give "content", the path of a content file, and "guide" or "referee", a name.
    For Card Ordeals it may also give a "scenario" and a list of "heroes", each by name or as a dict of its fields.
    The free table, "free", takes a list of "decks", each a stock deck's key or the path of a CSV file.
    Raises Refused for a set-up that the game does not allow, and BadFile for content that cannot be used.
    """
    rules = find_game(game)
    setup = setup or {}
    known = ["content", *filter(None, [rules.host]), *rules.options]
    for key in setup:
        if key not in known:
            raise refusal("setup.option", title=rules.title, key=repr(key), keys=known)
    setup = {**setup, "content": Path(setup["content"]) if setup.get("content") else None, "seed": seed}
    if players is None:
        players = rules.players_for(setup) or rules.usual_players
    names = _seat_names(rules, players, setup)
    choices = rules.usual_house_rules(len(names) - bool(rules.host))
    choices |= checked_choices(rules.house_rules, house_rules or {})
    return Match._dealt(rules, rules.deal(names, Chance.from_seed(seed), choices, setup))


def use_our_words(match: Match) -> None:
    """For a match that nobody will narrate. Not every game has a storyteller to choose."""
    with suppress(Refused):
        match.play(f"{TABLE} storyteller taletop")


class Stranded(NamedTuple):
    """Why a saved match can only be watched."""

    why: Literal["missing", "changed", "broken"]
    today: Rules[Any] | None = None
    """The game as it has become, if the match could go on by it."""
    folder: Path | None = None
    """Where the game is, unless it is missing."""


class Opened(NamedTuple):
    """The most that a save and its previous copy hold."""

    match: Match
    path: Path
    source: Path
    """The file that gave the match: `path`, or its previous copy."""
    damage: str = ""
    """What is wrong with `path`, in a sentence."""
    torn: bool = False
    """Whether `path` is sound but for a last write that was never finished."""
    stranded: Stranded | None = None

    @property
    def note(self) -> str:
        """What whoever opens it must be told."""
        return " ".join(filter(None, (self.note_of_damage, self._note_of_game)))

    @property
    def _note_of_game(self) -> str:
        if not self.stranded:
            return ""
        cause = _WHY_STRANDED[self.stranded.why]
        return f"{self.path.name} is a game of {self.match._rules.title}, {cause}. The save is as it was."

    @property
    def note_of_damage(self) -> str:
        if not (self.damage or self.torn):
            return ""
        reached = f"{counted(len(self.match._journal.entries), 'move')} ({self.match.view().chapter})"
        if self.source != self.path:
            return f"{self.damage} Its previous copy holds the most: {reached}."
        if self.damage:
            return f"{self.damage} The part before the damage holds the most: {reached}."
        return f"{self.path.name} stops in the middle of a move, as after a power cut. It holds {reached}."


def named_before() -> list[Source]:
    """The examples, and each game that this program has asked for by its folder."""
    return [*map(Source, examples().values()), *loaded()]


def open_save(path: Path, glance: bool = False, among: Sources = named_before) -> Opened:
    """The one way to open a save. Both files are left as they are. Raises BadFile if neither can be used.

    A `glance` is good for views alone: it spares a list of saves the work on their events.
    A save names no folder, so its game is looked for only `among` those that may be run in any case.
    """
    copy, damage = saves.best_copy(path)
    try:
        match, stranded = _match_in(copy, glance, among)
        return Opened(match, path, copy.path, damage.finding if damage else "", copy.ending == "torn", stranded)
    except saves.Damaged as unplayable:
        with suppress(BadFile):
            other = saves.read(previous_of(path) if copy.path == path else path)
            match, stranded = _match_in(other, glance, among)
            return Opened(match, path, other.path, (damage or unplayable).finding, stranded=stranded)
        raise damage or unplayable from None


def load_match(path: str | os.PathLike[str], game: Named | None = None) -> Match:
    """Open a save, leaving the file as it is. Raises BadFile if it cannot be used, and names any copy that can.

    A save runs no code. One of somebody's own game needs that `game`'s folder, unless it has been named before.
    """
    source = None if game is None else find_game(game).source
    opened = open_save(Path(path), among=named_before if game is None else lambda: filter(None, [source]))
    if opened.damage:
        other = f" That copy is {opened.source.name}." * (opened.source != opened.path)
        raise BadFile(opened.note + other)
    if opened.stranded:
        raise BadFile(opened.note)
    return opened.match


def carried_over(match: Match, today: Rules[Any]) -> Match:
    """A new match that opens where a stranded one stopped, with its chronicle, and goes on by `today`'s rules."""
    from game.authoring import saved

    past = match._journal
    state = saved.carried_over(past.state_after(len(past.entries)), today.engine)
    # Who has seen whose cards is read from the moves, so these stand for all the changes of seat.
    sits = {seat: Move(seat, "sit", (level,)) for seat, level in match.bots.items()}
    at_first = [sits.pop(seat) for seat in match.bots if seat not in match.people_who_sat]
    entries = [Entry(move, (), final=True) for move in (*at_first, Move(TABLE, "reseat"), *sits.values())]
    journal = Journal(today, Opening(encoded(state), tuple(past.chronicle(EVERYTHING))), entries)
    return Match(today, journal.become(entries), journal)


def _match_in(copy: saves.Copy, glance: bool, among: Sources) -> tuple[Match, Stranded | None]:
    game = copy.header.game
    if game in OURS:
        return _match_by(rules_for(game), copy, glance), None
    from game.authoring import saved  # only now, so that it does not slow the launch
    from game.authoring.rules import design_in, to_watch

    design, seats = design_in(copy.header.opening.state)
    if design is None:
        return _match_by(_written_by_hand(copy, among), copy, glance), None
    key = key_of(Path(game[:_LONGEST_KEY]))  # it goes into the names of files
    watched = _match_by(to_watch(key, design, seats), copy, glance, saved.check)
    table: Any = watched._state
    stranded = Stranded("missing")
    for source in sorted(dict.fromkeys(among()), key=lambda source: key_of(source.folder) != game):
        namesake = key_of(source.folder) == game
        try:
            rules = rules_from(source)
        except BadFile:
            if namesake and stranded.why == "missing" and source.folder.exists():
                stranded = Stranded("broken", folder=source.folder)
            continue
        if rules.engine:
            fits = saved.fits(table, rules.engine)
            if fits and rules.engine.design.digest == table.design.digest:
                return _match_by(rules, copy, glance), None
            if (namesake or rules.title == design.title) and not stranded.today:
                stranded = Stranded("changed", rules if fits and not table.outcome else None, source.folder)
    return watched, stranded


def _written_by_hand(copy: saves.Copy, among: Sources) -> Rules[Any]:
    """Of a game that builds its own `Rules`, and so has a state that only its code can read."""
    game = copy.header.game
    for source in among():
        with suppress(BadFile):
            if (rules := rules_from(source)).key == game:
                return rules
    raise BadFile(
        f"{copy.path.name} is a game of {game[:_LONGEST_KEY]!r}, {_WHY_STRANDED['missing']}. "
        "Open that game's folder, and then the save again."
    )


def _match_by(rules: Rules[Any], copy: saves.Copy, glance: bool, check: Callable[[Any], None] | None = None) -> Match:
    """A `check` of each state stands in for listing the moves, where there is no code to list them."""
    header, entries = copy.header, copy.entries
    if not glance:
        copy.keep_pictures()
    try:
        opening = header.opening
        if header.version < 2 and not glance:
            from game.files.migration import with_facts  # only an old save should pay for it

            opening, entries = with_facts(header.game, opening, entries)
        journal = Journal(rules, opening, entries)
        match = Match(rules, journal.become(entries), journal)
        for seat in (None, *match.seats):
            match.view(seat)
        if not glance:
            _word_each_form(journal.chronicle(EVERYTHING))
        if check:
            for state in [match._state] if glance else journal.states():
                check(state)
        elif not rules.engine:
            match.legal_moves()
    except _SIGNS_OF_DAMAGE:
        raise saves.damaged(copy.path, "it does not describe a table that can be played") from None
    return match


def _word_each_form(events: list[Event]) -> None:
    """So that an unknown message, or a missing fact, is met on opening and not at the table."""
    for event in {(each.message, *each.facts): each for each in events}.values():
        str(event.text)


def _seat_names(rules: Rules[Any], players: Sequence[str] | int, setup: Mapping[str, Any]) -> dict[str, str]:
    if isinstance(players, str):
        raise refusal("setup.players.text", given=players)
    count = players if isinstance(players, int) else len(players)
    if count not in rules.players:
        key = "setup.players.hosted" if rules.host else "setup.players"
        least, most = rules.players[0], rules.players[-1]
        if least == most and not rules.host:
            key = "setup.players.exact"
        raise refusal(key, title=rules.title, least=least, most=most, host=rules.host, count=count)
    seats = player_seats(count)
    names = [*USUAL_NAMES[:count]] if isinstance(players, int) else checked_names(players)
    if rules.host:
        usual = rules.host.title()
        if usual.casefold() in map(str.casefold, names):
            usual = f"The {usual}"
        seats.append(rules.host)
        names = checked_names([*names, setup.get(rules.host, usual)])
    return dict(zip(seats, names, strict=True))
