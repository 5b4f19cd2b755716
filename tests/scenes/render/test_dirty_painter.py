"""Painting only what has changed, and painting it over several frames, never changes what is seen in the end."""

from random import Random

import pygame
import pytest
from pygame import FRect, Rect, Surface, Vector2

from game.registry import GAMES
from game.session import Session
from scenes.cards.pieces import Place
from scenes.navigation import Navigator
from scenes.render import art, pacing, theme
from scenes.render.canvas import Canvas
from scenes.render.dirty_painter import DirtyPainter
from scenes.render.display_list import lay_stretched
from scenes.table import dragging
from scenes.widgets.focus import FocusTarget
from tools.benchmark.tables import drop_for, lift_curtain, script_of

SIZE = (320, 180)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def shown(pilot):
    pilot.manager.draw(pilot.surface)
    return pixels(pilot.surface.subsurface(pilot.manager.area))


def painted_whole(pilot):
    """By a window and a still that have seen nothing before."""
    table, size = pilot.table, pilot.manager.area.size
    kept, table._static = table._static, None
    table.draw(canvas := Canvas(size))
    table._static = kept
    table.refresh_soon()
    DirtyPainter(whole := Surface(size)).show(canvas.ops)
    return pixels(whole)


def about_to_drag(pilot, game):
    script, manager = script_of(game, 1), pilot.manager
    table = Navigator(manager).sit_down(Session(script.after(0)))
    for moment, move in enumerate(script.moves):
        lift_curtain(manager, table)
        table.prepare(manager.area.size)
        if drop := drop_for(table, script.moves[moment:]):
            pilot.picture()
            return pilot.grip(drop[0]), drop[1].rect.center
        table.session.play((move,))
        table.after_move()
    raise AssertionError("No move is made by dragging.")


@pytest.mark.parametrize("game", GAMES)
def test_each_frame_of_a_drag_and_its_drop_is_the_same_as_one_painted_whole(pilot, game):
    start, end = about_to_drag(pilot, game)
    changes = pilot.table.session.changes
    pilot.press(start)
    for step in range(10):
        pilot.point(tuple(Vector2(start).lerp(end, min(1, step / 5))))
        if step == 6:
            pilot.release(end)
        pilot.manager.update(0.05)
        if pilot.manager.top is pilot.table:
            assert shown(pilot) == painted_whole(pilot)
    assert pilot.table.session.changes > changes


def test_a_table_with_no_time_to_spare_catches_up_within_a_few_frames(pilot):
    start, end = about_to_drag(pilot, "epic")
    pilot.press(start)
    pilot.point(end)
    pilot.release(end)
    frames = []
    while not frames or pacing.behind():
        with pacing.frame(0):
            frames.append(shown(pilot))
    assert 1 < len(frames) <= 10
    assert frames[0] == frames[-2] != frames[-1] == painted_whole(pilot)


def test_a_table_that_is_lit_and_composed_in_steps_ends_as_one_painted_whole(pilot, monkeypatch):
    def frames():
        pictures = []
        while not pictures or pacing.behind():
            with pacing.frame(1):
                pictures.append(shown(pilot))
        return pictures

    monkeypatch.setattr(dragging, "_SLOW_TO_LIGHT", 0)
    start, end = about_to_drag(pilot, "epic")
    pilot.press(start)
    assert frames()[-1] == painted_whole(pilot)
    pilot.point(end)
    pilot.release(end)
    assert len(dropping := frames()) == 3
    assert dropping[0] != dropping[-1] == painted_whole(pilot)


def test_the_keyboard_may_be_on_a_card_that_goes_while_the_table_is_half_composed(pilot):
    about_to_drag(pilot, "epic")
    table = pilot.table
    table.reached = FocusTarget(Place("gone"), FRect(0, 0, 9, 9))
    assert table.ring_round(table.reached) == table.reached.rect


@pytest.mark.parametrize("half_composed", [False, True])
def test_a_hand_is_hidden_in_the_very_next_frame_however_short_the_time(pilot, half_composed):
    about_to_drag(pilot, "epic")
    table = pilot.table
    table.privacy._look("p1")
    private = pixels(pilot.picture().subsurface(pilot.manager.area))
    table.refresh_soon()
    with pacing.frame(half_composed):
        shown(pilot)
    with pacing.frame(0):
        table.privacy.look_away()
        assert private != shown(pilot) == painted_whole(pilot)


def test_strokes_that_come_go_and_change_places_leave_no_trace(pilot):
    rng, sheet = Random(1), DirtyPainter(Surface(SIZE))
    plates = [
        (FRect(rng.uniform(-200, 1500), rng.uniform(-200, 800), 400, 300), theme.faded(colour, 0.6))
        for colour in (theme.GOLD, theme.MINT, theme.CORAL, theme.VIOLET) * 2
    ]
    order = plates[:4]
    for _ in range(150):
        order[rng.randrange(4)] = rng.choice(plates)
        one, other = rng.sample(range(4), 2)
        order[one], order[other] = order[other], order[one]
        (canvas := Canvas(SIZE)).wash(theme.INK)
        for rect, colour in order:
            canvas.plate(rect, colour)
        sheet.show(canvas.ops)
        DirtyPainter(whole := Surface(SIZE)).show(canvas.ops)
        assert pixels(sheet.surface) == pixels(whole)


@pytest.mark.parametrize("fill", [None, "#ffc65c80"])
def test_a_plate_laid_in_parts_is_the_same_as_one_made_whole(pilot, fill):
    area, look = Rect(-9, 20, 300, 150), (12, fill, theme.MINT, 3)
    whole, in_parts, seed = Surface(SIZE), Surface(SIZE), art.plate_seed(area.size, *look)
    whole.blit(art.plate(area.size, *look), area)
    for clip in ((0, 0, 100, 25), (100, 0, 220, 25), (0, 25, 285, 155), (285, 25, 35, 155)):
        in_parts.set_clip(clip)
        lay_stretched(in_parts, seed.draw(*seed.args), area)
    assert pixels(in_parts) == pixels(whole) != pixels(Surface(SIZE))
