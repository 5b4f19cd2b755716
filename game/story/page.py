"""HTML page of a story, which needs no other file, no script and no network."""

import re
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import resources
from typing import Any, NamedTuple
from urllib.parse import quote

from game.core.cards import JACK
from game.core.decktet import CROWN, RANK_NAMES
from game.core.errors import BadFile
from game.core.own_cards import OwnCard
from game.core.rules import Rules
from game.core.words import capitalised
from game.files import pictures
from game.files.outputs import Output
from game.files.picture_formats import header_of
from game.files.templates import render
from game.story.parts import Look, Story
from game.story.pen import spelled

STORY = Output(
    "a story",
    rb'<!doctype html>\s+<html lang="en-GB"><head>.*'
    rb"\"default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:\"",
)
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_RTL_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RTL_WORDS = re.compile(f"({_RTL_LETTER}+(?:[ \u200c\u200d]{_RTL_LETTER}+)*)")
_SVG_SIZE = re.compile(r'width="(\d+)" height="(\d+)"')


CopyOf = Callable[[str], str]
"""Turns the key of a user's picture into that of a copy fit for a page. It may raise BadFile."""
FaceOf = Callable[[OwnCard], bytes]
"""Paints a designer's card, as a JPEG or a PNG."""


class _Image(NamedTuple):
    id: str
    width: int
    height: int
    source: str
    """Percent-encoded, for a data URL in double quotes."""


def page_of(
    story: Story,
    rules: Rules[Any],
    over: bool,
    look_of: Callable[[str], Look],
    copy_of: CopyOf,
    face_of: FaceOf | None = None,
) -> str:
    """`look_of` gives each seat's portrait. With no `face_of`, a designer's card is only named."""
    font = resources.files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"
    images: dict[str, _Image] = {}
    return render(
        "story.html.jinja",
        story=story,
        rules=rules,
        over=over,
        look_of=look_of,
        title_font=b64encode(font.read_bytes()).decode(),
        images=images,
        embed=partial(_embed, images),
        embed_portrait=partial(_embed_portrait, images, copy_of),
        embed_card=partial(_embed_card, images, {}, face_of) if face_of else None,
        own_picture=partial(_own_picture, copy_of),
        type_of=lambda part: type(part).__name__,
        split_by_direction=_RTL_WORDS.split,
        with_apostrophes=partial(_APOSTROPHE.sub, "’"),
        capitalised=capitalised,
        spelled=spelled,
        JACK=JACK,
        CROWN=CROWN,
        RANK_NAMES=RANK_NAMES,
    )


def _own_picture(copy_of: CopyOf, key: str) -> str:
    """A data URL, or nothing if it cannot be shown."""
    with suppress(BadFile):
        if pictures.has(key) and (copy := copy_of(key)):
            return f"data:image/{pictures.header(copy).format};base64,{b64encode(pictures.bytes_of(copy)).decode()}"
    return ""


def _embed_portrait(images: dict[str, _Image], copy_of: CopyOf, key: str) -> str:
    """A user's picture, framed like a bust. Gives its name for `_embed`, or nothing if it cannot be shown."""
    if key not in images and (url := _own_picture(copy_of, key)):
        svg = (
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 280'><image x='26' y='40' width='184' "
            f"height='184' preserveAspectRatio='xMidYMin slice' href='{url}'/></svg>"
        )
        images[key] = _Image(f"portrait-{len(images)}", 200, 280, quote(svg, safe=" '=/:,;+"))
    return key if key in images else ""


def _embed_card(images: dict[str, _Image], ids: dict[OwnCard, str], face_of: FaceOf, card: OwnCard) -> _Image:
    """A designer's card goes into the page once, however often it shows."""
    if (id := ids.setdefault(card, f"own-card-{len(ids)}")) not in images:
        header = header_of(data := face_of(card))
        assert header
        url, size = f"data:image/{header.format};base64,{b64encode(data).decode()}", (header.width, header.height)
        box = f"width='{size[0]}' height='{size[1]}'"
        svg = f"<svg xmlns='http://www.w3.org/2000/svg' {box}><image {box} href='{url}'/></svg>"
        images[id] = _Image(id, *size, quote(svg, safe=" '=/:,;+"))
    return images[id]


def _embed(images: dict[str, _Image], name: str) -> _Image:
    """A file of assets/art goes into the page once, however often it shows."""
    if name not in images:
        svg = (resources.files("assets") / "art" / f"{name}.svg").read_text(encoding="utf-8")
        width, height = map(int, _SVG_SIZE.findall(svg)[0])
        source = quote(" ".join(svg.replace('"', "'").split()), safe=" '=/:,()")
        images[name] = _Image(name.replace("/", "-"), width, height, source)
    return images[name]
