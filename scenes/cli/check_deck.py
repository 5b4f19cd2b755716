"""`taletop check` for a deck: its cards, and whatever is in doubt or cannot be shown."""

import json

from game.core.own_cards import OwnCard
from game.core.words import counted, listed
from game.files.decks import DeckFile, Entry, called
from scenes.cards.own_cards import faults, try_pictures


def deck_in_words(deck: DeckFile) -> str:
    warnings = _warnings(deck)
    lines = [f"A {'sound ' * (not warnings)}deck of {counted(deck.total, 'card')}:"]
    lines += [f"  {entry.copies} x {_card_in_words(entry.card)}" for entry in deck.entries]
    if others := [name for name in deck.sheets if name != deck.sheet]:
        lines.append(f"This is the sheet {deck.sheet}. With --sheet, choose {listed(others, 'or')}.")
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in warnings)])


def deck_as_json(deck: DeckFile) -> str:
    cards = [_card_as_json(entry) for entry in deck.entries]
    return json.dumps({"cards": cards, "warnings": _warnings(deck)}, indent=2)


def _warnings(deck: DeckFile) -> list[str]:
    for entry in deck.entries:
        try_pictures(entry.card)
    unshown = (f"{called(entry.card)}: {fault}" for entry in deck.entries for fault in faults(entry.card))
    return list(dict.fromkeys([*(question.text for question in deck.questions), *deck.warnings, *unshown]))


def _card_as_json(entry: Entry) -> dict[str, object]:
    return {
        "name": entry.card.name or None,
        "count": entry.copies,
        "fields": {cell.heading: cell.text for cell in entry.card.cells},
        "image": entry.image or None,
        "back": entry.back or None,
    }


def _card_in_words(card: OwnCard) -> str:
    said = ("name", "text", "count", "rank", "suit", "colour")
    others = [f"{cell.heading}: {cell.text}" for cell in card.cells if cell.text and cell.role not in said]
    marks = ", ".join(filter(None, (card.rank, card.suit, card.colour, *others)))
    title = f"{card.name} ({marks})" if card.name and marks else card.name or marks
    return ": ".join(filter(None, (title, card.text))).replace("\n", " / ")
