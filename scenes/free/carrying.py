"""What has been picked up, by mouse or by keyboard, and the move that putting it down makes."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.core.moves import Arg
from game.free.mat import CARD_HEIGHT, CARD_WIDTH, Landing, landing, on_table
from game.free.view import FreeView, Piece
from scenes.free.camera import WINDOW, Camera
from scenes.free.shapes import Shape, reach_of, shapes_of
from scenes.free.stamps import Stamps
from scenes.table.sprite import LIFTED_TILT
from scenes.ui import theme
from scenes.ui.boxes import Point, box
from scenes.ui.canvas import Canvas
from scenes.ui.theme import faded


class Slot(NamedTuple):
    """A card in a hand."""

    seat: str
    number: int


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

    def left_behind(self, pieces: dict[int, Piece]) -> dict[int, Piece]:
        lifted = {piece.id for piece in self.pieces}
        left = {id: piece for id, piece in pieces.items() if id not in lifted}
        if self.place:
            pile = left[self.place[0]]
            index = self.place[1] - 1 if pile.fanned else len(pile.cards) - 1
            left[pile.id] = replace(pile, count=pile.count - 1, cards=pile.cards[:index] + pile.cards[index + 1 :])
        return left

    def as_carried(self, pieces: dict[int, Piece]) -> dict[int, Piece]:
        """The table as it looks at the moment of letting go."""
        across, down = map(round, self.shift)
        moved = {piece.id: replace(piece, x=piece.x + across, y=piece.y + down) for piece in self.pieces if piece.id}
        return self.left_behind(pieces) | moved

    def move(self) -> tuple[str, tuple[Arg, ...]]:
        """The verb and its details."""
        ids = [piece.id for piece in self.pieces]
        if self.slot:
            side = "up" if self.face_up else "down"
            return ("pass", (*self.slot, self.seat)) if self.seat else ("play", (*self.slot, side, *self.at))
        if self.place:
            return ("take", (*self.place, self.seat)) if self.seat else ("draw", (*self.place, *self.at))
        return ("pick-up", (self.seat, *ids)) if self.seat else ("move", (*map(round, self.shift), *ids))

    def landing(self, view: FreeView) -> Landing | None:
        """Where it would snap or stack to, if it would."""
        if self.seat or self.pieces[1:] or not self.only_cards:
            return None
        mine = self.pieces[0].id
        found = landing(view.mat, [each for each in view.pieces.values() if each.count and each.id != mine], *self.at)
        return found if found.onto or found[:2] != self.at else None

    def draw(self, canvas: Canvas, camera: Camera, stamps: Stamps, view: FreeView) -> None:
        if found := self.landing(view):
            card = box((CARD_WIDTH, CARD_HEIGHT), "center", found[:2])
            rect = camera.on_screen(shapes_of(view.pieces[found.onto])[-1].rect if found.onto else card)
            with canvas.within(WINDOW):
                canvas.plate(rect.inflate(20, 20), faded(theme.MINT, 0.2), theme.MINT, width=3)
        if self._picture is None or self._picture[0] != camera.zoom * canvas.scale or stamps.wanted:
            self._picture = self._pictured(camera, stamps)
        _, picture, (x, y) = self._picture
        centre = camera.to_screen(x + self.shift[0], y + self.shift[1])
        canvas.put(picture, centre)
        if self.slot and not self.seat:
            words = "Face up (F turns it)" if self.face_up else "Face down (F turns it)"
            canvas.pill(words, (centre[0], centre[1] + CARD_HEIGHT * camera.zoom / 2 + 24))

    def _pictured(self, camera: Camera, stamps: Stamps) -> tuple[float, Surface, Point]:
        """One picture of it all, or of as much as was in sight, so that a thousand cards drag as lightly as one."""
        density, reaches = stamps.zoom * stamps.scale, [reach_of(piece) for piece in self.pieces]
        sight = FRect(camera.to_table(WINDOW.topleft), (WINDOW.width / camera.zoom, WINDOW.height / camera.zoom))
        area = reaches[0].unionall(reaches).clip(sight.move(-self.shift[0], -self.shift[1]).union(reaches[-1]))
        if area.width > 2 * sight.width or area.height > 2 * sight.height:
            area = area.clip(box((2 * sight.width, 2 * sight.height), "center", reaches[-1].center))
        picture = Surface((area.width * density + 1, area.height * density + 1), pygame.SRCALPHA)
        for piece in self.pieces:
            for stamp, x, y in stamps.of(piece):
                picture.blit(stamp, stamp.get_rect(center=((x - area.left) * density, (y - area.top) * density)))
        if len(self.pieces) == 1 and not self.pieces[0].fanned:
            picture = pygame.transform.rotozoom(picture, LIFTED_TILT, 1.08)
        return density, picture, area.center
