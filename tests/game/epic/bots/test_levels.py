"""What holds of both bots, in whole games."""

import pickle
from random import Random

import pytest

from game import new_match
from game.epic.bots import levels
from game.epic.rules import EPIC
from tests.game.epic.bots.botting import advice, bot_moves
from tests.game.epic.disguise import disguised

NUMBERS = {key: rule.choices for key, rule in EPIC.house_rules.items() if key != "length"}
HOUSES = {
    "usual": {},
    "long": {"length": "long"},
    "route": {"length": "route"},
    "least": {key: min(choices) for key, choices in NUMBERS.items()},
    "most": {key: max(choices) for key, choices in NUMBERS.items()},
    "idle Time": {"time_strength": 0, "member_strength": 1},
}


@pytest.fixture
def hasty(monkeypatch):
    """The strong bot, trying each option on a single sample."""
    monkeypatch.setattr(levels, "_TURNS", 1)
    yield
    levels._best_plan.cache_clear()


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("house", HOUSES)
def test_any_mix_of_levels_makes_listed_moves_to_the_end(hasty, house, players):
    match = new_match("epic", players, players, HOUSES[house])
    for move in bot_moves(match, ["strong", "sensible", "random"]):
        assert move in match.legal_moves()


@pytest.mark.parametrize("level", ["sensible", "strong"])
@pytest.mark.parametrize("length", ["usual", "long"])
def test_there_is_a_hint_wherever_random_play_leads(hasty, level, length):
    match = new_match("epic", 2, 5, {"length": length})
    for _ in bot_moves(match, ["random"]):
        given = advice(match, level)
        assert given.move in match.legal_moves()
        assert given.reason[0].isupper() and given.reason.index(".") == len(given.reason) - 1


@pytest.mark.parametrize("level", ["random", "sensible", "strong"])
def test_changing_a_secret_changes_no_choice_or_reason(hasty, level):
    match = new_match("epic", 2, 3)
    for number, move in enumerate(bot_moves(match, ["sensible", "random"])):
        honest = advice(match, level, number)
        levels._best_plan.cache_clear()
        assert advice(disguised(match, move.seat, Random(number)), level, number) == honest


@pytest.mark.parametrize(("better", "worse", "games"), [("sensible", "random", 10), ("strong", "sensible", 2)])
def test_each_level_beats_the_one_below(better, worse, games):
    for seed in range(games):
        match = new_match("epic", 2, seed)
        list(bot_moves(match, [worse, better] if seed % 2 else [better, worse], seed))
        assert match.outcome.winners == (match.seats[seed % 2],)


def test_the_bots_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(EPIC.load_bots())) == EPIC.load_bots()
