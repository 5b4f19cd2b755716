"""The story of a day on the road, and of its night at the Campfire."""

import re

from game.colossus.steps import LETTERS
from game.colossus.story.names import QuestBeat, boast, hero, heroes
from game.colossus.view import TestView
from game.core.words import capitalised
from game.story.beats import of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Picture, Slanted
from game.story.pen import Pen, agreeing, mid_sentence, nth, spelled

_NARROW = 2
_LAST_QUESTIONS = re.compile(r"(?<=[.!”]) [^.!”]*\?$")


def tell_day(pen: Pen, day: list[QuestBeat]) -> None:
    pen.put(Heading(f"The {nth(max(1, day[0].after.days))} day"))
    for index, scene in enumerate(split_at(day, "revelation", "hazard")):
        if scene[0].kind == "revelation":
            _tell_finding(pen, scene, later=index > 1)
        elif scene[0].kind == "hazard":
            _tell_test(pen, scene, later=index > 1)
        pen.overhear(scene)


def tell_day_in_brief(pen: Pen, day: list[QuestBeat]) -> None:
    when = f"the {nth(day[0].after.days)} day"
    if hazards := of_kind(day, "hazard"):
        what = mid_sentence(hazards[0].facts["title"])
        if of_kind(day, "failed"):
            pen.vary("lost day", f"On {when} you are turned back by {what}.", f"You lose {when} to {what}.")
        elif of_kind(day, "passed"):
            pen.vary("won day", f"On {when} you get past {what}.", f"{when} brings {what}, and you come through.")
    elif found := of_kind(day, "revelation"):
        what = mid_sentence(found[0].facts["title"])
        pen.vary("quiet day", f"{when} shows you {what}.", f"On {when} there is only {what} to wonder at.")
    pen.overhear(day)


def _tell_finding(pen: Pen, scene: list[QuestBeat], later: bool) -> None:
    what = mid_sentence(scene[0].facts["title"])
    if later:
        pen.vary("found later", f"Beyond it lies {what}.", f"Towards dusk you come to {what}.")
    else:
        pen.vary("found", f"The road brings you to {what}.", f"You rein in at {what}.", f"By noon you reach {what}.")
    pen.write(scene[0].facts["text"])
    if readings := of_kind(scene, "decipher"):
        name = hero(readings[0].before, readings[0].facts["seat"])
        if facts := of_kind(scene, "fact"):
            pen.vary(
                "fact",
                f"{name} stays behind to puzzle over it, and comes back knowing something of what you hunt.",
                f"It is {name} who sees what else is written there.",
            )
            pen.write(Slanted(facts[0].facts["learned"]["text"]))
        elif readings[-1].facts["worn_away"]:
            pen.vary(
                "no fact", f"{name} looks for more, but the rest has worn away.", f"{name} can make no more of it."
            )
    pen.end_paragraph()


def _tell_test(pen: Pen, scene: list[QuestBeat], later: bool) -> None:
    if later:
        pen.vary("danger", "The day is not done with you.", "You have not gone far when there is trouble.", "")
    pen.write(scene[0].facts["text"])
    bouts = _bouts(scene)
    for index, bout in enumerate(bouts):
        if index in (0, len(bouts) - 1) or of_kind(bout, "secret"):
            _tell_bout(pen, bout, last=index == len(bouts) - 1)
        elif index == 1:
            pen.vary("worse", "It gets worse, and still you hold.", "More comes, and you meet that too.")
    pen.end_paragraph(_cards_that_mattered(bouts[-1]) if bouts else None)


