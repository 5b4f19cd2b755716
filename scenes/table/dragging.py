"""Drag and drop of cards by mouse or keyboard."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game import Offer, Refused
from game.core.moves import Gesture
from scenes.cards.faces import Back
from scenes.cards.pieces import Laid, Place, Target, card_at
from scenes.cards.sprites import Sprites
from scenes.render import pacing, theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.render.theme import faded
from scenes.widgets import bubbles
from scenes.widgets.focus import ARROWS, FocusTarget
from scenes.widgets.scene import ENTER

_SLOP = 6
"""A press that travels less than this is a click."""
_SLOW_TO_LIGHT = 200 * 200
STEERING = (*ARROWS, *ENTER, pygame.K_TAB, pygame.K_SPACE, pygame.K_LSHIFT, pygame.K_RSHIFT)
"""Any other key puts a lifted card back."""


class Dragging:
    def __init__(
        self,
        sprites: Sprites,
        refusal: Callable[[Gesture], Refused | None],
        make: Callable[[Gesture, FRect], object],
        refuse: Callable[[str | Refused, FRect], None],
        ask_which: Callable[[Sequence[Offer], FRect], None],
        gather: Callable[[Place], None],
    ) -> None:
        self.targets: Sequence[Target] = ()
        self.lit: list[Target] = []
        self.otherwise = ""
        """What to say of a card that has nowhere to go."""
        self._sprites = sprites
        self._refusal, self._make, self._refuse, self._ask_which = refusal, make, refuse, ask_which
        self._gather = gather
        self._pressed_at: Point | None = None
        self._objections: list[tuple[Target, Refused]] = []
        self._clock = 0.0
        self._fills: dict[int, str] = {}

    @property
    def holding(self) -> Place | None:
        return self._sprites.lifted

    def aim_at(self, targets: Sequence[Target]) -> None:
        """A card that is held while a phone moves may have other places to go."""
        self.targets = targets
        if self.holding:
            self._lift(self.holding)

    def point(self, point: Point) -> None:
        sprites = self._sprites
        if self._pressed_at and (sprites.carried_to or math.dist(point, self._pressed_at) > _SLOP):
            sprites.carried_to = point
        under = None if sprites.carried_to else sprites.at(point)
        sprites.hovered = under.place if under and (under.movable or not isinstance(under.side, Back)) else None

    def press(self, point: Point) -> bool:
        """Returns whether the press took a card up or put one down."""
        held, under = self.holding, self._sprites.at(point)
        if held and not (under and under.place == held) and self._target_at(point, held):
            self.put(self._target_at(point, held))
            return True
        self.cancel()
        if not under or not under.movable or under.place == held:
            return False
        self._lift(under.place)
        self._pressed_at = point
        return True

    def pick(self, card: Laid) -> None:
        """As a click on it would, but from the keyboard."""
        self.cancel()
        if card.gathers:
            self._gather(card.place)
            return
        if card.click:
            self._play(card.click, card.offers, card.rect)
            return
        self._lift(card.place)
        if not self.lit:
            self.put(None)

    def put(self, target: Target | None) -> None:
        """Put down the card that is held."""
        assert self.holding
        place, had_somewhere = self.holding, bool(self.lit)
        home, objections = self._sprites.lying[place].laid.rect, self._objections
        self.cancel()
        if target:
            self._play(self._meant(target, place)[0], target.offers_from(place), home)
        elif had_somewhere:
            self._refuse("That goes on a space that lights up when you lift it.", home)
        else:
            self._refuse(_likeliest([refused for _, refused in objections]) or self.otherwise, home)

    def _play(self, gesture: Gesture, offers: Sequence[Offer], home: FRect) -> None:
        if len(offers) > 1:
            self._ask_which(offers, home)
        else:
            self._make(gesture, home)

    def _lift(self, place: Place) -> None:
        self._sprites.lifted = place
        refusals = [(target, self._meant(target, place)[1]) for target in self.targets if target.gesture(place)]
        self.lit = [target for target, refused in refusals if refused is None]
        self._objections = [(target, refused) for target, refused in refusals if refused]
        pacing.use_up()

    def _meant(self, target: Target, place: Place) -> tuple[Gesture, Refused | None]:
        """A legal move, or else the one that came nearest to being legal."""
        refused = []
        for gesture in target.meanings(place):
            if (refusal := self._refusal(gesture)) is None:
                return gesture, None
            refused.append((gesture, refusal))
        return max(refused, key=lambda each: _requirement(each[1]), default=((), None))

    def release(self, point: Point) -> None:
        place, pressed_at, self._pressed_at = self.holding, self._pressed_at, None
        if not place or not pressed_at:
            return
        card = self._sprites.lying[place].laid
        home = card.rect
        if home.collidepoint(point) and self._sprites.carried_to and math.dist(point, pressed_at) < home.width / 2:
            self._sprites.carried_to = None
        clicked = not self._sprites.carried_to and home.collidepoint(point)
        if clicked and card.gathers:
            self.cancel()
            self._gather(place)
        elif clicked and card.click:
            self.cancel()
            self._play(card.click, card.offers, home)
        elif not clicked or not self.lit:
            self.put(self._target_at(point, place))

    def cancel(self) -> None:
        self._sprites.lifted = self._sprites.carried_to = self._sprites.hovered = self._pressed_at = None
        self.lit, self._objections, self._fills = [], [], {}

    def landing_stops(self) -> list[FocusTarget]:
        """Where the lifted card may go, if one is lifted."""
        return [FocusTarget(("put", index), each.rect, partial(self.put, each)) for index, each in enumerate(self.lit)]

    def update(self, seconds: float) -> bool:
        pulsing = bool(self.lit) and not chosen.reduced_motion
        self._clock = self._clock + seconds if pulsing else 0
        return pulsing

    def draw(self, canvas: Canvas, pointer: Point) -> None:
        pulse = round(0.5 + 0.25 * math.sin(self._clock * 6), 1)
        aimed = self._target_at(pointer, self.holding) if self.holding else None
        for index, target in enumerate(self.lit):
            fill = faded(theme.MINT, 0.28 if target is aimed else pulse / 4)
            if fill != self._fills.get(index) and pacing.in_time():
                self._fills[index] = fill
                if target.rect.width * target.rect.height > _SLOW_TO_LIGHT:
                    pacing.use_up()
            if index in self._fills:
                if target.rect.width < 200:
                    canvas.glow(target.rect, faded(theme.MINT, pulse * 0.6), 16)
                canvas.plate(target.rect, self._fills[index], theme.MINT, width=3.5)

    def draw_verdict(self, canvas: Canvas, pointer: Point) -> None:
        """While a card is still held over a target, say what dropping it would do, or why it may not be done."""
        if not (place := self.holding) or not (aimed := self._target_at(pointer, place)):
            return
        carried = card_at(pointer, self._sprites.lying[place].width)
        if offers := aimed.offers_from(place):
            labels = [*dict.fromkeys(each.label for each in offers)][:3]
            bubbles.draw_tip(canvas, ", or ".join(labels), carried.union(aimed.rect).inflate(16, 16))
        for target, refused in self._objections:
            if self._sprites.carried_to and target.rect == aimed.rect:
                canvas.plate(target.rect, faded(theme.CORAL, 0.15), theme.CORAL, width=3.5)
                bubbles.draw_refusal(canvas, str(refused), carried)

    def _target_at(self, point: Point, place: Place) -> Target | None:
        """The target under the pointer, or else a lit one that the carried card overlaps."""
        meant = [target for target in self.targets if target.rect.collidepoint(point) and target.gesture(place)]
        meant.sort(key=lambda target: not target.offers_from(place))
        if self._sprites.carried_to:
            meant += [target for target in self.lit if target.rect.colliderect(card_at(point, 80))]
        return meant[0] if meant else None


def _requirement(refused: Refused) -> int:
    """Which of an author's requirements refused, counting from 1. It is 0 for any other rule."""
    number = refused.rule.rpartition(".")[2]
    return int(number) if number.isdecimal() else 0


def _likeliest(refusals: Sequence[Refused]) -> Refused | None:
    """For a card that was put nowhere. None if several moves refuse it outright, since any might have been meant."""
    furthest = max(refusals, key=_requirement, default=None)
    if furthest and _requirement(furthest) == 1 and len({each.rule for each in refusals}) > 1:
        return None
    return furthest
