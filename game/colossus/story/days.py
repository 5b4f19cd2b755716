"""The story of a day on the road."""

from game.colossus.content import MEADOW
from game.colossus.story.names import QuestBeat, hero, heroes, words
from game.colossus.story.voices import all_ours, as_left, boast, has_lines, overhear, recite, vary
from game.colossus.view import Passage, TestView
from game.core.words import mid_sentence
from game.story.beats import of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Picture, Slanted
from game.story.pen import Pen, nth, spelled

_NARROW = 2


def tell_day(pen: Pen, day: list[QuestBeat], in_brief: bool) -> None:
    ordinal = nth(max(1, day[0].after.days))
    if in_brief:
        _tell_in_brief(pen, day, ordinal)
        return
    pen.put(Heading(words("day", nth=ordinal)))
    for index, scene in enumerate(split_at(day, "revelation", "hazard")):
        if scene[0].kind == "revelation":
            _tell_finding(pen, scene, later=index > 1)
        elif scene[0].kind == "hazard":
            _tell_test(pen, scene, later=index > 1)
        else:
            overhear(pen, scene)


def _tell_in_brief(pen: Pen, day: list[QuestBeat], ordinal: str) -> None:
    if of_kind(day, "failed", "passed"):
        key = "lost_day" if of_kind(day, "failed") else "won_day"
        pen.vary(key, nth=ordinal, what=_title(as_left(day, "hazard")) or words("a_test"))
    elif found := as_left(day, "revelation"):
        pen.vary("quiet_day", nth=ordinal, what=_title(found) or words("a_revelation"))


def _title(passage: Passage | None) -> str:
    return mid_sentence(passage.title) if passage else ""


def _tell_finding(pen: Pen, scene: list[QuestBeat], later: bool) -> None:
    found = as_left(scene, "revelation")
    ours = all_ours(scene, found)
    if title := _title(found):
        pen.vary("found_later" if later else "found", what=title)
    elif later or not (found and found.text):
        pen.vary("revelation_later" if later else "revelation")
    recite(pen, scene[0].after, found)
    name = ""
    for beat in scene:
        if beat.kind == "decipher" and not beat.facts["worn_away"]:
            name = hero(beat.before, beat.facts["seat"])
        elif beat.kind == "decipher":
            vary(pen, "no_fact", ours, name=name)
        elif beat.kind == "fact":
            vary(pen, "fact", ours, name=name)
            pen.write(Slanted(learned := beat.facts["learned"]["text"]))
            pen.tally(learned)
        overhear(pen, [beat])
    if found and found.text:
        pen.end_paragraph()


def _tell_test(pen: Pen, scene: list[QuestBeat], later: bool) -> None:
    hazard, failure = as_left(scene, "hazard"), as_left(scene, "failure")
    _show_landscape(pen, scene)
    if later:
        pen.vary("danger" if all_ours(scene, hazard) else "test_later")
    elif not (hazard and hazard.text):
        pen.vary("test")
    recite(pen, scene[0].after, hazard)
    verdicts, rounds = of_kind(scene, "beaten", "failed"), split_at(scene, "complication")
    complications = [as_left(each, "complication") if each[0].kind == "complication" else None for each in rounds]
    ours, passed_over = all_ours(scene, hazard, failure, *complications), False
    for index, (beats, complication) in enumerate(zip(rounds, complications, strict=True)):
        theirs = has_lines(beats) or of_kind(beats, "secret") or (complication and complication.source == "typed")
        if 1 < index < len(rounds) - 1 and not theirs:
            if not passed_over:
                pen.vary("worse")
            passed_over = True
            continue
        if complication and not complication.text:
            answered = index > 1 or of_kind(rounds[0], "beaten")
            pen.vary("complicated_later" if answered else "complicated")
        recite(pen, beats[0].after, complication)
        for beat in beats:
            if beat.kind == "secret":
                pen.vary(f"secret.{beat.facts['side']}", name=hero(beat.after, beat.facts["seat"]))
            elif beat.kind in ("beaten", "failed"):
                _tell_verdict(pen, beat, beats, ours, last=bool(of_kind(beats, "passed", "failed")))
            if beat.kind == "failed":
                _tell_failure(pen, beat, failure, _cards_that_mattered(beat))
            elif beat.kind == "passed" and verdicts:
                pen.end_paragraph(_cards_that_mattered(verdicts[-1]))
            overhear(pen, [beat])
    pen.end_paragraph()


def _show_landscape(pen: Pen, scene: list[QuestBeat]) -> None:
    today = scene[-1].before.today
    if today and today.landscape != MEADOW:
        pen.put(Picture(f"landscapes/{today.landscape}", 170, 540))


def _tell_failure(pen: Pen, beat: QuestBeat, failure: Passage | None, cards: Illustration | None) -> None:
    if failure and failure.source == "typed":
        pen.end_paragraph(cards)
        recite(pen, beat.after, failure)
        return
    if failure and failure.text:
        pen.write(failure.text)
    else:
        pen.vary("day_lost")
    pen.end_paragraph(cards)


def _tell_verdict(pen: Pen, verdict: QuestBeat, beats: list[QuestBeat], ours: bool, last: bool) -> None:
    view, test = verdict.before, _test(verdict)
    if test.worth is None:
        vary(pen, "conceded", ours)
        return
    seats = [seat for seat, _ in test.answer]
    speaker, everybody = seats[view.days % len(seats)], len(seats) == len(view.party) > 2
    if ours and last and (line := boast(beats, speaker)):
        pen.say("boast", line=line, name=hero(view, speaker))
    who = [words("all_of_you", number=spelled(len(seats)))] if everybody else heroes(view, seats)
    margin = abs(test.worth - test.bar)
    facts = {"who": who, "count": len(seats), "margin": spelled(margin)}
    if not test.beaten:
        pen.vary("level" if not margin else "near_miss" if margin <= _NARROW else "failed", **facts)
    elif not last:
        pen.vary("holds", **facts)
    elif margin <= _NARROW:
        vary(pen, "narrow", ours, **facts)
    else:
        vary(pen, "teamwork" if len(seats) > 1 else "alone", ours, **facts)


def _cards_that_mattered(verdict: QuestBeat) -> Illustration | None:
    test = _test(verdict)
    secrets = test.answer_secrets or test.encounter_secrets
    if test.worth is None or (test.beaten and test.worth - test.bar > _NARROW and not secrets):
        return None
    answer = Group(words("figure.answer", worth=test.worth), (*(card for _, card in test.answer), *test.answer_secrets))
    against = Group(words("figure.against", bar=test.bar), (*test.encounter, *test.encounter_secrets))
    margin = abs(test.worth - test.bar)
    result = "level" if not margin else "won" if test.beaten else "behind"
    return Illustration((answer, against), words(f"figure.{result}", margin=spelled(margin)))


def _test(beat: QuestBeat) -> TestView:
    assert beat.before.test
    return beat.before.test
