"""The ways in which one shared screen could give a secret away, and the engine's cure for each."""

import pytest

from game import Refused
from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig, ranks

OUTCOMES = "2 3 4 5"


@pytest.mark.parametrize("hand", ["9", "2", "2 3 joker"])
def test_every_narrator_takes_the_same_steps_with_no_match_one_or_many(hand):
    rig, steps = Rig().to_outcomes(OUTCOMES, hand), []
    while rig.match.sitting == "p1":
        steps.append(rig.quest.step)
        rig.play(rig.listed()[0])
    assert steps == [Step.MATCH, Step.DRAWN]


@pytest.mark.parametrize("hand", ["joker", "9"])
def test_any_weighted_player_may_ask_for_a_sitting_with_a_joker_or_without(hand):
    rig = Rig().weigh("p2").hand("p2", hand).hand("p3", "joker").to_campfire()
    assert (rig.listed("p2"), rig.listed("p3")) == (["p2 ask"], [])
    assert rig.play("p2 ask").match.sitting == "p2"


def test_the_result_of_a_narrators_sitting_is_published_only_afterwards():
    rig = Rig().to_outcomes(OUTCOMES, hand="4")
    before = rig.match.chronicle()
    turn = rig.play("p1 match 1 C", "p1 donate 1").view().turn
    assert (rig.match.chronicle(), turn.letter, turn.matched) == (before, None, None)
    assert rig.play("p1 done").view().turn.letter == "C"


def test_a_kept_card_keeps_its_number_and_new_cards_fill_the_gaps():
    rig = Rig().to_outcomes(OUTCOMES, hand="9 3 8", draws="K Q J").play("p1 match 2 B")
    assert ranks(rig.view("p1").seat("p1").hand) == "9 K 8 Q J"


def test_the_guides_cards_keep_their_numbers_when_the_stack_joins_them():
    rig = Rig().to_morning().hand(GUIDE, "7 8").stack("A A 2 2 3 K").play("table fight").lay_path()
    assert ranks(rig.view(GUIDE).seat(GUIDE).hand) == "7 8 K"


def test_slots_stay_fixed_between_sittings_gaps_and_all():
    rig = Rig().hand("p1", "6 7 8 9 K").to_test("2").answer(p1="8").play("table resolve", "guide pass", "p1 peek")
    assert ranks(rig.view("p1").seat("p1").hand) == "6 7 - 9 K"
    assert ranks(rig.to_campfire().view().seat("p1").hand) == "? ? - ? ?"


def test_a_hand_that_did_not_change_keeps_its_order_through_a_sitting():
    rig = Rig().to_outcomes(OUTCOMES, hand="6 7 8 9 K").play("p1 miss")
    assert ranks(rig.view("p1").seat("p1").hand) == "6 7 8 9 K"


@pytest.mark.parametrize("hand", ["A joker", "K K"])
def test_tests_and_climbs_take_any_card_and_the_party_may_always_concede(hand):
    rig = Rig().hand("p1", hand).to_test("9")
    assert "table concede" in rig.listed()
    assert rig.play("table call p1").listed() == ["p1 commit 1", "p1 commit 2"]
    rig = Rig().to_fight("9 A A 2 2").hand("p1", hand).play("table climb p1")
    assert rig.listed() == ["p1 play 1", "p1 play 2", "p1 resolve"]


def test_the_guide_is_an_ordinary_seat():
    rig = Rig(traitor="p2").trust("K").secrets("p1", "Q").to_morning()
    guide, public = rig.view(GUIDE), rig.view()
    assert (guide.party, guide.piles, guide.hidden) == (public.party, public.piles, ())


def test_a_stages_words_are_published_on_arrival():
    rig = Rig().to_fight()
    first, second, *_ = rig.view(GUIDE).notes.foe.stages
    assert (rig.view("p1").notes, rig.told("stage")) == (None, [])
    (told,) = rig.play("table climb p1").told("stage")
    assert first.title in told
    assert second.title not in told


@pytest.mark.parametrize("traitor", [GUIDE, None])
def test_every_guide_has_the_same_wish_editor_and_nobody_hears_of_its_use(traitor):
    rig = Rig(2, traitor)
    assert rig.refused('p1 twist p2 "Salt."') == "dormin.twist"
    before = rig.to_roles().play("p1 done", "p2 done").match.chronicle()
    assert rig.play('guide twist p1 "Salt."').view(GUIDE).notes.twists[0].text == "Salt."
    assert rig.match.chronicle() == before


def test_onlookers_cannot_tell_which_of_the_stack_the_guide_has_laid():
    rigs = [Rig().to_morning().play("table fight", f"guide lay {slot} 1") for slot in (1, 5)]
    assert rigs[0].view() == rigs[1].view()


def test_each_peek_is_logged_for_all_to_see():
    rig = Rig().to_road().play("p2 peek")
    assert rig.told("peek") == ["Ben looks at their cards."]
    assert rig.refused("table peek") == "screen.peek"


def test_every_card_and_every_private_event_is_shown_only_after_the_end():
    rig = Rig().trust("K").to_road()
    for look in (rig.match.view, rig.match.chronicle):
        with pytest.raises(Refused, match="once the game is over"):
            look("all")
    view = rig.play("table abandon p1 p2 p3").view("all")
    assert ranks(dict(view.hidden)["trust"]) == "K"
    assert "?" not in ranks(card for seat in view.seats for card in seat.hand)
    assert len(rig.told("role", "all")) == 4


SEEN = {
    "a turned card": lambda: Rig().to_road().play("guide test", "guide turn"),
    "a turned answer": lambda: Rig().to_test("2").answer(p1="9"),
    "a Secret": lambda: Rig().secrets("p1", "2").to_test("2").play("p1 secret 1 encounter"),
    "a Trust card": lambda: Rig().to_fight().trust("2").play("table climb p1", "p1 trust"),
    "a draw": lambda: Rig().weigh("p1").to_last_temple().play("p1 join"),
    "a sitting": lambda: Rig().to_roles().play("p1 done"),
    "the start of a sitting": lambda: Rig().weigh("p2").to_campfire().play("p2 ask"),
    "a peek": lambda: Rig().to_road().play("p1 peek"),
    "the exposure": lambda: Rig().to_last_temple().play("table turn"),
    "the Shadow's first look at Trust": lambda: Rig(traitor="p2").to_shadow("2 3", boosts="K"),
}


@pytest.mark.parametrize("seen", SEEN)
def test_undo_stops_at_anything_that_has_been_seen(seen):
    with pytest.raises(Refused) as refusal:
        SEEN[seen]().match.undo()
    assert refusal.value.rule == "undo.reveal"
