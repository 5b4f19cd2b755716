"""What the record of conduct says of each player, and what the strong bots do about it."""

from random import Random

import pytest

from game.colossus.bots.levels import STRONG
from game.colossus.bots.suspicion import chances
from game.colossus.deeds import Deed, Did
from tests.game.colossus.bots.asking import advice, choice
from tests.game.colossus.disguise import disguised
from tests.game.colossus.rig import Rig

PROMISE = Deed("p1", Did.CLIMB, 0, held=4, hint="strong")
TREASON = Deed("p1", Did.HINDER, 0, held=1, card=9)


def fall(wanted):
    return Deed("p1", Did.FALL, 0, held=4, wanted=wanted)


def after(*deeds):
    return chances(Rig().view(), *deeds)["p1"]


def with_record(rig, *deeds):
    rig.quest.conduct += deeds
    return rig


def last_try(rig):
    rig.quest.fight.retreats = 1
    return rig


def hint(rig, seat):
    return STRONG.remark(rig.view(seat), Random(0)).args[0]


def test_a_blank_record_leaves_the_odds_of_the_deal():
    rig = Rig(traitor="p3")
    assert chances(rig.view()) == chances(rig.view("p3"), public=True) == {"p1": 0.2, "p2": 0.2, "p3": 0.2}
    assert chances(rig.view("p1")) == {"p1": 0, "p2": 0.25, "p3": 0.25}
    assert chances(rig.view("p3")) == {"p1": 0, "p2": 0, "p3": 1}
    assert not any(chances(Rig(dormin=False).view(), TREASON).values())


def test_nobody_else_is_suspected_once_the_shadow_has_risen():
    rig = with_record(Rig(traitor="p3").to_shadow("2 3 4 5 6"), TREASON)
    assert chances(rig.view("p2"), public=True) == {"p1": 0, "p2": 0, "p3": 1}


def test_a_fall_counts_for_more_the_less_luck_can_explain_it():
    assert after() == after(fall(11)) < after(fall(10)) < after(fall(4)) < after(PROMISE, fall(4)) < after(TREASON)


def test_a_card_that_would_have_saved_a_fall_gives_it_away_until_the_next_draw():
    def shown(card, night):
        return after(PROMISE, fall(9), Deed("p1", Did.REACH, night, held=4, wanted=2, card=card))

    assert shown(9, night=0) > shown(9, night=1) == shown(8, night=0)


def answer(card, hint):
    return Deed("p1", Did.ANSWER, 0, held=4, wanted=6, card=card, hint=hint)


def test_a_hint_is_judged_by_the_card_that_follows_it():
    assert after(answer(10, "strong")) < after(answer(3, "fair")) == after() < after(answer(3, "strong"))
    assert after(answer(3, "strong")) < after(answer(10, "weak"))


def test_a_high_card_at_that_nights_fire_shows_that_it_was_kept_back():
    def matched(night):
        return after(answer(3, "fair"), Deed("p1", Did.OUTCOME, night, held=5, card=10, letter="A"))

    assert matched(night=1) > matched(night=2) > after()


def test_a_suspected_dormin_buys_back_its_name_with_a_high_card():
    rig = Rig(traitor="p1").hand("p1", "2 K").to_test("7")
    assert hint(rig, "p1") == "fair"
    assert hint(with_record(rig, answer(10, "weak")), "p1") == "strong"
    assert choice(rig.play("p1 hint strong", "table call p1"), STRONG) == "p1 commit 2"


def test_no_record_is_too_long_to_weigh():
    assert after(*[TREASON] * 300) == pytest.approx(1, abs=0.001)


def test_a_suspect_is_not_sent_climbing_however_well_they_talk():
    rig = Rig().to_fight().trust("9 9 8 8 7").play("p1 hint strong", "p2 hint fair", "p3 hint weak")
    assert choice(rig, STRONG) == "table climb p1"
    said = advice(with_record(rig, PROMISE, fall(3), fall(3)), STRONG)
    assert str(said.move) == "table climb p2"
    assert said.reason.endswith(f"safer than {rig.quest.names['p1']}, whose chance of being the Dormin looks like 65%.")


