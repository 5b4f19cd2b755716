"""The decks, the deal, the roles and the characters."""

from collections import Counter

import pytest

from game import Refused, new_match
from game.colossus import temple, values
from game.colossus.rules import COLOSSUS
from game.colossus.steps import GUIDE, Step
from game.core.cards import STANDARD_DECK
from tests.game.colossus.places import decks_are_whole
from tests.game.colossus.rig import Rig, cards, ranks


def test_a_deck_has_52_cards_and_two_jokers():
    assert len(set(STANDARD_DECK)) == 54
    assert Counter(ranks(STANDARD_DECK).split()) == {"joker": 2} | dict.fromkeys([*"A23456789JQK", "10"], 4)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everybody_draws_five_from_their_own_side_and_the_roles_take_no_card(players):
    rig = Rig(players)
    assert [len(seat.hand) for seat in rig.view().seats] == [5] * (players + 1)
    assert (rig.view().piles.player_deck, rig.view().piles.guide_deck) == (54 - 5 * players, 49)
    assert decks_are_whole(rig.quest)


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play_besides_the_guide(players):
    with pytest.raises(Refused, match="2 to 5 players besides the Guide"):
        new_match("colossus", players)


def test_there_is_one_colossus_unless_the_table_chooses_up_to_sixteen():
    assert len(Rig().quest.foes) == 1
    assert len(Rig(colossi=16).quest.foes) == 16
    for count in (0, 17):
        with pytest.raises(Refused, match="1 to 16"):
            Rig(colossi=count)


def test_no_colossus_comes_twice_while_there_are_others():
    assert len(set(Rig(colossi=6).quest.foes)) == 6


def test_small_parties_are_offered_a_lower_ceiling():
    assert [COLOSSUS.suggest(players)["ceiling"] for players in (2, 3, 4, 5)] == [13, 16, 19, 19]


def test_an_ace_is_one_a_court_card_ten_and_a_joker_nothing():
    worths = [values.value(card) for card in cards("joker A 2 3 4 5 6 7 8 9 10 J Q K")]
    assert worths == [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


@pytest.mark.parametrize("players", [2, 5])
def test_each_person_and_nobody_are_equally_likely_to_be_the_dormin(players):
    quest, deals = Rig(players).quest, Counter()
    for _ in range(500 * (players + 2)):
        temple.deal_roles(quest)
        deals[quest.dormin] += 1
    assert deals.keys() == {*quest.names, None}
    assert all(420 < count < 580 for count in deals.values())


def test_a_teaching_game_has_no_dormin():
    matches = [new_match("colossus", seed=seed, house_rules={"dormin": False}) for seed in range(20)]
    assert {match.view(seat).seat(seat).role for match in matches for seat in match.seats} == {"loyal"}


@pytest.mark.parametrize("seed", range(8))
def test_each_person_is_told_their_own_role_and_no_other(seed):
    match = new_match("colossus", seed=seed)
    for seat in match.seats:
        (told,) = (event for event in match.chronicle(seat) if event.kind == "role")
        assert ("Dormin" in told.text) == (seat == match._state.dormin)


@pytest.mark.parametrize("traitor", ["p2", GUIDE, None])
def test_neither_the_guide_nor_the_table_learns_who_the_dormin_is_or_that_there_is_none(traitor):
    rig = Rig(traitor=traitor).to_road()
    assert [seat.role for seat in rig.view().seats] == [None] * 4
    assert [seat.role for seat in rig.view(GUIDE).seats] == [
        None,
        None,
        None,
        "dormin" if traitor == GUIDE else "loyal",
    ]
    assert rig.told("role") == []


def test_a_hand_is_seen_by_its_owner_alone():
    rig = Rig().hand("p1", "K 7 joker")
    seen = {viewer: ranks(rig.view(viewer).seat("p1").hand) for viewer in ("p1", "p2", GUIDE, None)}
    assert seen == {"p1": "K 7 joker", "p2": "? ? ?", GUIDE: "? ? ?", None: "? ? ?"}


def test_a_character_has_a_name_an_item_and_a_wish_of_the_players_choosing():
    rig = Rig().play('p1 name "Ura"', 'p1 item "a ladder"', 'p1 wish "to sleep"').to_roles()
    assert rig.told("character")[0] == "Ana plays Ura. Item: a ladder. Wish: “to sleep”"


def test_an_item_changes_no_rule():
    plain, armed = Rig(), Rig().play('p1 item "a siege tower"')
    for rig in (plain, armed):
        rig.to_test("7").answer(p1="7")
    assert armed.view().test == plain.view().test
    assert armed.listed() == plain.listed()


def test_characters_come_ready_made_and_all_different():
    characters = [seat.character for seat in Rig(5).view().party]
    for part in ("name", "item", "wish"):
        assert len({getattr(character, part) for character in characters}) == 5


def test_no_ready_made_character_has_the_name_of_somebody_at_the_table():
    names = ["Priya", "Bram", "Oskar", "Idris", "Zofia"]
    views = (new_match("colossus", names, seed).view() for seed in range(9))
    assert {seat.character.name for view in views for seat in view.party}.isdisjoint(names)


def test_the_guide_has_no_character_to_edit():
    rig = Rig(2)
    assert {rig.refused(f"guide {verb} Ura") for verb in ("name", "item", "wish")} == {"temple.character"}


def test_the_guide_has_each_colossus_prepared_and_may_choose_another():
    rig = Rig(2)
    assert rig.refused("p1 swap") == "temple.foe"
    first = rig.to_roles().play("p1 done", "p2 done").view(GUIDE).notes.foe
    second = rig.play("guide swap").view(GUIDE).notes.foe
    assert first != second
    assert all(foe.gimmick and foe.weak_spot and len(foe.stages) == 5 for foe in (first, second))


def test_a_colossus_that_the_party_has_read_about_cannot_be_swapped():
    rig = Rig(2, colossi=2).to_road()
    rig.play("guide revelation", "table call p1", "p1 spend 1", "guide reward 2 gimmick").weigh("p2").to_kill()
    rig.play("guide onward", "p2 join", "guide redraw", "table onward", "p1 done", "p2 done")
    assert rig.turn == (Step.OPENING, GUIDE)
    assert rig.refused("guide swap") == "temple.foe"
