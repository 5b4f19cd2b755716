"""The great moments of the journey. Each is given the table as it was before, and as it is now."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pygame import FRect

from game.epic.steps import Condition
from scenes.epic.common import EpicBoard
from scenes.table import effects
from scenes.table.ceremony import ceremony
from scenes.table.flourishes import Flourish
from scenes.table.setting import Cue
from scenes.ui import theme


def _lying(board: EpicBoard, piles: tuple[str, ...], keys: set[str]) -> list[FRect]:
    return [card.rect for card in board.cards if card.place.pile in piles and card.place.name in keys]


def _won(board: EpicBoard) -> set[str]:
    return {card.key for party in board.view.seats for card in party.saga}


def _wounded(board: EpicBoard) -> set[str]:
    members = (member for party in board.view.seats for member in party.members)
    return {member.card.key for member in members if member.condition == Condition.WOUNDED}


def _win(before: EpicBoard, now: EpicBoard) -> Iterator[Flourish]:
    """The prize flares where it lay, and again as it lands in the saga."""
    prizes = _won(now) - _won(before)
    for rect in _lying(now, ("told",), prizes):
        yield replace(effects.burst(rect.center, 150, theme.GOLD), sound="win")
    for rect in _lying(now, ("saga",), prizes):
        yield replace(effects.burst(rect.center, 80, theme.GOLD, after=0.25), sound="win")


def _wound(before: EpicBoard, now: EpicBoard) -> Iterator[Flourish]:
    for rect in _lying(now, ("hero", "saga"), _wounded(now) - _wounded(before)):
        yield effects.hit(rect, after=0.6)


def _ending(before: EpicBoard, now: EpicBoard) -> Iterator[Flourish]:
    """Somebody always wins. It is a defeat only when a bot has beaten the people."""
    if outcome := now.view.outcome:
        people = {party.seat for party in now.view.seats} - set(now.seating.bots)
        lost = people and outcome.winners and people.isdisjoint(outcome.winners)
        yield ceremony(outcome.title, triumph=not lost)


CUES: Mapping[str, Cue] = {"ending": _ending, "win": _win, "wound": _wound}
