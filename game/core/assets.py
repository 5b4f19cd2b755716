"""Where the files that ship with Taletop are."""

from importlib import resources
from pathlib import Path

ASSETS = Path(str(resources.files("assets")))
SHIPPED_GAMES = ASSETS / "games"
"""A folder for each game, named for its key."""
