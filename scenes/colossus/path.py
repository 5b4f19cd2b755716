"""The Path, laid over the Colossus: its five Stages, their boosts, and the climber."""

import math
from itertools import pairwise

from pygame import FRect, Vector2

from game import Move
from game.colossus.steps import Step
from game.colossus.view import FightView, StageView
from scenes.colossus.common import QuestBoard, back_of, deck_of, discards_of, from_hand
from scenes.table.board import side_of
from scenes.table.flourishes import Actor
from scenes.table.layout import Layout
from scenes.table.pieces import Gesture, Laid, Place, card_at, card_in
from scenes.ui import theme
from scenes.ui.boxes import box
from scenes.ui.canvas import Canvas, pill_width
from scenes.ui.portraits import colour_of
from scenes.ui.theme import faded

CLIMBER, CLIMBERS_NAME = "climber", "climber's name"


def set_path(board: QuestBoard, zones: Layout, fight: FightView) -> FRect | None:
    """Returns where the climber's Stage lies, if anybody is climbing."""
    reached = fight.climb.stage if fight.climb else -1
    places = [card_in(zones[f"stage-{number}"]) for number in range(1, len(fight.path) + 1)]
    for index, (start, end) in enumerate(pairwise([*places, zones["weak-spot"]])):
        _draw_trail(board.canvas, start, end, climbed=index < reached, arched=end is places[-1])
    here = None
    for index, (stage, rect) in enumerate(zip(fight.path, places, strict=True)):
        if index == reached:
            here = rect = card_at(rect.center, rect.width * 1.17)
        _set_stage(board, fight, stage, index + 1, rect, current=index == reached)
        if index < reached:
            board.tick(rect.topleft)
    if fight.climb and here:
        figure = _climber_on(here, board.zones["prompt"], places)
        board.actors[CLIMBER] = Actor(figure, lambda canvas: canvas.drawing("markers/climber", figure))
        name, colour = board.view.name_of(fight.climb.climber), colour_of(fight.climb.climber)
        at = (max(figure.left + 26, zones["story"].right + min(134, pill_width(name)) + 6), figure.top + 34)
        if at[0] > figure.left + 26:
            at = (at[0], figure.top - 14)
        board.actors[CLIMBERS_NAME] = Actor(
            box((134, 30), "midright", at),
            lambda canvas: canvas.pill(name, at, colour, theme.INK, "midright", widest=110),
        )
    return here


def _climber_on(stage: FRect, prompt: FRect, stages: list[FRect]) -> FRect:
    """Drawn smaller where the prompt, or a higher Stage's caption, is in the way."""
    overhead = [each for each in stages if each.bottom < stage.top and abs(each.centerx - stage.centerx) < 80]
    ceiling = max([prompt.bottom, *(each.bottom + 32 for each in overhead)])
    height = max(80, min(130, stage.top + 4 - ceiling))
    return box((height / 1.3, height), "midbottom", (stage.centerx, stage.top + 4))


def _draw_trail(canvas: Canvas, start: FRect, end: FRect, climbed: bool, arched: bool) -> None:
    """An arch keeps the last stretch off the creature's face."""
    here, there = Vector2(start.center), Vector2(end.center)
    length = here.distance_to(there)
    steps, rise = max(2, round(length / 15)), max(0, length - 190) * 0.62 * arched
    for step in range(1, steps - 1):
        dot = here.lerp(there, step / steps) - (0, math.sin(math.pi * step / steps) * rise)
        canvas.dot((dot.x, dot.y), 3.5 if climbed else 2.5, theme.GOLD if climbed else faded(theme.PARCHMENT, 0.85))


def _set_stage(board: QuestBoard, fight: FightView, stage: StageView, number: int, rect: FRect, current: bool) -> None:
    view, keeper = board.view, fight.keeper
    building = view.step == Step.BUILD
    if stage.card:
        side = side_of(stage.card, back_of(keeper))
        place = Place("new-stage" if fight.shifted else "stage", number)
        glow = theme.GOLD if current else None
        board.cards.append(
            Laid(place, side, rect, building, ("draft", deck_of(keeper)), discards_of(keeper), glow=glow)
        )
    else:
        board.spot(rect, big=str(number), live=building)
    spread = (0.95 if current else 0.62) * rect.width
    for index, card in enumerate(stage.boosts):
        beside = card_at((rect.centerx + spread + index * 56 / len(stage.boosts), rect.centery + 14), rect.width * 0.88)
        place = Place(f"boost-{number}", index, keeper)
        board.cards.append(Laid(place, card, beside, False, ("hand",), discards_of(keeper), tilt=-5))
    board.caption(_label(stage, number), rect, *((theme.GOLD, theme.INK) if current else ()))
    if building:
        board.target(rect.inflate(16, 16), lambda place: _laying(keeper, place, number))
    if current and view.step == Step.BOOST:
        across = rect.centerx + rect.width * (1.02 + 0.7 * bool(stage.boosts))
        spot = card_at((across, rect.centery + 14), rect.width * 0.88)
        board.spot(spot, "Boost")
        board.target(spot, from_hand("boost"))


def _label(stage: StageView, number: int) -> str:
    notes = [f"Stage {number}"]
    if stage.doubled:
        notes.append("doubled")
    if stage.worn:
        notes.append("worn")
    if stage.boosts or stage.doubled:
        notes.append(f"beat {stage.bar}" if stage.bar == stage.strength else f"capped at {stage.bar}")
    return " · ".join(notes)


def _laying(keeper: str, place: Place, number: int) -> Gesture:
    if place.pile == "draft":
        return (Move(keeper, "lay", (place.slot, number)),)
    return (Move(keeper, "exchange", (place.slot, number)),) * (place.pile == "stage" and place.slot != number)
