"""The story of the whole quest, from the Temple to the Dormin."""

from game.colossus.endings import FOE_STANDS
from game.colossus.steps import AT_THE_CAMPFIRE, GUIDE, IN_A_FIGHT, ON_THE_ROAD, Step
from game.colossus.story import days, ending, fight, nights, temple
from game.colossus.story.names import STORY, heroes, player, words
from game.colossus.story.reveal import Reveal
from game.colossus.story.voices import has_typed
from game.colossus.view import QuestView
from game.core.words import listed
from game.story.beats import Record, of_kind, split_at
from game.story.parts import Heading, Person, Picture, Story
from game.story.pen import Pen, spelled

_DAYS_IN_FULL = 6
"""On the first road. Later roads get half as many, and the rest of their days a sentence each unless anybody typed."""


def tell(record: Record[QuestView], reveal: Reveal | None) -> Story:
    riders = heroes(record.first, (each.seat for each in record.first.party))
    pen, number = Pen(STORY, listed(riders)), spelled(len(riders))
    pen.chapter(words("chapter.bargain"), Picture("scenes/temple"))
    colossi = record.first.house.colossi
    pen.say("opening", riders=riders, number=number, colossi=colossi, foes=spelled(colossi))
    # A Guide who never told a passage for themselves is a bot, or left the telling to us.
    silent_guide = {each.source for beat in record.beats for each in beat.after.passages} == {"ours"}
    on_the_road = False
    scenes, outcome = split_at(record.beats, "chapter"), record.last.outcome
    for scene in scenes:
        view = scene[0].after
        travelling = view.step in (*ON_THE_ROAD, *AT_THE_CAMPFIRE, Step.MORNING)
        in_brief = view.days > _DAYS_IN_FULL // (2 if view.slain else 1) and not has_typed(scene)
        if travelling and not on_the_road:
            _set_out(pen, view, in_brief)
        on_the_road = travelling
        left_to_us = silent_guide or scene[-1].after.taletop_tells
        if view.outcome:
            ending.tell_ending(pen, record, scene, left_to_us)
        elif view.step in AT_THE_CAMPFIRE:
            nights.tell_night(pen, scene, in_brief)
        elif travelling:
            days.tell_day(pen, scene, in_brief)
        elif view.step in IN_A_FIGHT:
            fight.tell_fight(pen, scene, lost=bool(outcome and outcome.ending in FOE_STANDS) and scene is scenes[-2])
        else:
            temple.tell_temple(pen, scene, left_to_us)
    if reveal and record.last.house.dormin:
        ending.tell_reveal(pen, reveal, record.last)
    subtitle = words("subtitle.over" if outcome else "subtitle", riders=riders, number=number)
    return Story(_title(record), subtitle, Picture("scenes/morning", 0, 900), _cast(record), pen.finished())


def _title(record: Record[QuestView]) -> str:
    fights = [beat.after.fight for beat in record.beats if beat.after.fight]
    foes = list(dict.fromkeys(each.name for each in fights if each.keeper == GUIDE))
    return foes[0] if len(foes) == 1 else words("title" if foes else "title.empty", number=spelled(len(foes)))


def _cast(record: Record[QuestView]) -> list[Person]:
    people: list[Person] = []
    for view in (*(beat.after for beat in of_kind(record.beats, "kill")), record.last):
        for seat in view.seats:
            if who := seat.character:
                role = words("cast.role", name=seat.name) if who.name != seat.name else ""
                about = words("cast.item", item=who.item) if who.item else ""
                people.append(Person(seat.seat, who.name, role, about))
    role = words("cast.spirit.role", name=player(record.last, GUIDE))
    return [*dict.fromkeys(people), Person(GUIDE, words("cast.spirit"), role)]


def _set_out(pen: Pen, view: QuestView, in_brief: bool) -> None:
    if not view.fight:
        picture = None if view.slain else Picture("scenes/road", 110)
        pen.chapter(words("chapter.road.again" if view.slain else "chapter.road"), picture)
    elif in_brief:
        pen.put(Heading(words("heading.retreat")))
