"""Keeping and preparing pictures saves time, and never changes what is seen."""

import io
import weakref
import zlib

import pygame
from pygame import Surface

from game.free.mat import Mat
from scenes.cards import faces
from scenes.cards.faces import Back
from scenes.free.felt import Ground
from scenes.render import art, svg_cache
from scenes.render.art import ASSETS
from scenes.render.surface_cache import cached_surface, resize_caches

LANDSCAPE, SIZE = (art.ASSETS / "art" / "scenes" / "ordeals.svg").read_bytes(), (160, 90)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_kept_pictures_are_bounded_by_their_size_and_go_with_the_window():
    drawn = []

    @cached_surface
    def picture(number):
        drawn.append(number)
        return Surface((600, 1000), depth=8)

    resize_caches((1600, 900))
    for number in (1, 2, 3, 1, 4, 1, 2):
        picture(number)
    assert drawn == [1, 2, 3, 4, 2]
    resize_caches((1280, 720))
    picture(2)
    assert drawn[5:] == [2]


def test_a_landscape_keeps_the_colours_that_it_was_drawn_in():
    drawn = pygame.image.load_sized_svg(io.BytesIO(LANDSCAPE), SIZE)
    assert pixels(svg_cache.rasterised(LANDSCAPE, SIZE)) == pixels(drawn)


def test_the_cloth_of_an_earlier_zoom_does_not_wait_for_the_garbage_collector():
    cloth = weakref.ref(Ground(Mat(), Surface(SIZE), 1, 1))
    assert cloth() is None


def test_a_landscape_is_the_same_from_the_disk_and_a_damaged_copy_is_drawn_again(tmp_path, monkeypatch):
    expected = pixels(svg_cache.rasterised(LANDSCAPE, SIZE))
    with svg_cache.opened(tmp_path):
        svg_cache.prerender(lambda: LANDSCAPE, SIZE)
        svg_cache.finish_prerendering()
        with monkeypatch.context() as patch:
            patch.delattr(pygame.image, "load_sized_svg")
            assert pixels(svg_cache.rasterised(LANDSCAPE, SIZE)) == expected
        (file,) = tmp_path.iterdir()
        whole = file.read_bytes()
        file.write_bytes(whole[:-100])
        assert pixels(svg_cache.rasterised(LANDSCAPE, SIZE)) == expected
        svg_cache.prerender(lambda: LANDSCAPE, SIZE)
        svg_cache.finish_prerendering()
    assert file.read_bytes() == whole


def test_pictures_that_were_packed_another_way_are_not_read_and_are_cleared_out(tmp_path):
    expected = pixels(svg_cache.rasterised(LANDSCAPE, SIZE))
    name = f"{zlib.crc32(LANDSCAPE):08x}-{len(LANDSCAPE)}-160x90.bgra"
    for old in (f"{name}.lz4", "0badf00d-9-16x9.bgra.lz4", "mine.txt"):
        (tmp_path / old).write_bytes(b"\x04\x22\x4d\x18")
    with svg_cache.opened(tmp_path):
        svg_cache.prerender(lambda: LANDSCAPE, SIZE)
        svg_cache.finish_prerendering()
        assert pixels(svg_cache.rasterised(LANDSCAPE, SIZE)) == expected
    assert {file.name for file in tmp_path.iterdir()} == {f"{name}.zlib", "mine.txt"}


def test_a_drawing_that_was_ordered_serves_for_a_smaller_picture(tmp_path, monkeypatch):
    drawn = svg_cache.rasterised(LANDSCAPE, (80, 45))
    with svg_cache.opened(tmp_path):
        svg_cache.prerender(lambda: LANDSCAPE, SIZE)
        svg_cache.finish_prerendering()
        monkeypatch.delattr(pygame.image, "load_sized_svg")
        shrunk = svg_cache.rasterised(LANDSCAPE, (80, 45))
    assert pygame.mask.from_threshold(shrunk, 0, (16, 16, 16), drawn).count() > 0.9 * 80 * 45


def test_a_picture_that_was_sent_for_is_the_same_and_is_not_given_for_another(tmp_path):
    expected = [pixels(svg_cache.rasterised(LANDSCAPE, size)) for size in ((80, 45), SIZE)]
    with svg_cache.opened(tmp_path):
        svg_cache.prefetch(LANDSCAPE, SIZE)
        assert [pixels(svg_cache.rasterised(LANDSCAPE, size)) for size in ((80, 45), SIZE)] == expected


def test_a_landscape_is_drawn_where_nothing_can_be_kept(tmp_path):
    expected = pixels(svg_cache.rasterised(LANDSCAPE, SIZE))
    (tmp_path / "cache").write_text("in the way")
    with svg_cache.opened(tmp_path / "cache"):
        assert pixels(svg_cache.rasterised(LANDSCAPE, SIZE)) == expected
    assert (tmp_path / "cache").read_text() == "in the way"


def test_every_back_can_carry_its_number(pilot):
    for design in {path.stem.removesuffix("-plain") for path in (ASSETS / "art" / "backs").iterdir()}:
        assert len({pixels(faces.picture_of(Back(design, number), 60, False)) for number in (None, 1, 2)}) == 3
