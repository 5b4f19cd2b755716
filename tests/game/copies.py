"""Copying a match, and changing one behind the arbiter's back."""

import msgspec
from msgspec import structs

from game import Match
from game.colossus.content import FILE
from game.core.seats import EVERYTHING
from game.files.journal import Journal, Opening, encoded

_STOCK = FILE.shipped
"""Colossus's content is most of its state, and is frozen throughout, so it is encoded once and shared by copies."""
_ENCODED_STOCK = encoded(_STOCK)


def _has_stock(state):
    return getattr(state, "content", None) is _STOCK


def snapshot(match):
    """The whole state, secrets included, as bytes that compare by value."""
    state = match._state
    return msgspec.json.encode(structs.replace(state, content=_ENCODED_STOCK) if _has_stock(state) else state)


def copied(match):
    """The same table and chronicle, with nothing to undo."""
    if _has_stock(state := match._state):
        rest = msgspec.json.decode(encoded(structs.replace(state, content=None)))
        state = msgspec.convert(rest | {"content": _STOCK}, type(state))
    else:
        state = msgspec.json.decode(snapshot(match), type=type(state))
    copy = Match(match._rules, state, match._journal)
    start_record_here(copy)
    return copy


def start_record_here(match, retell=None):
    """Make the present state the opening of the journal, so that undo and saves keep a change made by hand."""
    journal = match._journal
    events = journal.chronicle(EVERYTHING)
    opening = Opening(msgspec.Raw(snapshot(match)), tuple(map(retell, events) if retell else events))
    match._journal = Journal(match._rules, opening, [])
