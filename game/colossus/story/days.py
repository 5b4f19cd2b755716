"""The story of a day on the road, and of its night at the Campfire."""

import re

from game.colossus.steps import LETTERS
from game.colossus.story.names import QuestBeat, boast, hero, heroes, words
from game.colossus.view import TestView
from game.story.beats import of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Picture, Slanted
from game.story.pen import Pen, mid_sentence, nth, spelled

_NARROW = 2
_LAST_QUESTIONS = re.compile(r"(?<=[.!”]) [^.!”]*\?$")


def tell_day(pen: Pen, day: list[QuestBeat]) -> None:
    pen.put(Heading(words("day", nth=nth(max(1, day[0].after.days)))))
    for index, scene in enumerate(split_at(day, "revelation", "hazard")):
        if scene[0].kind == "revelation":
            _tell_finding(pen, scene, later=index > 1)
        elif scene[0].kind == "hazard":
            _tell_test(pen, scene, later=index > 1)
        pen.overhear(scene)


def tell_day_in_brief(pen: Pen, day: list[QuestBeat]) -> None:
    ordinal = nth(day[0].after.days)
    if hazards := of_kind(day, "hazard"):
        if of_kind(day, "failed", "passed"):
            pen.vary("lost_day" if of_kind(day, "failed") else "won_day", nth=ordinal, what=_title(hazards[0]))
    elif found := of_kind(day, "revelation"):
        pen.vary("quiet_day", nth=ordinal, what=_title(found[0]))
    pen.overhear(day)


def _title(beat: QuestBeat) -> str:
    return mid_sentence(beat.facts["title"])


def _tell_finding(pen: Pen, scene: list[QuestBeat], later: bool) -> None:
    pen.vary("found_later" if later else "found", what=_title(scene[0]))
    pen.write(scene[0].facts["text"])
    if readings := of_kind(scene, "decipher"):
        name = hero(readings[0].before, readings[0].facts["seat"])
        if facts := of_kind(scene, "fact"):
            pen.vary("fact", name=name)
            pen.write(Slanted(facts[0].facts["learned"]["text"]))
        elif readings[-1].facts["worn_away"]:
            pen.vary("no_fact", name=name)
    pen.end_paragraph()


def _tell_test(pen: Pen, scene: list[QuestBeat], later: bool) -> None:
    if later:
        pen.vary("danger")
    pen.write(scene[0].facts["text"])
    bouts = _bouts(scene)
    for index, bout in enumerate(bouts):
        if index in (0, len(bouts) - 1) or of_kind(bout, "secret"):
            _tell_bout(pen, bout, last=index == len(bouts) - 1)
        elif index == 1:
            pen.vary("worse")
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
        pen.vary("conceded")
        return
    seats = [seat for seat, _ in test.answer]
    who, speaker = heroes(view, seats), seats[view.days % len(seats)]
    if last and (line := boast(bout, speaker)):
        pen.say("boast", line=line, name=hero(view, speaker))
    narrow = abs(test.worth - test.bar) <= _NARROW
    if len(seats) == len(view.party) > 2:
        pen.vary("all_fail" if not test.beaten else "all_win" if last else "all_hold", number=spelled(len(seats)))
    elif not test.beaten and narrow:
        pen.vary("near_miss", who=who)
        pen.vary("by_a_hair")
    elif not test.beaten:
        pen.vary("failed", who=who)
    elif len(seats) > 1:
        pen.vary("so_far" if not last else "narrow" if narrow else "teamwork", who=who)
    else:
        pen.vary("alone" if last else "holds", who=who)


def _tell_secret(pen: Pen, beat: QuestBeat) -> None:
    name = hero(beat.after, beat.facts["seat"])
    if beat.facts["side"] == "answer":
        pen.vary("good_secret", name=name)
    else:
        pen.say("bad_secret", name=name)


def _cards_that_mattered(bout: list[QuestBeat]) -> Illustration | None:
    test = _test(bout[-1])
    if test.worth is None or (test.beaten and test.worth - test.bar > _NARROW and not of_kind(bout, "secret")):
        return None
    answer = Group(words("figure.answer", worth=test.worth), (*(card for _, card in test.answer), *test.answer_secrets))
    against = Group(words("figure.against", bar=test.bar), (*test.encounter, *test.encounter_secrets))
    margin = abs(test.worth - test.bar)
    result = "level" if not margin else "won" if test.beaten else "behind"
    return Illustration((answer, against), words(f"figure.{result}", margin=spelled(margin)))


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
            pen.say("first_weighted", who=who)
        else:
            pen.vary("weighted", who=who)
    if freed := _doers(night, "freed"):
        pen.vary("freed", who=heroes(view, freed))
    if silent := _doers(night, "secret"):
        pen.vary("silent", who=heroes(view, silent))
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
    pen.vary("memory", name=hero(ending.after, turn.narrator))
    opening = _LAST_QUESTIONS.sub("", tales[turn.narrator].text)
    pen.write(Slanted(f"{opening} {turn.outcomes[LETTERS.index(turn.letter)].text}"))


def _voice(beat: QuestBeat) -> str:
    return f"memory of {hero(beat.before, beat.facts['seat'])}"
