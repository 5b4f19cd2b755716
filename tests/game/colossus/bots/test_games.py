"""Whole games between bots: they end, and no bot is swayed by what it may not know."""

import pickle
from collections import Counter
from random import Random

import pytest

from game.arbiter.bot_turn import bot_turn
from game.colossus.bots import strong_climb, strong_day
from game.colossus.bots.levels import SENSIBLE, STRONG
from game.colossus.rules import COLOSSUS
from game.colossus.steps import GUIDE
from game.core.bots import LEVELS
from game.core.seats import TABLE
from tests.game.colossus.disguise import disguised
from tests.game.colossus.rig import Rig
from tests.game.playing import LONGEST_GAME


@pytest.fixture(autouse=True)
def shallow_search(monkeypatch):
    for search in (strong_climb, strong_day):
        monkeypatch.setattr(search, "DEALS", 5)


def moments(match, levels, rng):
    """Yield before each move of a whole game. The arbiter refuses any that is not legal."""
    for _ in range(LONGEST_GAME):
        if match.outcome:
            return
        yield
        match.play(bot_turn(match, levels).decide(rng))
    raise AssertionError(f"{match} has not ended.")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("traitor", ["p1", GUIDE])
def test_each_level_finishes_a_game(level, traitor):
    match = Rig(traitor=traitor).match
    assert list(moments(match, dict.fromkeys(match.seats, level), Random(0)))
    assert match.outcome


@pytest.mark.parametrize("key", [key for key in COLOSSUS.house_rules if key != "colossi"])
def test_a_mixed_table_finishes_under_each_house_rule(key):
    rng, rule = Random(key), COLOSSUS.house_rules[key]
    other = [choice for choice in rule.choices if choice != rule.default][-1]
    match = Rig(rng.randint(2, 4), None if key == "dormin" else "p1", **{key: other}).match
    levels = {seat: rng.choice((*LEVELS, *LEVELS[1:])) for seat in match.seats}
    assert list(moments(match, levels, rng))
    assert match.outcome


def answers(bot, match, seat):
    """All that a bot says in this seat, or in the public view for None."""
    view, own = match.view(seat), match.legal_moves(seat) if seat else []
    deciding = match.to_act == seat or (match.to_act == TABLE and seat != GUIDE)
    return (
        deciding and bot.choose(view, match.legal_moves(), Random(0)),
        own and match.to_act != seat and bot.cut_in(view, own, Random(0)),
        bot.remark(view, Random(0)),
    )


@pytest.mark.parametrize("bot", [SENSIBLE, STRONG], ids=["sensible", "strong"])
@pytest.mark.parametrize("traitor", ["p1", GUIDE])
def test_changing_a_secret_changes_no_choice_cut_in_remark_or_reason(bot, traitor):
    rng, visits, heard = Random(0), Counter(), Counter()
    match = Rig(2, traitor).secrets("p2", "K Q").to_test("9").answer(p1="2").match
    for _ in moments(match, dict.fromkeys(match.seats, "sensible"), rng):
        visits[step := match._state.step] += 1
        for seat in (None, *match.seats) if visits[step] <= 2 else ():
            said = answers(bot, match, seat)
            assert answers(bot, disguised(match, seat, rng), seat) == said
            heard.update(kind for kind, answer in enumerate(said) if answer)
            assert not said[0] or said[0].reason.endswith(".")
    assert len(heard) == 3


def test_a_vote_of_bots_can_be_decided_in_another_process():
    asked = bot_turn(Rig().to_test("7").match, {"p1": "strong", "p2": "sensible", "p3": "random"})
    assert pickle.loads(pickle.dumps(asked)).decide(Random(0)) == asked.decide(Random(0))
