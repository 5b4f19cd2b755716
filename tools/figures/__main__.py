"""python -m tools.figures [GAME] [--games N]"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from game.registry import GAMES
from tools import figures
from tools.figures import colossus, epic, ordeals, random_play

STUDIES = {"colossus": colossus.STUDIES, "epic": epic.STUDIES, "ordeals": ordeals.STUDIES}
VERSIONS = {"epic": epic.VERSIONS, "ordeals": ordeals.VERSIONS}
"""Each version to play at random, for a game that has more than one."""


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.figures", description=figures.__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, help="which to play (default: each in turn)")
    parser.add_argument("--games", type=int, default=1000, help="how many to play for each line (default: 1000)")
    asked = parser.parse_args(arguments)
    if asked.games < 1:
        parser.error("--games must be at least 1")
    all_ended = True
    with ProcessPoolExecutor() as pool:
        for game in [asked.game] if asked.game else GAMES:
            for version in VERSIONS.get(game, [random_play.Version()]):
                all_ended &= random_play.report(pool, game, version, asked.games)
            for study in STUDIES.get(game, []):
                study.report(pool, asked.games)
    return 0 if all_ended else 1


if __name__ == "__main__":
    sys.exit(main())
