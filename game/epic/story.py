"""The story of a match, in the past tense: the route, a passage for each place on it, and the sagas."""

from game.core.decktet import DecktetCard
from game.core.errors import Messages
from game.core.words import capitalised
from game.epic.pieces import Verse, Win, road
from game.epic.steps import Condition
from game.epic.view import EpicView, PartyView
from game.story.beats import Beat, Record, of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Person, Picture, Quote, Story
from game.story.pen import Pen, nth, spelled

EpicBeat = Beat[EpicView]

_STORY = Messages("epic-story")
_words = _STORY.words
_NARROW = 3


def tell(record: Record[EpicView]) -> Story:
    first, last = record.first, record.last
    parties = {"count": len(first.seats), "number": spelled(len(first.seats))}
    pen = Pen(_STORY, " ".join(party.beginning for party in first.seats))
    pen.chapter(_words("chapter.opening"))
    pen.say("opening", **parties)
    for party in first.seats:
        pen.write(party.beginning)
        pen.vary("led", name=party.name)
    retold = _retold(record)
    for scene in split_at(record.beats, "chapter"):
        if of_kind(scene, "route"):
            _tell_route(pen, scene)
        elif of_kind(scene, "open"):
            _tell_stop(pen, scene, last, retold)
        elif of_kind(scene, "market"):
            _tell_market(pen, scene)
        elif scores := [beat for beat in of_kind(scene, "score") if not beat.facts["final"]]:
            tally = [_words("points", name=party.name, points=party.points) for party in scores[-1].after.seats]
            pen.say("rested", tally=tally)
        pen.overhear(scene)
    if last.outcome and last.outcome.winners:
        _tell_sagas(pen, last)
    cast = [
        Person(
            party.seat,
            party.name,
            _words("cast.role"),
            _words("cast.about", members=[each.card for each in party.members]),
        )
        for party in first.seats
    ]
    title = last.outcome.title if last.outcome else _words("title")
    return Story(title, _words("subtitle", **parties), Picture("scenes/epic-cover", 0, 900), cast, pen.finished())


def _retold(record: Record[EpicView]) -> set[Win]:
    """The wins whose lines players have put in their own words."""
    return {
        now.when
        for beat in of_kind(record.beats, "line")
        if beat.facts.get("retold")
        for was, now in zip(*(view.seat(beat.facts["seat"]).tale for view in (beat.before, beat.after)), strict=False)
        if was != now
    }


def _tell_route(pen: Pen, scene: list[EpicBeat]) -> None:
    view = of_kind(scene, "route")[0].after
    if view.leg > 1:
        pen.chapter(_words("chapter.leg", nth=nth(view.leg)))
    start, *middle, goal = places = tuple(stop.card for stop in view.line if stop.card)
    pen.end_paragraph()
    pen.say("route", start=start, middle=middle, goal=goal)
    if hard := [card for card, complicated in road(view.line) if complicated]:
        pen.vary("hard", places=hard)
    pen.put(Illustration((Group("", places),), _words("figure.route")))
    if view.leg == 1:
        title = _words("chapter.leg" if view.house.length == "long" else "chapter.journey", nth=nth(1))
        pen.chapter(title, Picture("scenes/epic", 60, 520))


def _tell_stop(pen: Pen, scene: list[EpicBeat], last: EpicView, retold: set[Win]) -> None:
    opening, view = of_kind(scene, "open")[0].after, scene[-1].after
    place = opening.line[opening.chapter_number].card
    assert place
    pen.put(Heading(capitalised(place.name)))
    if of_kind(scene, "market"):
        _tell_market(pen, scene)
    wins = [
        (party, verse)
        for party in last.seats
        for verse in party.tale
        if (verse.leg, verse.chapter) == (opening.leg, opening.chapter_number)
    ]
    wins.sort(key=lambda win: not win[1].at_place)
    for party, verse in wins:
        if verse.when not in retold:
            pen.write(verse.text)
            _tell_cost(pen, opening.seat(party.seat), view.seat(party.seat), verse)
    if of_kind(scene, "unwon", "win"):
        _tell_the_rest(pen, view, place, [verse.card for _, verse in wins])
    elif not pen.sentences:
        pen.say("in_sight", place=place)
    if of_kind(scene, "lead") and view.lead and view.lead != opening.lead and pen.first_time(f"{view.lead} leads"):
        pen.vary("lead", name=view.name_of(view.lead))
    pen.end_paragraph(Illustration(tuple(Group(party.name, (verse.card,)) for party, verse in wins)) if wins else None)
    for party, verse in wins:
        if verse.when in retold:
            pen.put(Quote(verse.text, Person(party.seat, party.name)))


def _tell_cost(pen: Pen, was: PartyView, now: PartyView, verse: Verse) -> None:
    if verse.card.kind == "Personality":
        pen.vary("joins", name=now.name, member=verse.card)
    hurt, hurt_before = now.who_is(Condition.WOUNDED), was.who_is(Condition.WOUNDED)
    if wounded := [card for card in hurt if card not in hurt_before]:
        pen.vary("wounded", members=wounded)


def _tell_the_rest(pen: Pen, view: EpicView, place: DecktetCard, won: list[DecktetCard]) -> None:
    campers = [_words("possessive", name=party.name) for party in view.seats if party.acted == "camp"]
    if not won:
        pen.vary("nothing", place=place)
    elif campers:
        pen.vary("camp", campers=campers)
    if won and place not in won:
        pen.vary("unwon", place=place)


def _tell_market(pen: Pen, scene: list[EpicBeat]) -> None:
    pen.vary("market")
    for beat in of_kind(scene, "sell", "heal"):
        name = beat.facts["name"]
        if beat.kind == "sell":
            pen.vary("sold", name=name, card=beat.facts["card"])
        elif healed := beat.facts["members"]:
            pen.vary("healed", name=name, members=healed)
    pen.end_paragraph()


def _tell_sagas(pen: Pen, view: EpicView) -> None:
    assert view.outcome
    winners = view.outcome.winners
    best, second = view.ranked[:2]
    pen.chapter(_words("chapter.sagas"), Picture("scenes/epic-end", 60, 600))
    pen.say("sagas")
    if len(winners) > 1:
        pen.say("shared.two" if len(winners) == 2 else "shared", names=[*map(view.name_of, winners)])
    else:
        lead = best.points - second.points
        pen.say(
            "won.tied" if not lead else "won.narrowly" if lead <= _NARROW else "won", best=best.name, second=second.name
        )
    for party in view.ranked:
        won = tuple(verse.card for verse in party.tale if not verse.sold)
        sold = [verse.card for verse in party.tale if verse.sold]
        about = _words(("brought" if won else "brought.nothing") + ".sold" * bool(sold), won=won, sold=sold)
        standing = _words("standing.winner" if party.seat in winners else "standing", points=party.points)
        pen.put(Person(party.seat, party.name, standing, about))
        if won:
            pen.put(Illustration((Group("", won),)))
