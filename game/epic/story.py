"""The story of a match: the road, each party's saga as one tale, and how they were judged."""

from game.core.errors import Messages
from game.epic.pieces import road
from game.epic.saga import Line, sagas
from game.epic.tale import Voice
from game.epic.view import EpicView, PartyView
from game.story.beats import Beat, Record, of_kind
from game.story.parts import Group, Heading, Illustration, Person, Picture, Prose, Slanted, Story
from game.story.pen import Pen, nth, spelled

_STORY = Messages("epic-story")
_words = _STORY.words
_NARROW = 3
_SKYLINES = (Picture("scenes/epic", 60, 520), Picture("scenes/epic-cover", 160, 520))


def tell(record: Record[EpicView]) -> Story:
    view = record.last
    parties = {"count": len(view.seats), "number": spelled(len(view.seats))}
    pen = Pen(_STORY, str(view.tale_seed))
    pen.chapter(_words("chapter.road"))
    pen.say("opening", **parties)
    for beat in of_kind(record.beats, "route"):
        _tell_route(pen, beat.after)
    pen.overhear(beat for beat in record.beats if beat.facts.get("seat") not in view.order)
    lines = sagas(view)
    for index, party in enumerate(view.seats):
        pen.chapter(_words("chapter.saga", name=party.name), _SKYLINES[index % len(_SKYLINES)])
        said = [beat for beat in record.beats if beat.quote and beat.facts["seat"] == party.seat]
        _tell_saga(pen, view, party, lines[party.seat], said)
    if view.outcome and view.outcome.winners:
        _tell_the_judging(pen, view)
    cast = [
        Person(it.seat, it.name, _words("cast.role"), _words("cast.about", heroes=[*map(view.introduced, it.heroes)]))
        for it in view.seats
    ]
    title = view.outcome.title if view.outcome else _words("title")
    return Story(title, _words("subtitle", **parties), Picture("scenes/epic-cover", 0, 900), cast, pen.finished())


def _tell_route(pen: Pen, view: EpicView) -> None:
    start, *middle, goal = places = tuple(stop.card for stop in view.line if stop.card)
    pen.say("route", start=start, middle=middle, goal=goal)
    if hard := [card for card, complicated in road(view.line) if complicated]:
        pen.vary("hard", places=hard)
    pen.put(Illustration((Group("", places),), _words("figure.route")))


def _tell_saga(pen: Pen, view: EpicView, party: PartyView, lines: list[Line], said: list[Beat[EpicView]]) -> None:
    """`said` is what the player added to the chronicle, which goes in after the line of its chapter."""
    if spoken := sum(line.telling.voice is Voice.SPOKEN for line in lines):
        pen.put(Prose((Slanted(_words("spoken" if spoken == len(lines) else "spoken.some", name=party.name)),)))
    leg = 1
    for line in lines:
        while said and (said[0].after.leg, said[0].after.chapter_number) < line.when:
            pen.overhear([said.pop(0)])
        if line.when[0] > leg:
            leg = line.when[0]
            pen.put(Heading(_words("leg", nth=nth(leg))))
        pen.put(Prose((line.words,), _figure(party, line)))
    pen.overhear(said)


def _figure(party: PartyView, line: Line) -> Illustration | None:
    if line.card:
        return Illustration((Group("", (line.card,)),), line.card.meaning)
    return None if line.number else Illustration((Group("", party.heroes),))


def _tell_the_judging(pen: Pen, view: EpicView) -> None:
    assert view.outcome
    winners = view.outcome.winners
    best, second = view.ranked[:2]
    pen.chapter(_words("chapter.judging"), Picture("scenes/epic-end", 60, 600))
    pen.say("sagas")
    if len(winners) > 1:
        pen.say("shared.two" if len(winners) == 2 else "shared", names=[*map(view.name_of, winners)])
    else:
        lead = best.points - second.points
        pen.say(
            "won.tied" if not lead else "won.narrowly" if lead <= _NARROW else "won", best=best.name, second=second.name
        )
    for party in view.ranked:
        won = [*dict.fromkeys(verse.card for verse in party.tale if not verse.sold)]
        sold = [verse.card for verse in party.tale if verse.sold]
        about = _words(("told" if won else "told.nothing") + ".sold" * bool(sold), won=won, sold=sold)
        standing = _words("standing.winner" if party.seat in winners else "standing", points=party.points)
        pen.put(Person(party.seat, party.name, standing, about))
