"""Taletop's games, with no window. What this module exports is the public API."""

from game.arbiter.match import Match
from game.core.errors import BadFile, BadRules, Refused
from game.core.events import Event
from game.core.moves import Move
from game.core.offers import Offer, Position
from game.core.views import Counter, Outcome, View, Zone
from game.matches import load_match, new_match

__all__ = [
    "BadFile",
    "BadRules",
    "Counter",
    "Event",
    "Match",
    "Move",
    "Offer",
    "Outcome",
    "Position",
    "Refused",
    "View",
    "Zone",
    "load_match",
    "new_match",
]
