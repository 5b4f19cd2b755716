"""Colossus: a quest with a hidden traitor. One module for each part of its rulebook."""
