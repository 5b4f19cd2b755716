"""Stages, Obstacles, Traps, Snares, forks and Locations."""

import pytest

from tests.game.ordeals.rig import Briefing, Rig, annex, fight, hero, track

NIMBLE = hero(annex("power", descendant="Boots"))
A_KING_FIRST = 16


def tried(rig, *cards, key="p1"):
    """Act with each card in turn, on the character's own Stage."""
    for card in cards:
        rig.do(key, None, f"attempt {card} {rig.who(key).at + 1}", holding=rig.pool(key) or "2♦")
    return rig


def at_the_fork():
    rig = Rig(track("low", drawn=4), "Ash", "Bryn", seed=A_KING_FIRST)
    return tried(tried(rig, "A♠"), "A♥", key="p2")


def test_an_attempt_must_be_higher_and_a_failed_card_is_lost():
    rig = tried(Rig(track("low", "9", "9")), "9♠")
    assert (rig.who("p1").at, rig.pool("p1")) == (0, "2♦")
    assert tried(rig, "10♠").who("p1").at == 1


def test_two_attempts_are_not_summed_but_prepared_cards_add_their_pips():
    rig = Rig(track("low", "9", "9"), NIMBLE).do("p1", "Knack", "attempt 6♠ 1", "attempt 7♠ 1", holding="2♦")
    assert rig.who("p1").at == 0
    assert rig.prepared("p1", "4♣").do("p1", None, "attempt 6♥ 1", "join 1 attempt").who("p1").at == 1


def test_obstacles_come_first_in_order_and_earn_no_carry():
    rig = tried(Rig(track("low", "3[9, 5]", "9")), "8♠", "A♠", "5♠", "6♠", "3♠")
    contests = [line.split(": ")[1].split(".")[0] for line in rig.told("attempt")]
    assert contests == ["8 against 9", "14 against 9", "5 against 5", "6 against 5", "3 against 3"]


@pytest.mark.parametrize(("card", "next_for_bryn"), [("9♠", "Obstacle"), ("10♠", "Stage")])
def test_progress_is_your_own_unless_you_double_an_obstacle(card, next_for_bryn):
    rig = tried(Rig(track("low", "9[5]"), "Ash", "Bryn"), card)
    assert rig.view("p2").openings[0].what == next_for_bryn


def test_an_action_may_clear_obstacles_and_a_stage_but_its_attempts_stop_there():
    rig = Rig(track("low", "9[5]", "2"), NIMBLE).draft("p1", "Knack", "attempt 6♠ 1", "attempt 10♠ 1", holding="A♠")
    assert rig.refused(rig.move("attempt A♠ 2")) == "track.one_stage"
    assert rig.commit().who("p1").at == 1


def test_stages_are_taken_in_order_and_turned_up_on_entry():
    rig = Rig(track("low", "9", "8[5, 6!]", "7"))
    assert rig.stages("p1") == [[9], [None] * 3, [None]]
    assert rig.draft("p1", None, holding="A♠").refused("p1 attempt 1 2") == "track.order"
    assert tried(rig, "10♠").stages("p1") == [[9], [5, None, 8], [None]]


def test_drawn_obstacles_are_traps_when_they_are_spades():
    places = Briefing(track("low", difficulty=400, fewer_stages=True)).view("referee").places
    kinds = {(each.card.suit == "spades", each.trap) for place in places for each in place.obstacles}
    assert kinds == {(True, True), (False, False)}


def test_a_trap_wounds_each_time_it_is_failed_cannot_be_parried_and_must_still_be_beaten():
    rig = Rig(track("high", "3[6!]", phases=9)).do("p1", None, "attempt 6♠ 1", holding="K♣")
    assert (rig.wounds("p1"), rig.pool("p1"), rig.stages()) == ("flesh", "K♣", [[6, 3]])
    assert tried(rig, "5♠", "7♠").wounds("p1") == "flesh flesh"
    assert rig.view("p1").openings[0].what == "Stage"


def test_armour_defends_against_a_trap():
    assert tried(Rig(track("high", "3[6!]"), "Bryn").top("6♦"), "2♠").told("unhurt") == ["Bryn is unhurt."]


def test_a_trap_wounds_at_the_fights_stakes_or_else_the_tracks():
    assert tried(Rig(track("low", "3[12!]")), "2♠").wounds("p1") == "distract"
    assert tried(Rig(fight("high", track="low", stages=["3[12!]"])), "2♠").wounds("p1") == "mortal"


@pytest.mark.parametrize(("stakes", "carry", "counts"), [("high", 0, 6), ("medium", 2, 10), ("low", 4, 10)])
def test_passing_carries_nothing_or_levels_or_pips_to_one_attempt_pass_or_fail(stakes, carry, counts):
    rig = tried(Rig(track(stakes, "8", "14", phases=5)), "Q♠")
    assert rig.who("p1").carry == carry
    rig.prepared("p1", "2♣").do("p1", None, "attempt 4♠ 2", "join 1 attempt", holding="2♦")
    assert (f": {counts} against 14" in rig.told("attempt")[-1], rig.who("p1").carry) == (True, 0)


def test_on_a_high_track_whoever_is_through_may_act_but_not_attempt_until_all_are():
    rig = tried(Rig("Rooftop leap").pools(p2="4♥", p3="3♦"), "9♠").draft("p1", None, holding="A♠")
    assert (rig.refused("p1 attempt 1 2"), rig.refused("p1 prepare 1")) == ("track.high", None)
    tried(tried(rig, "9♥", key="p2"), "9♦", key="p3").end_phases()
    assert (rig.view().phases, tried(rig, "J♠").who("p1").at) == (1, 2)


