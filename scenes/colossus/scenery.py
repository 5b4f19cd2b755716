"""The picture behind each scene of the quest: its landscape, the party in it, and the foe once it is sighted."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.colossus.content import FILE, MEADOW, drawing_of
from game.colossus.steps import Step
from game.colossus.view import QuestView
from scenes.colossus import bodies, figures
from scenes.colossus.bodies import Body
from scenes.colossus.common import QuestBoard
from scenes.maps.layout import Layout
from scenes.render import art, preferences
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_surface

_HORIZON = FRect(1104, 150, 440, 392)
_DISTANT = (960, 540)
"""The whole scene from which a far creature is cut."""
_SUNLIGHT, _FIRELIGHT = "#ffe0b0", "#ffb060"


def _file_of(drawing: str) -> Path:
    return art.ASSETS / "art" / f"{drawing}.svg"


def _coming(view: QuestView) -> list[str]:
    """The drawings that the next choice could call for. There are too many to have them all ready."""
    offered = {idea.title for idea in view.hazards}
    landscapes = [drawing_of(hazard.landscape) for hazard in FILE.shipped.hazards if hazard.title in offered]
    return [*landscapes, "colossi/shadow"] if view.slain else landscapes


@lru_cache(maxsize=32)
def _prepare(drawing: str, size: art.Size) -> None:
    art.prerender_backdrop(_file_of(drawing), size)


def set_scenery(board: QuestBoard, scene: str, zones: Layout) -> None:
    view, canvas = board.view, board.canvas
    for drawing in _coming(view):
        _prepare(drawing, canvas.size)
    landscape = view.today.landscape if scene == "road" and view.today else MEADOW
    # A map that has been given a backdrop of somebody's own keeps it.
    if landscape != MEADOW and zones.backdrop and zones.backdrop.resolve() == _file_of(drawing_of(MEADOW)).resolve():
        canvas.backdrop(_file_of(drawing_of(landscape)))
    else:
        board.landscape(zones)
    party = [seat.seat for seat in view.party if seat.character and seat.character.alive]
    match scene:
        case "road":
            figures.draw(canvas, figures.on_the_road(party), _SUNLIGHT)
        case "campfire":
            narrator = view.turn.narrator if view.turn and view.step != Step.REST else None
            figures.draw(canvas, figures.round_the_fire(party, narrator), _FIRELIGHT)
        case "morning":
            if view.sighted:
                _draw_sighted(canvas, Body.of(view.sighted))
            figures.draw(canvas, figures.breaking_camp(party), _SUNLIGHT)
        case "temple":
            figures.draw(canvas, figures.at_the_temple(party), _SUNLIGHT)


def _draw_sighted(canvas: Canvas, body: Body) -> None:
    size = canvas.pixels(_HORIZON).size
    canvas.put_later(size, _HORIZON.center, _far_off, body, size, preferences.daylight())
    bodies.prepare(body, canvas.size)


@cached_surface
def _far_off(body: Body, size: art.Size, daylight: int) -> Surface:
    """In the colours of the dawn's haze, with its feet lost in the mist."""
    near, _ = bodies.creature(body, _DISTANT)
    picture = Surface(size, pygame.SRCALPHA)
    place = near.get_rect().fit(picture.get_rect())
    place.bottom = picture.height
    far = pygame.transform.smoothscale(near, (max(1, place.width), max(1, place.height)))
    if body.is_photograph:
        far = art.feathered(far, min(far.size) / 2.4)
    far.fill("#747474", special_flags=pygame.BLEND_RGB_MULT)
    far.fill("#705888", special_flags=pygame.BLEND_RGB_ADD)
    mist = Surface((1, 8), pygame.SRCALPHA)
    for row, opacity in enumerate((235, 235, 235, 230, 220, 190, 110, 0)):
        mist.set_at((0, row), (255, 255, 255, opacity))
    far.blit(pygame.transform.smoothscale(mist, far.size), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(far, place)
    return art.dimmed(picture, daylight)
