"""Pieces in motion: gliding from one view to the next, or picked up by mouse or keyboard."""

from collections.abc import Collection
from dataclasses import dataclass, field
from math import hypot
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.core.moves import Arg
from game.free.mat import CARD_HEIGHT, Landing, Mat, landing, on_table, riders
from game.free.pieces import Hidden, Piece
from game.free.view import FreeView
from scenes.cards.faces import inches_of
from scenes.cards.pieces import Laid, Place, card_at
from scenes.cards.sprites import LIFTED_TILT, Sprite
from scenes.free.piece_cache import PieceCache
from scenes.free.shapes import WINDOW, Camera, Shape, reach_of, shapes_of, side_of
from scenes.render import theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.render.theme import faded

_MOST_FLIGHTS = 24
_PACE, _STAGGER = 16, 0.04
_TAB, _TAB_WITHIN = (112, 30), 190


@dataclass
class _Flight:
    sprite: Sprite
    beneath: Piece | None
    """What lies in its place until it lands."""


class Motion:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._flights: dict[int, _Flight] = {}

    def finish(self) -> bool:
        """Land everything. Returns whether anything was in the air."""
        flying, self._flights = bool(self._flights), {}
        return flying

    def start(
        self, before: dict[int, Piece], after: dict[int, Piece], source: Shape | None, shaken: Collection[int]
    ) -> None:
        """`source` is where any new cards come from. The `shaken` pieces have been shuffled or rolled."""
        self._flights = {}
        if chosen.reduced_motion:
            return
        changed = [piece for id, piece in after.items() if before.get(id) != piece or id in shaken]
        for piece in sorted(changed, key=lambda piece: piece.level) if len(changed) <= _MOST_FLIGHTS else ():
            old = before.get(piece.id)
            if piece.fanned or (old and (old.fanned or old.count > piece.count)):
                continue
            goal = shapes_of(piece)[-1]
            if piece.id in shaken:
                start = goal._replace(y=goal.y - 70, turn=goal.turn - (340 if piece.kind else 60))
                self._launch(piece.id, start, goal, piece if piece.count else None)
            elif old and old.count == piece.count:
                start = shapes_of(old)[-1]
                start = start._replace(turn=goal.turn + (start.turn - goal.turn + 180) % 360 - 180)
                self._launch(piece.id, start, goal, None)
            else:
                start = source._replace(turn=goal.turn) if source else goal._replace(y=goal.y - 60)
                self._launch(piece.id, start, goal, old, len(self._flights) * _STAGGER)

    def resting(self, pieces: dict[int, Piece]) -> dict[int, Piece]:
        resting = dict(pieces)
        for id, flight in self._flights.items():
            if flight.beneath:
                resting[id] = flight.beneath
            else:
                del resting[id]
        return resting

    @property
    def busy(self) -> bool:
        return bool(self._flights)

    def update(self, seconds: float) -> bool:
        """Returns whether anything has landed."""
        flying = len(self._flights)
        for flight in self._flights.values():
            flight.sprite.update(seconds, flight.sprite.laid.rect, flight.sprite.laid.tilt, _PACE)
        self._flights = {id: flight for id, flight in self._flights.items() if flight.sprite.moving}
        return len(self._flights) < flying

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights.values():
            if flight.sprite.delay <= 0:
                flight.sprite.draw(canvas, flight.sprite.laid.rect.width, None)

    def _launch(self, id: int, start: Shape, goal: Shape, beneath: Piece | None, delay: float = 0) -> None:
        here, there = (card_at(self._camera.to_screen(s.x, s.y), goal.width * self._camera.zoom) for s in (start, goal))
        sprite = Sprite(Laid(Place("table", id), goal.side, there, tilt=-goal.turn), here, start.side, delay)
        sprite.tilt = -start.turn
        self._flights[id] = _Flight(sprite, beneath)


class Slot(NamedTuple):
    """A card in a hand."""

    seat: str
    number: int


def tab_of(pile: Piece, camera: Camera) -> FRect:
    """Where on the screen a card is dropped to go under this pile."""
    card = camera.on_screen(shapes_of(pile)[0].rect)
    return box(_TAB, "midtop", (card.centerx, card.bottom + 12)).clamp(WINDOW)


