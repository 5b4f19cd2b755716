"""The story of the whole quest, from the Temple to the Dormin."""

from game.colossus.steps import AT_THE_CAMPFIRE, GUIDE, IN_A_FIGHT, ON_THE_ROAD, Step
from game.colossus.story import days, fight
from game.colossus.story.names import STORY, QuestBeat, hero, heroes, player, words
from game.colossus.story.reveal import Reveal
from game.colossus.view import QuestView
from game.core.words import listed
from game.story.beats import Record, of_kind, split_at
from game.story.parts import Heading, Illustration, Person, Picture, Slanted, Story
from game.story.pen import Pen, mid_sentence, spelled

_DAYS_IN_FULL = 6
"""On the first road. Later roads get half as many, and the rest of their days a sentence each."""


def tell(record: Record[QuestView], reveal: Reveal | None) -> Story:
    riders = heroes(record.first, (each.seat for each in record.first.party))
    pen = Pen(STORY, listed(riders))
    pen.chapter(words("chapter.bargain"), Picture("scenes/temple"))
    pen.say("opening", riders=riders, number=spelled(len(riders)))
    on_the_road = False
    for scene in split_at(record.beats, "chapter"):
        view = scene[0].after
        travelling = view.step in (*ON_THE_ROAD, *AT_THE_CAMPFIRE, Step.MORNING)
        if travelling and not on_the_road:
            _set_out(pen, view)
        on_the_road = travelling
        in_brief = view.days > _DAYS_IN_FULL // (2 if view.slain else 1)
        if view.outcome:
            _tell_ending(pen, view, of_kind(scene, "wish"))
        elif view.step in AT_THE_CAMPFIRE:
            days.tell_night(pen, scene, in_brief)
        elif travelling:
            (days.tell_day_in_brief if in_brief else days.tell_day)(pen, scene)
        elif view.step in IN_A_FIGHT:
            fight.tell_fight(pen, scene)
        else:
            _tell_temple(pen, scene)
    if reveal:
        _tell_reveal(pen, reveal)
    subtitle = words("subtitle.over" if record.last.outcome else "subtitle", riders=riders, number=spelled(len(riders)))
    return Story(_title(record), subtitle, Picture("scenes/morning", 0, 900), _cast(record), pen.finished())


def _title(record: Record[QuestView]) -> str:
    fights = [beat.after.fight for beat in record.beats if beat.after.fight]
    foes = list(dict.fromkeys(each.name for each in fights if each.keeper == GUIDE))
    return foes[0] if len(foes) == 1 else words("title" if foes else "title.empty", number=spelled(len(foes)))


def _cast(record: Record[QuestView]) -> list[Person]:
    people = {}
    for view in (*(beat.after for beat in of_kind(record.beats, "clue")), record.last):
        for seat in view.seats:
            if who := seat.character:
                about = words("cast.about", item=who.item, wish=who.wish.rstrip("."))
                people[seat.seat, who.name] = Person(seat.seat, who.name, words("cast.role", name=seat.name), about)
    role = words("cast.spirit.role", name=player(record.last, GUIDE))
    return [*people.values(), Person(GUIDE, words("cast.spirit"), role, words("cast.spirit.about"))]


def _set_out(pen: Pen, view: QuestView) -> None:
    if view.fight:
        pen.put(Heading(words("heading.retreat")))
    elif view.slain:
        pen.chapter(words("chapter.road.again"))
    else:
        pen.chapter(words("chapter.road"), Picture("scenes/road", 110))


def _tell_temple(pen: Pen, scene: list[QuestBeat]) -> None:
    view = scene[-1].after
    if view.slain and scene[0].kind == "chapter":
        final = view.slain == view.house.colossi
        title = words("chapter.temple.last" if final else "chapter.temple.again")
        pen.chapter(title, Picture("scenes/temple") if final else None)
        if scene[0].before.party:
            pen.vary("wake")
        else:
            pen.say("nobody_wakes")
    for beat in of_kind(scene, "character"):
        _introduce(pen, beat, newcomer=beat.facts["seat"] not in [each.seat for each in scene[0].before.party])
    if any(beat.facts["redrawn"] for beat in of_kind(scene, "redraw")):
        pen.say("redrawn")
    for beat in of_kind(scene, "clue"):
        pen.end_paragraph()
        pen.vary("voice")
        pen.write(beat.before.tale.text)
    for beat in of_kind(scene, "exposed"):
        pen.end_paragraph()
        if traitor := beat.facts["seat"]:
            pen.say("exposed", name=hero(beat.after, traitor))
        else:
            pen.say("exposed.nobody")
    for beat in of_kind(scene, "offer"):
        for seat in beat.before.party:
            pen.end_paragraph()
            pen.say("offer.to", name=hero(view, seat.seat))
            pen.write(Slanted(words("offer", text=seat.offer)))
    pen.end_paragraph()
    pen.overhear(scene)
    if of_kind(scene, "vote"):
        _tell_votes(pen, view)


def _introduce(pen: Pen, beat: QuestBeat, newcomer: bool) -> None:
    who = beat.after.seat(beat.facts["seat"]).character
    if who and (newcomer or not beat.after.slain):
        pen.vary("stranger" if newcomer else "seeker", name=who.name, item=who.item, wish=who.wish.rstrip("."))


def _tell_votes(pen: Pen, view: QuestView) -> None:
    yes, no = ([each.seat for each in view.party if each.vote == vote] for vote in ("accept", "refuse"))
    pen.say("votes")
    if yes and no:
        pen.say("votes.yes", who=heroes(view, yes))
        pen.say("votes.no", who=heroes(view, no))
    else:
        pen.say("votes.all_yes" if yes else "votes.all_no")


def _tell_ending(pen: Pen, view: QuestView, wishes: list[QuestBeat]) -> None:
    assert view.outcome
    pen.chapter(view.outcome.title)
    pen.say(f"ending.{view.outcome.ending}")
    pen.end_paragraph()
    for beat in wishes:
        seat, fate = beat.facts["seat"], beat.facts["fate"]
        if who := view.seat(seat).character:
            came = fate["text"] if fate["accepted"] else beat.text
            pen.put(Person(seat, who.name, words("wished", wish=who.wish.rstrip(".")), came))
    winners = [player(view, seat) for seat in view.outcome.winners]
    pen.write(Slanted(words("winners" if winners else "winners.none", names=winners)))


def _tell_reveal(pen: Pen, reveal: Reveal) -> None:
    pen.chapter(words("chapter.reveal"))
    if reveal.seat:
        pen.put(Person(reveal.seat, reveal.verdict, "", reveal.summary))
    else:
        pen.write(f"{reveal.verdict}.", reveal.summary)
    for each in reveal.tells:
        pen.put(Heading(words("heading.tell", title=each.title, when=mid_sentence(each.when))))
        pen.write(each.text)
        pen.end_paragraph(Illustration(each.groups) if each.groups else None)
