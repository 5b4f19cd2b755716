"""The accusation at the last Temple, and what the bots make of it."""

from random import Random

import pytest

from game.arbiter.bot_turn import bot_turn
from game.arbiter.replay import Replay
from game.colossus.bots.levels import STRONG
from game.colossus.deeds import Deed, Did
from game.colossus.steps import GUIDE, Step
from game.colossus.story.reveal import naming
from game.stories import story_of
from tests.game.colossus.bots.asking import choices
from tests.game.colossus.rig import Rig


def accusing(seat, traitor):
    return Rig(traitor=traitor).to_last_temple().play(f"table accuse {seat}")


def test_the_party_may_accuse_one_living_character_or_nobody():
    rig = Rig(4, "p2").weigh("p4").to_last_temple().play("p4 wait")
    assert rig.listed() == ["table turn", "table accuse p1", "table accuse p2", "table accuse p3"]
    assert rig.match.offers()[1].label == f"Accuse {rig.quest.names['p1']}"
    assert rig.refused("table accuse p4") == rig.refused("table accuse guide") == "ending.accuse"
    assert rig.play("table accuse p1").listed() == ["table turn"]
    assert rig.refused("table accuse p2") == "ending.accuse"


@pytest.mark.parametrize("setup", [{"players": 2}, {"accusation": False}, {"dormin": False}])
def test_it_takes_three_characters_a_dormin_in_the_deal_and_the_house_rule(setup):
    rig = Rig(**setup).to_last_temple()
    assert (rig.listed(), rig.refused("table accuse p1")) == (["table turn"], "ending.accuse")


def test_it_shows_nothing_and_can_be_taken_back_until_the_roles_are_turned():
    right, *wrong = (accusing("p1", traitor) for traitor in ("p1", "p2", GUIDE, None))
    for rig in wrong:
        assert (rig.view(), rig.view("p3")) == (right.view(), right.view("p3"))
        assert rig.match.chronicle() == right.match.chronicle()
    right.match.undo()
    assert right.view().may_accuse


def test_a_dormin_who_is_named_has_no_hand_to_boost_with():
    rig = Rig(traitor="p2").to_last_temple().trust("2 3 4 5 6 7").play("table accuse p2", "table turn")
    assert (rig.view().seat("p2").held, rig.quest.party) == (0, ["p1", "p3"])
    assert "disarmed" in naming(rig.view()).summary
    assert rig.play("p2 onward").lay_path().play("table climb p1").turn == (Step.CLIMB, "p1")


def test_an_innocent_neither_climbs_the_shadow_nor_shares_the_victory():
    rig = accusing("p1", "p2").trust("2 3 4 5 6").play("table turn", "p2 onward").lay_path()
    assert (rig.view().seat("p2").held, rig.refused("table climb p1")) == (5, "colossus.climber")
    rig.climb_to_top("p3").play("p2 onward")
    assert (set(rig.match.outcome.winners), rig.quest.granted) == ({GUIDE, "p3"}, ["p3"])


def test_a_wrong_frees_a_corrupt_spirit_which_stays_hidden_until_it_is_unmasked():
    honest, corrupt = accusing("p1", None), accusing("p1", GUIDE)
    for move in ("table turn", "guide onward", "p2 refuse", "p3 refuse", "table turn"):
        assert honest.play(move).view("p2") == corrupt.play(move).view("p2")
    assert set(honest.play("guide turn").match.outcome.winners) == {GUIDE, "p2", "p3"}
    assert corrupt.play("guide turn").match.outcome.winners == (GUIDE,)
    assert corrupt.match.outcome.ending == "corrupt_wronged"
    assert "cast out an innocent" in str(story_of(Replay(corrupt.match)))


@pytest.mark.parametrize(("traitor", "told"), [("p1", "You were right"), ("p2", "You were wrong"), (None, "cast out")])
def test_the_story_tells_it(traitor, told):
    rig = accusing("p1", traitor).play("table turn", "table abandon p1 p2 p3")
    story = str(story_of(Replay(rig.match)))
    assert f"you accuse {rig.quest.characters['p1'].name}" in story
    assert told in story


def votes(rig):
    return [str(STRONG.choose(rig.view(seat), rig.match.legal_moves(), Random(0)).move) for seat in rig.quest.party]


@pytest.mark.parametrize("traitor", ["p1", "p2", None])
def test_only_strong_bots_accuse_and_only_on_evidence_and_no_vote_shows_a_role(traitor):
    rig = Rig(traitor=traitor).to_last_temple()
    assert votes(rig) == ["table turn"] * 3
    rig.quest.conduct.append(Deed("p1", Did.HINDER, 0, held=1, card=9))
    assert votes(rig) == ["table turn", "table accuse p1", "table accuse p1"]
    assert str(bot_turn(rig.match, dict.fromkeys(rig.match.seats, "strong")).decide(Random(0))) == "table accuse p1"
    assert choices(rig) == {"table turn"}