@dataclass
class Load:
    pieces: list[Piece]
    """As they looked when picked up, lowest first. A card taken from a pile or a hand is a piece with no id."""
    place: tuple[int, int] | None = None
    """The pile that one card was taken from, and its place there."""
    slot: Slot | None = None
    face_up: bool = False
    dragged: bool = False
    """Whether a held mouse button carries it. Otherwise it waits for a click or for Enter."""
    shift: Point = (0, 0)
    """How far it has been carried."""
    grip: Point | None = None
    """Where the pointer took hold, once it has."""
    seat: str | None = None
    """The hand that it is over."""
    riders: list[Piece] = field(default_factory=list)
    """The tokens that lie on it."""
    near: Piece | None = None
    """The pile whose tab for its bottom shows."""
    under: int | None = None
    """The pile that it would go under."""
    for_bottom: bool = False
    """Whether it goes under, and not onto, whichever pile it is put down on."""
    _picture: tuple[float, Surface, Point] | None = None

    @classmethod
    def from_pile(cls, pile: Piece, place: int) -> "Load":
        if pile.count < 2:
            return cls([pile])
        index = place - 1 if pile.fanned else -1
        shape = shapes_of(pile)[index]
        card = Piece(0, round(shape.x), round(shape.y), 0, pile.turn, 1, False, (pile.cards[index],))
        return cls([card], place=(pile.id, place))

    @classmethod
    def from_hand(cls, view: FreeView, slot: Slot, face_up: bool, at: Point) -> "Load":
        card = Piece(0, round(at[0]), round(at[1]), 0, 0, 1, False, (view.hand(slot.seat)[slot.number - 1],))
        return cls([card], slot=slot, face_up=face_up)

    @property
    def at(self) -> tuple[int, int]:
        top = self.pieces[-1]
        return on_table(top.x + self.shift[0], top.y + self.shift[1])

    @property
    def shape(self) -> Shape:
        """Its top card, where it is now."""
        return shapes_of(self.pieces[-1])[-1]._replace(x=self.at[0], y=self.at[1])

    @property
    def only_cards(self) -> bool:
        return all(piece.count for piece in self.pieces)

    def carry_to(self, x: float, y: float) -> None:
        self.shift = (x - self.pieces[-1].x, y - self.pieces[-1].y)

    def take_riders(self, view: FreeView) -> None:
        carriers, place = [view.pieces[piece.id] for piece in self.pieces if piece.count and piece.id], 0
        if self.place:
            pile, place = view.pieces[self.place[0]], self.place[1]
            carriers = [pile] if pile.fanned or not isinstance(pile.cards[-1], Hidden) else []
        lifted, self.riders = {piece.id for piece in self.pieces}, []
        if tokens := [piece for piece in view.pieces.values() if piece.kind and piece.id not in lifted]:
            piles = [piece for piece in view.pieces.values() if piece.count]
            self.riders = riders(tokens, piles, carriers, lambda pile: inches_of(side_of(pile.cards[-1])), place)

    def keep_hold(self, before: FreeView, view: FreeView) -> bool:
        """After somebody else's move. Returns whether what it holds is still there to be held."""
        self._picture = None
        if self.slot:
            held, now = before.hand(self.slot.seat), view.hand(self.slot.seat)
            return now[: len(held)] == held
        was = [before.pieces[id] for id in ([self.place[0]] if self.place else [it.id for it in self.pieces])]
        pieces = [view.pieces[it.id] for it in was if it.id in view.pieces]
        if [(it.x, it.y) for it in pieces] != [(it.x, it.y) for it in was]:
            return False
        if not self.place:
            self.pieces = pieces
        elif pieces != was:
            (pile,) = pieces
            if pile.fanned or was[0].fanned:
                return False
            top = Load.from_pile(pile, pile.count)
            self.pieces, self.place = top.pieces, top.place
        self.take_riders(view)
        return True

    def aim(self, view: FreeView, camera: Camera, pointer: Point | None) -> None:
        """Find the pile that it would go under: by the pointer on a tab or, with none, by where it lies."""
        self.near = self.under = None
        if self.seat or not self.only_cards:
            return
        (x, y), lifted = self.at, {piece.id for piece in self.pieces}
        piles = [
            piece
            for piece in view.pieces.values()
            if (piece.count > 1 or (piece.count and self.for_bottom)) and piece.id not in lifted
        ]
        near = min(piles, key=lambda pile: hypot(pile.x - x, pile.y - y), default=None)
        if near and hypot(near.x - x, near.y - y) <= _TAB_WITHIN:
            on_tab = pointer is not None and tab_of(near, camera).inflate(8, 12).collidepoint(pointer)
            square_on = landing(Mat(), [near], x, y).onto
            self.near, self.under = near, near.id if self.for_bottom or (on_tab and not square_on) else None

    def left_behind(self, pieces: dict[int, Piece]) -> dict[int, Piece]:
        lifted = {piece.id for piece in (*self.pieces, *self.riders)}
        left = {id: piece for id, piece in pieces.items() if id not in lifted}
        if self.place:
            pile = left[self.place[0]]
            index = self.place[1] - 1 if pile.fanned else len(pile.cards) - 1
            left[pile.id] = replace(pile, count=pile.count - 1, cards=pile.cards[:index] + pile.cards[index + 1 :])
        return left

    def as_carried(self, pieces: dict[int, Piece]) -> dict[int, Piece]:
        """The table as it looks at the moment of letting go."""
        across, down = map(round, self.shift)
        carried = (*self.pieces, *self.riders)
        moved = {piece.id: replace(piece, x=piece.x + across, y=piece.y + down) for piece in carried if piece.id}
        return self.left_behind(pieces) | moved

    def move(self) -> tuple[str, tuple[Arg, ...]]:
        """The verb and its details."""
        ids = [piece.id for piece in self.pieces]
        if self.under and self.slot:
            return "play-under", (*self.slot, self.under)
        if self.under:
            return ("bottom", (*self.place, self.under)) if self.place else ("stack-under", (self.under, *ids))
        if self.slot:
            side = "up" if self.face_up else "down"
            return ("pass", (*self.slot, self.seat)) if self.seat else ("play", (*self.slot, side, *self.at))
        if self.place:
            return ("take", (*self.place, self.seat)) if self.seat else ("draw", (*self.place, *self.at))
        return ("pick-up", (self.seat, *ids)) if self.seat else ("move", (*map(round, self.shift), *ids))

    def landing(self, view: FreeView) -> Landing | None:
        """Where it would snap or stack to, if it would."""
        if self.seat or self.under or self.pieces[1:] or not self.only_cards:
            return None
        others = [each for each in view.pieces.values() if each.count and each.id != self.pieces[0].id]
        found = landing(view.mat, others, *self.at, inches_of(shapes_of(self.pieces[0])[-1].side))
        return found if found.onto or found[:2] != self.at else None

    def draw(self, canvas: Canvas, camera: Camera, piece_cache: PieceCache, view: FreeView) -> None:
        if found := self.landing(view):
            card = box(shapes_of(self.pieces[0])[-1].size, "center", found[:2])
            rect = camera.on_screen(shapes_of(view.pieces[found.onto])[-1].rect if found.onto else card)
            with canvas.within(WINDOW):
                canvas.plate(rect.inflate(20, 20), faded(theme.MINT, 0.2), theme.MINT, width=3)
        if self._picture is None or self._picture[0] != camera.zoom * canvas.scale or piece_cache.wanted:
            self._picture = self._pictured(camera, piece_cache)
        _, picture, (x, y) = self._picture
        centre = camera.to_screen(x + self.shift[0], y + self.shift[1])
        canvas.put(picture, centre)
        if self.near:
            self._draw_tab(canvas, tab_of(self.near, camera))
        if self.slot and not (self.seat or self.under):
            words = "Face up (F turns it)" if self.face_up else "Face down (F turns it)"
            canvas.pill(words, (centre[0], centre[1] - CARD_HEIGHT * camera.zoom / 2 - 28))

    def _draw_tab(self, canvas: Canvas, rect: FRect) -> None:
        fill, ink = (theme.MINT, theme.INK) if self.under else (faded(theme.INK, 0.9), theme.MINT)
        canvas.plate(rect, fill, theme.MINT, radius=15, width=1.5)
        canvas.icon("bottom", (rect.left + 21, rect.centery), 20, ink)
        canvas.text("Bottom", theme.LABEL.sized(20).inked(ink), (rect.left + 37, rect.centery), "midleft")

    def _pictured(self, camera: Camera, piece_cache: PieceCache) -> tuple[float, Surface, Point]:
        """One picture of it all, or of as much as was in sight, so that a thousand cards drag as lightly as one."""
        density, reaches = piece_cache.zoom * piece_cache.scale, [reach_of(piece) for piece in self.pieces]
        sight = FRect(camera.to_table(WINDOW.topleft), (WINDOW.width / camera.zoom, WINDOW.height / camera.zoom))
        area = reaches[0].unionall([*reaches, *map(reach_of, self.riders)])
        area = area.clip(sight.move(-self.shift[0], -self.shift[1]).union(reaches[-1]))
        if area.width > 2 * sight.width or area.height > 2 * sight.height:
            area = area.clip(box((2 * sight.width, 2 * sight.height), "center", reaches[-1].center))
        picture = Surface((area.width * density + 1, area.height * density + 1), pygame.SRCALPHA)
        for piece in (*self.pieces, *self.riders):
            for part, x, y in piece_cache.of(piece):
                picture.blit(part, part.get_rect(center=((x - area.left) * density, (y - area.top) * density)))
        if len(self.pieces) == 1 and not self.pieces[0].fanned:
            picture = pygame.transform.rotozoom(picture, LIFTED_TILT, 1.08)
        return density, picture, area.center
