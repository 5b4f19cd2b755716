"""The public record of what each player was seen to do."""

from game.colossus.deeds import Deed, Did
from tests.game.colossus.rig import Rig


def test_an_answer_is_noted_with_its_share_and_hint_once_it_is_resolved():
    rig = Rig().hand("p1", "2 9 K").hand("p2", "5").secrets("p3", "4 6").to_test("K").play("p1 hint strong")
    assert rig.answer(p1="2", p2="5").view().conduct == ()
    assert rig.play("table resolve").view().conduct == (
        Deed("p1", Did.ANSWER, 0, held=3, wanted=6, card=2, hint="strong"),
        Deed("p2", Did.ANSWER, 0, held=1, wanted=6, card=5),
        Deed("p3", Did.WITHHOLD, 0, held=2, wanted=4),
    )


def test_a_secret_is_noted_by_the_side_that_it_joins():
    rig = Rig().secrets("p3", "4 6").to_test("K").answer(p1="2").play("p3 secret 1 answer", "p3 secret 2 encounter")
    assert [(deed.did, deed.card) for deed in rig.view().conduct] == [(Did.HELP, 4), (Did.HINDER, 6)]


def test_a_climb_is_noted_only_where_trust_left_something_to_find():
    rig = Rig().to_fight("A 5 9 2 2").hand("p1", "4 8 K").trust("7 3 2 6 6").play("p1 hint fair")
    rig.play(
        "table climb p1", "p1 trust", "p1 resolve", "p1 trust", "p1 play 1", "p1 resolve", "p1 trust", "p1 resolve"
    )
    assert rig.view().conduct == (
        Deed("p1", Did.CLIMB, 0, held=3, hint="fair"),
        Deed("p1", Did.REACH, 0, held=3, wanted=3, card=4),
        Deed("p1", Did.FALL, 0, held=2, wanted=8),
    )


def test_an_outcome_is_noted_only_when_it_is_published():
    rig = Rig().to_outcomes("K 7 2 8", hand="2 5 Q").play("p1 match 1 C")
    assert rig.view().conduct == ()
    rig.play("p1 done", "p1 onward", "p2 decline", "p2 keep 1")
    assert rig.view().conduct == (Deed("p1", Did.OUTCOME, 1, 5, card=2, letter="C"), Deed("p2", Did.DECLINE, 1, 4))


def test_a_redraw_wipes_the_record():
    rig = Rig(colossi=2).to_test("2").answer(p1="9").play("table resolve", "guide pass").weigh("p2").to_kill()
    assert rig.play("guide onward", "p2 join").view().conduct
    assert rig.play("guide redraw").view().conduct == ()
