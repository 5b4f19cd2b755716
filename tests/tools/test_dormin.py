"""The tool that measures sabotage and suspicion."""

import pytest

from game.matches import new_match
from tools import dormin


def test_only_a_player_counts_as_a_traitor():
    matches = [new_match("colossus", 2, seed) for seed in range(12)]
    found = {(match._state.dormin, dormin.traitor_in(match)) for match in matches}
    assert found == {(None, None), ("guide", None), ("p1", "p1"), ("p2", "p2")}


@pytest.mark.parametrize(
    ("scores", "chief"), [({}, None), ({"p1": 0.5}, None), ({"p1": 2, "p2": 2}, None), ({"p1": 1, "p2": 2}, "p2")]
)
def test_the_chief_suspect_stands_alone_and_high_enough(scores, chief):
    assert dormin.chief_suspect(scores, 1) == chief


def test_each_party_makes_its_own_ending_of_one_hunt():
    trusting, random, _ = dormin.play(3, 0, "sensible").values()
    assert not trusting["Dormin is accused"] and not trusting["An innocent is cast out"]
    assert random["Dormin is accused"] != random["An innocent is cast out"]


def test_a_run_compares_both_dormins_and_every_party(capsys):
    dormin.main(["--players", "2", "--games", "2"])
    assert capsys.readouterr().out.count("A loyal player wins") == 7
