"""What holds of every level of bot: it plays by the rules, finishes, explains itself and knows no secret."""

import pickle
import re
from random import Random

import pytest

from game import new_match
from game.core.bench import huddle
from game.core.bots import LEVELS
from game.ordeals.bots import search
from game.ordeals.content import FILE
from game.ordeals.rules import ORDEALS
from game.ordeals.steps import REFEREE, Step
from tests.game.kits import KITS
from tests.game.ordeals.disguise import disguised
from tests.game.ordeals.rig import Briefing, Rig, annex, fight, hero
from tests.game.playing import moves_to_the_end

SCENARIOS = [scenario.name for scenario in FILE.shipped.scenarios]
EVERY_SWITCH = {key: not rule.default for key, rule in ORDEALS.house_rules.items()}
A_SENTENCE = re.compile(r"[A-Z][^.]{15,140}\.")


@pytest.fixture(autouse=True)
def shallow_search(monkeypatch):
    for limit in ("_BATCH", "_MOST_DEALS", "_PHASES_AHEAD", "_PHASES_AHEAD_IN_A_RACE"):
        monkeypatch.setattr(search, limit, 1)


def played_out(match, heroes, referee):
    levels, rng = dict.fromkeys(match.seats, heroes) | {REFEREE: referee}, Random(0)
    for _ in range(5000):
        if match.outcome:
            break
        move = huddle(match, levels).decide(rng)
        assert move in match.legal_moves()
        match.play(move)
    return match.outcome


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize(
    ("heroes", "referee", "house"), [("strong", "strong", {}), ("sensible", "random", EVERY_SWITCH)]
)
def test_any_mix_of_levels_makes_listed_moves_to_the_end(scenario, heroes, referee, house):
    assert played_out(new_match("ordeals", None, 3, house, {"scenario": scenario}), heroes, referee)


@pytest.mark.parametrize("level", LEVELS)
def test_a_designers_own_sheets_and_forks_are_played_to_the_end(level):
    odd = hero(
        annex(boon=2, umbral="distract", nimbeds=["snare", "echoes"]),
        annex("super-skill", 90, "Storm", umbral="chi", nimbeds=["ranged", "dominion"]),
        pool_limit=1,
        proficiencies=0,
        chi=3,
    )
    scenario = fight("medium", ["Courier", "Gang"], track="low", drawn=6)
    assert played_out(Briefing(scenario, odd, hero(), "Eli", seed=16).match, level, level)


def test_every_level_gives_the_same_advice_whatever_the_secrets_are():
    rng, steps = Random(0), set()
    for match in KITS["ordeals"].tours():
        for _ in moves_to_the_end(match, rng, wildness=0.1):
            step, seat = match.view().step, match.to_act
            if step in steps and rng.random() > 0.05:
                continue
            steps.add(step)
            twin = disguised(match, seat, rng)
            for level in LEVELS:
                choose = ORDEALS.bot(level).choose
                advice, again = (choose(each.view(seat), each.legal_moves(), Random(1)) for each in (match, twin))
                assert advice == again
                assert advice.move in match.legal_moves()
                assert A_SENTENCE.fullmatch(advice.reason)
    assert steps == set(Step) - {Step.BUSY, Step.END}


def test_a_huddle_can_be_decided_in_another_process():
    asked = huddle(Rig().pools(p1="4♣ K♠").match, {"p1": "strong"})
    assert asked.slow
    assert pickle.loads(pickle.dumps(asked)).decide(Random(0)) == asked.decide(Random(0))
