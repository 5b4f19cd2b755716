"""The long version, in three legs."""

import pytest

from game.epic.pieces import total
from game.epic.steps import Step
from tests.game.epic.rig import Rig, cards, keys


def first_leg(players=2, seed=1):
    return Rig(players, seed, length="long").route("cave mill sea desert")


def to_scoring(rig):
    return rig.to_last_chapter().camp().onward()


def to_leg(leg, players=2, seed=1, **house):
    rig = Rig(players, seed, length="long", **house)
    for _ in range(leg - 1):
        to_scoring(rig.route()).act(*["pass"] * players)
    return rig


def leg_scores(rig, seat):
    return [total(terms) for terms in rig.party(seat).scores]


@pytest.mark.parametrize(
    ("leg", "timeline", "first"),
    [(1, "origin . . . . market", "p1"), (2, "market . . . . market", "p2"), (3, "market . . . . end", "p3")],
)
def test_each_leg_is_laid_out_afresh_with_the_first_seat_moved_on(leg, timeline, first):
    rig = to_leg(leg, players=3)
    assert (rig.timeline, rig.turn) == (timeline, (Step.DRAW, first))
    assert (rig.view().supply, rig.view().locations) == (4, 8)
    assert [rig.markers(seat) for seat in rig.match.seats] == [(0, 2)] * 3


def test_the_locations_are_shuffled_again_for_each_leg():
    assert len({keys(to_leg(leg).epic.locations) for leg in (1, 2, 3)}) == 3


def test_four_locations_are_laid_and_the_time_left_on_the_line_becomes_provisions():
    rig = Rig(length="long").line("origin mill cave sea . . . market").draw("darkness").act("lay 2")
    assert (rig.timeline, rig.turn) == ("origin mill darkness cave sea market", (Step.SET_OUT, "table"))
    assert (rig.party("p1").time, rig.party("p2").time) == (1, 2)


@pytest.mark.parametrize(("leg", "lead"), [(1, "p2"), (2, "p3"), (3, "p1")])
def test_each_legs_second_seat_takes_a_lead_by_saga(leg, lead):
    assert to_leg(leg, players=3, lead="saga").lay_the_rest().onward().match.to_act == lead


@pytest.mark.parametrize(("leg", "visit"), [(1, False), (2, True), (3, True)])
def test_a_leg_is_five_chapters_with_a_market_visit_only_before_the_later_legs(leg, visit):
    rig = to_leg(leg).lay_the_rest().onward()
    assert (rig.epic.step == Step.MARKET, rig.view().prizes == ()) == (visit, visit)
    rig.act(*["heal", "heal"] * visit)
    for chapter in range(1, 6):
        assert (rig.epic.step, rig.view().chapter_number) == (Step.ACT, chapter)
        rig.camp().onward()
    assert rig.epic.step == (Step.END if leg == 3 else Step.KEEP)


def test_the_market_at_the_end_of_a_leg_is_only_a_place_to_win():
    rig = first_leg().tire("p1", "weary fresh").to_last_chapter().venture("place", "sailor soldier").camp()
    assert (keys(rig.party("p1").saga), rig.conditions("p1")) == ("market", "wounded weary")


def test_the_oracle_keeps_its_order_and_turns_for_the_first_chapter_of_a_later_leg():
    rig = to_scoring(first_leg()).oracle("waves moons suns leaves wyrms knots").act("pass", "pass").lay_the_rest()
    assert rig.onward().omens == "waves moons suns leaves wyrms knots"
    assert rig.act("heal", "heal").omens == "moons suns leaves wyrms knots waves"


def test_a_leg_scores_the_saga_and_markers_but_no_wounds_and_hands_them_all_back():
    rig = (
        first_leg().saga("p1", "cave sea bard").holding("p1", time=2, complications=3).tire("p1", "wounded fresh fresh")
    )
    to_scoring(rig).act("pass", "pass")
    assert leg_scores(rig, "p1") == [7 + 10 + 10 + 2 + 5 * 2]
    assert (rig.party("p1").saga, rig.markers("p1"), len(rig.party("p1").members)) == ((), (0, 2), 2)


@pytest.mark.parametrize("kept", ["pact", "bard"])
def test_a_kept_card_starts_the_next_saga_unscored_and_the_gap_closes(kept):
    rig = to_scoring(first_leg().saga("p1", f"cave {kept} sea")).act(f"keep {kept}")
    assert (leg_scores(rig, "p1"), rig.match.to_act) == ([7 + 10 + 2], "p2")
    assert keys(rig.act("pass").party("p1").saga) == kept


@pytest.mark.parametrize("card", ["cave", "market", "soldier", "battle"])
def test_only_an_event_or_npc_of_your_own_saga_can_be_kept(card):
    rig = first_leg().saga("p1", "cave pact").saga("p2", "battle").to_last_chapter()
    rig.venture("place", "sailor soldier").camp().onward()
    assert (rig.refused(f"p1 keep {card}"), rig.listed()) == ("legs.keep", ["p1 keep pact", "p1 pass"])


def test_every_event_and_npc_not_kept_is_shuffled_into_the_new_pile():
    rig = first_leg().saga("p1", "pact bard").saga("p2", "battle huntress")
    before = {*rig.epic.encounters}
    untouched = list(to_scoring(rig).epic.encounters)
    pile = rig.act("keep bard", "pass").epic.encounters
    assert set(pile) == before | {*cards("pact battle huntress")}
    assert [card for card in pile if card in untouched] != untouched


def test_heroes_and_a_kept_npc_carry_their_condition_as_far_as_the_market():
    rig = to_scoring(first_leg().saga("p1", "bard")).tire("p1", "weary fresh wounded").act("keep bard", "pass")
    assert rig.lay_the_rest().conditions("p1") == "weary fresh wounded"
    assert rig.onward().conditions("p1") == "fresh fresh wounded"


def test_a_kept_event_can_be_sold_at_the_join():
    rig = to_scoring(first_leg().saga("p1", "pact")).act("keep pact", "pass").route().onward().act("sell pact")
    assert (rig.party("p1").saga, rig.party("p1").time) == ((), 5)


def test_the_last_leg_scores_everything_with_wounds_and_the_legs_are_added():
    rig = to_scoring(first_leg().saga("p1", "cave pact").tire("p1", "wounded fresh")).act("keep pact", "pass")
    to_scoring(rig.route().holding("p1", time=1)).play("p2 pass", "p1 keep pact")
    to_scoring(rig.route().saga("p2", "windfall"))
    assert (leg_scores(rig, "p1"), leg_scores(rig, "p2")) == ([7, 2, 9 - 3], [0, 0, 10])
    assert (rig.party("p1").points, rig.match.outcome.winners) == (15, ("p1",))


def test_a_win_in_a_later_leg_breaks_a_tie_though_its_chapter_is_earlier():
    rig = first_leg().to_last_chapter("battle").venture("encounter", "soldier").camp().onward().act("pass", "pass")
    rig.to_chapter("cave", "battle").act("heal", "heal", "camp stay").oracle("wyrms").venture("encounter", "penitent")
    to_scoring(to_scoring(rig).act("pass", "pass").route())
    assert (rig.match.outcome.ending, rig.match.outcome.winners) == ("tie_break", ("p2",))
