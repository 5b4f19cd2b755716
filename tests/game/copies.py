"""Copying a match, and changing one behind the arbiter's back."""

import msgspec

from game import Match
from game.files.journal import Journal, Opening


def snapshot(match):
    """The whole state, secrets included, as bytes that compare by value."""
    return msgspec.json.encode(match._state)


def copied(match):
    """The same table and chronicle, with nothing to undo."""
    state = msgspec.json.decode(snapshot(match), type=type(match._state))
    copy = Match(match._rules, state, match._journal)
    start_record_here(copy)
    return copy


def start_record_here(match, retell=lambda event: event):
    """Make the present state the opening of the journal, so that undo and saves keep a change made by hand."""
    journal = match._journal
    events = [*journal.opening.events, *(event for entry in journal.entries for event in entry.events)]
    opening = Opening(msgspec.Raw(snapshot(match)), tuple(map(retell, events)))
    match._journal = Journal(match._rules, opening, [])
