"""Catalogue of the story, names for its characters and players, and the words of their hints."""

from collections.abc import Iterable

from game.colossus.steps import GUIDE, MESSAGES
from game.colossus.view import QuestView
from game.core.errors import Messages
from game.story.beats import Beat, of_kind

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


def boast(beats: Iterable[QuestBeat], seat: str) -> str:
    """The words of this seat's latest hint, without their full stop."""
    said = [beat.facts["saying"] for beat in of_kind(beats, "hint") if beat.facts["seat"] == seat]
    return MESSAGES.words(f"saying.{said[-1]}").rstrip(".") if said else ""
