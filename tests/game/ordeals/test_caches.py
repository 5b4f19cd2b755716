"""What an Ordeal keeps between moves must never differ from what a fresh copy of it works out."""

from random import Random

import pytest

from game import new_match
from tests.game.copies import copied, snapshot

ADJUSTMENTS = (
    "adjust n1 crippling 1",
    "adjust p1 mortal 1",
    "stakes fight low",
    "stakes fight high",
    "stakes track low",
)


@pytest.mark.parametrize("scenario", ["Warehouse brawl", "Chase", "Rooftop leap", "Vault lock", "Debate"])
@pytest.mark.parametrize("seed", range(3))
def test_a_match_plays_on_as_its_copy_does(scenario, seed):
    match, rng = new_match("ordeals", seed=seed, setup={"scenario": scenario}), Random(seed)
    while not match.outcome and match._state.phases < 20:
        copy, listed = copied(match), match.legal_moves()
        assert listed == copy.legal_moves()
        adjustment = f"referee {rng.choice(ADJUSTMENTS)}"
        move = adjustment if rng.random() < 0.1 and not match.refusal(adjustment) else rng.choice(listed)
        match.play(move)
        copy.play(move)
        assert snapshot(match) == snapshot(copy)
