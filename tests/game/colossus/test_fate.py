"""Fate's Due, new characters and the redraw."""

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig, ranks


def after_the_deaths_of(*doomed, colossi=2, **setup):
    return Rig(colossi=colossi, **setup).weigh(*doomed).to_kill().play("guide onward")


def party(rig):
    return [seat.seat for seat in rig.view().party]


def test_every_weighted_character_dies_with_the_kill_even_the_one_who_struck():
    rig = Rig().weigh("p1", "p3").to_fight().play("table climb p1").clear_stages(4)
    assert party(rig) == ["p1", "p2", "p3"]
    assert party(rig.clear_stages(1)) == ["p2"]
    assert [event.kind for event in rig.match.chronicle()[-3:]] == ["kill", "death", "death"]


def test_the_player_or_the_guide_may_tell_the_death():
    rig = Rig().weigh("p1").to_kill().play('p1 say "I let go."', 'guide say "The dust settles."')
    assert rig.told("line") == ["Ana: “I let go.”", "Guide: “The dust settles.”"]


@pytest.mark.parametrize(
    ("doomed", "trust", "left"),
    [((), "4 5 6", "4 5 6"), (("p2",), "4 5 6", "5 6"), (("p2", "p3"), "4 5 6", "6"), (("p2", "p3"), "4", "")],
)
def test_each_death_discards_the_top_trust_card_if_there_is_one(doomed, trust, left):
    rig = Rig().weigh(*doomed).to_fight().trust(trust).climb_to_top()
    assert ranks(reversed(rig.quest.trust)) == left


def test_the_hand_and_secrets_of_the_dead_are_discarded():
    rig = Rig().weigh("p2").hand("p2", "K Q").secrets("p2", "J").to_kill()
    assert (rig.view().seat("p2").hand, rig.view().seat("p2").secrets) == ((), ())
    assert ranks(rig.quest.player_deck.discards[-3:]) == "K Q J"


def test_one_move_brings_an_unweighted_newcomer_with_five_cards():
    rig = after_the_deaths_of("p2")
    before = rig.view().seat("p2").character
    seat = rig.play("p2 join").view().seat("p2")
    assert (seat.in_party, seat.character.weighted, len(seat.hand)) == (True, False, 5)
    assert seat.character.name != before.name


def test_a_player_who_waits_sits_out_and_may_join_at_a_later_temple():
    rig = after_the_deaths_of("p2", colossi=3).play("p2 wait", "guide pass").to_test("2")
    assert rig.refused("table call p2") == "exploration.party"
    rig.answer(p1="8").play("table resolve", "guide pass").to_fight()
    assert rig.refused("table climb p2") == "colossus.climber"
    assert party(rig.climb_to_top().play("guide onward", "p2 join")) == ["p1", "p2", "p3"]
    assert rig.to_roles().turn == (Step.OPENING, "p2")


def test_a_player_with_no_character_has_no_campfire_turn():
    rig = after_the_deaths_of("p2").play("p2 wait", "guide pass").to_campfire()
    assert [rig.match.to_act, *rig.quest.queue] == ["p1", "p3"]


def test_new_characters_carry_on_when_everybody_has_died():
    rig = after_the_deaths_of("p1", "p2", "p3").play("p1 join", "p2 wait", "p3 join", "guide pass").to_road()
    assert (rig.match.outcome, party(rig)) == (None, ["p1", "p3"])


@pytest.mark.parametrize("traitor", ["p1", "p2", GUIDE, None])
def test_a_redraw_is_offered_after_any_death_and_may_be_declined(traitor):
    rig = after_the_deaths_of("p2", traitor=traitor).play("p2 join")
    assert rig.listed() == ["guide redraw", "guide pass"]
    assert rig.play("guide pass").quest.dormin == traitor


def test_there_is_no_redraw_without_a_death_or_in_a_teaching_game():
    assert after_the_deaths_of().turn == (Step.TEMPLE, GUIDE)
    assert after_the_deaths_of("p2", dormin=False).play("p2 join").to_roles().turn == (Step.OPENING, "p2")


def test_a_redraw_may_give_the_role_to_anybody_or_to_nobody():
    rigs = (after_the_deaths_of("p2", players=2, traitor="p1", seed=seed) for seed in range(30))
    assert {rig.play("p2 join", "guide redraw").quest.dormin for rig in rigs} == {"p1", "p2", GUIDE, None}


def test_a_redraw_tells_everybody_a_role_and_announces_no_old_one():
    rig = after_the_deaths_of("p2", traitor="p1").play("p2 join", "guide redraw")
    assert [len(rig.told("role", seat)) for seat in rig.match.seats] == [2, 2, 2, 2]
    assert "Ana" not in rig.told("redraw")[0]
    assert {seat.role for seat in rig.view().seats} == {None}


def test_a_dead_dormins_role_passes_to_their_newcomer_unannounced():
    traitor, loyal = (after_the_deaths_of("p2", traitor=seat).play("p2 join", "guide pass") for seat in ("p2", None))
    assert traitor.view("p2").seat("p2").role == "dormin"
    assert traitor.match.chronicle() == loyal.match.chronicle()


def test_newcomers_may_join_the_last_temple_but_there_is_no_redraw():
    rig = after_the_deaths_of("p2", colossi=1).play("p2 join", "table onward", "p2 done")
    assert (rig.turn, party(rig)) == ((Step.EXPOSURE, "table"), ["p1", "p2", "p3"])
