import pytest

from game import Refused
from tests.game.colossus.rig import Rig
from tests.game.copies import snapshot


def refusal_of(action):
    with pytest.raises(Refused) as raised:
        action()
    return raised.value.rule


def test_a_new_match_has_nothing_to_undo_redo_or_rewind():
    match = Rig().match
    assert (match.can_undo, match.can_redo) == (False, False)
    assert [refusal_of(each) for each in (match.undo, match.redo, match.rewind)] == [
        "undo.start",
        "undo.redo",
        "undo.start",
    ]


def test_undo_goes_back_move_by_move_as_far_as_the_last_reveal():
    rig = Rig().to_road().play("guide test", "guide turn")
    revealed = snapshot(rig.match), rig.match.chronicle()
    rig.play("guide pass", "table call p1", "p1 commit 2")
    for _ in range(3):
        rig.match.undo()
    assert (snapshot(rig.match), rig.match.chronicle()) == revealed
    assert refusal_of(rig.match.undo) == "undo.reveal"


def test_a_new_move_forgets_what_was_undone_but_a_refused_one_does_not():
    rig = Rig().to_road().play("guide test")
    rig.match.undo()
    refusal_of(lambda: rig.play("guide camp"))
    assert rig.match.can_redo
    assert not rig.play("guide revelation").match.can_redo


def test_a_rewind_is_announced_and_the_same_cards_come_again():
    rig = Rig().to_road().play("guide test")
    before = snapshot(rig.match)
    turned = rig.play("guide turn", "guide pass").view().test.encounter
    rig.match.rewind()
    assert (snapshot(rig.match), rig.told("encounter")) == (before, [])
    assert rig.match.chronicle()[-1].kind == "rewind"
    assert rig.play("guide turn").view().test.encounter == turned


def test_neither_undo_nor_rewind_wipes_a_peek_or_a_rewind_from_the_record():
    rig = Rig().to_road().play("guide test", "guide turn", "guide complicate 1", "p2 peek")
    rig.match.rewind()
    assert refusal_of(rig.match.undo) == "undo.reveal"
    rig.match.rewind()
    assert (len(rig.told("peek")), len(rig.told("rewind")), rig.view().test.encounter) == (1, 2, ())


def test_a_rewind_into_a_sitting_asks_for_the_curtain():
    match = Rig().to_road().match
    match.rewind()
    assert match.sitting == "guide"
