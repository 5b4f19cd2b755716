"""The story so far of a saga."""

from collections.abc import Sequence

from game import Event
from game.core.words import capitalised, counted, listed
from game.epic.view import EpicView
from scenes.table.recap import MOST_ENTRIES, Entry, Recap


def recap(view: EpicView, events: Sequence[Event]) -> Recap:
    """The lines come from the tales as they now stand, since any may have been rewritten."""
    retold = {event.facts.get("line") for event in events if event.facts.get("retold")}
    verses = [(verse.when, party.name, verse.text) for party in view.seats for verse in party.tale if verse.text]
    lately = [Entry(f"{name}: {line}", line in retold) for _, name, line in sorted(verses)[-MOST_ENTRIES:]]
    who = {
        party.seat: capitalised(listed(it.card.name for it in party.members)) for party in view.seats if party.members
    }
    scores = listed(f"{party.name} has {counted(party.points, 'point')}" for party in view.seats)
    return Recap(who, lately, f"{scores}." * bool(verses))
