"""All that a game's rules.py imports. These names are public, and docs/authoring.md lists them."""

from game.authoring.cards import Card, decktet, spreadsheet, standard_deck
from game.authoring.declaring import counter, house_rule, move, require, several, zone, zones
from game.authoring.piles import Zone
from game.authoring.table import Game, Player
from game.core.cards import ACE, JACK, KING, QUEEN, SUITS

__all__ = [
    "ACE",
    "JACK",
    "KING",
    "QUEEN",
    "SUITS",
    "Card",
    "Game",
    "Player",
    "Zone",
    "counter",
    "decktet",
    "house_rule",
    "move",
    "require",
    "several",
    "spreadsheet",
    "standard_deck",
    "zone",
    "zones",
]
