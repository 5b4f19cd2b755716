"""What the Referee changed in mid-Ordeal, as its story tells it: the bare fact, and then their own words."""

from collections.abc import Iterable
from itertools import groupby

from game.core.messages import worded
from game.ordeals.story.track import barrier_called, describe, places_at
from game.ordeals.story.voice import OrdealBeat, Voice, all_called, called, place_called, subject, wounds_in_words
from game.ordeals.tables import Hurt
from game.story.beats import of_kind
from game.story.parts import Slanted
from game.story.pen import spelled

_UNSEEN = ("hide.card", "hide.stage", "remove.card", "because", "no_clock", "no_description", "no_label")


def sentence_of(beat: OrdealBeat) -> object:
    """Equal for wounds that are given to one character, or taken from them, for one reason."""
    facts = beat.facts
    if facts.get("what") == "adjust" and facts["amount"].upper() in Hurt.__members__:
        return facts["who"], facts["by"] > 0, facts.get("reason", "")
    return id(beat)


def tell_change(pen: Voice, beat: OrdealBeat, *alike: OrdealBeat) -> None:
    facts, view = beat.facts, beat.after
    what, reason = facts["what"], facts.get("reason", "")
    place = place_called(view, worded(facts["where"])) if facts.get("where") else ""
    match what.split("."):
        case ["enter" | "ally"]:
            pen.vary(f"{what}.at" if place else what, name=called(subject(beat)), place=place)
        case ["exit"]:
            pen.say("exit", name=called(subject(beat)))
        case ["move"]:
            pen.say("move", name=called(subject(beat)), origin=place_called(view, worded(facts["origin"])), place=place)
        case ["add" | "reveal" as verb, "stage"]:
            pen.say(f"{verb}.stage", place=place)
        case ["cut"]:
            stranded = all_called(each for each in view.characters if each.name in facts["names"])
            pen.say("cut.stranded" if stranded else "cut", place=place, who=stranded)
        case ["remove", "stage"]:
            displaced = all_called(each for each in view.characters if each.name in facts["names"])
            pen.say("remove.stage.occupied" if displaced else "remove.stage", place=place, who=displaced)
        case ["add" | "reveal" | "remove" as verb, "obstacle" | "trap" as kind]:
            pen.say(f"{verb}.barrier", barrier=barrier_called(beat, kind), place=place)
        case ["label"]:
            pen.say("reveal.barrier", barrier=barrier_called(beat, facts["barrier"]), place=place)
        case ["name"]:
            pen.say("renamed", was=place_called(view, worded(facts["was"])), place=place)
        case ["describe"]:
            describe(pen, view, places_at(beat))
        case ["clock"]:
            pen.say("clock", count=facts["phases"], number=spelled(facts["phases"]))
        case ["difficulty"]:
            pen.say("harder" if facts["by"] > 0 else "easier", place=place)
        case ["adjust"] if facts["amount"].upper() in Hurt.__members__:
            changes = (each.facts for each in (beat, *alike))
            if hurts := wounds_in_words(
                Hurt[each["amount"].upper()] for each in changes for _ in range(abs(each["by"]))
            ):
                pen.say("hurt" if facts["by"] > 0 else "mended", name=called(subject(beat)), hurts=hurts)
        case _ if reason and what not in _UNSEEN:
            pen.write(Slanted(beat.text.rstrip(".") + "."))
            pen.reason = reason
    if reason and reason != pen.reason:
        pen.quote_referee(reason)
    pen.reason = reason


def in_telling_order(beats: Iterable[OrdealBeat]) -> list[OrdealBeat]:
    """A Stage that a change brings into sight is told after that change, and after whatever was said of it."""
    told: list[OrdealBeat] = []
    sighted: list[OrdealBeat] = []
    for _, group in groupby(beats, lambda beat: id(beat.after)):
        move = [*group]
        if not all(beat.quote or beat.facts.get("what") == "because" for beat in move):
            told += sighted
            sighted = of_kind(move, "stage") if of_kind(move, "referee") else []
        told += [beat for beat in move if not (sighted and beat.kind == "stage")]
    return [*told, *sighted]
