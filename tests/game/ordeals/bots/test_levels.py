"""What holds of every level of bot: it plays by the rules, finishes, explains itself and knows no secret."""

import pickle
import re
from random import Random

import pytest

from game import Move, new_match
from game.arbiter.bot_turn import bot_turn
from game.core.bots import LEVELS
from game.ordeals.bots import search
from game.ordeals.content import FILE
from game.ordeals.rules import ORDEALS
from game.ordeals.steps import REFEREE, Step
from tests.game.kits import KITS
from tests.game.ordeals.disguise import disguised
from tests.game.ordeals.rig import Briefing, Rig, annex, fight, hero, track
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
        move = bot_turn(match, levels).decide(rng)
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
                assert match.refusal(advice.move) is None
                assert A_SENTENCE.fullmatch(advice.reason)
    assert steps == set(Step) - {Step.BUSY, Step.END}


def test_a_huddle_can_be_decided_in_another_process():
    asked = bot_turn(Rig().pools(p1="4♣ K♠").match, {"p1": "strong"})
    assert asked.slow
    assert pickle.loads(pickle.dumps(asked)).decide(Random(0)) == asked.decide(Random(0))


def hint(rig):
    return ORDEALS.sensible.choose(rig.match.view("p1"), rig.match.legal_moves(), Random(0))


def at_the_gutter(*annexes, pool, phases_gone=1):
    rig = Rig(track("high", "The gutter 9[5]"), hero(*annexes))
    return rig.set(stage_phases=phases_gone).pools(p1=pool).turn_of("p1")


ACROBAT = annex("talent", 32, "Acrobat")


def test_a_hint_takes_back_a_draft_that_would_miss_the_deadline_and_then_wins():
    rig = at_the_gutter(ACROBAT, pool="3♣ 6♦").top("K♠ 2♥ 4♥").play("p1 act").play("p1 attempt 2 1")
    assert hint(rig).move == Move("p1", "withdraw")
    assert hint(rig).reason == (
        f"Take the cards back: this way {rig.who('p1').name} will not cross in time, and using Acrobat still could."
    )
    while rig.match.to_act == "p1":
        rig.match.play(hint(rig).move)
    assert rig.ending == "success"


def test_a_hint_thinks_again_before_any_card_is_placed():
    assert hint(at_the_gutter(ACROBAT, pool="3♣ 6♦").play("p1 act")).reason.startswith("Think again: ")


def test_a_hint_takes_back_a_card_that_fails_and_leaves_a_sound_one():
    rig = at_the_gutter(ACROBAT, pool="3♣ 6♦ K♠", phases_gone=0).play("p1 act").play("p1 attempt 1 1")
    assert "3 against 5 fails" in hint(rig).reason
    assert hint(rig.play("p1 withdraw").play("p1 act").play("p1 attempt 2 1")).move.verb == "commit"


def test_a_hint_admits_that_nothing_can_save_the_turn():
    rig = at_the_gutter(annex(), pool="6♦ K♠")
    assert hint(rig).reason.startswith("Nothing can get")
    given = hint(rig.play("p1 act").play("p1 attempt 1 1"))
    assert given.move.verb == "commit"
    assert given.reason.startswith("Nothing can get")