def test_suspicion_asks_for_more_trust_before_a_fight():
    rig = Rig().to_morning().trust("K K K Q Q Q J J J 9 9 9 8 8 8 7")
    assert choice(rig, STRONG) == "table fight"
    assert choice(with_record(rig, TREASON), STRONG) == "table ride"


def test_the_last_try_waits_for_more_trust_than_the_first():
    rig = Rig(dormin=False).to_fight().play("table retreat").to_morning(6).trust("K K Q Q J J 9 9")
    assert "no retreat left" in advice(rig, STRONG).reason
    assert choice(rig, STRONG) == "table ride"


@pytest.mark.parametrize(("path", "expected"), [("A A 2 2 3", "climb"), ("A A 2 2 K", "yield")])
def test_a_party_with_no_hope_and_no_retreat_yields_unless_trust_alone_could_do_it(path, expected):
    rig = last_try(Rig().to_fight(path)).play("table climb p1").clear_stages(4).play("p1 resolve")
    rig.trust("9 9 9 8 8 8").play("p1 hint weak", "p2 hint weak", "p3 hint weak")
    assert choice(rig, STRONG).split()[1] == expected


def test_the_dormin_lies_low_until_the_last_try_and_while_nobody_else_has_hope():
    rig = Rig(traitor="p1").to_fight().hand("p1", "9 K K Q Q").trust("9 9 8 8 7")
    assert hint(rig, "p1") == "fair"
    assert hint(last_try(rig), "p1") == "strong"
    assert hint(rig.play("p2 hint weak", "p3 hint weak"), "p1") == "weak"


def dormin_short_of(stage, trust):
    rig = Rig(traitor="p1").to_fight("A A 2 8 8").hand("p1", "K Q").play("table climb p1")
    return rig.clear_stages(stage - 1).trust(trust).play("p1 trust")


def test_the_dormin_takes_only_the_falls_that_its_good_name_can_bear():
    assert choice(dormin_short_of(4, "2"), STRONG) == "p1 resolve"
    rig = dormin_short_of(4, "2")
    rig.quest.conduct[:0] = [PROMISE, fall(3), fall(3)]
    assert choice(rig, STRONG) == "p1 play 2"


def test_the_dormin_never_lands_the_blow_on_the_last_try():
    assert choice(dormin_short_of(5, "7"), STRONG) == "p1 play 2"
    assert choice(last_try(dormin_short_of(5, "7")), STRONG) == "p1 resolve"


def shadow_at_the_foot(trust):
    rig = Rig(traitor="p3", ceiling=15).to_shadow("9 9 9 9 K", boosts="6 Q Q Q Q").lay_path()
    return rig.hand("p1", "2").hand("p2", "3").trust(trust).play("table climb p1")


def test_the_shadow_keeps_its_boosts_from_a_party_that_must_retreat_anyway():
    assert choice(shadow_at_the_foot("2 3 4 5"), STRONG) == "p3 pass"
    assert choice(last_try(shadow_at_the_foot("2 3 4 5")), STRONG).startswith("p3 boost")


def moments_of_doubt():
    yield with_record(Rig(traitor="p2").to_morning().trust("K K Q Q J J 9 9"), PROMISE, fall(3))
    yield with_record(last_try(Rig(traitor="p2").to_fight().trust("9 9 8 8 7")), PROMISE, fall(3))
    yield dormin_short_of(4, "2")
    yield shadow_at_the_foot("2 3 4 5")


@pytest.mark.parametrize("moment", range(4))
def test_no_secret_changes_a_suspicion_or_what_is_done_about_it(moment):
    match = [*moments_of_doubt()][moment].match

    def thoughts(match, seat):
        view = match.view(seat)
        return chances(view), STRONG.choose(view, match.legal_moves(), Random(0)), STRONG.remark(view, Random(0))

    for seat in (None, "p1", "p2", "p3"):
        assert thoughts(disguised(match, seat, Random(0)), seat) == thoughts(match, seat)
