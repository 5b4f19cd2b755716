"""The story of a match, in the past tense: the route, a passage for each place on it, and the sagas."""

from game.core.decktet import DecktetCard
from game.core.words import capitalised, counted, listed
from game.epic.pieces import Verse, Win, road
from game.epic.steps import Condition
from game.epic.view import EpicView, PartyView
from game.story.beats import Beat, Record, of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Person, Picture, Quote, Story
from game.story.pen import Pen, agreeing, nth, spelled

EpicBeat = Beat[EpicView]

_NARROW = 3


def tell(record: Record[EpicView]) -> Story:
    first, last = record.first, record.last
    pen = Pen(" ".join(party.beginning for party in first.seats))
    pen.chapter("Setting Out")
    pen.write(f"There were {spelled(len(first.seats), 'party', 'parties')} on the road that year.")
    for party in first.seats:
        pen.write(party.beginning)
        pen.vary("led", f"They followed {party.name}.", f"Theirs was {party.name}'s party.", f"{party.name} led them.")
    retold = _retold(record)
    for scene in split_at(record.beats, "chapter"):
        if of_kind(scene, "route"):
            _tell_route(pen, scene)
        elif of_kind(scene, "open"):
            _tell_stop(pen, scene, last, retold)
        elif of_kind(scene, "market"):
            _tell_market(pen, scene)
        elif scores := [beat for beat in of_kind(scene, "score") if not beat.facts["final"]]:
            tally = listed(f"{party.name} {party.points}" for party in scores[-1].after.seats)
            pen.write(f"There they rested, and counted up: {tally}.")
        pen.overhear(scene)
    if last.outcome and last.outcome.winners:
        _tell_sagas(pen, last)
    cast = [
        Person(party.seat, party.name, "led", capitalised(listed(each.card.name for each in party.members)) + ".")
        for party in first.seats
    ]
    title = last.outcome.title if last.outcome else "The Road to the End"
    subtitle = f"How {spelled(len(cast), 'party', 'parties')} left the Origin, and what they found"
    return Story(title, subtitle, Picture("scenes/epic-cover", 0, 900), cast, pen.finished())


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
        pen.chapter(f"The {nth(view.leg).title()} Leg")
    start, *middle, goal = places = tuple(stop.card for stop in view.line if stop.card)
    pen.end_paragraph()
    pen.write(f"From {start.name} the way ran by {listed(card.name for card in middle)}, and so to {goal.name}.")
    if hard := [card.name for card, complicated in road(view.line) if complicated]:
        pen.vary(
            "hard",
            f"Everybody who knew it warned them about {listed(hard)}.",
            f"The map was smudged around {listed(hard)}, which was not a good sign.",
        )
    pen.put(Illustration((Group("", places),), "The route"))
    if view.leg == 1:
        pen.chapter("The First Leg" if view.house.length == "long" else "The Journey", Picture("scenes/epic", 60, 520))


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
        pen.write(f"They had just come in sight of {place.name}.")
    if of_kind(scene, "lead") and view.lead and view.lead != opening.lead and pen.first_time(f"{view.lead} leads"):
        name = view.name_of(view.lead)
        pen.vary("lead", f"In the morning {name}'s party rode in front.", f"After that it was {name} who set the pace.")
    pen.end_paragraph(Illustration(tuple(Group(party.name, (verse.card,)) for party, verse in wins)) if wins else None)
    for party, verse in wins:
        if verse.when in retold:
            pen.put(Quote(verse.text, Person(party.seat, party.name)))


def _tell_cost(pen: Pen, was: PartyView, now: PartyView, verse: Verse) -> None:
    if verse.card.kind == "Personality":
        pen.vary(
            "joins",
            f"{now.name} had one more to feed after that.",
            f"From then on {verse.card.name} walked with {now.name}'s party.",
            "",
        )
    hurt, hurt_before = now.who_is(Condition.WOUNDED), was.who_is(Condition.WOUNDED)
    if who := listed(card.name for card in hurt if card not in hurt_before):
        pen.vary(
            "wounded",
            f"It was one effort too many for {who}.",
            f"{who} had to be carried for some way afterwards.",
            f"{who} paid for it in blood.",
            f"It left {who} in no state to go on.",
        )


def _tell_the_rest(pen: Pen, view: EpicView, place: DecktetCard, won: list[DecktetCard]) -> None:
    campers = [party.name for party in view.seats if party.acted == "camp"]
    who = f"{listed(f'{name}’s' for name in campers)} {agreeing(campers, 'party', 'parties')}"
    if not won:
        pen.vary(
            "nothing",
            f"Nobody had the heart for {place.name}. They pitched their tents, and let it be.",
            f"They all took one look at {place.name}, and put the kettle on.",
            f"Of {place.name} the sagas say only that everybody slept well.",
        )
    elif campers:
        pen.vary(
            "camp",
            f"{who} stayed by the fire.",
            f"{who} slept through the whole thing.",
            "",
            f"{who} spent the day mending boots.",
            "",
        )
    if won and place not in won:
        pen.vary(
            "unwon",
            f"{place.name} itself got the better of them all.",
            f"As for {place.name}, they went round.",
            "",
            f"Nobody could claim {place.name}.",
            "",
        )


def _tell_market(pen: Pen, scene: list[EpicBeat]) -> None:
    pen.vary("market", "There were beds at the Market, and hot water.", "The Market put everybody back on their feet.")
    for beat in of_kind(scene, "sell", "heal"):
        name = beat.facts["name"]
        if beat.kind == "sell":
            sold = DecktetCard(beat.facts["card"]).name
            pen.vary("sold", f"{name} sold the tale of {sold} to buy time.", f"{name} found a buyer for {sold}.")
        elif healed := listed(DecktetCard(key).name for key in beat.facts["members"]):
            pen.vary("healed", f"{name} found a surgeon for {healed}.", f"{healed} got stitched up at last.")
    pen.end_paragraph()


def _tell_sagas(pen: Pen, view: EpicView) -> None:
    assert view.outcome
    winners = view.outcome.winners
    best, second = view.ranked[:2]
    pen.chapter("The Sagas", Picture("scenes/epic-end", 60, 600))
    pen.write("At the End they sat down together, and each party told what it had done.")
    if len(winners) > 1:
        both = f"{listed(map(view.name_of, winners))}, and both tales are still told"
        pen.write(f"Nobody could choose between {both if len(winners) == 2 else 'them'}.")
    elif best.points == second.points:
        pen.write(f"There was nothing between {best.name} and {second.name}, but {best.name} had the last word.")
    elif best.points - second.points <= _NARROW:
        pen.write(f"{second.name} has been heard to dispute it, but the saga that people remember is {best.name}'s.")
    else:
        pen.write(f"When {best.name} had finished, there was no more argument about whose saga would be sung.")
    for party in view.ranked:
        won = tuple(verse.card for verse in party.tale if not verse.sold)
        sold = listed(verse.card.name for verse in party.tale if verse.sold)
        brought = listed(card.name for card in won)
        about = f"Brought home {brought}" if won else "Saw a great deal, and brought none of it home"
        about += f", having sold {sold} on the way." if sold else "."
        standing = counted(party.points, "point") + ", and the victory" * (party.seat in winners)
        pen.put(Person(party.seat, party.name, standing, about))
        if won:
            pen.put(Illustration((Group("", won),)))
