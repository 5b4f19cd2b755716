"""Story of the track: who was first past each place, who followed, and who came to grief."""

from game.ordeals.steps import worded
from game.ordeals.story.names import OrdealBeat, all_called, annex_used, called, cards_in, place_called, subject
from game.ordeals.view import CharacterView
from game.story.beats import of_kind
from game.story.parts import Group, Illustration
from game.story.pen import Pen, agreeing

_BARRIERS = {"obstacle": "an obstacle", "trap": "a trap"}
_EASY = 5

Followers = dict[str, list[CharacterView]]


def tell_attempt(pen: Pen, beats: list[OrdealBeat], followers: Followers) -> Illustration | None:
    """Anybody who only does what another has done is added to `followers`, to be told together."""
    who, facts, annex = subject(beats[0]), beats[0].facts, annex_used(beats[0])
    barrier, pips, bar = facts["barrier"], facts["pips"], facts["bar"]
    name, place = called(who), _BARRIERS.get(barrier) or place_called(beats[0].after, worded(facts["where"]))
    what = (barrier, facts["where"])
    figure = Illustration((Group("", cards_in(beats[0])),), f"{who.name} at {place}: {pips} against {bar}")
    if of_kind(beats, "trap"):
        pen.vary("sprung", f"{name} finds a trap the hard way.", f"Something clicks under {name}'s hand.")
        return figure
    if facts["result"] == "failed":
        if pen.first_time(f"{who.key} fails {what}"):
            pen.vary(
                "balked", f"{name} tries {place}, and is thrown back.", f"{place} is too much for {name}, this time."
            )
    elif barrier in _BARRIERS:
        if facts["result"] == "disabled":
            pen.vary(
                "disabled",
                f"{name} deals with {place} so thoroughly that it troubles nobody again.",
                f"{name} clears {place} out of everybody's way.",
            )
        elif barrier == "trap" and pen.first_time(f"trap at {who.at}"):
            pen.vary("spotted", f"{name} spots a trap just in time.", f"There is a trap, and {name} steps over it.")
    elif pen.first_time(f"past {what}"):
        tell_followers(pen, followers)
        if beats[0].after.track == "locations":
            pen.vary("reaches", f"{name} pushes on to {place}.", f"{name} is the first to reach {place}.")
        elif annex and not annex.descendant and pen.first_time(f"{who.key} shows off"):
            pen.write(
                f"{place} calls for {annex.name}, and {name} has it to spare."
                if pips - bar >= _EASY
                else f"{name} needs every bit of {annex.name} for {place}, and gets by."
            )
        else:
            _tell_leader(pen, name, place, pips - bar, alone=len(beats[0].after.characters) == 1)
        return figure if pips - bar == 1 or pips - bar >= _EASY else None
    else:
        followers.setdefault(place, []).append(who)
    return None


def _tell_leader(pen: Pen, name: str, place: str, margin: int, alone: bool) -> None:
    if margin == 1:
        pen.vary(
            "scrapes", f"{name} manages {place} by a whisker.", f"{place} very nearly stops {name}, but not quite."
        )
    elif margin >= _EASY or alone:
        pen.vary(
            "sails",
            f"{name} makes nothing of {place}.",
            f"{name} takes {place} as if it were not there.",
            f"{place} hardly slows {name} at all.",
        )
    else:
        pen.vary(
            "leads",
            f"{name} is the first to manage {place}.",
            f"{name} shows the way at {place}.",
            f"Next comes {place}, and {name} is equal to it.",
        )


def tell_followers(pen: Pen, followers: Followers) -> None:
    for place, people in followers.items():
        who = all_called(people)
        if pen.sentences and place.casefold() in pen.sentences[-1].casefold():
            pen.vary(
                "follows",
                f"{who} {agreeing(people, 'is', 'are')} close behind.",
                f"{who} {agreeing(people, 'follows', 'follow')}.",
                f"Not to be outdone, {who} {agreeing(people, 'does', 'do')} the same.",
            )
        else:
            pen.vary(
                "catches up",
                f"Further back, {who} {agreeing(people, 'manages', 'manage')} {place}.",
                f"{place} does not stop {who} either.",
            )
    followers.clear()
