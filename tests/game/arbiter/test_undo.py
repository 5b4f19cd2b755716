import pytest

from game import Refused, load_match, new_match
from game.registry import GAMES, rules_for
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


def test_a_rewind_keeps_the_lines_that_were_typed_since():
    rig = Rig().to_road().play("guide test", "guide turn", 'p1 say "The bridge sways."')
    for _ in range(2):
        rig.match.rewind()
    assert (rig.told("line"), rig.told("encounter")) == (["Ana: “The bridge sways.”"], [])


def test_a_rewind_keeps_a_typed_name_where_it_can_and_otherwise_tells_its_writer(tmp_path):
    rig = Rig().play("table onward", "p1 done", 'p2 name "Wren"', "p2 done", 'p3 wish "To see the sea"')
    rig.match.rewind()
    rig.match.save(tmp_path / "game.taletop")
    match = load_match(tmp_path / "game.taletop")
    assert (match.sitting, match.view().seat("p2").character.name) == ("p2", "Wren")
    assert match.view().seat("p3").character.wish == "To see the sea"
    rig = Rig().to_outcomes("2 3 4 5", hand="2").play("p1 match 1 A", "p1 done", "p1 onward")
    rig.play('p2 memory "To see the sea"').match.rewind()
    told = [" ".join(event.text for event in rig.match.chronicle(seat)) for seat in ("p2", None)]
    assert ["To see the sea" in each for each in told] == [True, False]


def test_a_rewind_keeps_what_was_written_on_a_note_that_is_still_there():
    match = new_match("free", seed=1)
    match.play("table add note 300 300")
    note = max(match.view().pieces)
    for move in ("table take 1 1 p1", f'table write {note} "Hearts are wild"'):
        match.play(move)
    match.rewind()
    assert (match.view().pieces[note].text, match.view().seats[0].hand) == ("Hearts are wild", ())


def test_every_verb_that_takes_free_text_survives_a_rewind():
    free_text = {"text", "reason", "line", "name", "revision"}
    # A line that is said stays as a notice. The rest only name what they do to the table, which is taken back.
    apart = {"say", "add", "hide", "ally", "enter", "die", "set-up", "name-set-up", "rename-set-up"}
    for rules in (*GAMES.values(), rules_for("free")):
        wordy = {each.verb for each in rules.actions.all if free_text & {it.name for it in each.details}} - apart
        assert wordy == {each.verb for each in rules.actions.all if each.typed} != set()
