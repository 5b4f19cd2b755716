import io
from random import Random

import pygame

from scenes.remote.png import png_of


def test_a_picture_reads_back_pixel_for_pixel():
    pixels = Random(0).randbytes(4 * 7 * 5)
    picture = pygame.image.load(io.BytesIO(png_of(pygame.image.frombytes(pixels, (7, 5), "RGBA"))))
    assert (picture.size, pygame.image.tobytes(picture, "RGBA")) == ((7, 5), pixels)
