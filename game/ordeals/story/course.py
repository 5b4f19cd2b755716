"""Story of the track: who was first past each place, who followed, and who came to grief."""

from game.core.messages import worded
from game.ordeals.story.names import OrdealBeat, all_called, annex_used, called, cards_in, place_called, subject, words
from game.ordeals.view import CharacterView
from game.story.beats import of_kind
from game.story.parts import Group, Illustration
from game.story.pen import Pen

_BARRIERS = ("obstacle", "trap")
_EASY = 5

Followers = dict[str, list[CharacterView]]


def tell_attempt(pen: Pen, beats: list[OrdealBeat], followers: Followers) -> Illustration | None:
    """Anybody who only does what another has done is added to `followers`, to be told together."""
    who, facts, annex = subject(beats[0]), beats[0].facts, annex_used(beats[0])
    barrier, pips, bar = facts["barrier"], facts["pips"], facts["bar"]
    place = words(barrier) if barrier in _BARRIERS else place_called(beats[0].after, worded(facts["where"]))
    name, what, margin = called(who), (barrier, facts["where"]), pips - bar
    caption = words("figure.attempt", name=who.name, place=place, pips=pips, bar=bar)
    figure = Illustration((Group("", cards_in(beats[0])),), caption)
    if of_kind(beats, "trap"):
        pen.vary("sprung", name=name)
        return figure
    if facts["result"] == "failed":
        if pen.first_time(f"{who.key} fails {what}"):
            pen.vary("balked", name=name, place=place)
    elif barrier in _BARRIERS:
        if facts["result"] == "disabled":
            pen.vary("disabled", name=name, place=place)
        elif barrier == "trap" and pen.first_time(f"trap at {who.at}"):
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


def tell_followers(pen: Pen, followers: Followers) -> None:
    for place, people in followers.items():
        just_named = pen.sentences and place.casefold() in pen.sentences[-1].casefold()
        pen.vary("follows" if just_named else "catches_up", who=all_called(people), count=len(people), place=place)
    followers.clear()
