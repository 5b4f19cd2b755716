"""Who the Dormin was and what they did, for the page and for the screen."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple, cast

from game.colossus.steps import GUIDE
from game.colossus.view import QuestView, Seat
from game.core.replay import Replay
from game.core.seats import EVERYTHING
from game.core.words import capitalised, listed
from game.story.colossus.names import hero, player
from game.story.colossus.tells import Moment, Tell, tells_in
from game.story.pen import spelled

MOST_TELLS = 4
_MOST_ALIKE = 2


class Reveal(NamedTuple):
    names: dict[str, str]
    seat: str | None
    verdict: str
    summary: str
    tells: list[Tell]


def has_reveal(replay: Replay) -> bool:
    """Only a finished game of Colossus has one."""
    last = replay.view(replay.length, None)
    return isinstance(last, QuestView) and last.outcome is not None


@lru_cache(maxsize=1)  # the screen asks for it, and then the page
def reveal_of(replay: Replay) -> Reveal:
    views = cast(list[QuestView], list(replay.views(EVERYTHING)))
    moments = [
        Moment(view, move, dormin)
        for view, move in zip(views, replay.moves(), strict=False)
        if (dormin := _dormin(view))
    ]
    found = list(dict.fromkeys(tell for now in moments if now.dormin.seat != GUIDE for tell in tells_in(now)))
    last = views[-1]
    names, dormin = {each.seat: each.name for each in last.seats}, _dormin(last)
    if dormin and dormin.seat == GUIDE:
        tells, summary = [*_twists(last), *_most_telling(found)][:MOST_TELLS], _of_the_spirit(last, moments)
    else:
        tells = _most_telling(found)
        summary = _of_a_traitor(last, dormin, bool(found)) if dormin else _of_nobody(last, bool(moments))
    earlier = dict.fromkeys(now.dormin.name for now in moments if not dormin or now.dormin.seat != dormin.seat)
    if earlier:
        summary += f" Before the roles were redrawn, the part had fallen to {listed(earlier)}."
    verdict = "There was no Dormin" + " at the end" * bool(earlier)
    if dormin:
        verdict = capitalised(f"{player(last, dormin.seat)} was the Dormin")
    return Reveal(names, dormin.seat if dormin else None, verdict, summary, tells)


def _dormin(view: QuestView) -> Seat | None:
    return next((each for each in view.seats if each.role == "dormin"), None)


def _most_telling(found: list[Tell]) -> list[Tell]:
    """The best of each kind before a second of any, and then in the order that they happened."""
    seen = Counter[str]()
    ranks = {}
    for index, tell in sorted(enumerate(found), key=lambda each: -each[1].weight):
        if seen[tell.title] < _MOST_ALIKE:
            ranks[index] = (seen[tell.title], -tell.weight)
        seen[tell.title] += 1
    return [found[index] for index in sorted(sorted(ranks, key=ranks.__getitem__)[:MOST_TELLS])]


def _of_nobody(view: QuestView, ever: bool) -> str:
    if not view.house.dormin:
        return "This quest was played without one, and everybody was on the same side."
    if ever:
        return "In the last deal, the Joker was the card left over."
    return "The Joker was the card left over in the deal. Every doubt that you had of each other was your own."


def _of_a_traitor(view: QuestView, dormin: Seat, any_tells: bool) -> str:
    assert view.outcome
    fates = {"shadow_wins": "rose over you as the Shadow", "shadow_slain": "died as the Shadow"}
    alive = dormin.character and dormin.character.alive
    fate = fates.get(view.outcome.ending, "never had to show it" if alive else "took the secret to the grave")
    record = (
        "Here is what the cards remember."
        if any_tells
        else "The cards show nothing that a loyal friend might not have done."
    )
    return f"{hero(view, dormin.seat)} passed for a friend, and {fate}. {record}"


def _of_the_spirit(view: QuestView, moments: list[Moment]) -> str:
    verbs = Counter(now.move.verb for now in moments if now.move.seat == now.dormin.seat == GUIDE)
    deeds = f"It sent you {spelled(verbs['complicate'], 'Complication')} and {spelled(verbs['boost'], 'boost')}"
    return f"The Sky Spirit itself was corrupt. {deeds}, and it had a twist ready for every wish."


def _twists(view: QuestView) -> list[Tell]:
    """Those that came true go first."""
    tells = []
    for seat, twist in view.notes.twists if view.notes else ():
        who, accepted = view.seat(seat).character, view.seat(seat).vote == "accept" and bool(view.seat(seat).epilogue)
        assert who
        lead = "This is what came of it." if accepted else "This is what would have come of it."
        text = f"{who.name} wished {who.wish.rstrip('.')}. {lead} {twist}"
        tells.append(Tell("A wish twisted" if accepted else "A trap unsprung", who.name, text, (), accepted))
    return sorted(tells, key=lambda tell: -tell.weight)
