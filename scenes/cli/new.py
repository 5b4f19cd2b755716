"""`taletop new`, which writes the starter game."""

import argparse
import re
from contextlib import suppress

from game import BadFile
from scenes.cli.naming import is_a_key
from scenes.storage import own_games, starter


def run(options: argparse.Namespace) -> None:
    folder = starter.write(options.dir)
    with suppress(BadFile):  # the window will then ask
        own_games.agree(folder)
    named = str(options.dir if options.dir.parent.parts or not is_a_key(options.dir.name) else f"./{options.dir}")
    named = named if re.fullmatch(r"[\w./\\:-]+", named) else f'"{named}"'
    print(
        f"Wrote a game for two in {folder}\n"
        "  rules.py   its zones, counters and moves\n"
        "  cards.csv  its cards\n"
        "  rules.md   the page that its players read\n"
        "Play it. Each time that you save its rules or its cards, the table offers a fresh deal:\n"
        f"  taletop play {named}\n"
        "Then look for mistakes, and have bots playtest it:\n"
        f"  taletop check {named}\n"
        f"  taletop playtest {named}"
    )
