"""The stock Ordeals' figures are true of the game as it is now."""

import pytest
from msgspec.structs import replace

from game.ordeals.content import FILE
from game.ordeals.rules import ORDEALS
from scenes.ordeals.odds import stock
from tools.odds import GAMES, fingerprint

SCENARIOS = FILE.shipped.scenarios


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: each.name)
def test_the_figures_are_fresh_and_no_party_is_sure_to_win_or_lose(scenario):
    for heroes in ORDEALS.players:
        run = stock()[scenario.name, heroes]
        assert run.fingerprint == fingerprint(scenario, heroes), "Measure again: python -m tools.odds"
        assert run.odds.games >= GAMES
        assert 0.2 <= run.odds.won <= 0.9


def test_a_change_that_one_game_would_not_show_changes_the_fingerprint():
    assert fingerprint(replace(SCENARIOS[0], par=99), 1) != fingerprint(SCENARIOS[0], 1)
