"""The tool that measures sabotage and suspicion."""

from itertools import islice

import pytest

from game.colossus.bots.suspicion import of_the_party
from game.matches import new_match
from tools import dormin


def test_only_deals_with_a_player_dormin_are_played():
    dealt = dict(islice(dormin.deals(3, 0), 6))
    traitors = {seed: new_match("colossus", 3, seed)._state.dormin for seed in range(max(dealt) + 1)}
    assert dealt == {seed: seat for seed, seat in traitors.items() if seat not in (None, "guide")} != traitors


@pytest.mark.parametrize(
    ("scores", "chief"), [({}, None), ({"p1": 0.5}, None), ({"p1": 2, "p2": 2}, None), ({"p1": 1, "p2": 2}, "p2")]
)
def test_the_chief_suspect_stands_alone_and_high_enough(scores, chief):
    assert dormin.chief_suspect(scores, 1) == chief


def test_a_trusting_party_suspects_nobody():
    view = new_match("colossus", 3, 0).view()
    assert [of_the_party(shown(view)) for shown in dormin.PARTIES.values()] == pytest.approx([0.6, 0])


def test_a_run_compares_both_dormins_and_both_parties(capsys):
    dormin.main(["--players", "2", "--games", "2"])
    assert capsys.readouterr().out.count("Dormin wins") == 4
