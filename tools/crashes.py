"""python -m tools.crashes [--kills N]: kill a game at random moments, and see that it always resumes."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from game import load_match, new_match
from game.arbiter.autosave import Autosave
from game.arbiter.replay import Replay
from game.registry import GAMES

_LONGEST_LIFE = 0.05


def play_until_killed(save: Path, game: str, seed: int) -> None:
    """Resume as the window does, and print the number of moves made before each is saved."""
    match, rng = load_match(save) if save.exists() else new_match(game, seed=seed), Random(seed)
    autosave, moves = Autosave(match, save), Replay(match).length
    if not save.exists():
        autosave.update()
    print(moves, flush=True)
    while not match.outcome:
        autosave.update()
        if match.can_undo and rng.random() < 0.1:
            match.undo()
            moves -= 1
        else:
            match.play(rng.choice(match.legal_moves()))
            moves += 1
        print(moves, flush=True)
    autosave.update()


def kill_once(save: Path, game: str, rng: Random) -> int | None:
    """How many moves behind the resumed game is. None if the game ended before the blow fell."""
    command = [sys.executable, "-m", "tools.crashes", "--victim", str(save), game, str(rng.getrandbits(32))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]) as victim:
        assert victim.stdout
        first = victim.stdout.readline()
        time.sleep(rng.uniform(0, _LONGEST_LIFE))
        victim.kill()
        made = int((first + victim.stdout.read()).split()[-1])
    resumed = load_match(save)
    if resumed.outcome:
        save.unlink()
        return None
    return abs(made - Replay(resumed).length)


def survey(kills: int, folder: Path) -> Counter[int]:
    rng, behind = Random(0), Counter[int]()
    while behind.total() < kills:
        game = rng.choice(list(GAMES))
        if (lost := kill_once(folder / f"{game}.taletop", game, rng)) is not None:
            behind[lost] += 1
    return behind


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.crashes", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", nargs=3, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.victim:
        play_until_killed(Path(asked.victim[0]), asked.victim[1], int(asked.victim[2]))
        return 0
    with tempfile.TemporaryDirectory() as folder:
        behind = survey(asked.kills, Path(folder))
    for lost, times in sorted(behind.items()):
        print(f"Resumed {lost} behind: {times} times")
    return max(behind, default=0) > 1


if __name__ == "__main__":
    sys.exit(main())
