"""Who sees what, and whether the disguise and the count that the shared tests rest on can be trusted."""

from random import Random

import pytest

from game.core.cards import FACE_DOWN
from tests.game.ordeals.disguise import disguised
from tests.game.ordeals.places import deck_is_whole
from tests.game.ordeals.rig import Briefing, Rig, cards

HIDDEN = {
    "another hero's pool": lambda ordeal: ordeal.cast["p1"].pool,
    "a foe's pool": lambda ordeal: ordeal.cast["n1"].pool,
    "a draft": lambda ordeal: ordeal.draft,
    "the deck": lambda ordeal: ordeal.deck,
    "a Stage to come": lambda ordeal: ordeal.places[2].ways[0].pips,
    "whether an Obstacle to come is a Trap": lambda ordeal: ordeal.places[3].obstacles[0].trap,
    "a Snare": lambda ordeal: ordeal.places[0].obstacles[0].pips,
    "a standing order": lambda ordeal: ordeal.cast["n1"].parries_from,
    "chance": lambda ordeal: ordeal.chance,
}

SLIPS = {
    "a lost card": lambda ordeal: ordeal.deck.pop(),
    "a doubled card": lambda ordeal: ordeal.discards.append(ordeal.deck[0]),
    "a card from nowhere": lambda ordeal: ordeal.cast["p1"].prepared.extend(cards("joker")),
}


def snared():
    return Rig("Chase", "Eli", "Dara").pools(n1="9♣").do("p1", "Ward", "snare 8♥ 1")


@pytest.mark.parametrize("thing", HIDDEN)
def test_a_disguise_changes_each_hidden_thing(thing):
    rig, look = snared().draft("p1", None, "prepare 5♦"), HIDDEN[thing]
    assert look(disguised(rig.match, "p2", Random(0))._state) != look(rig.ordeal)


@pytest.mark.parametrize("slip", SLIPS)
def test_counting_the_deck_finds_each_kind_of_slip(slip):
    ordeal = Rig().ordeal
    SLIPS[slip](ordeal)
    assert not deck_is_whole(ordeal)


@pytest.mark.parametrize(
    ("open_pools", "viewer", "seen", "sitting"),
    [
        (False, None, "", "p1"),
        (False, "p1", "p1", "p1"),
        (False, "referee", "n1 n2", "p1"),
        (True, None, "p1 p2", None),
        (True, "referee", "p1 p2 n1 n2", None),
    ],
)
def test_pools_are_private_and_the_referee_holds_the_foes_unless_heroes_play_open(open_pools, viewer, seen, sitting):
    rig = Rig("Chase", open_pools=open_pools).pools(p1="2♣", p2="3♦", n1="4♣", n2="5♣")
    shown = [each.key for each in rig.view(viewer).characters if each.pool[0].card != FACE_DOWN]
    assert (" ".join(shown), rig.match.sitting) == (seen, sitting)


def test_composing_and_giving_orders_show_onlookers_nothing():
    rig = Rig().draft("p1", "Sabre", holding="5♦ 9♠")
    before = rig.view("referee"), rig.match.chronicle("referee")
    rig.play("p1 attack 2 n1", "p1 pay 1", "p1 order 5")
    assert (rig.view("referee"), rig.match.chronicle("referee")) == before


def test_the_stages_ahead_are_shown_to_one_character_and_traps_stay_hidden():
    rig = Briefing("Vault lock", "Dara", "Cato").play("referee show p1")
    assert (rig.stages("p1")[1], rig.stages("p2")[1]) == ([8, 9, None, 13], [None] * 4)


def test_the_referee_cannot_sound_out_a_heros_snare_by_adjusting_it():
    rig = snared()
    assert {rig.refused(f"referee difficulty 1 1 {by}") for by in (-8, -7, 0, 1)} == {"referee.snare"}


def test_a_change_to_a_hidden_trap_and_its_reason_are_for_the_referee_alone():
    rig = Briefing("Vault lock", "Dara").play("referee panel")
    before = rig.match.chronicle()
    rig.play("referee difficulty 2 3 2", 'referee because "The needle is poisoned"', "referee difficulty 2 3 1")
    assert rig.match.chronicle() == before
    rig.play("referee multiply 2", "referee done")
    told = [" ".join(event.text for event in rig.match.chronicle(seat)) for seat in ("referee", "p1")]
    assert [("+2" in each, "poisoned" in each, "+1" in each) for each in told] == [(True,) * 3, (False,) * 3]


def test_opening_the_panel_is_a_logged_look():
    assert Rig().play("referee panel").match.chronicle()[-1].text == "Referee looks at their panel."
