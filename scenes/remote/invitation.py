"""The invitation: the address and code that bring a phone to the table, in words and as a QR code."""

import pygame
import segno
from pygame import Surface

from scenes.remote import addresses
from scenes.render import theme
from scenes.render.surface_cache import cached_surface

_QUIET_ZONE = 4


class Invitation:
    def __init__(self, listening: str, port: int, code: str, preferred: str = "") -> None:
        self.listening, self.port, self.code = listening, port, code
        self.address = preferred
        self.choices: list[addresses.Address] = []
        self.look_again()

    def look_again(self) -> bool:
        """Returns whether the computer's addresses have changed, as when it joins a network."""
        before, self.choices = self.choices, addresses.reachable(self.listening)
        numbers = [each.number for each in self.choices]
        if self.address not in numbers or (before and numbers[0] != before[0].number):
            self.address = next(iter(numbers), addresses.HERE)
        return before != self.choices

    @property
    def to_type(self) -> str:
        return f"{self.address}:{self.port}"

    @property
    def url(self) -> str:
        return self._url_at(self.address)

    @property
    def url_here(self) -> str:
        return self._url_at(addresses.HERE if self.listening == addresses.EVERYWHERE else self.listening)

    def _url_at(self, address: str) -> str:
        """A browser sends no fragment, so the code is in no request."""
        return f"http://{address}:{self.port}/#{self.code}"


@cached_surface
def qr_code(url: str, most_pixels: int) -> Surface:
    """Every module is the same whole number of pixels, so that it is sharp. It leaves room for a pale margin."""
    rows = [*segno.make(url, micro=False).matrix_iter(border=0)]
    small = Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            small.set_at((x, y), theme.INK if dark else theme.PARCHMENT)
    return pygame.transform.scale_by(small, max(1, most_pixels // (len(rows) + 2 * _QUIET_ZONE)))
