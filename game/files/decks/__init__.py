"""Reader of designers' decks: a spreadsheet with any columns, or a folder of pictures."""

from game.files.decks.model import LARGEST_DECK, Choices, Column, DeckFile, Entry, Question
from game.files.decks.reading import read_deck
from game.files.decks.sheets import SUFFIXES

__all__ = ["LARGEST_DECK", "SUFFIXES", "Choices", "Column", "DeckFile", "Entry", "Question", "read_deck"]
