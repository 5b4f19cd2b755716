"""Statement 9: a player may hint at their strength."""

from tests.game.colossus.rig import Rig


def hints(rig):
    return {seat.seat: seat.hint for seat in rig.view().seats if seat.hint}


def test_a_hint_is_public_unlisted_and_need_not_be_true():
    rig = Rig().hand("p2", "A 2").to_test("7").play("p2 hint strong")
    assert hints(rig) == {"p2": "strong"}
    assert rig.told("hint")[0].startswith("Ben hints at a strong hand: “")
    assert rig.listed("p1") == []


def test_a_hint_leaves_the_deal_alone():
    rig = Rig().to_test("7")
    position = rig.quest.chance.position
    assert rig.play("p1 hint weak", "p1 hint fair").quest.chance.position == position


def test_only_a_player_hints_in_one_of_three_words_while_the_party_chooses_somebody():
    rig = Rig().to_test("7").play("p1 hint weak")
    for move in ("guide hint weak", "table hint weak", "p2 hint King", "p1 hint weak"):
        assert rig.refused(move) == "cards.hint"
    assert Rig().to_road().refused("p1 hint weak") == "cards.hint"


def test_a_hint_lasts_until_a_card_is_spent_or_the_test_ends():
    rig = Rig().hand("p1", "K 2").to_test("7").play("p1 hint strong", "p2 hint weak").answer(p1="K")
    assert hints(rig) == {"p1": "strong", "p2": "weak"}
    assert hints(rig.play("table resolve")) == {"p2": "weak"}
    assert hints(rig.play("guide pass")) == {}


def test_a_climbers_hint_goes_with_their_first_hand_card_and_the_rest_with_the_kill():
    rig = Rig().to_fight().hand("p1", "K 2 3 4 5").play("p1 hint strong", "p2 hint fair", "table climb p1")
    assert hints(rig.play("p1 play 1", "p1 resolve")) == {"p2": "fair"}
    assert hints(rig.clear_stages(4)) == {}
