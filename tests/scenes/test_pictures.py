"""Keeping, preparing and retouching pictures saves time, and never changes what is seen."""

import pygame
import pytest
from pygame import Surface, Vector2

from game.registry import GAMES
from scenes.hall import Hall
from scenes.table import faces
from scenes.table.faces import Back
from scenes.table.session import Session
from scenes.ui import art, darkroom
from scenes.ui.art import ASSETS
from scenes.ui.canvas import Canvas
from scenes.ui.kept import keep_for, kept
from tools.benchmark.tables import drop_for, lift_curtain, script_of

LANDSCAPE, SIZE = (art.ASSETS / "art" / "scenes" / "ordeals.svg").read_bytes(), (160, 90)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_kept_pictures_are_bounded_by_their_size_and_go_with_the_window():
    drawn = []

    @kept
    def picture(number):
        drawn.append(number)
        return Surface((700, 1000), depth=8)

    keep_for((1600, 900))
    for number in (1, 2, 3, 1, 4, 1, 2):
        picture(number)
    assert drawn == [1, 2, 3, 4, 2]
    keep_for((1280, 720))
    picture(2)
    assert drawn[5:] == [2]


def test_a_landscape_is_the_same_from_the_disk_and_a_damaged_copy_is_drawn_again(tmp_path, monkeypatch):
    expected = pixels(darkroom.developed(LANDSCAPE, SIZE))
    with darkroom.opened(tmp_path):
        darkroom.order(lambda: LANDSCAPE, SIZE)
        darkroom.finish_orders()
        with monkeypatch.context() as patch:
            patch.delattr(pygame.image, "load_sized_svg")
            assert pixels(darkroom.developed(LANDSCAPE, SIZE)) == expected
        (file,) = tmp_path.iterdir()
        whole = file.read_bytes()
        file.write_bytes(whole[:-100])
        assert pixels(darkroom.developed(LANDSCAPE, SIZE)) == expected
        darkroom.order(lambda: LANDSCAPE, SIZE)
        darkroom.finish_orders()
    assert file.read_bytes() == whole


def test_a_landscape_is_drawn_where_nothing_can_be_kept(tmp_path):
    expected = pixels(darkroom.developed(LANDSCAPE, SIZE))
    (tmp_path / "cache").write_text("in the way")
    with darkroom.opened(tmp_path / "cache"):
        assert pixels(darkroom.developed(LANDSCAPE, SIZE)) == expected
    assert (tmp_path / "cache").read_text() == "in the way"


@pytest.mark.parametrize("game", GAMES)
def test_each_retouched_frame_of_a_drag_is_the_same_as_one_painted_whole(pilot, game):
    script, manager = script_of(game, 1), pilot.manager
    table = Hall(manager).sit_down(Session(script.after(0)))
    for moment, move in enumerate(script.moves):
        lift_curtain(manager, table)
        table.prepare(manager.area.size)
        if drop := drop_for(table, script.moves[moment:]):
            break
        table.session.play((move,))
        table.after_move()
    pilot.picture()
    start, whole = pilot.grip(drop[0]), Surface(manager.area.size)
    pilot.press(start)
    for step in range(16):
        pilot.point(tuple(Vector2(start).lerp(drop[1].rect.center, step / 15)))
        if step == 8:
            table.session.trouble = "A change that only a new still shows."
            table.refresh()
        manager.update(0.05)
        assert table.steady
        manager.draw(pilot.surface)
        table.draw(Canvas(whole))
        assert pixels(pilot.surface.subsurface(manager.area)) == pixels(whole)


def test_every_back_can_carry_its_number(pilot):
    for design in {path.stem.removesuffix("-plain") for path in (ASSETS / "art" / "backs").iterdir()}:
        assert len({pixels(faces.picture_of(Back(design, number), 60, False)) for number in (None, 1, 2)}) == 3
