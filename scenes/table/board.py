"""Board: the cards, targets and choices that a skin lays out, and that the table scene then runs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game import Event, Move, Offer, View
from game.core.cards import FACE_DOWN, Card
from game.core.moves import Arg, Gesture
from game.core.seats import TABLE
from game.core.table_talk import LONGEST_LINE
from scenes.cards.faces import Back, Side
from scenes.cards.pieces import Laid, Place, Target
from scenes.maps.layout import Layout
from scenes.render import fonts, text, theme
from scenes.render.boxes import Point, square
from scenes.render.canvas import Canvas, pill_width
from scenes.render.theme import Style, faded
from scenes.table.animations import Actor
from scenes.table.buttons import Choice, Command, TextInput, moves_of
from scenes.widgets.controls import Look

V = TypeVar("V", bound=View)
_SPOT_LEADING = 1.08


class Seating(NamedTuple):
    """Who is at the table."""

    bots: Mapping[str, str]
    hands_off: Collection[str]
    """The seats that nobody at this screen moves for."""
    alone: bool
    """Whether one person plays, and every other seat is a bot's."""
    playing: bool = True
    """False in a replay."""
    offers: Callable[[], Sequence[Offer]] = tuple
    attempts: Callable[[], Sequence[Offer]] = tuple
    chronicle: Callable[[], Sequence[Event]] = tuple
    """Like `offers`, it gives what is for the eyes at this screen now."""
    hinted: Move | None = None
    peeked: str | None = None
    said: Sequence[Event] = ()
    """The lines that people have typed in this scene, oldest first."""
    acting: bool = False
    """Whether the table shows a beat that is being acted out, and not how things stand."""
    held: bool = False
    told: int = 0
    """While `acting`, how much of the public chronicle has been shown."""
    phones: Collection[str] = ()
    away: Collection[str] = ()
    """The seats whose phones are not connected."""

    def by_mouse(self, seat: str) -> bool:
        """Whether its player needs telling what to click or drag."""
        return seat not in self.hands_off and seat not in self.phones


