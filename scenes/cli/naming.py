"""Which game a word on the command line means. Nothing is run to find out."""

import os
from pathlib import Path

from game import BadFile
from game.core.rules import Source
from game.core.words import listed
from game.registry import GAMES, OURS, examples, folder_at, installed
from scenes.storage import own_games


def is_a_key(word: str) -> bool:
    """Such a word means one of our games even beside a folder of that name, which must be written as ./NAME."""
    return word.lower() in (*OURS, *examples())


def game_named(word: str) -> str | Source:
    """The key of one of our games, or else a folder. Raises BadFile."""
    if is_a_key(word):
        return word.lower()
    if own_games.is_game(folder := folder_at(Path(word))):
        return Source(folder)
    known = {key: Source(package) for key, package in installed().items()} | own_games.agreed_by_key()
    if word.lower() in known:
        return known[word.lower()]
    if os.path.lexists(word):
        return Source(folder)
    games = listed(dict.fromkeys([*GAMES, *examples(), *sorted(known)]))
    raise BadFile(f"There is no game or folder called {word}. The games are {games}.")
