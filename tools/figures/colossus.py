"""The odds that a loyal party meets in Colossus."""

from collections.abc import Iterator
from random import Random

from game import Match, new_match
from game.colossus.rules import COLOSSUS
from game.colossus.steps import DAYS_TO_FIND, Step
from game.colossus.view import QuestView
from tools.figures.study import Sample, Study

PLAYERS = 3

EXPECTED = {
    "Tests passed": "80%",
    "Fate-weighted by day 5": "55%",
    "Trust on day 5": "20",
    "First fight won on day 5": "60%",
    "Three Colossi finished": "95%",
}


def sensible_game(seed: int) -> list[Sample]:
    """What one loyal party's quest for three Colossi adds to each figure. It gives up only after a month on one."""
    match, rng = new_match("colossus", PLAYERS, seed, {"dormin": False, "colossi": 3}), Random(seed)
    samples: list[Sample] = []
    view = _view(match)
    while view.slain < 3 and not match.outcome:
        move = COLOSSUS.sensible.choose(view, match.legal_moves(), rng).move
        match.play(move)
        before, view = view, _view(match)
        samples += _measured(before, view, move.verb)
    return [*samples, ("Three Colossi finished", view.slain == 3)]


def _view(match: Match) -> QuestView:
    view = match.view(match.to_act)
    assert isinstance(view, QuestView)
    return view


def _measured(before: QuestView, view: QuestView, verb: str) -> Iterator[Sample]:
    if view.slain or before.days > DAYS_TO_FIND:
        return
    if before.test and not view.test:
        yield "Tests passed", not view.failed_today
    if view.step == Step.MORNING and view.days == DAYS_TO_FIND:
        yield "Trust on day 5", view.piles.trust
        yield from (("Fate-weighted by day 5", seat.character.weighted) for seat in view.party if seat.character)
    if view.step == Step.SLAIN or verb == "retreat":
        yield "First fight won on day 5", view.step == Step.SLAIN


STUDIES = [Study(f"Colossus: sensible play, {PLAYERS} players, no Dormin", sensible_game, EXPECTED)]