def _bouts(scene: list[QuestBeat]) -> list[list[QuestBeat]]:
    """Each answer with all that led to it, up to its verdict."""
    ends = [index + 1 for index, beat in enumerate(scene) if beat.kind in ("beaten", "failed")]
    return [scene[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _tell_bout(pen: Pen, bout: list[QuestBeat], last: bool) -> None:
    view, test = bout[-1].before, _test(bout[-1])
    pen.write(*(beat.facts["text"] for beat in of_kind(bout, "complication")))
    for beat in of_kind(bout, "secret"):
        _tell_secret(pen, beat)
    if test.worth is None:
        pen.vary(
            "conceded",
            "You look at it, and at each other, and nobody steps forward.",
            "It is too much. You save your strength, and go back the way you came.",
            "There is no shame in knowing when to stop, or so you tell each other.",
            "This time you let the land have its way.",
        )
        return
    seats = [seat for seat, _ in test.answer]
    who, speaker = heroes(view, seats), seats[view.days % len(seats)]
    if last and (words := boast(bout, speaker)):
        pen.write(f"“{words},” says {hero(view, speaker)}.")
    if len(seats) == len(view.party) > 2:
        _tell_everybody(pen, test, last)
    elif not test.beaten:
        tries = agreeing(seats, "gives", "give")
        if test.bar - test.worth <= _NARROW:
            pen.vary(
                "near miss", f"{who} very nearly {agreeing(seats, 'does', 'do')} it.", f"{who} {tries} it a good try."
            )
            pen.vary(
                "by a hair", "It is not quite enough, and the day is lost.", "A little more would have saved the day."
            )
        else:
            pen.vary(
                "failed",
                f"What {who} can do is nowhere near enough, and you go no further that day.",
                f"{who} {agreeing(seats, 'goes', 'go')} at it, and it goes badly. You limp into camp early.",
            )
    elif len(seats) > 1:
        _tell_teamwork(pen, who, last, narrow=test.worth - test.bar <= _NARROW)
    elif last:
        pen.vary("alone", f"{who} sees to it alone.", f"{who} needs no help, and you ride on.")
    else:
        pen.vary("holds", f"{who} deals with that.", f"{who} is ready for it.")


def _tell_everybody(pen: Pen, test: TestView, last: bool) -> None:
    everybody = f"all {spelled(len(test.answer))} of you"
    if not test.beaten:
        pen.vary(
            "all fail",
            f"{everybody} throw in what you have, and it is not enough. You go no further that day.",
            f"{everybody} try, and the land wins. Somebody, surely, could have done more.",
        )
    elif last:
        pen.vary(
            "all win",
            f"It takes {everybody}, but you come out on the other side, and count heads twice.",
            "Everybody lends a hand, and afterwards everybody claims the idea.",
            f"{everybody} pull together, and it is behind you.",
        )
    else:
        pen.vary("all hold", "Together, you can manage that.", "You close ranks, and keep going.")


def _tell_teamwork(pen: Pen, who: str, last: bool, narrow: bool) -> None:
    if not last:
        pen.vary("so far", f"{who} are equal to that.", f"So far, {who} can manage.", f"{who} keep their heads.")
    elif narrow:
        pen.vary(
            "narrow",
            f"{who} get you through, with nothing at all to spare.",
            f"It takes everything that {who} have, and it is just enough.",
            f"For a moment it could go either way. Then {who} heave together, and you are clear.",
        )
    else:
        pen.vary(
            "teamwork",
            f"{who} work as if they had done this all their lives, and you are through.",
            f"Between them, {who} bring everybody out safe.",
            f"{who} find a way, and you trust each other a little more for it.",
        )


def _tell_secret(pen: Pen, beat: QuestBeat) -> None:
    name = hero(beat.after, beat.facts["seat"])
    if beat.facts["side"] == "answer":
        pen.vary(
            "good secret",
            f"{name} has been keeping something back, and now is the time for it.",
            f"{name}'s Secret comes out, and it is a help.",
        )
    else:
        pen.write(f"{name}'s Secret comes out, and it makes everything worse.")


def _cards_that_mattered(bout: list[QuestBeat]) -> Illustration | None:
    test = _test(bout[-1])
    if test.worth is None or (test.beaten and test.worth - test.bar > _NARROW and not of_kind(bout, "secret")):
        return None
    answer = Group(f"Your {test.worth}", (*(card for _, card in test.answer), *test.answer_secrets))
    margin = spelled(abs(test.worth - test.bar))
    caption = f"won by {margin}" if test.beaten else f"behind by {margin}"
    groups = (answer, Group(f"against {test.bar}", (*test.encounter, *test.encounter_secrets)))
    return Illustration(groups, "Level on points" if test.worth == test.bar else capitalised(caption))


def _test(beat: QuestBeat) -> TestView:
    assert beat.before.test
    return beat.before.test


def tell_night(pen: Pen, night: list[QuestBeat], in_brief: bool) -> None:
    view = night[0].after
    if not in_brief:
        if pen.first_time("fire"):
            pen.put(Picture("scenes/campfire", 130, 660))
        _tell_a_memory(pen, night)
    if doomed := _doers(night, "weighted", newly=True):
        who = heroes(view, doomed)
        if pen.first_time("weight"):
            pen.write(f"Fate has been listening, and marks {who} to die when the Colossus does.")
        else:
            pen.vary(
                "weighted",
                f"Before the fire is out, Fate has its eye on {who}.",
                f"{who} {agreeing(doomed, 'sleeps', 'sleep')} badly, under Fate's weight.",
                f"Fate puts a mark against {who}.",
            )
    if freed := _doers(night, "freed"):
        who = heroes(view, freed)
        pen.vary(
            "freed",
            f"By some trick, {who} {agreeing(freed, 'slips', 'slip')} out from under Fate's hand.",
            f"In the small hours Fate lets go of {who}.",
        )
    if silent := _doers(night, "secret"):
        who = heroes(view, silent)
        pen.vary(
            "silent",
            f"{who} {agreeing(silent, 'looks', 'look')} into the flames, and will not be drawn.",
            f"There is something that {who} {agreeing(silent, 'is', 'are')} not telling you.",
            f"From {who}, not a word.",
        )
    if not in_brief or len(pen.sentences) > 5:
        pen.end_paragraph()
    pen.overhear(night)


def _doers(night: list[QuestBeat], kind: str, newly: bool = False) -> list[str]:
    at_dusk = {each.seat for each in night[0].before.seats if each.weighted}
    seats = dict.fromkeys(beat.facts["seat"] for beat in of_kind(night, kind))
    return [seat for seat in seats if not (newly and seat in at_dusk)]


def _tell_a_memory(pen: Pen, night: list[QuestBeat]) -> None:
    """It goes to whoever has been heard least, and among those to one whom it leaves under Fate's weight."""
    tales = {beat.facts["seat"]: beat.before.tale for beat in of_kind(night, "memory")}
    endings = [beat for beat in of_kind(night, "outcome", "weighted") if beat.facts["seat"] in tales]
    if not endings:
        return
    doomed = _doers(night, "weighted", newly=True)
    ending = min(endings, key=lambda beat: (pen.times(_voice(beat)), beat.facts["seat"] not in doomed))
    pen.tally(_voice(ending))
    turn = ending.after.turn
    assert turn and turn.letter
    name = hero(ending.after, turn.narrator)
    pen.vary(
        "memory",
        f"That night the fire takes {name} a long way back.",
        f"When the horses are fed, it is {name}'s turn to remember.",
        f"After supper {name} starts talking, to nobody in particular.",
        f"The wood is damp and the night is long, and an old story comes back to {name}.",
        f"In the dark, somebody asks {name} about home.",
        f"You make camp under a thin moon, and {name} lies awake with a memory.",
    )
    opening = _LAST_QUESTIONS.sub("", tales[turn.narrator].text)
    pen.write(Slanted(f"{opening} {turn.outcomes[LETTERS.index(turn.letter)]}"))


def _voice(beat: QuestBeat) -> str:
    return f"memory of {hero(beat.before, beat.facts['seat'])}"
