"""How an author's moves are acted out, with a pause for a card that is played and swept away in the one move."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from game import Event, View, Zone
from game.core.cards import FACE_DOWN
from game.session import Moment
from scenes.table.acting import Beat, one_beat
from scenes.table.generic.kit import Kit

_ONE_PLAY_SECONDS, _INTERLUDE_SECONDS = 0.9, 1.8


def as_played(kit: Kit, before: View, events: Sequence[Event]) -> tuple[Zone, ...] | None:
    """The zones once a move's own card has been put down, and before anything has followed from that."""
    facts = next((event.facts for event in events if event.kind == "move"), {})
    zones, face = {zone.key: zone for zone in before.zones}, kit.face_named(facts.get("card", ""))
    source, target = zones.get(facts.get("source", "")), zones.get(facts.get("target", ""))
    if not (face and source and target) or source is target:
        return None
    slots = [slot for slot, card in enumerate(source.cards) if card in (face, FACE_DOWN)]
    if not slots:
        return None
    zones[source.key] = structs.replace(source, cards=source.cards[: slots[-1]] + source.cards[slots[-1] + 1 :])
    zones[target.key] = structs.replace(target, cards=(*target.cards, face))
    return tuple(zones.values())


def interlude(kit: Kit, before: View, moment: Moment) -> Beat | None:
    """For a card that went face up to a zone and is there no longer, as the last card of a trick does."""
    if not (zones := as_played(kit, before, moment.events)):
        return None
    key = next(event.facts["target"] for event in moment.events if event.kind == "move")
    played, now = (next(zone for zone in each if zone.key == key) for each in (zones, moment.view.zones))
    if played.cards[-1] in now.cards:
        return None
    told = [event for event in moment.events if event.kind != "end"]
    caption = " ".join(event.text for event in told[:2])
    return Beat(structs.replace(before, laid=zones), told, caption, seconds=_INTERLUDE_SECONDS, is_interlude=True)


def of_a_move(kit: Kit, before: View, moment: Moment) -> Iterator[Beat]:
    if pause := interlude(kit, before, moment):
        yield pause
        yield Beat(moment.view, moment.events[len(pause.events) :], "", seconds=_ONE_PLAY_SECONDS)
    else:
        seconds = _ONE_PLAY_SECONDS if len(moment.events) == 1 else None
        yield from (beat._replace(seconds=seconds) for beat in one_beat(before, moment))


def unless_an_interlude_is_owed(view: View, owed: Sequence[Beat]) -> View | None:
    return None if any(beat.is_interlude for beat in owed) else view
