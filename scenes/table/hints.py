"""Hints: what a sensible player would do, and where on the table that move is made."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from game import Move
from game.core.bots import Advice
from game.core.cards import FACE_DOWN, Card
from game.core.decktet import DecktetCard
from game.core.moves import Gesture
from game.core.seats import TABLE
from game.session import Session
from scenes.cards.faces import Back, Token
from scenes.cards.pieces import Laid, Target
from scenes.cards.sprites import Sprites
from scenes.render import theme
from scenes.render.boxes import square
from scenes.render.canvas import Canvas, Written
from scenes.table.board import Board
from scenes.table.buttons import moves_of
from scenes.table.curtain import Curtains
from scenes.widgets.controls import Button
from scenes.widgets.focus import FocusTarget
from scenes.widgets.placing import Clutter, draw_ring, ink_of, named_in

_RISE = 0.22
"""How far a card grows upwards, in its heights, when the keyboard goes to it."""
Handle = Button | Laid | tuple[Laid, Target]


def places_of(move: Move, buttons: Sequence[Button], cards: Sequence[Laid], targets: Sequence[Target]) -> list[FRect]:
    """A button, or a card and where it goes. Nothing, if the move is behind a tray or a dial."""
    begun = next((button for button in buttons if moves_of(button.means)[:1] == (move,)), None)
    handle = handle_for((move,), buttons, cards, targets) or begun
    return [] if handle is None else [each.rect for each in handle] if isinstance(handle, tuple) else [handle.rect]


def handle_for(
    moves: Gesture, buttons: Sequence[Button], cards: Sequence[Laid], targets: Sequence[Target]
) -> Handle | None:
    """The button, the card to click, or the card and its target, that makes the most of `moves` from their start."""
    ways: list[tuple[Gesture, Handle]] = [
        *((moves_of(button.means), button) for button in buttons),
        *((card.click, card) for card in cards),
        *((target.gesture(card.place), (card, target)) for card in cards if card.movable for target in targets),
        *(((it.move,), card) for card in cards if card.click for it in card.offers),
        *(((it.move,), (card, to)) for card in cards for to in targets for it in to.offers_from(card.place)),
    ]
    fitting = [(gesture, handle) for gesture, handle in ways if gesture and gesture == moves[: len(gesture)]]
    return min(fitting, key=lambda way: (-len(way[0]), _effort(way[1])))[1] if fitting else None


def _effort(handle: Handle) -> float:
    """A short drag is easier to follow than a long one, and any is plainer than a button with no label."""
    if isinstance(handle, tuple):
        return math.dist(handle[0].rect.center, handle[1].rect.center)
    return math.inf if isinstance(handle, Button) and not handle.label else 0


def card_stops(sprites: Sprites, targets: Sequence[Target], pick: Callable[[Laid], object]) -> list[FocusTarget]:
    """The cards that mean something now, and then the other faces, which can be looked at."""
    stops = []
    for card in (sprite.laid for sprite in sprites.lying.values()):
        useful = card.movable and (card.click or card.gathers or any(target.gesture(card.place) for target in targets))
        if useful or not isinstance(card.side, Back | Token):
            stops.append(
                FocusTarget(card.place, card.rect, partial(pick, card) if useful else None, sprites.grip(card))
            )
    return stops


def lettering_over_cards(canvas: Canvas, board: Board[Any]) -> list[Written]:
    """The table draws these with every frame, so they are not yet on the `canvas`."""
    unseen = Canvas(canvas.size)
    for draw_token in board.tokens:
        draw_token(unseen)
    return unseen.written


def clutter_round(
    sentence: str, places: Sequence[FRect], canvas: Canvas, board: Board[Any], buttons: Sequence[Button]
) -> Clutter:
    """For a `sentence` about some `places`. It speaks as well of every card, button and label that it names."""
    lettering = [*canvas.written, *lettering_over_cards(canvas, board)]
    labels = [(each.words, each.rect) for each in lettering] + [(each.label, each.rect) for each in buttons]
    labels += [(it.side.name, it.rect) for it in board.cards if isinstance(it.side, Card | DecktetCard)]
    things = [each.rect for each in board.cards] + [each.rect for each in buttons] + [rect for _, rect in board.blanks]
    raised = [
        card.rect.move(0, -_RISE * card.rect.height) for card in board.cards if card.offers and card.rect in places
    ]
    return Clutter([*places, *raised], named_in(sentence, labels), things, ink_of(lettering))


def draw_pointer(canvas: Canvas, places: Sequence[FRect], words: Sequence[FRect]) -> None:
    """A ring round each place, and dots from a card to where it goes. They cover none of the `words`."""
    for rect in places:
        draw_ring(canvas, rect, theme.GOLD, theme.INK, words)
    if len(places) == 2:
        start, end = Vector2(places[0].center), Vector2(places[1].center)
        steps = max(1, round(start.distance_to(end) / 20))
        for step in range(steps):
            dot = start.lerp(end, step / steps)
            near = square((dot.x, dot.y), 18)
            if near.inflate(10, 10).collidelist(places) < 0 and near.collidelist(words) < 0:
                canvas.dot((dot.x, dot.y), 4 + 4 * step / steps, theme.GOLD, theme.INK)


class Hints:
    def __init__(self, session: Session, privacy: Curtains) -> None:
        self._session, self._privacy = session, privacy
        self._asked: tuple[int, str | None] | None = None
        """When the hint was asked for, and whose eyes it is for."""
        self._advice: Advice | None = None

    def ask(self) -> None:
        session, privacy = self._session, self._privacy
        to_act = session.to_act or TABLE
        hand = next((each.hand for each in session.view(None).seats if each.seat == to_act), ())
        in_the_open = any(hand) and FACE_DOWN not in hand
        may_peek = not in_the_open and session.refusal((Move(to_act, "peek"),)) is None and len(session.moves()) > 1
        if privacy.viewer != to_act and (session.sitting or (may_peek and not session.alone)):
            privacy.draw_curtain(to_act, to_play=True, then=lambda: self._give(to_act))
        else:
            self._give(privacy.viewer)

    def forget(self) -> None:
        self._asked = None

    def advice(self) -> Advice | None:
        session, viewer = self._session, self._privacy.viewer
        if self._asked != (session.changes, viewer):
            return None
        self._advice = self._advice or session.hint(session.alone or viewer)
        return self._advice

    def _give(self, viewer: str | None) -> None:
        self._asked, self._advice = (self._session.changes, viewer), None
