"""An Ordeal's Stages, Obstacles and Traps, as its story tells them."""

from collections.abc import Iterable
from functools import cache

from game.core.messages import worded
from game.core.words import mid_sentence
from game.ordeals.content import FILE
from game.ordeals.story.voice import (
    OrdealBeat,
    Voice,
    all_called,
    annex_used,
    called,
    cards_in,
    place_called,
    subject,
    words,
)
from game.ordeals.view import CharacterView, OrdealView, PlaceView
from game.story.beats import of_kind
from game.story.parts import Group, Illustration, Slanted

_BARRIERS = ("obstacle", "trap")
_EASY = 5
Followers = dict[str, list[CharacterView]]


def describe(pen: Voice, view: OrdealView, places: Iterable[PlaceView]) -> None:
    """In the Referee's words, each of which is told once."""
    for place in places:
        if not (place.text and pen.first_time(f"described {place.name} {place.text}")):
            continue
        if is_stock(place.text):
            pen.write(Slanted(words("described.stock", place=place.name, text=place.text)))
        else:
            pen.quote_referee(place.text, about=place_called(view, place.name))


def is_stock(description: str) -> bool:
    return description in _stock_descriptions()


@cache
def _stock_descriptions() -> frozenset[str]:
    return frozenset(stage.text for each in FILE.shipped.scenarios for stage in each.written_stages())


def places_at(beat: OrdealBeat) -> list[PlaceView]:
    return [each for each in beat.after.places if each.name.casefold() == worded(beat.facts["where"]).casefold()]


def barrier_called(beat: OrdealBeat, kind: str) -> str:
    label = beat.facts.get("label")
    return mid_sentence(label) if label else words(kind)


def tell_attempt(pen: Voice, beats: list[OrdealBeat], followers: Followers) -> Illustration | None:
    """Anybody who only does what another has done is added to `followers`, to be told together."""
    who, facts, annex = subject(beats[0]), beats[0].facts, annex_used(beats[0])
    barrier, pips, bar = facts["barrier"], facts["pips"], facts["bar"]
    label = mid_sentence(facts.get("label", ""))
    place = label or words(barrier) if barrier in _BARRIERS else place_called(beats[0].after, worded(facts["where"]))
    name, what, margin = called(who), (barrier, facts["where"], label), pips - bar
    caption = words("figure.attempt", name=who.name, place=place, pips=pips, bar=bar)
    figure = Illustration((Group("", cards_in(beats[0])),), caption)
    if of_kind(beats, "trap"):
        pen.vary("sprung.named" if label else "sprung", name=name, place=place)
        return figure
    if facts["result"] == "failed":
        if pen.first_time(f"{who.key} fails {what}"):
            pen.vary("balked", name=name, place=place)
    elif barrier in _BARRIERS:
        if facts["result"] == "disabled":
            pen.vary("disabled", name=name, place=place)
        elif label and pen.first_time(f"past {what}"):
            pen.vary("clears", name=name, place=place)
        elif barrier == "trap" and not label and pen.first_time(f"trap at {who.at}"):
            pen.vary("spotted", name=name)
    elif pen.first_time(f"past {what}"):
        tell_followers(pen, followers)
        if beats[0].after.track == "locations":
            pen.vary("reaches", name=name, place=place)
        elif annex and not annex.descendant and pen.first_time(f"{who.key} shows off"):
            pen.say("shows_off" if margin >= _EASY else "gets_by", name=name, place=place, annex=annex.name)
        else:
            easy = margin >= _EASY or len(beats[0].after.characters) == 1
            pen.vary("scrapes" if margin == 1 else "sails" if easy else "leads", name=name, place=place)
        return figure if margin == 1 or margin >= _EASY else None
    else:
        followers.setdefault(place, []).append(who)
    return None


def tell_followers(pen: Voice, followers: Followers) -> None:
    for place, people in followers.items():
        just_named = pen.sentences and place.casefold() in pen.sentences[-1].casefold()
        pen.vary("follows" if just_named else "catches_up", who=all_called(people), count=len(people), place=place)
    followers.clear()
