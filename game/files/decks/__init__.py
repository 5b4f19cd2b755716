"""Reader of designers' decks: a spreadsheet with any columns, or a folder of pictures."""

from game.files.decks.folders import SPREADSHEETS as SUFFIXES
from game.files.decks.model import LARGEST_DECK, LONGEST_NAME, Choices, Column, DeckFile, Entry, Question, called
from game.files.decks.reading import read_deck
from game.files.decks.workbooks import NoSuchSheet

__all__ = [
    "LARGEST_DECK",
    "LONGEST_NAME",
    "SUFFIXES",
    "Choices",
    "Column",
    "DeckFile",
    "Entry",
    "NoSuchSheet",
    "Question",
    "called",
    "read_deck",
]
