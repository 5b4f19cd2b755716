"""One whole game, move by move. To rewrite it on purpose: python -m tests.game.colossus.test_golden"""

from pathlib import Path

from game import new_match
from tests.game.samples import SAMPLE_CONTENT
from tests.game.transcripts import Golden

GOLDEN = Golden(
    Path(__file__).with_name("golden.txt"),
    lambda seed: new_match("colossus", ["Ana", "Ben"], seed, {"ceiling": 19}, setup={"content": SAMPLE_CONTENT}),
    seed=18,
)


def test_the_recorded_moves_tell_the_recorded_story():
    assert GOLDEN.replayed() == GOLDEN.recorded()


if __name__ == "__main__":
    GOLDEN.rewrite()
