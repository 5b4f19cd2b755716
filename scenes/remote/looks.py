"""The table's own pictures and words for cards, as the phones are sent them."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from pygame import Surface

from game.core.own_cards import OwnCard
from game.core.words import capitalised
from game.remote.looks import Described, File, Subject
from game.remote.protocol import Section
from game.session import Session
from scenes.cards import faces, markup
from scenes.cards.faces import Back
from scenes.render import art, own_pictures
from scenes.render.portraits import colour_of, portrait, worn
from scenes.rulebook.pages import page_of
from scenes.story_export import page_for
from scenes.table.skin import TableSkin

_CARD, _PORTRAIT, _DRAWING = 360, 128, (800, 450)


class TableLooks:
    def __init__(self, session: Session, skin: TableSkin) -> None:
        self._session, self._skin = session, skin

    def colour_of(self, seat: str) -> str:
        return colour_of(seat)

    def backdrop(self) -> str:
        return self._skin.cover

    def rules_page(self) -> tuple[Section, ...]:
        sections = groupby(page_of(self._session.rules).paragraphs, lambda paragraph: paragraph.section)
        return tuple(
            Section(title, tuple("• " * it.bullet + it.words for it in paragraphs if not it.heading))
            for title, paragraphs in sections
        )

    def described(self, card: Any) -> Described:
        if isinstance(card, OwnCard):
            return Described(markup.plain(card.name), markup.plain(card.text), faces.shape_of(card))
        return Described(capitalised(card.name), (faces.described(card) or ("", ""))[1])

    def painted(self, subject: Subject) -> Callable[[], File]:
        if subject.kind == "story":
            page = page_for(self._session.replay()).encode()
            return partial(File, "text/html; charset=utf-8", page, f"{self._session.game}.html")
        picture = self._picture(subject).copy()
        return lambda: File("image/png", own_pictures.encoded(picture, "png"))

    def _picture(self, subject: Subject) -> Surface:
        which: Any = subject.which
        match subject.kind:
            case "face":
                return faces.picture_of(which, _CARD, True)
            case "back":
                return faces.picture_of(Back(self._skin.back_of(which)), _CARD // 2, True)
            case "portrait":
                return portrait(worn(which, None), _PORTRAIT)
        return (
            own_pictures.decoded(which, _DRAWING[0]) if which.startswith("picture:") else art.drawing(which, _DRAWING)
        )
