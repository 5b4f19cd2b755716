"""PDF writer. Each side's picture is stored once, and waits on the disk until the file is put together."""

import os
import zlib
from typing import IO

import pydyf
import pygame
from pygame import Surface

from game.files.outputs import Output
from scenes.cards.faces import Side
from scenes.printing.grid import PAPERS
from scenes.printing.pack import own_picture
from scenes.printing.pages import NOTE_ENCODING, NOTE_SIZE, Page, Placed, Plan
from scenes.render.own_pictures import encoded

_MARK = "%“Cards from Taletop”".encode()
PRINT = Output("a PDF of cards", rb"%PDF-[\d.]+\n" + _MARK)
_HAIRLINE = 0.3
_FONT = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}


class _MarkedPDF(pydyf.PDF):  # type: ignore[misc]
    def write_line(self, content: bytes, output: IO[bytes]) -> None:
        super().write_line(content, output)
        if content.startswith(b"%PDF-"):
            super().write_line(_MARK, output)


class _Spooled(pydyf.Object):  # type: ignore[misc]
    """An object whose bytes are not kept in memory."""

    def __init__(self, spool: IO[bytes], data: bytes) -> None:
        super().__init__()
        self._spool, self._start, self._length = spool, spool.seek(0, os.SEEK_END), spool.write(data)

    @property
    def data(self) -> bytes:
        self._spool.seek(self._start)
        return self._spool.read(self._length)


class Document:
    def __init__(self, plan: Plan, spool: IO[bytes]) -> None:
        self._spool, self._pdf = spool, _MarkedPDF()
        self._size = PAPERS[plan.options.paper]
        self._pictures: dict[Side, _Spooled] = {}
        self._pdf.add_object(font := pydyf.Dictionary(_FONT))
        self._fonts = pydyf.Dictionary({"Note": font.reference})
        about = {"Title": plan.pack.name, "Subject": plan.pack.credit, "Creator": "Taletop"}
        self._pdf.info.update({key: pydyf.String(words) for key, words in about.items() if words})
        duplex = "/DuplexFlipLongEdge" if plan.options.backs else "/Simplex"
        self._pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None", "Duplex": duplex})

    def add_picture(self, side: Side, picture: Surface) -> None:
        self._pictures[side] = _Spooled(self._spool, _image(side, picture).data)
        self._pdf.add_object(self._pictures[side])

    def add_page(self, page: Page) -> None:
        """Its pictures must have been added."""
        content, pictures, height = pydyf.Stream(compress=True), pydyf.Dictionary(), self._size[1]
        for card in page.cards:
            picture = self._pictures[card.side]
            pictures[name := f"Side{picture.number}"] = picture.reference
            content.push_state()
            content.set_matrix(*_matrix(card, height))
            content.draw_x_object(name)
            content.pop_state()
        content.set_line_width(_HAIRLINE)
        for (x, y), (to_x, to_y) in page.lines:
            content.move_to(x, height - y)
            content.line_to(to_x, height - to_y)
            content.stroke()
        for words, (x, y), upwards in page.notes:
            content.begin_text()
            content.set_font_size("Note", NOTE_SIZE)
            content.set_text_matrix(*((0, 1, -1, 0) if upwards else (1, 0, 0, 1)), x, height - y)
            content.show_text(pydyf.String(words.encode(NOTE_ENCODING)))
            content.end_text()
        self._pdf.add_object(content)
        entries = {
            "Type": "/Page",
            "Parent": self._pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, *self._size]),
            "Contents": content.reference,
            "Resources": pydyf.Dictionary({"XObject": pictures, "Font": self._fonts}),
        }
        self._pdf.add_page(pydyf.Dictionary(entries))

    def write(self, file: IO[bytes]) -> None:
        self._pdf.write(file)


def _image(side: Side, picture: Surface) -> pydyf.Stream:
    """Drawings lose nothing. A photograph would be five times the size so, and take ten times as long."""
    if own_picture(side):
        data, packing = encoded(picture, "jpg"), "/DCTDecode"
    else:
        data, packing = zlib.compress(pygame.image.tobytes(picture, "RGB"), 3), "/FlateDecode"
    kind = {"Type": "/XObject", "Subtype": "/Image", "ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
    return pydyf.Stream([data], kind | {"Width": picture.width, "Height": picture.height, "Filter": packing})


def _matrix(card: Placed, page_height: float) -> tuple[float, ...]:
    """From a picture's unit square to its place. A PDF measures from the bottom left."""
    left, bottom, (width, height) = card.rect.left, page_height - card.rect.bottom, card.rect.size
    return {
        0: (width, 0, 0, height, left, bottom),
        90: (0, height, -width, 0, left + width, bottom),
        -90: (0, -height, width, 0, left, bottom + height),
    }[card.turn]
