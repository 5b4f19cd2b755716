"""Beats: a move's public events one by one, each with the table as it stood just then."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game import Event
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.session import Moment
from scenes.ordeals.exchange import cards_of, is_acted
from scenes.table.acting import Beat

_COSTS = ("use", "chi", "referee")
"""A wound that comes of one of these was chosen, and is no blow."""
_NO_RESULT = ("wait", "prepare", "snare", "miss", "parry")


def beats(before: OrdealView, moment: Moment) -> Iterator[Beat]:
    after, view = moment.view, before
    assert isinstance(after, OrdealView)
    if any(event.kind in _COSTS for event in moment.events) and after.round == before.round:
        return
    for event in filter(is_acted, moment.events):
        view = _with(view, after, event)
        yield Beat(view, [event], event.text)


def unspoiled(view: OrdealView, owed: Sequence[Beat]) -> OrdealView | None:
    """A discard needs only the pool, so it is made on the table as it was. Any other choice needs the result."""
    results = (at for at, beat in enumerate(owed) if any(event.kind not in _NO_RESULT for event in beat.events))
    if (first := next(results, None)) is None:
        return view
    was = owed[max(0, first - 1)].view
    assert isinstance(was, OrdealView)
    if view.step != Step.DISCARD or not view.asked or not _has(was, view.asked):
        return None
    sitter = replace(was.character(view.asked), pool=view.character(view.asked).pool, prepared=())
    return replace(view, characters=_put(was, sitter).characters, places=was.places, clock=was.clock)


def _has(view: OrdealView, key: str | None) -> bool:
    return any(each.key == key for each in view.characters)


def _put(view: OrdealView, who: CharacterView) -> OrdealView:
    return replace(view, characters=tuple(who if each.key == who.key else each for each in view.characters))


def _with(view: OrdealView, after: OrdealView, event: Event) -> OrdealView:
    """`view` with that one event's part of the way to `after`."""
    facts = event.facts
    if not (_has(view, facts.get("who")) and _has(after, facts.get("who"))):
        return view
    who, at_last = view.character(facts["who"]), after.character(facts["who"])
    match event.kind, facts.get("what"):
        case "attempt", _:
            return _attempted(_put(view, _spent(who, at_last, event)), after, event)
        case "attack" | "parry" | "prepare", _:
            who = _spent(who, at_last, event)
        case "armour", _:
            who = replace(who, armour=who.armour - (not facts["stopped"]))
        case "threat", _ if facts["hurts"]:
            who = replace(who, wounds=tuple(hurt for hurt in who.wounds if hurt != Hurt.DISTRACT))
        case "wound", "taken":
            who = replace(who, wounds=tuple(sorted((*who.wounds, Hurt[facts["level"].upper()]), reverse=True)))
        case "wound", "body" | "last_body":
            who = replace(who, bodies=facts["bodies"])
        case "wound", "annex":
            who = replace(who, annexes=at_last.annexes)
        case ("wound", "paid" | "aggravated" | "soothed") | ("heal", "lessened"):
            who = replace(who, wounds=at_last.wounds)
        case "out", _:
            who = replace(who, out=at_last.out)
    return _put(view, who)


def _spent(who: CharacterView, at_last: CharacterView, event: Event) -> CharacterView:
    """Some of the cards may have been prepared ones, so the pool stops at its final size."""
    least = min(len(who.pool), len(at_last.pool))
    return replace(who, pool=who.pool[: max(least, len(who.pool) - len(cards_of(event)))])


def _attempted(view: OrdealView, after: OrdealView, event: Event) -> OrdealView:
    who, at_last = view.character(event.facts["who"]), after.character(event.facts["who"])
    if event.facts["result"] == "through":
        return replace(_put(view, replace(who, at=at_last.at, beaten=(), way=None)), places=after.places)
    # An Obstacle gives away nothing of the Stage beyond.
    reach = len(view.places) if view.track == "locations" else who.at + 1
    places = (*after.places[:reach], *view.places[reach:])
    if event.facts["result"] != "failed":
        tried = places if view.track == "locations" else places[who.at : reach]
        alike = (each.key for place in tried for each in place.obstacles if each.pips == event.facts["bar"])
        who = replace(who, beaten=(*who.beaten, *[key for key in alike if key not in who.beaten][:1]))
    return replace(_put(view, who), places=places)
