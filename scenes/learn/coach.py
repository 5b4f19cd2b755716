"""The coach: the note and where it hides least, and what it points at on the table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from game.core.cards import Card
from game.core.decktet import DecktetCard
from scenes.cards.pieces import Laid
from scenes.learn.course import LEARNER, Course
from scenes.maps import layout
from scenes.render import text, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.theme import Style, faded
from scenes.table.board import Board
from scenes.table.buttons import Command, moves_of
from scenes.table.hints import draw_pointer, handle_for
from scenes.widgets.controls import Button
from scenes.widgets.placing import Clutter

_WORDS = theme.BODY.sized(23)
_TASK = theme.LABEL.sized(21).inked(theme.GOLD)
_WIDTHS = (380, 470, 620, 800)
_TALLEST_WORDS = 230
_INSET, _HEAD, _FOOT = 20, 54, 68
_CAPTION = 80
"""The depth of what is written under cards."""


class Note:
    def __init__(self, title: str, words: str, number: int, count: int) -> None:
        self.title, self.words, self.number, self.count = title, words, number, count
        self.frame = FRect()

    @property
    def foot(self) -> FRect:
        """The room for what to do next: a line of words, or buttons."""
        return box((self.frame.width - 2 * _INSET, 46), "midbottom", (self.frame.centerx, self.frame.bottom - 18))

    @property
    def corner(self) -> FRect:
        return box((36, 36), "topright", (self.frame.right - 12, self.frame.top + 12))

    def settle(self, clutter: Clutter) -> None:
        """Stay put unless it would hide a subject."""
        if self.frame.size not in self._sizes() or self.frame.collidelist([*clutter.subjects, *clutter.named]) >= 0:
            self.frame = clutter.place_for(*self._sizes())

    def draw(self, canvas: Canvas, task: str) -> None:
        frame, width = self.frame, self.frame.width - 2 * _INSET
        x, y = frame.left + _INSET, frame.top + 30
        canvas.glow(frame.move(0, 6), faded("#000000", 0.6))
        canvas.plate(frame, "#15303a", theme.MINT, width=2.5)
        canvas.icon("cap", (x + 14, y), 28, theme.MINT)
        count = canvas.text(f"{self.number} of {self.count}", theme.SMALL, (self.corner.left - 10, y), "midright")
        canvas.text(self.title, theme.HEADING.inked(theme.MINT), (x + 38, y), "midleft", count.left - x - 46)
        track = FRect(x, frame.top + _HEAD - 4, width - 42, 3)
        canvas.rule(track, faded(theme.MINT, 0.2))
        canvas.rule(FRect(track.topleft, (track.width * self.number / self.count, 3)), theme.MINT)
        canvas.paragraph(self.words, self._style(width), (x, frame.top + _HEAD + 4), width)
        canvas.fit(task, _TASK, self.foot.inflate(0, 6), edge="middle")

    def _style(self, width: float) -> Style:
        return text.shrunk(self.words, _WORDS, width, _TALLEST_WORDS, smallest=_WORDS.size)

    def _sizes(self) -> list[tuple[float, float]]:
        inner = (width - 2 * _INSET for width in _WIDTHS)
        heights = (round(text.height_of(self.words, self._style(width), width)) for width in inner)
        return [(width, _HEAD + height + 12 + _FOOT) for width, height in zip(_WIDTHS, heights, strict=True)]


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

    def draw(self, canvas: Canvas, words: Sequence[FRect]) -> None:
        for places in [self.places] if self.carried else [[rect] for rect in self.places]:
            draw_pointer(canvas, places, words)


def pressing(button: Button) -> Task:
    return Task(f"Press “{button.label}”." if button.label else "Click inside the ring.", [button.rect])


def task_for(course: Course, buttons: Sequence[Button], board: Board[Any], by_keys: bool) -> Task:
    step, commands = course.step, {each.means.name: each for each in buttons if isinstance(each.means, Command)}
    if step.curtain and not course.sitting:
        peek = [each.rect for each in buttons if each.means == Command("peek", LEARNER)]
        return Task("Hold down 1." if by_keys else "Hold down the ringed button.", peek) if peek else Task()
    if step.curtain:
        return pressing(commands["curtain"]) if "curtain" in commands else Task()
    if step.their_choice and course.wanted:
        firsts = [way[:1] for way in step.ways]
        return Task("Press whichever you like.", [each.rect for each in buttons if moves_of(each.means)[:1] in firsts])
    match handle_for(course.wanted, buttons, board.cards, board.targets):
        case Button() as button:
            return pressing(button)
        case Laid() as card:
            return Task(f"{'Choose' if by_keys else 'Click'} {_name(card)}.", [card.rect])
        case (card, target):
            how = "Enter lifts {}. Enter again lays it." if by_keys else "Drag {} to the ringed place."
            return Task(how.format(_name(card)), [card.rect, target.rect], carried=True)
    return pressing(commands["hide"]) if "hide" in commands and (course.wanted or course.cue) else Task()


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
