"""The story of the whole quest, from the Temple to the Dormin."""

from game.colossus.steps import AT_THE_CAMPFIRE, GUIDE, IN_A_FIGHT, MESSAGES, ON_THE_ROAD, Step
from game.colossus.story import days, fight
from game.colossus.story.names import QuestBeat, hero, heroes, player
from game.colossus.story.reveal import Reveal
from game.colossus.view import QuestView
from game.core.words import listed
from game.story.beats import Record, of_kind, split_at
from game.story.parts import Heading, Illustration, Person, Picture, Slanted, Story
from game.story.pen import Pen, agreeing, mid_sentence, spelled

_DAYS_IN_FULL = 6
"""On the first road. Later roads get half as many, and the rest of their days a sentence each."""


def tell(record: Record[QuestView], reveal: Reveal | None) -> Story:
    pen = Pen(heroes(record.first, (each.seat for each in record.first.party)))
    pen.chapter("The Bargain", Picture("scenes/temple"))
    pen.write(
        f"{spelled(len(record.first.party), 'rider')} come to a Temple at the edge of an empty land, "
        "each with a horse, a magic sword and one wish."
    )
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
    return Story(*_titles(record), Picture("scenes/morning", 0, 900), _cast(record), pen.finished())


def _titles(record: Record[QuestView]) -> tuple[str, str]:
    fights = [beat.after.fight for beat in record.beats if beat.after.fight]
    foes = list(dict.fromkeys(each.name for each in fights if each.keeper == GUIDE))
    title = f"The {spelled(len(foes)).title()} Colossi" if len(foes) > 1 else foes[0] if foes else "The Empty Land"
    riders = spelled(len(record.first.party), "rider")
    return title, f"How {riders} made a bargain with the sky" + ", and what came of it" * bool(record.last.outcome)


def _cast(record: Record[QuestView]) -> list[Person]:
    people = {}
    for view in (*(beat.after for beat in of_kind(record.beats, "clue")), record.last):
        for seat in view.seats:
            if who := seat.character:
                about = f"Carries {who.item}, and wishes {who.wish.rstrip('.')}."
                people[seat.seat, who.name] = Person(seat.seat, who.name, f"played by {seat.name}", about)
    spirit = Person(GUIDE, "The Sky Spirit", f"voiced by {player(record.last, GUIDE)}", "Makes promises.")
    return [*people.values(), spirit]


def _set_out(pen: Pen, view: QuestView) -> None:
    if view.fight:
        pen.put(Heading("Licking wounds"))
    elif view.slain:
        pen.chapter("The Road Again")
    else:
        pen.chapter("The Road", Picture("scenes/road", 110))


def _tell_temple(pen: Pen, scene: list[QuestBeat]) -> None:
    view = scene[-1].after
    if view.slain and scene[0].kind == "chapter":
        final = view.slain == view.house.colossi
        pen.chapter("The Last Temple" if final else "The Temple Again", Picture("scenes/temple") if final else None)
        if scene[0].before.party:
            pen.vary(
                "wake", "You wake on the Temple floor.", "When you open your eyes, there is the Temple roof again."
            )
        else:
            pen.write("None of those who rode out wakes at the Temple. But the Temple is never short of visitors.")
    for beat in of_kind(scene, "character"):
        _introduce(pen, beat, newcomer=beat.facts["seat"] not in [each.seat for each in scene[0].before.party])
    if any(beat.facts["redrawn"] for beat in of_kind(scene, "redraw")):
        pen.write("It is a new company now, and whatever you thought you knew of each other is no use.")
    for beat in of_kind(scene, "clue"):
        pen.end_paragraph()
        pen.vary("voice", "A voice comes down with the light from the roof.", "The light in the roof speaks.")
        pen.write(beat.before.tale.text)
    for beat in of_kind(scene, "exposed"):
        pen.end_paragraph()
        if traitor := beat.facts["seat"]:
            name = hero(beat.after, traitor)
            pen.write(
                f"One by one you speak your wishes, until it comes to {name}. "
                f"It is not the wish that you were told. {name}'s shadow stands up, and keeps rising."
            )
        else:
            pen.write(
                "One by one you speak your wishes, and watch each other's shadows. None of them moves. "
                "That leaves only the voice in the roof to wonder about, and it has something to say to each of you."
            )
    for beat in of_kind(scene, "offer"):
        for seat in beat.before.party:
            pen.end_paragraph()
            pen.write(f"To {hero(view, seat.seat)}:", Slanted(f"“{seat.offer}”"))
    pen.end_paragraph()
    pen.overhear(scene)
    if of_kind(scene, "vote"):
        _tell_votes(pen, view)


def _introduce(pen: Pen, beat: QuestBeat, newcomer: bool) -> None:
    who = beat.after.seat(beat.facts["seat"]).character
    if not who or (beat.after.slain and not newcomer):
        return
    wish = who.wish.rstrip(".")
    if newcomer:
        pen.vary(
            "stranger",
            f"A stranger called {who.name} is waiting, with {who.item} and a wish {wish}.",
            f"{who.name} has crossed into this land {wish}.",
            f"By a pillar sits {who.name}, who hopes {wish}.",
        )
    else:
        pen.vary(
            "seeker",
            f"{who.name} has brought {who.item}, and wishes {wish}.",
            f"{who.name}, who will not be parted from {who.item}, has come all this way {wish}.",
            f"All that {who.name} wants is {wish}.",
        )


def _tell_votes(pen: Pen, view: QuestView) -> None:
    yes, no = ([each.seat for each in view.party if each.vote == vote] for vote in ("accept", "refuse"))
    pen.write("Each answers alone.")
    if yes and no:
        pen.write(f"{heroes(view, yes)} {agreeing(yes, 'says', 'say')} yes.")
        pen.write(f"{heroes(view, no)} {agreeing(no, 'says', 'say')} no.")
    else:
        pen.write(f"Every answer is {'yes' if yes else 'no'}.")


def _tell_ending(pen: Pen, view: QuestView, wishes: list[QuestBeat]) -> None:
    assert view.outcome
    pen.chapter(view.outcome.title)
    pen.write(MESSAGES.words(f"ending.story.{view.outcome.ending}"))
    pen.end_paragraph()
    for beat in wishes:
        seat, fate = beat.facts["seat"], beat.facts["fate"]
        if who := view.seat(seat).character:
            came = fate["text"] if fate["accepted"] else beat.text
            pen.put(Person(seat, who.name, f"who wished {who.wish.rstrip('.')}", came))
    winners = listed(player(view, seat) for seat in view.outcome.winners)
    pen.write(Slanted(f"At the table, the game went to {winners}." if winners else "At the table, nobody won."))


def _tell_reveal(pen: Pen, reveal: Reveal) -> None:
    pen.chapter("Who Was the Dormin?")
    if reveal.seat:
        pen.put(Person(reveal.seat, reveal.verdict, "", reveal.summary))
    else:
        pen.write(f"{reveal.verdict}.", reveal.summary)
    for each in reveal.tells:
        pen.put(Heading(f"{each.title} · {mid_sentence(each.when)}"))
        pen.write(each.text)
        pen.end_paragraph(Illustration(each.groups) if each.groups else None)
