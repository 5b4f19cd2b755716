"""What the coach points at on the table, and the few words that say what to do there."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from game.core.cards import Card
from game.core.decktet import DecktetCard
from scenes.learn.course import Course
from scenes.table import layout
from scenes.table.board import Board
from scenes.table.choices import Errand
from scenes.table.pieces import Laid
from scenes.table.pointing import draw_pointer, handle_for
from scenes.ui.canvas import Canvas, Written
from scenes.ui.controls import Button

_CAPTION = 80
"""The depth of what is written under cards."""


class Task(NamedTuple):
    words: str = ""
    places: Sequence[FRect] = ()
    """A button or a card to click, or buttons to choose among; or a card, and where it is `carried`."""
    carried: bool = False

    @property
    def trail(self) -> list[FRect]:
        """Along the dots, from the card to its place."""
        if not self.carried:
            return []
        start, end = (Vector2(rect.center) for rect in self.places)
        return [FRect(start.lerp(end, share / 24), (4, 4)) for share in range(24)]

    def draw(self, canvas: Canvas) -> None:
        for places in [self.places] if self.carried else [[rect] for rect in self.places]:
            draw_pointer(canvas, places)


def pressing(button: Button) -> Task:
    return Task(f"Press “{button.label}”." if button.label else "Click inside the ring.", [button.rect])


def task_for(course: Course, buttons: Sequence[Button], board: Board[Any], by_keys: bool) -> Task:
    step, errands = course.step, {each.means.name: each for each in buttons if isinstance(each.means, Errand)}
    if step.curtain:
        return pressing(errands["curtain"]) if "curtain" in errands else Task()
    if step.their_choice and course.wanted:
        firsts = [way[0] for way in step.ways]
        return Task("Press whichever you like.", [each.rect for each in buttons if each.means in firsts])
    match handle_for(course.wanted, buttons, board.cards, board.targets):
        case Button() as button:
            return pressing(button)
        case Laid() as card:
            return Task(f"{'Choose' if by_keys else 'Click'} {_name(card)}.", [card.rect])
        case (card, target):
            how = "Enter lifts {}. Enter again lays it." if by_keys else "Drag {} to the ringed place."
            return Task(how.format(_name(card)), [card.rect, target.rect], carried=True)
    return pressing(errands["hide"]) if "hide" in errands and (course.wanted or course.cue) else Task()


def _name(card: Laid) -> str:
    return card.side.name if isinstance(card.side, Card | DecktetCard) else "the ringed card"


def outline_of(subject: str, board: Board[Any]) -> FRect | None:
    """Where something that a step says to `look` at is, if it is on the table just now."""
    if subject.startswith("under "):
        above = outline_of(subject.removeprefix("under "), board)
        return above and FRect(above.bottomleft, (above.width, _CAPTION))
    pile, _, seat = subject.partition(" ")
    cards = [card.rect for card in board.cards if card.place.pile == pile and seat in ("", card.place.seat)]
    if cards:
        return cards[0].unionall(cards)
    in_map, _, zone = subject.rpartition("/")
    return (layout.shipped(in_map) if in_map else board.zones).zones.get(zone)


def lettering_over_cards(canvas: Canvas, board: Board[Any]) -> list[Written]:
    """The table draws these with every frame, so they are not yet on the `canvas`."""
    unseen = Canvas(canvas.size)
    for draw_token in board.tokens:
        draw_token(unseen)
    return unseen.written