@pytest.mark.parametrize(
    ("stage", "phases", "allowed"), [("9", 2, 2), ("9[2]", 2, 2), ("9[2, 2]", 2, 3), ("9", 1, 1), ("9*", 1, 2)]
)
def test_a_high_stage_allows_its_phases_or_one_more_than_its_obstacles_and_a_stunt_at_least_two(stage, phases, allowed):
    rig = Rig(track("high", stage, phases=phases))
    assert rig.end_phases(allowed - 1).who("p1").out is None
    assert rig.end_phases().who("p1").out == "too slow at Stage 1"


def test_a_high_stage_shows_no_deadline_once_everybody_is_through():
    rig = Rig(track("high", "5", "9", phases=4)).do("p1", None, "attempt 9♣ 1", holding="2♣ 3♦ 4♣ 5♣ 6♣ 7♣")
    assert (rig.view().step, rig.view().clock) == ("discard", "Time starts next Phase")
    assert rig.play("p1 discard 1").view().clock == "4 Phases left for Stage 2"
    assert (rig.do("p1", None, "attempt K♣ 2").ending, rig.view().clock) == ("success", "")


def test_a_medium_track_forgives_lateness_until_its_whole_time_has_gone():
    rig = Rig(track("medium", "9", "9", "9", phases=3)).end_phases(8)
    assert (rig.who("p1").out, rig.ending) == (None, None)
    assert (rig.end_phases().ending, rig.match.outcome.text) == ("failure", "Time has run out.")


def test_a_drawn_king_forks_the_next_stage_and_a_typed_difficulty_never_forks():
    kings = 0
    for seed in range(12):
        drawn, typed = (Briefing(track("low", **{how: 30}), seed=seed).ordeal.places for how in ("drawn", "difficulty"))
        forks = [any(way.pips == 13 for way in place.ways) for place in drawn[:-1]]
        assert [len(place.ways) for place in drawn] == [1, *(1 + fork for fork in forks)]
        assert {len(place.ways) for place in typed} == {1}
        kings += sum(place.ways[0].pips == 13 for place in typed[:-1])
    assert kings


def test_each_character_picks_a_way_blind_and_once_before_attempting():
    rig = at_the_fork().draft("p1", None, holding="A♦")
    first, second = rig.stages("referee")[1]
    assert (rig.stages("p1")[1], rig.refused("p1 attempt 1 2")) == ([None, None], "track.fork")
    assert (rig.play("p1 way 2").stages()[1], rig.refused("p1 way 1")) == ([None, second], "track.fork")
    assert rig.turn_of("p2").play("p2 way 1").view("p2").openings[0].pips == first


def test_the_ways_rejoin_after_a_fork():
    rig = at_the_fork().turn_of("p1").play("p1 way 1").turn_of("p2").play("p2 way 2")
    tried(tried(rig, "joker"), "joker", key="p2")
    assert rig.turn_of("p1").view("p1").openings == rig.turn_of("p2").view("p2").openings != ()


def test_a_fork_does_not_give_away_a_king_that_is_still_face_down():
    rigs = (Briefing(track("low", drawn=8), seed=seed) for seed in range(99))
    rig = next(rig for rig in rigs if len(rig.stages("referee")[2]) == 2)
    assert rig.stages("p1")[2] == [None]
    assert Briefing(track("low", drawn=4), seed=A_KING_FIRST).stages("p1")[:2] == [[13], [None, None]]


def test_locations_are_in_plain_view_and_entered_in_any_order_with_pips_carried():
    rig = Rig("Gang war")
    assert rig.stages() == [[5], [7], [None, 9]]
    assert rig.draft("p1", None, holding="A♠").refused("p1 attempt 1 1") == "track.location"
    rig.do("p1", None, "attempt 9♠ 3").do("p1", None, "attempt Q♠ 3")
    assert (rig.who("p1").at, rig.do("p1", None, "attempt 3♠ 1").who("p1").at) == (2, 0)


def test_each_move_between_locations_forgets_the_obstacles_beaten():
    rig = Rig("Gang war").do("p1", None, "attempt 9♠ 3").do("p1", None, "attempt 8♠ 2").turn_of("p1")
    assert [(each.place, each.what) for each in rig.view("p1").openings] == [(1, "Stage"), (3, "Trap")]


def test_a_snare_is_a_last_trap_for_opponents_alone():
    rig = Rig(fight(track="low", stages=["9[4]", "9"]), "Eli", "Ash").do("p1", "Ward", "snare 8♥ 1")
    assert (rig.stages("p1")[0], rig.stages("referee")[0]) == ([4, 8, 9], [4, None, 9])
    assert tried(rig, "5♠", "7♠", key="n1").wounds("n1") == "maiming"
    assert tried(rig, "5♥", "10♥", key="p2").who("p2").at == 1


def test_a_snare_needs_its_annex_and_a_place_that_adjoins():
    rig = Rig("Chase", "Eli").draft("p1", "Ward", holding="8♥")
    assert [rig.refused(f"p1 snare 1 {place}") for place in (1, 2, 3)] == [None, None, "snare.place"]
    assert Rig("Gang war", "Eli").draft("p1", "Ward", holding="8♥").refused("p1 snare 1 3") is None
    assert Rig("Chase", "Eli").draft("p1", "Staff", holding="8♥").refused("p1 snare 1 1") == "snare.annex"
