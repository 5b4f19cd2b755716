"""One whole game, move by move. To rewrite it on purpose: python -m tests.game.ordeals.test_golden"""

from pathlib import Path

from game import new_match
from tests.game.samples import ORDEALS_CONTENT
from tests.game.transcripts import Golden

GOLDEN = Golden(
    Path(__file__).with_name("golden.txt"),
    lambda seed: new_match(
        "ordeals", ["Ana", "Ben"], seed, {"look_first": False}, {"content": ORDEALS_CONTENT, "scenario": "The causeway"}
    ),
    seed=49,
)


def test_the_recorded_moves_tell_the_recorded_story():
    assert GOLDEN.replayed() == GOLDEN.recorded()


if __name__ == "__main__":
    GOLDEN.rewrite()
