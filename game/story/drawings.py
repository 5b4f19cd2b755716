"""Our art as SVG in the page: landscapes, portraits and cards. Each file is embedded once, however often it shows."""

import re
from html import escape
from importlib import resources
from urllib.parse import quote

from game.core.cards import JACK, Card
from game.core.decktet import CROWN, RANK_NAMES, DecktetCard
from game.core.words import capitalised
from game.story.parts import Face, Look, Picture

_SIZE = re.compile(r'width="(\d+)" height="(\d+)"')
_CREAM, _INK, _RED, _VIOLET = "#fffdf6", "#2a1f38", "#b82e3c", "#5b4fb0"
_WIDEST_TITLE = 10


class Drawings:
    def __init__(self) -> None:
        self._embedded: dict[str, tuple[int, str]] = {}

    def embedded(self) -> str:
        """Everything that has been drawn so far, to go in the page once."""
        images = "".join(image for _, image in self._embedded.values())
        return f'<svg class="store" aria-hidden="true"><defs>{images}</defs></svg>'

    def landscape(self, picture: Picture) -> str:
        box = f"0 {picture.top} 1600 {picture.height}"
        return f'<svg class="landscape" viewBox="{box}" aria-hidden="true">{self._art(picture.name, 0, 0, 1600)}</svg>'

    def portrait(self, look: Look) -> str:
        return (
            f'<svg class="portrait" viewBox="26 40 184 184" aria-hidden="true">'
            f'<rect x="26" y="40" width="184" height="184" fill="{escape(look.colour)}"/>'
            f"{self._art(f'busts/{look.bust}', 0, 0, 200)}</svg>"
        )

    def card(self, card: Face) -> str:
        kind, face = (
            ("decktet", self._decktet(card)) if isinstance(card, DecktetCard) else ("playing", self._playing(card))
        )
        return (
            f'<svg class="card {kind}" viewBox="0 0 200 280" role="img" aria-label="{escape(capitalised(card.name))}">'
            f"{_plate(0, 0, 200, 280)}{face}</svg>"
        )

    def _playing(self, card: Card) -> str:
        ink, suit = _RED if card.is_red else _INK, f"suits/{card.suit}"
        if card.is_joker:
            return (
                self._art("courts/joker", 10, 10, 180) + _plate(4, 218, 192, 58) + _text("Joker", 100, 264, 54, _VIOLET)
            )
        if card.rank < JACK:
            rank = card.rank_name if card.rank_name.isdigit() else "A"
            return _text(rank, 30 + 24 * len(rank), 100, 104, ink) + self._art(suit, 60, 130, 124)
        court = self._art(f"courts/{card.rank_name.lower()}-{'red' if card.is_red else 'black'}", 10, 10, 180)
        return court + _plate(4, 4, 80, 140) + _text(card.rank_name[0], 43, 70, 74, ink) + self._art(suit, 16, 84, 54)

    def _decktet(self, card: DecktetCard) -> str:
        face = self._art(f"decktet/{card.key}", 7, 7, 186) + _plate(0, 228, 200, 52)
        face += _plate(3, 3, 58, 66 + 46 * len(card.suits))
        if card.rank >= CROWN:
            face += self._art(f"suits/{RANK_NAMES[card.rank].lower()}", 8, 11, 46)
        else:
            face += _text("A" if card.kind == "Ace" else str(card.rank), 31, 52, 54, _INK)
        face += "".join(self._art(f"suits/{suit}", 8, 62 + 46 * index, 46) for index, suit in enumerate(card.suits))
        return face + _text(card.title, 100, 265, 32 * _WIDEST_TITLE // max(_WIDEST_TITLE, len(card.title)), _INK)

    def _art(self, name: str, x: int, y: int, width: int) -> str:
        if name not in self._embedded:
            source = (resources.files("assets") / "art" / f"{name}.svg").read_text(encoding="utf-8")
            size = _SIZE.search(source)
            assert size
            address = quote(" ".join(source.replace('"', "'").split()), safe=" '=/:,()")
            image = (
                f'<image id="{_id(name)}" width="{size[1]}" height="{size[2]}" href="data:image/svg+xml,{address}"/>'
            )
            self._embedded[name] = (int(size[1]), image)
        scale = width / self._embedded[name][0]
        return f'<use href="#{_id(name)}" transform="translate({x} {y}) scale({scale:.4g})"/>'


def _id(name: str) -> str:
    return name.replace("/", "-")


def _plate(x: int, y: int, width: int, height: int) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="12" fill="{_CREAM}"/>'


def _text(words: str, x: int, y: int, size: int, ink: str) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{escape(words)}</text>'
