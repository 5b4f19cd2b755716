"""The story so far of a saga."""

from collections.abc import Sequence

from game import Event
from game.core.words import capitalised, counted, listed
from game.epic.saga import sagas
from game.epic.tale import Voice
from game.epic.view import EpicView
from scenes.table.recap import MOST_ENTRIES, Entry, Recap


def recap(view: EpicView, events: Sequence[Event]) -> Recap:
    """The lines come from the sagas as they now stand, since any may have been rewritten."""
    parties = [party for party in view.seats if party.members]
    who = {it.seat: capitalised(listed(view.introduced(each.card) for each in it.members)) for it in parties}
    if not any(party.tale for party in parties):
        return Recap(who, [], "")
    lines = [(view.name_of(seat), line) for seat, saga in sagas(view).items() for line in saga]
    lines.sort(key=lambda told: told[1].when)
    lately = [Entry(f"{name}: {it.words}", it.telling.voice is Voice.WRITTEN) for name, it in lines[-MOST_ENTRIES:]]
    scores = listed(f"{party.name} has {counted(party.points, 'point')}" for party in parties)
    return Recap(who, lately, f"{scores}.")
