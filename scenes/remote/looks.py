"""The table's own pictures and words for cards, as the phones are sent them."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from pygame import Surface

from game import BadFile, Zone
from game.core.decktet import DecktetCard
from game.core.own_cards import Cell, OwnCard
from game.core.words import capitalised
from game.remote.looks import AtTable, Described, File, Subject
from game.remote.protocol import Section
from game.session import Session
from scenes.cards import faces, markup
from scenes.cards.faces import Back
from scenes.cards.layout import printed_cells
from scenes.remote.png import png_of
from scenes.render import art, own_pictures, svg_cache
from scenes.render.portraits import colour_of, portrait, worn
from scenes.rulebook.pages import page_of
from scenes.story_export import face_of, page_for
from scenes.table.skin import TableSkin

_CARD, _BACK, _PORTRAIT, _DRAWING = 360, 240, 128, (800, 450)
_LONGEST_NAME = 40


class TableLooks:
    def __init__(self, session: Session, skin: TableSkin) -> None:
        self._session, self._skin = session, skin

    def colour_of(self, seat: str) -> str:
        return colour_of(seat)

    def backdrop(self) -> str:
        return self._skin.scenery(self._session.view(None)) or self._skin.cover

    def rules_page(self) -> tuple[Section, ...]:
        sections = groupby(page_of(self._session.rules).paragraphs, lambda paragraph: paragraph.section)
        return tuple(
            Section(title, tuple("• " * it.bullet + it.words for it in paragraphs if not it.heading))
            for title, paragraphs in sections
        )

    def back_in(self, seat: str, zone: Zone, slot: int) -> tuple[Hashable, float]:
        skin = self._skin
        back = skin.back_in(self._session.view(seat), zone, slot) or Back(skin.back_of(zone.owner or zone.key))
        return back, faces.shape_of(back)

    def described(self, card: Any) -> Described:
        if isinstance(card, OwnCard):
            faces.prepared(card, _CARD)  # its picture will soon be asked for
            return _described(card)
        return _stock_described(card)

    def painted(self, subject: Subject, at_table: AtTable) -> Callable[[], File]:
        """Cards and portraits share the window's fonts and caches, so only their encoding is left for later."""
        which: Any = subject.which
        match subject.kind:
            case "story":
                return self._story(at_table)
            case "drawing":
                return lambda: _file_of(_drawing(which))
            case "portrait":
                picture = portrait(worn(which, None), _PORTRAIT)
            case _:
                picture = faces.in_passing(which, _CARD if subject.kind == "face" else _BACK)
        return partial(_file_of, picture.copy())

    def _story(self, at_table: AtTable) -> Callable[[], File]:
        """A designer's cards are painted into it, which only the table's thread may do."""
        replay = self._session.replay()

        def written() -> File:
            page = page_for(replay, lambda card: at_table(partial(face_of, card)))
            return File("text/html; charset=utf-8", page.encode(), f"{replay.game}.html")

        return written


@lru_cache(maxsize=256)
def _stock_described(card: Any) -> Described:
    if isinstance(card, DecktetCard) and (words := faces.described(card)):
        name, *facts = words[0].split(" · ")
        return Described(name, ". ".join((*facts, words[1])))
    return Described(capitalised(card.name))


@lru_cache(maxsize=256)
def _described(card: OwnCard) -> Described:
    """One with no name goes by its rank and suit, or else by the first thing that is printed on it."""
    cells = [cell._replace(text=" ".join(markup.plain(cell.text).split())) for cell in printed_cells(card)]
    name = markup.plain(card.name) or " of ".join(filter(None, (card.rank, card.suit)))
    if not name:
        first = next((cell.text for cell in cells), "A picture" if card.image else "A blank card")
        name = first if len(first) <= _LONGEST_NAME else f"{first[:_LONGEST_NAME].rsplit(' ', 1)[0]}…"
    text = " ".join(_spoken(cell) for cell in cells if cell.text and cell.role != "name")
    return Described(name, text, faces.shape_of(card))


def _spoken(cell: Cell) -> str:
    words = cell.text if cell.role in ("text", "flavour") or not cell.heading else f"{cell.heading}: {cell.text}"
    return f"{words}." if words[-1].isalnum() else words


def _drawing(name: str) -> Surface:
    if name.startswith(art.OWN):
        with suppress(BadFile):
            return own_pictures.decoded(name, _DRAWING[0])
        name = art.COVER
    return svg_cache.rasterised((art.ASSETS / "art" / f"{name}.svg").read_bytes(), _DRAWING)


def _file_of(picture: Surface) -> File:
    if own_pictures.solid_share(picture) == 1:
        return File("image/jpeg", own_pictures.encoded(picture, "jpg"))
    return File("image/png", png_of(picture))
