"""A day on the road, and its Revelation."""

import pytest

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig, ranks


def deciphered(**house_rules):
    rig = Rig(**house_rules).hand("p1", "joker 4").to_road()
    return rig.play("guide revelation", "table call p1", "p1 spend 1")


def test_a_day_opens_with_the_top_guide_card_going_unseen_to_the_stack():
    rig = Rig().top(GUIDE, "QH").to_road()
    assert ranks(rig.quest.stack) == "Q"
    assert (rig.view().piles.stack, rig.view().piles.guide_deck) == (1, 48)
    assert not any("Queen of Hearts" in event.text for event in rig.match.chronicle(GUIDE)[-3:])


def test_a_day_holds_a_revelation_or_a_test_before_camp():
    rig = Rig().to_road()
    assert rig.listed() == ["guide revelation", "guide test"]
    assert rig.refused("guide camp") == "exploration.empty"


def test_a_test_may_follow_the_revelation_but_not_a_second_revelation():
    rig = Rig().to_road().play("guide revelation", "table leave")
    assert rig.listed() == ["guide test", "guide camp"]
    assert rig.refused("guide revelation") == "exploration.once"


def test_a_revelation_may_follow_the_test_but_not_a_second_test():
    rig = Rig().to_test("2").answer(p1="9").play("table resolve", "guide pass")
    assert rig.listed() == ["guide revelation", "guide camp"]
    assert rig.refused("guide test") == "exploration.once"


def test_a_failed_test_ends_the_days_travel():
    rig = Rig().to_test("9").play("table concede")
    assert rig.listed() == ["guide camp"]
    assert rig.refused("guide revelation") == "exploration.failed"


def test_a_revelation_tells_its_lore_for_free():
    rig = Rig().to_road().play("table storyteller taletop", "guide revelation", "table leave")
    assert rig.told("revelation")[0] in {f"{each.title}. {each.text}" for each in rig.quest.content.revelations}
    assert [len(rig.quest.hands[seat]) for seat in rig.quest.players] == [5, 5, 5]


def test_any_card_deciphers_and_it_is_discarded_face_down():
    rig = deciphered()
    assert ranks(rig.view("p1").seat("p1").hand) == "- 4"
    assert ranks(rig.quest.player_deck.discards) == "joker"
    assert not any(event.shows or "Joker" in event.text for event in rig.match.chronicle())


def test_a_revelation_is_deciphered_only_once():
    rig = deciphered().play("guide pass")
    assert rig.turn == (Step.ROAD, GUIDE)
    assert rig.refused("table call p2")


def test_the_guide_need_not_reward_the_reader():
    assert deciphered().play("guide pass").told("fact") == []


@pytest.mark.parametrize(("number", "fact"), [(1, "gimmick"), (2, "weak_spot")])
def test_the_reward_is_a_fact_about_any_colossus(number, fact):
    rig = deciphered(colossi=2).play(f"guide reward {number} {fact}")
    (told,) = rig.told("fact")
    assert getattr(rig.quest.foe_number(number), fact) in told
    assert told in rig.view().known


@pytest.mark.parametrize("reward", ["2 gimmick", "0 gimmick", "1 clue"])
def test_a_reward_must_be_a_fact_that_exists(reward):
    assert deciphered().refused(f"guide reward {reward}") == "exploration.reward"


def test_a_reader_may_step_back_before_spending():
    rig = Rig().to_road().play("guide revelation", "table call p1", "p1 withdraw")
    assert rig.turn == (Step.REVELATION, "table")
    assert len(rig.quest.hands["p1"]) == 5


def test_an_empty_hand_cannot_decipher():
    rig = Rig().hand("p1", "").to_road().play("guide revelation")
    assert rig.refused("table call p1") == "cards.empty"
