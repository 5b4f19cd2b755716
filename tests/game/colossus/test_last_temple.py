"""The exposure, the Shadow and the sealed vote."""

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.places import PLAYERS
from tests.game.colossus.rig import EASY_PATH, Rig, ranks


def at_the_vote(traitor):
    return Rig(traitor=traitor).to_last_temple().play("table turn", "guide onward")


def under_the_shadow(path=EASY_PATH, boosts="", **house_rules):
    rig = Rig(traitor="p2", **house_rules).to_shadow(path, boosts)
    draft = ranks(rig.view("p2").fight.draft).split()
    for stage, card in enumerate(path.split(), 1):
        slot = draft.index(card)
        draft[slot] = None
        rig.play(f"p2 lay {slot + 1} {stage}")
    return rig.play("p2 seal", "p2 done")


def drafted(rig):
    return sorted(ranks(rig.view("p2").fight.draft).split())


def test_the_last_temple_comes_only_after_the_last_colossus():
    rig = Rig(colossi=2).to_kill().play("guide onward")
    assert rig.turn == (Step.TEMPLE, GUIDE)
    assert rig.to_last_temple().turn == (Step.EXPOSURE, "table")


def test_a_player_dormin_is_exposed_with_no_say_in_it_and_becomes_a_colossus():
    rig = Rig(traitor="p2", accusation=False).to_last_temple()
    assert (rig.listed(), rig.listed("p2")) == (["table turn"], [])
    assert rig.play("table turn").view().seat("p2").role == "dormin"
    fight = rig.play("p2 onward").view().fight
    assert (fight.keeper, fight.silhouette) == ("p2", "shadow")


@pytest.mark.parametrize(
    ("choice", "step"), [(["p2 wait"], Step.OFFER), (["p2 join", "table onward", "p2 done"], Step.RISING)]
)
def test_a_dormin_transforms_only_with_a_living_character(choice, step):
    rig = Rig(traitor="p2").weigh("p2").to_last_temple().play(*choice, "table turn")
    assert rig.quest.step == step


def test_the_shadows_path_is_five_cards_of_the_shuffled_trust_which_only_the_dormin_sees():
    rig = Rig(traitor="p2").to_shadow("2 2 2 2 3 K K K K Q Q Q Q")
    assert len(drafted(rig)) == 5
    assert drafted(rig) != ["2", "2", "2", "2", "3"]
    assert {ranks(rig.view(viewer).fight.draft) for viewer in ("p1", GUIDE, None)} == {"? ? ? ? ?"}
    assert rig.view().piles.trust == 8


def test_the_dormin_orders_the_path():
    rig = under_the_shadow("6 2 5 3 4")
    assert [ranks(s.card for s in rig.view(viewer).fight.path) for viewer in ("p2", GUIDE)] == [
        "6 2 5 3 4",
        "? ? ? ? ?",
    ]


def test_a_shortfall_of_trust_is_made_up_from_the_dormins_hand():
    rig = Rig(traitor="p2").to_shadow("2 3 4", boosts="K Q J").play("p2 fill 3", "p2 fill 1")
    assert (rig.turn, drafted(rig)) == ((Step.BUILD, "p2"), ["2", "3", "4", "J", "K"])


def test_what_the_hand_cannot_make_up_comes_from_the_player_deck():
    rig = Rig(traitor="p2").to_shadow("2 3", boosts="K").top(PLAYERS, "7 8").play("p2 fill 1")
    assert drafted(rig) == ["2", "3", "7", "8", "K"]


def test_the_others_climb_and_the_dormin_boosts_from_hand_under_the_ceiling():
    rig = under_the_shadow("K A A 2 2", boosts="Q")
    assert rig.refused("table climb p2") == "colossus.climber"
    rig.play("table climb p1")
    assert rig.refused("guide boost 1") == "turn.order"
    assert rig.play("p2 boost 1").view().fight.path[0].bar == 19


def test_the_player_deck_replaces_the_shadows_jokers_and_deals_its_new_path():
    rig = under_the_shadow("joker A A 2 2").top(PLAYERS, "3 4 5 6 7 8").play("table climb p1", "p2 shift")
    assert ranks([rig.view().fight.path[0].card]) == "3"
    assert ranks(stage.card for stage in rig.clear_stages(5).quest.fight.path) == "4 5 6 7 8"


def test_against_the_shadow_there_is_no_refill_no_secret_and_by_house_rule_no_retreat():
    rig = under_the_shadow(shadow_retreat=False).hand("p1", "K").secrets("p1", "Q")
    assert rig.refused("table retreat") == "colossus.retreat"
    rig.play("table climb p1", "p1 play 1")
    assert rig.refused("p1 secret 1 answer") == "exploration.secret"
    assert len(rig.play("p1 resolve", "p1 resolve").quest.hands["p1"]) == 0


def test_the_party_retreats_from_the_shadow_once():
    rig = under_the_shadow().play("table retreat").to_campfire()
    narrators = []
    while rig.quest.step == Step.NARRATE:
        narrators.append(seat := rig.match.to_act)
        rig.play(f"{seat} decline", f"{seat} keep 1", f"{seat} onward")
    rig.play("guide done", "table fight")
    assert (narrators, rig.turn, rig.view().fight.keeper) == (["p1", "p3"], (Step.MUSTER, "table"), "p2")
    assert rig.refused("table retreat") == "colossus.retreat"


def test_the_same_vote_is_held_for_an_honest_spirit_as_for_a_corrupt_one():
    honest, corrupt = at_the_vote(None), at_the_vote(GUIDE)
    for move in ("p1 accept", "p2 refuse", "p3 refuse", "table turn"):
        assert move in honest.listed()
        assert (honest.listed(), honest.view("p1")) == (corrupt.listed(), corrupt.view("p1"))
        honest.play(move)
        corrupt.play(move)
    assert honest.match.chronicle() == corrupt.match.chronicle()


def test_each_player_chooses_alone_with_no_cards_and_no_talk():
    rig = at_the_vote(GUIDE)
    assert (rig.match.sitting, rig.listed()) == ("p1", ["p1 accept", "p1 refuse"])
    assert rig.refused('p2 say "Refuse!"') == "screen.sitting"


def test_only_living_characters_choose():
    rig = Rig(traitor=GUIDE).weigh("p2").to_last_temple().play("p2 wait", "table turn", "guide onward")
    assert rig.play("p1 refuse", "p3 refuse", "table turn", "guide turn").match.outcome.ending == "corrupt_refused"


def test_the_votes_are_turned_together_and_only_then_the_guides_role():
    def known():
        view = rig.view("p3")
        return [seat.vote for seat in view.party], view.seat(GUIDE).role

    rig = at_the_vote(GUIDE).play("p1 accept", "p2 refuse", "p3 refuse")
    assert known() == (["sealed", "sealed", "refuse"], None)
    rig.play("table turn")
    assert known() == (["accept", "refuse", "refuse"], None)
    rig.play("guide turn")
    assert known() == (["accept", "refuse", "refuse"], "dormin")
