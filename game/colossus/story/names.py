"""Catalogue of the story, and names for its characters and players."""

from collections.abc import Iterable

from game.colossus.steps import GUIDE
from game.colossus.view import QuestView
from game.core.errors import Messages
from game.story.beats import Beat

STORY = Messages("colossus-story")
words = STORY.words
QuestBeat = Beat[QuestView]


def hero(view: QuestView, seat: str | None) -> str:
    who = view.seat(seat).character if seat else None
    return who.name if who else words("spirit")


def player(view: QuestView, seat: str) -> str:
    name = view.name_of(seat)
    return words("guide") if (seat, name) == (GUIDE, "Guide") else name


def heroes(view: QuestView, seats: Iterable[str]) -> list[str]:
    return [hero(view, seat) for seat in dict.fromkeys(seats)]


def byline(view: QuestView, seat: str) -> str:
    name = view.name_of(seat)
    if seat == GUIDE:
        return words("by.guide" if name == "Guide" else "by.guide.named", name=name)
    return name if hero(view, seat) == name else words("by.player", name=name, hero=hero(view, seat))
