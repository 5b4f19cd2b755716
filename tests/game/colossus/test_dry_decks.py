"""What happens when cards run out."""

from game.colossus.steps import GUIDE, Step
from tests.game.colossus.places import PLAYERS, decks_are_whole
from tests.game.colossus.rig import Rig, ranks


def short_at_the_fire(deck, trust, hand="9"):
    return Rig().to_campfire().hand("p1", hand).trust(trust).drain(PLAYERS, leaving=deck).play("p1 narrate")


def discard_the_pile(deck):
    deck.pile, deck.discards = [], deck.discards + deck.pile


def test_a_deck_is_reshuffled_by_itself_and_only_when_a_draw_needs_it():
    rig = Rig().to_test("2").answer(p1="8").play("table resolve", "guide pass").to_campfire().hand("p1", "")
    deck = rig.quest.player_deck
    deck.pile, deck.discards = deck.pile[:4], deck.discards + deck.pile[4:]
    spent = len(deck.discards)
    piles = rig.play("p1 narrate").view().piles
    assert (piles.player_deck, piles.player_discards) == (0, spent)
    piles = rig.play("p1 miss").view().piles
    assert (piles.player_deck, piles.player_discards, piles.guide_discards) == (spent, 0, 1)


def test_trust_and_secrets_stay_out_of_a_reshuffle():
    rig = Rig().trust("K Q").secrets("p2", "J").to_campfire()
    discard_the_pile(rig.quest.player_deck)
    rig.play("p1 narrate")
    assert (ranks(rig.quest.trust), ranks(rig.quest.secrets["p2"].cards)) == ("Q K", "J")
    assert rig.view().piles.player_deck == 54 - 15 - 3 - 4


def test_the_stack_and_the_path_stay_out_of_a_reshuffle():
    rig = Rig().to_fight().play("table retreat")
    discard_the_pile(rig.quest.guide_deck)
    piles = rig.play("guide test", "guide turn").view().piles
    assert (piles.stack, piles.guide_deck) == (1, 54 - 5 - 1 - 1)


def test_a_short_draw_fills_the_hand_before_trust():
    rig = short_at_the_fire(deck="2 3 4 5", trust="", hand="2").play("p1 match 1 A")
    assert (len(rig.quest.hands["p1"]), rig.view().piles.trust) == (5, 0)
    rig = short_at_the_fire(deck="2 3 4 5 6", trust="", hand="2").play("p1 match 1 A")
    assert (len(rig.quest.hands["p1"]), rig.view().piles.trust) == (5, 1)


def test_missing_outcome_cards_come_from_the_bottom_of_trust():
    rig = short_at_the_fire(deck="2 3", trust="K 5 4")
    assert (ranks(rig.view().turn.dealt), ranks(rig.quest.trust)) == ("2 3 4 5", "K")


def test_with_too_few_cards_even_in_trust_the_turn_is_a_d_with_no_weight():
    rig = short_at_the_fire(deck="2 3", trust="4").play("p1 done")
    assert (rig.view().turn.letter, rig.view().seat("p1").character.weighted) == ("D", False)
    assert (len(rig.quest.hands["p1"]), ranks(rig.quest.trust)) == (3, "4")


def test_a_dry_guide_deck_is_fed_from_the_oldest_surplus_of_the_stack():
    rig = Rig().to_road().stack("7 2 3 4 5 6").drain(GUIDE).play("guide test", "guide turn")
    assert (ranks(rig.view().test.encounter), ranks(rig.quest.stack[:5])) == ("7", "2 3 4 5 6")


def test_the_guide_still_refills_when_the_whole_deck_has_gone_to_the_stack():
    rig = Rig(2).to_campfire().hand(GUIDE, "").drain(GUIDE)
    rig.play("p1 decline", "p1 keep 1", "p1 onward", "p2 decline", "p2 keep 1", "p2 onward")
    assert (len(rig.quest.hands[GUIDE]), rig.view().piles.stack) == (5, 49)


def after_a_very_long_wait():
    """At the first Stage, a Joker, with every card but the Path's in the Guide's hand."""
    return Rig().to_morning().stack("joker joker A A 2").drain(GUIDE).play("table fight").lay_path()


def test_a_path_joker_is_replaced_though_the_guide_holds_the_whole_deck():
    rig = after_a_very_long_wait().play("table climb p1")
    assert not rig.view().fight.path[0].card.is_joker
    assert decks_are_whole(rig.quest)


def test_a_new_path_has_five_stages_though_the_guide_holds_the_whole_deck():
    rig = after_a_very_long_wait().play("table climb p1", "guide shift")
    rig.quest.fight.climb.stage = 4
    rig.clear_stages(1)
    assert ranks(stage.card for stage in rig.view().fight.path) == "? ? ? ? ?"
    assert decks_are_whole(rig.quest)


def test_a_newcomer_draws_what_there_is():
    rig = Rig().weigh("p1").to_last_temple().drain(PLAYERS, leaving="2 3").play("p1 join")
    assert len(rig.quest.hands["p1"]) == 2


def test_the_shadow_gets_its_path_though_every_spare_card_is_a_secret():
    rig = Rig(traitor="p2").to_last_temple().hand("p2", "").drain(PLAYERS).play("table turn", "p2 onward")
    assert (rig.turn, len(rig.quest.fight.draft)) == ((Step.BUILD, "p2"), 5)
    assert decks_are_whole(rig.quest)
