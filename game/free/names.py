"""What the pieces are called, in words that tell them apart and that the shared screen can show beside them."""

from collections import Counter
from collections.abc import Mapping

from game.core.words import capitalised
from game.free.decks import Deck, plain_back
from game.free.mat import KINDS
from game.free.pieces import Piece
from game.free.state import MESSAGES
from game.free.view import FreeView

MOST_PILES, MOST_TOKENS = 16, 12


def piles_named(view: FreeView) -> dict[int, str]:
    """Stacks, fans, discards and whatever lies in a zone for one pile: the thickest of them, oldest first."""
    zones = {zone.cell_at(zone.x, zone.y): zone.name for zone in view.mat.zones if zone.kind == "pile" and zone.name}
    piles = [it for it in view.pieces.values() if it.count > 1 or (it.count and (it.discards or (it.x, it.y) in zones))]
    kept = sorted(sorted(piles, key=lambda pile: (-pile.count, pile.id))[:MOST_PILES], key=lambda pile: pile.id)
    decks = _decks_by_back(view.decks)
    return _numbered({pile.id: zones.get((pile.x, pile.y)) or _pile_name(pile, decks) for pile in kept})


def tokens_named(view: FreeView, family: str) -> dict[int, str]:
    """The oldest of them."""
    ids = sorted(it.id for it in view.pieces.values() if it.kind and KINDS[it.kind].family == family)
    tokens = (view.pieces[id] for id in ids[:MOST_TOKENS])
    return _numbered({it.id: it.text or _kind_name(it.kind) for it in tokens})


def _kind_name(kind: str) -> str:
    return kind if KINDS[kind].family == "die" else capitalised(KINDS[kind].name)


def _pile_name(pile: Piece, decks: Mapping[str, str]) -> str:
    if pile.discards:
        return MESSAGES.label("discards")
    if pile.fanned:
        return MESSAGES.label("fan")
    if pile.back is None:
        return MESSAGES.label("pile.up")
    return decks.get(pile.back) or MESSAGES.label("pile.down")


def _decks_by_back(decks: Mapping[int, Deck]) -> dict[str, str]:
    """A back that two decks share has no name, which would tell from which of them a hidden card comes."""
    names: dict[str, str] = {}
    for number, deck in decks.items():
        for own in {face.back for face in deck.own} or {""}:
            back = own or plain_back(deck, number)
            names[back] = "" if back in names else deck.name
    return names


def _numbered(names: dict[int, str]) -> dict[int, str]:
    """The first of its name keeps it, so that a deck is not renamed by being cut."""
    seen, numbered = Counter[str](), {}
    for id, name in names.items():
        seen[name] += 1
        numbered[id] = MESSAGES.label("another", name=name, number=seen[name]) if seen[name] > 1 else name
    return numbered
