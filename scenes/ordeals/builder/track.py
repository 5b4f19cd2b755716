"""The builder's landscape: Stage cards on their pillars with everybody's tokens, all of which can be dragged."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.seats import player_seats
from game.ordeals.content import MOST_PIPS, MOST_STAGES
from game.ordeals.tables import card_for
from scenes.cards import faces
from scenes.cards.faces import Back
from scenes.ordeals.builder.draft import Draft, Token
from scenes.ordeals.sheet_looks import sheet_look
from scenes.render import theme
from scenes.render.boxes import Point, box, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.widgets.controls import Button

_ZONE = FRect(70, 140, 1460, 344)
_PILLAR, _CARD, _IN_SIGHT, _TOKENS_ACROSS = 132, 100, 7, 4
_SLACK = 10
_TOKEN_TIP = "Drag to where they start, or use Shift and an arrow key. A click moves them on by one."


class Grip(NamedTuple):
    """Something that can be dragged to a place."""

    at: int
    draw: Callable[[Canvas, Point], None]
    move_to: Callable[[int], None]


class Track:
    def __init__(self, draft: Draft, open_stage: Callable[[str], None], add_stage: Callable[[int], None]) -> None:
        self._draft, self._open_stage, self._add_stage = draft, open_stage, add_stage
        self._first = 0
        self._places: dict[int, FRect] = {}
        self._arrows: dict[int, FRect] = {}
        self.grips: dict[object, Grip] = {}
        """By what its button means."""
        self._held: tuple[Grip, Point] | None = None
        self.dragging = False

    def compose(self, canvas: Canvas, opened: str) -> None:
        draft, self.grips, self._places, self._arrows = self._draft, {}, {}, {}
        places = max(1, draft.length)
        count = places + (draft.source == "stages" and places < MOST_STAGES)
        self._first = max(0, min(self._first, count - _IN_SIGHT))
        shown = range(self._first, min(count, self._first + _IN_SIGHT))
        step, width = min(250, _ZONE.width / len(shown)), 184 if draft.source else 420
        for index in shown:
            x = _ZONE.centerx + step * (index - self._first - (len(shown) - 1) / 2)
            pillar = box((width, _PILLAR), "midbottom", (x, _ZONE.bottom))
            canvas.drawing("scenes/pillar", pillar)
            if index != shown[-1]:
                canvas.drawing("scenes/bridge", FRect(pillar.right - 2, pillar.top - 38, step - width + 4, 60))
            card = box((_CARD, _CARD * 1.4), "midbottom", (x, pillar.top - 3))
            if index == places:
                add = partial(self._add_stage, index)
                draft.buttons.append(Button(card, "", add, icon="plus", means="Add a Stage"))
                canvas.text("Add a Stage", theme.LABEL.sized(21), (x, pillar.top + 6), "midtop", width)
                continue
            self._places[index] = FRect(pillar.left - 6, _ZONE.top, width + 12, _ZONE.height)
            if draft.source == "stages":
                self._lay_own(canvas, card, draft.parts[index], opened)
            elif draft.source:
                faces.draw(canvas, Back("guide"), card.center, _CARD)
            name = self._name_of(index)
            canvas.text(name, theme.LABEL.sized(21), (x, pillar.top + 6), "midtop", width)
            self._set_tokens(canvas, pillar, index)
        for by, icon, x, more in ((-1, "left", 40, shown[0] > 0), (1, "right", 1560, shown[-1] < count - 1)):
            if more:
                self._arrows[by] = rect = box((44, 88), "center", (x, 300))
                draft.buttons.append(Button(rect, "", partial(self.scroll, 3 * by), icon=icon, means=("track", icon)))

    def scroll(self, by: int) -> None:
        self._first += by
        self._draft.refresh()

    def show(self, place: int) -> None:
        """With the one after it."""
        self._first = max(place + 2 - _IN_SIGHT, min(self._first, place))

    def _name_of(self, index: int) -> str:
        draft = self._draft
        if not draft.source:
            return "Everybody is in one place"
        name = draft.typed(draft.parts[index] + "name") if draft.source == "stages" else ""
        noun = "Location" if draft.values["track"] == "locations" else "Stage"
        return f"{index + 1} · {name}" if name else f"{noun} {index + 1}"

    def _lay_own(self, canvas: Canvas, rect: FRect, stage: str, opened: str) -> None:
        draft = self._draft
        typed = draft.typed(stage + "difficulty")
        pips = int(typed) if typed.isdecimal() and 1 <= int(typed) <= MOST_PIPS else None
        side = card_for(pips, draft.values["suit"]) if pips else Back("guide")
        if stage == opened:
            canvas.glow(rect.inflate(10, 10), theme.GOLD, 22)
        faces.draw(canvas, side, rect.center, _CARD)
        at = (rect.centerx, rect.top - 20)
        if draft.at_fault(stage):
            canvas.pill("Needs mending", at, theme.CORAL, theme.INK, icon="close")
        else:
            canvas.pill(
                f"{'Stunt: beat' if draft.values[stage + 'stunt'] else 'Beat'} {pips}", at, theme.GOLD, theme.INK
            )
        if obstacles := draft.obstacles[stage]:
            trap = any(draft.values[each + "trap"] for each in obstacles)
            name = draft.typed(obstacles[0] + "name") or ("Trap" if trap else "Obstacle")
            words = f"{name} {draft.typed(obstacles[0] + 'difficulty')}"
            words = words if len(obstacles) == 1 else f"{len(obstacles)} in the way"
            canvas.pill(words, (at[0], at[1] - 34), theme.CRIMSON, icon="trap" if trap else None, widest=160)
        means = stage.strip()
        draft.buttons.append(Button(rect, "", partial(self._open_stage, stage), "bare", means=means))
        self.grips[means] = Grip(
            draft.parts.index(stage),
            lambda canvas, at: faces.draw(canvas, side, at, _CARD),
            partial(draft.move_stage, stage),
        )

    def _set_tokens(self, canvas: Canvas, pillar: FRect, index: int) -> None:
        draft = self._draft
        keys = [*player_seats(len(draft.heroes)), *(f"n{number + 1}" for number in range(len(draft.foes)))]
        tokens = zip(keys, (*draft.heroes, *draft.foes), strict=True)
        here = [(key, token) for key, token in tokens if draft.place_of(token) == index]
        across = max(_TOKENS_ACROSS, math.ceil(len(here) / 2))
        size = min(44, (pillar.width + 16) / across - 2)
        for number, (key, token) in enumerate(here):
            row, column = divmod(number, across)
            x = pillar.centerx + (column - (min(across, len(here) - row * across) - 1) / 2) * (size + 2)
            self.add_token(canvas, square((x, pillar.top + 60 + row * (size + 2)), size), [token], ("token", key))

    def add_token(self, canvas: Canvas, rect: FRect, tokens: Sequence[Token], means: object) -> None:
        """One portrait, which moves them all."""
        draft, first = self._draft, tokens[0]
        look = sheet_look(draft.sheet_of(first), map(draft.sheet_of, draft.foes) if first in draft.foes else None)

        def draw(canvas: Canvas, at: Point) -> None:
            draw_portrait(canvas, first.seat, at, rect.width, look=look)

        draw(canvas, rect.center)
        if draft.length > 1:
            grip = self.grips[means] = Grip(draft.place_of(first), draw, partial(draft.start_at, tokens))
            onward = partial(self._move, grip, (grip.at + 1) % draft.length)
            tip = "" if self.dragging else f"{first.name}{f' ×{len(tokens)}' * (len(tokens) > 1)}. {_TOKEN_TIP}"
            draft.buttons.append(Button(rect, "", onward, "bare", tip=tip, means=means))

    def nudge(self, grip: Grip, by: int) -> None:
        self._move(grip, max(0, min(grip.at + by, self._draft.length - 1)))

    def _move(self, grip: Grip, place: int) -> None:
        if place != grip.at or self.dragging:
            grip.move_to(place)
        self.show(place)

    def take_hold(self, button: Button | None, point: Point) -> None:
        grip = self.grips.get(button.means) if button else None
        self._held, self.dragging = (grip, point) if grip else None, False

    def carry(self, point: Point) -> None:
        if self._held and not self.dragging and math.dist(self._held[1], point) > _SLACK:
            self.dragging = True
            self._draft.refresh()

    def let_go(self, point: Point | None = None) -> None:
        """Over an arrow, it goes to the first place that is out of sight."""
        if self._held and self.dragging:
            if point and (place := self._place_at(point)) is not None:
                self._move(self._held[0], place)
            self._draft.refresh()
        self._held, self.dragging = None, False

    def draw_moving(self, canvas: Canvas, pointer: Point) -> None:
        if self._held and self.dragging:
            if (place := self._place_at(pointer)) in self._places:
                canvas.plate(self._places[place], theme.faded(theme.MINT, 0.12), theme.MINT, width=3)
            self._held[0].draw(canvas, pointer)

    def _place_at(self, point: Point) -> int | None:
        if not _ZONE.top <= point[1] <= _ZONE.bottom:
            return None
        nearest = min(self._places, key=lambda index: abs(self._places[index].centerx - point[0]))
        beyond = sum(by for by, rect in self._arrows.items() if rect.inflate(20, 200).collidepoint(point))
        return max(0, min(nearest + beyond, self._draft.length - 1))
