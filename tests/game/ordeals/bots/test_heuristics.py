"""How the sensible bot plays, and what the strong one sees that it does not."""

from random import Random

import pytest

from game.ordeals.rules import ORDEALS
from tests.game.ordeals.rig import Rig, as_written, fight, hero, track


def advice(rig, level="sensible"):
    match = rig.match
    return ORDEALS.bot(level).choose(match.view(match.to_act), match.legal_moves(), Random(0))


def choice(rig, level="sensible"):
    return str(advice(rig, level).move)


def follow(rig, level="sensible"):
    """Take the advice until the action is committed."""
    while (move := advice(rig, level).move).verb != "commit":
        rig.match.play(move)
    return rig.commit()


def test_it_clears_a_barrier_with_its_cheapest_sufficient_card():
    rig = Rig(track("low", "9")).draft("p1", None, holding="9♣ 10♣ A♣")
    assert choice(rig) == rig.move("attempt 10♣ 1")
    assert advice(rig).reason == "Attempt with the 10 of Clubs: its 10 beats the 9 in your way."


def test_it_adds_only_the_prepared_card_that_it_needs():
    rig = Rig(track("low", "12", "9")).prepared("p1", "2♦ 6♦ 9♦").draft("p1", None, "attempt 7♣ 1")
    assert choice(rig) == "p1 join 2 attempt"
    assert follow(rig).who("p1").at == 1


def test_it_does_not_count_on_a_card_prepared_in_the_same_action():
    rig = Rig(track("low", "12")).draft("p1", "Acrobat", "prepare 6♣", holding="7♦ 8♦")
    assert advice(rig).move.verb != "attempt"


def test_it_draws_with_a_high_stakes_stages_spare_turn_and_crosses_with_the_last():
    rig = Rig(track("high", "8", "8"), hero()).pools(p1="K♣")
    assert choice(rig) == "p1 wait"
    assert choice(rig.play("p1 wait")) == "p1 act"


def test_in_a_debate_it_takes_no_white_chip_that_it_cannot_pay_off():
    assert choice(Rig("Debate").pools(p1="Q♣", n1="2♦")) == "p1 use 4"
    assert choice(Rig("Debate").pools(p1="K♣", n1="2♦")) == "p1 use 3"
    rig = Rig("Debate").draft("p1", "Rhetoric", holding="2♣ K♣ A♣")
    assert choice(rig) == rig.move("pay K♣")


def test_it_keeps_two_cards_to_parry_with_unless_it_can_finish_the_fight():
    rig = Rig().pools(n1="2♦ 3♦").draft("p1", "Sabre", "attack K♣ n1", holding="5♠ Q♥")
    assert choice(rig) == "p1 commit"
    assert choice(rig.pools(n1="2♦")) == rig.move("attack Q♥ n1")


def test_it_prefers_the_card_that_its_attack_type_multiplies():
    rig = Rig().pools(n1="2♦ 3♦").draft("p1", "Sabre", holding="3♣ 5♠ 10♥ A♣")
    assert advice(rig).reason == (
        "Attack Rival with the 10 of Hearts: it threatens a Flesh wound 3 times over, "
        "and they hold 2 cards to parry with."
    )


def test_it_saves_a_friend_from_a_mortal_wound():
    rig = Rig("Warehouse brawl").wounded("p2", "mortal").draft("p1", "Footwork", holding="9♣ A♥")
    assert "mortal" not in follow(rig).wounds("p2")


def test_the_referees_foes_hold_their_locations():
    rig = Rig(as_written("Gang war")).draft("n3", "Feint", holding="9♣ K♠ A♠")
    assert follow(rig).who("n3").at == 2


def test_asked_to_defend_it_parries_with_the_lowest_card_that_is_enough():
    rig = Rig(ask_defenders=True).pools(n1="2♥ 4♦ 9♣").do("p1", None, "attack Q♦ n1")
    assert advice(rig).reason == "Parry with the 4 of Diamonds, to cut a Maiming wound to a Distract."


def test_it_spends_chi_to_be_rid_of_a_white_chip():
    assert choice(Rig(chi=True).set("p1", grt=1)) == "p1 chi grt 0"


@pytest.mark.parametrize(("stages", "verb"), [(4, "abandon"), (30, "continue")])
def test_it_gives_up_only_on_a_track_that_should_have_been_over(stages, verb):
    rig = Rig(track("low", *["9"] * stages)).set(phases=60).end_phases()
    assert advice(rig).move.verb == verb


def test_the_strong_bot_finds_the_extra_target_that_wins_at_once():
    def brawl():
        return Rig(fight(foes=["Lookout", "Lookout"])).draft("p1", "Footwork", "attack K♠ n1")

    assert follow(brawl(), "strong").ending == "success"
    assert follow(brawl()).ending is None