@dataclass
class Board(Generic[V]):
    canvas: Canvas
    view: V
    zones: Layout
    news: Sequence[Event]
    dials: Mapping[str, int]
    """The state of each Toggle and Dial."""
    seating: Seating
    earlier: V | None = None
    """The view whose cards lie on the table until now, if any do."""
    fresh: Sequence[Event] = ()
    """What everybody has been told since then."""
    journeys: Mapping[Place, Place] | None = None
    """Where each of those cards has gone, for a skin whose places do not say."""
    opening: bool = False
    """Whether it is the first picture of a match in which nobody has moved."""
    gathered: set[Place] = field(default_factory=set)
    """The cards chosen so far for a move that takes several."""
    hand_over_at: FRect | None = None
    """Where the next sitter may begin their hold, on a table that lets them do so while it still acts out."""
    cards: list[Laid] = field(default_factory=list)
    piles: dict[str, FRect] = field(default_factory=dict)
    targets: list[Target] = field(default_factory=list)
    choices: list[tuple[Choice, FRect]] = field(default_factory=list)
    blanks: list[tuple[TextInput, FRect]] = field(default_factory=list)
    tokens: list[Callable[[Canvas], object]] = field(default_factory=list)
    """Drawn over the cards."""
    actors: dict[str, Actor] = field(default_factory=dict)
    faces: list[tuple[str, FRect]] = field(default_factory=list)
    """Each place where a character is shown, for an animation to find them."""
    words: list[str] = field(default_factory=list)
    """What there is to read, so that bots leave time for it."""

    @property
    def waiting_for(self) -> str | None:
        """The seat whose sitting is due, while everybody is still looking."""
        return self.view.sitting if self.view.viewer is None else None

    @property
    def peeked(self) -> str | None:
        """The seat that has just peeked, until the next move of the game."""
        return self.seating.peeked

    def move(self, verb: str, *args: Arg) -> Move:
        """A move by the seat to act."""
        return Move(self.view.to_act or TABLE, verb, args)

    def choice(
        self,
        label: str,
        verb: str,
        *args: Arg,
        look: Look = "plain",
        icon: str | None = None,
        tip: str = "",
        asks: str = "",
    ) -> Choice:
        return Choice(label, self.move(verb, *args), look, icon, tip, asks)

    def hand_over(self) -> Choice:
        """The button that begins the sitting which is due."""
        if (seat := str(self.view.sitting)) in self.seating.away:
            return Choice("Back to the curtain", Command("release", seat), icon="eye")
        return Choice(f"{self.view.name_of(str(self.view.sitting))}: hold to look", Command("curtain"), "main", "eye")

    def phone_of(self, seat: str, rect: FRect) -> None:
        """For the plate of a seat on a phone. While that is away, one click there gives it back to the curtain."""
        name = self.view.name_of(seat)
        if seat in self.seating.away:
            tip = f"{name}’s phone is away. Click to go back to the curtain."
            self.offer(Choice("Away" * (rect.width > 90), Command("release", seat), "chosen", "warning", tip), rect)
        elif seat in self.seating.phones:
            size = min(26, rect.height - 4)
            self.canvas.dot(centre := (rect.right - 20, rect.centery), size * 0.62, theme.PANEL)
            self.canvas.icon("phone", centre, size, theme.MINT)
            self.offer(Choice("", Command("phones", seat), "bare", tip=f"{name} plays on a phone."), rect)

    def allows(self, choice: Choice) -> bool:
        """Whether it is for somebody at this screen to choose."""
        if moves := moves_of(choice.means):
            return moves[0].seat not in self.seating.hands_off
        match choice.means:
            case Command("curtain"):
                return self.view.sitting not in (*self.seating.hands_off, *self.seating.phones)
            case Command("peek", seat) if seat in self.seating.phones:
                return False
            case Command("hide") if self.seating.alone:
                return self.view.viewer != self.view.sitting
            case Command(name):
                return self.seating.playing or name == "explain"
        return True

    def offer(self, choice: Choice, rect: FRect, interrupting: bool = False) -> None:
        if self.allows(choice) and (interrupting or not (self.waiting_for and moves_of(choice.means))):
            self.choices.append((choice, rect))

    def line_to_say(self, hint: str = "") -> TextInput | None:
        """A place to add to the chronicle, if there is anybody whose line it would be."""
        speaker, hint = self._speaker(), hint or "Tell it in your own words, if you like"
        hint = "Say more, if you like" if self.seating.said else hint
        return TextInput(Move(speaker, "say"), "", hint, LONGEST_LINE) if speaker else None

    def _speaker(self) -> str | None:
        if not self.seating.playing or self.view.to_act is None:
            return None
        people = [each.seat for each in self.view.seats if each.seat not in self.seating.hands_off]
        if self.view.to_act not in self.seating.hands_off:
            return self.view.to_act
        return people[0] if len(people) == 1 else None

    def tip(self, rect: FRect, words: str) -> None:
        self.offer(Choice("", Command("explain"), "bare", tip=words), rect)

    def target(self, rect: FRect, gesture: Callable[[Place], Gesture]) -> None:
        if not self.waiting_for:
            self.targets.append(Target(rect, gesture))

    def landscape(self, zones: Layout) -> None:
        if zones.backdrop:
            self.canvas.backdrop(zones.backdrop)
        else:
            self.canvas.wash(theme.PANEL)

    def spot(self, rect: FRect, words: str = "", big: str = "", live: bool = True) -> None:
        """An empty place for a card. A `live` one is waiting for it now."""
        live &= not self.waiting_for and self.view.to_act not in self.seating.hands_off
        colour = theme.MINT if live else faded(theme.MUTED, 0.45)
        fill, rim = ("#173a40", 3) if colour == theme.MINT else (theme.INK, 1)
        self.canvas.plate(rect, faded(fill, 0.7), colour, 9, width=rim)
        lines, above = words.split("\n") if words else [], 44 * bool(big)

        def fits(style: Style) -> bool:
            narrow = all(fonts.width_of(line, style) <= rect.width - 10 for line in lines)
            return narrow and above + len(lines) * style.size * _SPOT_LEADING <= rect.height - 16

        style = text.largest(theme.SMALL.inked(colour[:7]), fits)
        y = rect.centery - (len(lines) * style.size * _SPOT_LEADING + above) / 2 - 3
        self.canvas.text(big, theme.LABEL.sized(42).inked(colour[:7]), (rect.centerx, y - 6), "midtop", rect.width - 8)
        for index, line in enumerate(lines):
            at = (rect.centerx, y + above + style.size * _SPOT_LEADING * index)
            self.canvas.text(line, style, at, "midtop", rect.width - 6, most=style.size)

    def pile(self, name: str, rect: FRect, count: int, design: str, movable: bool = False) -> None:
        """A face-down stack that shows its depth and count, and never a face."""
        self.stack(name, rect, count)
        for slot in range(max(0, count - 1 - movable), count):
            self.cards.append(Laid(Place(name, slot + 1), Back(design), rect, movable and slot == count - 1))
        self.count(rect, count)

    def stack(self, name: str, rect: FRect, count: int) -> None:
        """The edges of a pile's cards, or its empty place."""
        self.piles[name] = rect
        if not count:
            self.spot(rect, live=False)
        for depth in range(min(5, (count + 2) // 4), 0, -1):
            self.canvas.plate(rect.move(1.6 * depth, 2 * depth), "#cbb994", faded(theme.INK, 0.8), radius=5, width=1)

    def count(self, rect: FRect, count: int) -> None:
        radius = 19 if rect.width > 56 else 15 if rect.width > 46 else 13
        centre = (rect.right - 3, rect.top + 5)

        def draw_count(canvas: Canvas) -> None:
            canvas.dot(centre, radius, theme.GOLD if count else theme.MUTED, theme.INK)
            canvas.text(
                str(count), theme.LABEL.sized(radius * (1.3 if count < 100 else 1)).inked(theme.INK), centre, "center"
            )

        self.tokens.append(draw_count)

    def marker(self, name: str, rect: FRect) -> None:
        self.tokens.append(lambda canvas: canvas.drawing(f"markers/{name}", rect))

    def tick(self, centre: Point) -> None:
        self.marker("tick", square(centre, 52))

    def seat_plate(self, rect: FRect, acting: bool) -> None:
        if acting:
            self.canvas.glow(rect, faded(theme.GOLD, 0.3), 12)
            self.canvas.plate(rect, "#3a2c47", theme.GOLD, width=2.5)
        else:
            self.canvas.plate(rect, faded(theme.PANEL, 0.9), faded(theme.BRASS, 0.35))

    def caption(self, words: str, under: FRect, fill: str = faded(theme.INK, 0.9), ink: str = theme.PARCHMENT) -> None:
        x = max(under.centerx, pill_width(words) / 2 + 4)
        self.tokens.append(lambda canvas: canvas.pill(words, (x, under.bottom + 18), fill, ink))


def side_of(card: Card, design: str, number: int | None = None) -> Side:
    return Back(design, number) if card == FACE_DOWN else card
