"""Starting a match, and opening a saved one."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.arbiter.match import Match
from game.core.chance import Chance
from game.core.errors import BadFile, Refused, refusal
from game.core.events import Event
from game.core.house_rules import checked_choices
from game.core.rules import Rules
from game.core.seats import EVERYTHING, TABLE, USUAL_NAMES, checked_names, player_seats
from game.core.words import counted
from game.files import saves
from game.files.disk import previous_of
from game.files.journal import Journal
from game.registry import GAMES, Named, examples, find_game, loaded, rules_for

_WRONG_SHAPE = (msgspec.MsgspecError, LookupError, TypeError, ValueError, AttributeError)
_SIGNS_OF_DAMAGE = (*_WRONG_SHAPE, AssertionError, StopIteration, RecursionError)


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
    stranded: str = ""
    """Why the match can only be watched, if its game is missing or has changed."""

    @property
    def note(self) -> str:
        """What whoever opens it must be told."""
        if not (self.damage or self.torn):
            return self.stranded
        reached = f"{counted(len(self.match._journal.entries), 'move')} ({self.match.view().chapter})"
        if self.source != self.path:
            return f"{self.damage} Its previous copy holds the most: {reached}."
        if self.damage:
            return f"{self.damage} The part before the damage holds the most: {reached}."
        return f"{self.path.name} stops in the middle of a move, as after a power cut. It holds {reached}."


def open_save(path: Path, glance: bool = False) -> Opened:
    """The one way to open a save. Both files are left as they are. Raises BadFile if neither can be used.

    A `glance` is good for views alone: it spares a list of saves the work on their events.
    """
    copy, damage = saves.best_copy(path)
    try:
        match, stranded = _match_in(copy, glance)
        return Opened(match, path, copy.path, damage.finding if damage else "", copy.ending == "torn", stranded)
    except saves.Damaged as unplayable:
        with suppress(BadFile):
            other = saves.read(previous_of(path) if copy.path == path else path)
            match, stranded = _match_in(other, glance)
            return Opened(match, path, other.path, (damage or unplayable).finding, stranded=stranded)
        raise damage or unplayable from None


def load_match(path: str | os.PathLike[str], game: Named | None = None) -> Match:
    """Open a save, leaving the file as it is. Raises BadFile if it cannot be used, and names any copy that can.

    A save runs no code. One of somebody's own game needs that `game`'s folder, unless it has been named before.
    """
    if game is not None:
        find_game(game)
    opened = open_save(Path(path))
    if opened.damage:
        other = f" That copy is {opened.source.name}." * (opened.source != opened.path)
        raise BadFile(opened.note + other)
    if opened.stranded:
        raise BadFile(opened.stranded)
    return opened.match


def _rules_of(copy: saves.Copy) -> tuple[Rules[Any], str]:
    """And why the match can only be watched, if that is so."""
    game, name = copy.header.game, copy.path.name
    if game in (*GAMES, "free"):
        return rules_for(game), ""
    from game.authoring.rules import design_in, to_watch  # only now, so that it does not slow the launch

    if game in examples():
        rules_for(game)
    design, seats = design_in(copy.header.opening.state)
    for rules, fresh in loaded():
        if fresh and (rules.engine.design.digest == design.digest if rules.engine and design else rules.key == game):
            return rules, ""
    if design is None:
        raise BadFile(f"{name} is a game of {game!r}, which this Taletop does not play.")
    changed = any(rules.key == game and rules.files[0].exists() for rules, _ in loaded())
    cause = "whose rules or cards have changed since" if changed else "whose folder has not been opened here"
    return to_watch(game, design, seats), f"{name} is a game of {design.title}, {cause}. The save is as it was."


def _match_in(copy: saves.Copy, glance: bool) -> tuple[Match, str]:
    file, header, entries = copy.path, copy.header, copy.entries
    rules, stranded = _rules_of(copy)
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
        if not rules.engine:
            match.legal_moves()
    except _SIGNS_OF_DAMAGE:
        raise saves.damaged(file, "it does not describe a table that can be played") from None
    return match, stranded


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
