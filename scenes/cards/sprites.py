"""Card sprites. A game says only where each card lies; the gliding, turning and flipping follow from that."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.core.cards import Card
from game.core.own_cards import OwnCard
from scenes.cards import faces
from scenes.cards.faces import Back, Side, Token
from scenes.cards.pieces import CARD_SHAPE, Laid, Place, card_at
from scenes.render import art, pacing, sound, theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas, Memo
from scenes.render.preferences import chosen
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import faded
from scenes.widgets import bubbles

_FLIP_SECONDS = 0.24
AGES = 60.0
"""Seconds enough for anything to arrive."""
LIFTED_TILT = 6
_TOO_FINE_TO_SMOOTH = 300
"""A turning card that is wider than this, in pixels, shows no steps at its edges."""
_DEAL_SECONDS, _MAKING_WAY_SECONDS = 0.07, 0.3
_RAISED, _ENLARGED, _TO_READ = 1.2, 150, 250
_NOISES: tuple[sound.Name, ...] = ("deal", "flip", "slide", "chip")
_TRAVEL, _GLIDE, _FOLLOW = 6, 16, 45
"""How briskly a card closes on its goal: the gap shrinks by e to this power each second."""


class _Painted(NamedTuple):
    side: Side
    width: float
    scale: float
    covered: bool
    picture: Surface


class Sprite:
    def __init__(self, laid: Laid, start: FRect, side: Side, delay: float = 0) -> None:
        self.laid = laid
        self.centre = Vector2(start.center)
        self.width = start.width
        self.tilt = laid.tilt
        self.side = side
        self.delay = delay
        self.edge_on = 0.0
        """From 0, lying flat, to 1, half-way through a flip."""
        self.moving = False
        self._memo = Memo()
        self._painted: _Painted | None = None

    def update(self, seconds: float, goal: FRect, tilt: float, pace: float) -> None:
        at_rest = not self.moving and self.delay <= 0 and self.side == self.laid.side
        if at_rest and (self.width, self.tilt, *self.centre) == (goal.width, tilt, *goal.center):
            return
        seconds = AGES if chosen.reduced_motion else seconds
        self.delay -= seconds
        self.moving = True
        if self.delay > 0:
            return
        self._flip(seconds)
        share = 1 - math.exp(-pace * seconds)
        self.centre += (Vector2(goal.center) - self.centre) * share
        self.width, self.tilt = _toward(self.width, goal.width, share), _toward(self.tilt, tilt, share)
        gap = self.centre.distance_to(goal.center) + abs(goal.width - self.width) + abs(tilt - self.tilt)
        if gap < 1.5:
            self.centre, self.width, self.tilt = Vector2(goal.center), goal.width, tilt
            self.moving = self.edge_on > 0

    def _flip(self, seconds: float) -> None:
        turned = seconds * 2 / _FLIP_SECONDS
        if isinstance(self.side, Back) and isinstance(self.laid.side, Back):
            self.side = self.laid.side
        if self.side == self.laid.side:
            self.edge_on = max(0, self.edge_on - turned)
        elif (edge_on := self.edge_on + turned) < 1:
            self.edge_on = edge_on
        else:
            self.side, self.edge_on = self.laid.side, max(0, 2 - edge_on)

    def picture(self, width: float, scale: float) -> Surface:
        return _shadowed(self.side, round(width * scale), self.laid.covered or width >= faces.DETAILED_FROM)

    def _to_show(self, width: float, scale: float) -> _Painted:
        """Painted for the size at which it will rest. While a frame has no time for that, the last one is scaled."""
        last = self._painted
        same = last and (last.side, last.scale, last.covered) == (self.side, scale, self.laid.covered)
        if last and same and (last.width == width or not pacing.in_time()):
            return last
        self._painted = _Painted(self.side, width, scale, self.laid.covered, self.picture(width, scale))
        return self._painted

    def _posed(self, picture: Surface, zoom: float) -> Surface:
        size = (max(1, picture.width * zoom * (1 - self.edge_on)), picture.height * zoom)
        if abs(self.tilt) <= 0.1:
            return picture if size == picture.size else pygame.transform.smoothscale(picture, size)
        if size == picture.size and self.tilt in (self.laid.tilt, LIFTED_TILT):
            return _tilted(picture, self.tilt)
        if size[0] > _TOO_FINE_TO_SMOOTH:
            return pygame.transform.rotate(pygame.transform.scale(picture, size), self.tilt)
        if self.edge_on:
            picture, zoom = pygame.transform.smoothscale(picture, size), 1
        return pygame.transform.rotozoom(picture, self.tilt, zoom)

    def draw(self, canvas: Canvas, goal_width: float, glow: str | None) -> None:
        painted = self._to_show(goal_width, canvas.scale)
        look = (*self.centre, self.width, self.tilt, self.edge_on, self.laid.tag, chosen.high_contrast)
        self._memo.draw(canvas, (painted, glow, look), lambda: self._draw(canvas, painted, glow))

    def _draw(self, canvas: Canvas, painted: _Painted, glow: str | None) -> None:
        rect = card_at((self.centre.x, self.centre.y), self.width, _shape(self.side))
        if glow:
            canvas.glow(rect.inflate(8, 8), faded(glow, 0.9), 14)
        canvas.put(self._posed(painted.picture, self.width / painted.width), rect.center)
        if self.laid.tag:
            canvas.dot((rect.right - 10, rect.top + 12), 16, theme.INK, theme.GOLD)
            canvas.text(self.laid.tag, theme.LABEL.sized(22), (rect.right - 10, rect.top + 12), "center")


def _toward(now: float, goal: float, share: float) -> float:
    return goal if abs(goal - now) * (1 - share) < 0.5 else now + (goal - now) * share


@cached_surface
def _tilted(picture: Surface, tilt: float) -> Surface:
    return pygame.transform.rotozoom(picture, tilt, 1)


@cached_surface
def _shadowed(side: Side, width: int, detailed: bool) -> Surface:
    face, blur = faces.picture_of(side, width, detailed), max(3, width // 12)
    if isinstance(side, Token):
        return face
    picture = Surface((face.width + 4 * blur, face.height + 4 * blur), pygame.SRCALPHA)
    picture.blit(art.glow(face.get_size(), blur, faded("#000000", 0.55)), (blur, blur * 1.5))
    picture.blit(face, (2 * blur, 2 * blur))
    return picture


class Sprites:
    def __init__(self) -> None:
        self.lying: dict[Place, Sprite] = {}
        self.hovered: Place | None = None
        self.lifted: Place | None = None
        self.carried_to: Point | None = None
        self._leaving: list[tuple[Sprite, FRect]] = []
        self._vacated: list[Sprite] = []
        self._cut = True
        self._waiting = False

    def wait(self) -> None:
        """Stand still until the table is next laid, so that a card which has been dropped does not start for home."""
        self._waiting = True

    def cut(self) -> None:
        """Forget every card, so that nothing is seen to travel between one viewer's table and the next."""
        self.lying, self._leaving, self._vacated, self._cut = {}, [], [], True
        self.hovered = self.lifted = self.carried_to = None

    def deal(self) -> None:
        """Let the cards of the next table set out from their piles, though it is the first."""
        self._cut = False

    def vacate(self, place: Place) -> None:
        """The card that lies here has gone, even if the table is next laid with another in its place."""
        if sprite := self.lying.pop(place, None):
            self._vacated.append(sprite)

    def send(self, journeys: Mapping[Place, Place]) -> None:
        """Say where each card is going before the table is next laid. One that is not named leaves the table."""
        going = {journeys[place]: sprite for place, sprite in self.lying.items() if place in journeys}
        for place, sprite in going.items():
            sprite.laid = replace(sprite.laid, goes_to=place.pile if place.pile != sprite.laid.place.pile else None)
        self.lying = going

    @property
    def at_rest(self) -> bool:
        return not self._leaving and not any(sprite.moving for sprite in self.lying.values())

    def finish(self) -> None:
        self.update(AGES)

    def lay(self, cards: Sequence[Laid], piles: Mapping[str, FRect]) -> sound.Name | None:
        """Take the table as it is now, and return the sound of that change.

        A new card sets out from one that has gone, or else from its pile.
        """
        self._waiting, places = False, {card.place for card in cards}
        gone = self._vacated + [sprite for place, sprite in self.lying.items() if place not in places]
        making_way, self._vacated = _MAKING_WAY_SECONDS * bool(self._vacated), []
        before, self.lying, dealt = self.lying, {}, 0
        noises: set[sound.Name] = set()
        for card in cards:
            sprite = before.get(card.place) or _taken_from(gone, card)
            if sprite is None:
                pile = next((piles[name] for name in card.comes_from if name in piles), None)
                if pile and not self._cut:
                    side = faces.back_of(card.side)
                    sprite = Sprite(card, pile, side, making_way + dealt * _DEAL_SECONDS)
                    dealt += 1
                    noises.add("deal" if dealt > 2 and not isinstance(side, Token) else _moving(side))
                else:
                    sprite = Sprite(card, card.rect, card.side)
            elif isinstance(sprite.laid.side, Back) != isinstance(card.side, Back):
                noises.add("flip")
            elif sprite.laid.place != card.place:
                noises.add(_moving(card.side))
            sprite.laid = card
            self.lying[card.place] = sprite
        leaving = [(sprite, piles[name]) for sprite in gone if (name := sprite.laid.goes_to or "") in piles]
        noises.update(_moving(sprite.side) for sprite, _ in leaving)
        self._leaving += leaving
        self._cut = False
        if chosen.reduced_motion:
            self.finish()
        return next((name for name in _NOISES if name in noises), None)

    def at(self, point: Point) -> Laid | None:
        cards = (each.laid for each in reversed(self.lying.values()))
        within_reach = (card for card in cards if card.movable or not isinstance(card.side, Token))
        return next((card for card in within_reach if card.rect.collidepoint(point)), None)

    def grip(self, card: Laid) -> Point | None:
        """A point on the card that no other card covers."""
        across = ((card.rect.left + card.rect.width * share, card.rect.centery) for share in (0.5, 0.3, 0.15, 0.04))
        points = (*across, (card.rect.centerx, card.rect.top + 5))
        return next((point for point in points if self.at(point) == card == self.at((point[0] + 2, point[1]))), None)

    def outline(self, place: Place) -> FRect:
        """Where a card is just now, on its way or at rest."""
        sprite = self.lying[place]
        return card_at((sprite.centre.x, sprite.centre.y), sprite.width, _shape(sprite.side))

    def update(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        if self._waiting:
            return False
        moved = bool(self._leaving)
        for place, sprite in self.lying.items():
            before = (*sprite.centre, sprite.width)
            carried = place == self.lifted and self.carried_to
            tilt = LIFTED_TILT if place == self.lifted else 0 if place == self.hovered else sprite.laid.tilt
            moved |= sprite.moving
            pace = _FOLLOW if carried else _TRAVEL if isinstance(sprite.side, Token) else _GLIDE
            sprite.update(seconds, self._goal(sprite), tilt, pace)
            moved |= sprite.moving or before != (*sprite.centre, sprite.width)
        for sprite, pile in self._leaving:
            sprite.update(seconds, pile, 0, _TRAVEL if isinstance(sprite.side, Token) else _GLIDE * 0.7)
        self._leaving = [(sprite, pile) for sprite, pile in self._leaving if sprite.centre.distance_to(pile.center) > 8]
        return moved

    def draw_lying(self, canvas: Canvas) -> None:
        for sprite in sorted(self.lying.values(), key=_height):
            if sprite.laid.place not in (self.hovered, self.lifted):
                sprite.draw(canvas, sprite.laid.rect.width, sprite.laid.glow)
        for sprite, _ in self._leaving:
            sprite.draw(canvas, sprite.laid.rect.width, None)

    def draw_raised(self, canvas: Canvas, with_tip: bool = True) -> None:
        for place in dict.fromkeys([self.hovered, self.lifted]):
            if place and (sprite := self.lying.get(place)):
                picked = place == self.lifted and not self.carried_to
                glow = None if self.carried_to else sprite.laid.glow  # it would seem to light what it is held over
                sprite.draw(canvas, self._goal(sprite).width, theme.GOLD if picked else glow)
                if sprite.laid.movable and not sprite.moving:  # paint it ahead, so that no frame of a drag has to
                    for width in (sprite.laid.rect.width * _RAISED, _carried_width(sprite.laid)):
                        sprite.picture(width, canvas.scale)
                if with_tip and not self.lifted and (about := faces.described(sprite.laid.side)):
                    bubbles.draw_tip(canvas, about[1], self._goal(sprite), heading=about[0])

    def _goal(self, sprite: Sprite) -> FRect:
        home, place = sprite.laid.rect, sprite.laid.place
        side = sprite.laid.side
        if place == self.lifted and self.carried_to:
            return card_at(self.carried_to, _carried_width(sprite.laid))
        if place not in (self.hovered, self.lifted):
            return home
        face_up = not isinstance(side, Back | Token) and place != self.lifted
        width = max(home.width * _RAISED, (_TO_READ if isinstance(side, OwnCard) else _ENLARGED) if face_up else 0)
        rise = (width - home.width) * _shape(side) / 2 if sprite.laid.movable else 0
        centre = home.centerx, home.centery - rise - 14 * (place == self.lifted)
        return card_at(centre, width, _shape(side)).clamp(theme.SCREEN)


def _shape(side: Side) -> float:
    return CARD_SHAPE if isinstance(side, Token) else faces.shape_of(side)


def _carried_width(card: Laid) -> float:
    return card.rect.width * _RAISED if isinstance(card.side, Token) else max(96, card.rect.width)


def _moving(side: Side) -> sound.Name:
    return "chip" if isinstance(side, Token) else "slide"


def _height(sprite: Sprite) -> tuple[bool, bool]:
    """Markers lie on cards, and what travels passes over what rests."""
    return isinstance(sprite.side, Token), sprite.moving and sprite.delay <= 0


def _taken_from(gone: list[Sprite], card: Laid) -> Sprite | None:
    for sprite in sorted(gone, key=lambda sprite: sprite.laid.place.name != card.place.name):
        left = sprite.laid.place
        same_seat = not left.seat or not card.place.seat or left.seat == card.place.seat
        same_card = not (left.name and card.place.name and isinstance(card.side, Card)) or left.name == card.place.name
        if left.pile in card.comes_from and same_seat and same_card:
            gone.remove(sprite)
            return sprite
    return None
