"""The great moments of the quest. Each is given the table as it was before, and as it is now."""

from collections.abc import Iterator, Mapping

import pygame
from pygame import Color, Vector2

from scenes.colossus import body
from scenes.colossus.common import QuestBoard
from scenes.colossus.fight import PROCLAMATION
from scenes.colossus.path import CLIMBER, CLIMBERS_NAME
from scenes.table import effects, layout
from scenes.table.ceremony import ceremony
from scenes.table.effects import WHITE_HOT, arc, between, eased, light, show, swell
from scenes.table.flourishes import Actor, Flourish
from scenes.table.setting import Cue, sounding
from scenes.ui import theme
from scenes.ui.boxes import Point
from scenes.ui.canvas import Canvas
from scenes.ui.portraits import colour_of, draw_portrait

_FALL_SECONDS, _LUNGE_SECONDS, _CRUMBLE_SECONDS = 0.65, 0.3, 1.7


def _fall(before: QuestBoard, now: QuestBoard) -> Iterator[Flourish]:
    if not (climber := before.actors.get(CLIMBER)):
        return
    start, ground = Vector2(climber.rect.center), (climber.rect.centerx - 40, now.zones["table"].top - 34)

    def draw(canvas: Canvas, progress: float) -> None:
        # A stagger upwards, and then the drop.
        y = start.y + (ground[1] - start.y) * progress * (1.35 * progress - 0.35)
        at = (start.x + (ground[0] - start.x) * progress, y)
        show(canvas, climber.picture(canvas), at, 1 - between(progress, 0.93, 1), tilt=130 * progress**1.3)

    yield effects.dust(ground, after=_FALL_SECONDS - 0.05)
    yield Flourish(_FALL_SECONDS, draw, sound="fall")


def _cleared(before: QuestBoard, now: QuestBoard) -> Iterator[Flourish]:
    if not (climber := before.actors.get(CLIMBER)):
        return
    if not (arrived := now.actors.get(CLIMBER)):
        yield from _strike(climber, _weak_spot(before))
        return

    def draw(canvas: Canvas, progress: float) -> None:
        at = arc(climber.rect.center, arrived.rect.center, progress * progress * (3 - 2 * progress))
        show(canvas, climber.picture(canvas), at, tilt=-14 * swell(progress, 0.4))

    yield Flourish(0.5, draw, hides=(CLIMBER, CLIMBERS_NAME), sound="passed")
    yield effects.burst(climber.rect.move(0, 54).midbottom, 80, theme.MINT)


def _weak_spot(board: QuestBoard) -> Point:
    assert board.view.fight
    return layout.shipped(f"colossus-{board.view.fight.silhouette}")["weak-spot"].center


def _strike(climber: Actor, spot: Point) -> Iterator[Flourish]:
    def lunge(canvas: Canvas, progress: float) -> None:
        at = arc(climber.rect.center, (spot[0] - 20, spot[1] + 10), between(progress, 0, 0.5) ** 1.5)
        show(canvas, climber.picture(canvas), at, 1 - between(progress, 0.6, 1), tilt=-40 * between(progress, 0, 0.5))

    def stroke(canvas: Canvas, progress: float) -> None:
        effects.slash(canvas, spot, 340, theme.GOLD, progress)

    yield Flourish(0.45, stroke, after=_LUNGE_SECONDS - 0.05, sound="passed")
    yield effects.burst(spot, 130, theme.GOLD, after=_LUNGE_SECONDS)
    yield Flourish(2 * _LUNGE_SECONDS, lunge)


def _kill(before: QuestBoard, now: QuestBoard) -> Iterator[Flourish]:
    if not (now.view.fight and (title := now.actors.get(PROCLAMATION))):
        return

    def flash(canvas: Canvas, progress: float) -> None:
        glare = Color("black").lerp("#483a2a", swell(progress, 0.15))
        canvas.wash(glare, pygame.BLEND_RGB_ADD)

    crumble = body.crumbling(now.view.fight.silhouette, now.canvas.size, _LUNGE_SECONDS / _CRUMBLE_SECONDS)
    title.picture(now.canvas)  # painted now, so that nothing stalls half-way
    yield Flourish(_CRUMBLE_SECONDS, crumble, under_cards=True, sound="kill")
    yield Flourish(0.35, flash, after=_LUNGE_SECONDS)
    yield effects.entrance(PROCLAMATION, title, after=1.1)


def _death(before: QuestBoard, now: QuestBoard) -> Iterator[Flourish]:
    for seat in now.view.just_fallen:
        if dead := now.actors.get(seat):
            yield from _taken(seat, dead)


def _taken(seat: str, dead: Actor) -> Iterator[Flourish]:
    """They appear as they lived, Fate closes on them, and their colour leaves as a light."""
    face = dead.rect.center
    living = Actor(dead.rect, lambda canvas: draw_portrait(canvas, seat, face, 120))

    def draw(canvas: Canvas, progress: float) -> None:
        gone = between(progress, 0.45, 1)
        light(canvas, face, 150, theme.WINE, swell(progress, 0.45))
        show(canvas, dead.picture(canvas), face, between(progress, 0.35, 0.5))
        show(canvas, living.picture(canvas), face, min(between(progress, 0, 0.15), 1 - between(progress, 0.45, 0.7)))
        closing = between(progress, 0.1, 0.45)
        effects.ring(canvas, face, 130 - 68 * closing**2, theme.CRIMSON, 8 * min(closing, 1 - eased(gone)))
        for radius, colour in ((54, colour_of(seat)), (20, WHITE_HOT)):
            light(canvas, (face[0], face[1] - 190 * gone), radius, colour, swell(gone, 0.3))

    yield Flourish(1.2, draw, after=1.2, hides=(seat,))


def _ending(before: QuestBoard, now: QuestBoard) -> Iterator[Flourish]:
    """The party's victory is a triumph. So is the Dormin's, if nobody else is here to mourn it."""
    if outcome := now.view.outcome:
        cheering = [each for each in now.view.seats if each.seat not in now.seating.bots and now.seating.alone]
        cheering = cheering or [each for each in now.view.seats if each.role != "dormin"]
        yield ceremony(outcome.title, any(each.seat in outcome.winners for each in cheering))


CUES: Mapping[str, Cue] = {
    "ending": _ending,
    "death": _death,
    "kill": _kill,
    "fall": _fall,
    "cleared": _cleared,
    "failed": sounding("failed"),
    "passed": sounding("passed"),
}
