import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Move, Refused, new_match


def at_the_first_sitting():
    match = new_match("colossus", ["Ana", "Ben"])
    match.play("table onward")
    return match


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (Move("table", "ride"), "table ride"),
        (Move("p1", "match", (3, "B")), "p1 match 3 B"),
        (Move("p1", "say", ("12",)), 'p1 say "12"'),
        (Move("p2", "say", ('Zoë said "no"',)), r'p2 say "Zoë said \"no\""'),
    ],
)
def test_a_move_is_written_as_it_would_be_said(move, text):
    assert str(move) == text
    assert Move.parse(f"  {text}\n") == move


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(-999_999_999, 999_999_999) | st.text(), max_size=3))
def test_any_details_survive_being_written_and_read(details):
    move = Move("p1", "say", tuple(details))
    assert Move.parse(str(move)) == move


@pytest.mark.parametrize(
    ("move", "rule", "words"),
    [
        ("", "move.form", "a seat, a verb"),
        ("p1", "move.form", "a seat, a verb"),
        ('p1 say "unclosed', "move.form", "a seat, a verb"),
        ("p1 done 3", "move.form", "written: p1 done"),
        ("p1 name 3", "move.form", "written: p1 name TEXT"),
        ("p7 done", "move.seat", "p1, p2, guide and table"),
        ("p1 dance", "move.verb", "no move called 'dance'"),
        ("p1 ride", "turn.order", "Ana,"),
        ("p2 peek", "screen.sitting", "Ana is looking"),
        ('p1 say " "', "text.empty", "at least one letter"),
        (f"p1 say {'o' * 1001}", "text.long", "up to 1000"),
        (r'p1 say "ring\u0007"', "text.control", "cannot be printed"),
    ],
)
def test_a_refusal_names_its_rule_and_says_what_would_work(move, rule, words):
    match = at_the_first_sitting()
    with pytest.raises(Refused, match=words) as raised:
        match.play(move)
    assert raised.value.rule == rule


def test_a_typed_line_is_tidied_and_recorded_but_never_listed():
    match = at_the_first_sitting()
    match.play(Move("p1", "say", ("  Zoe\u0308 \n rides ",)))
    assert match.chronicle()[-1].text == "Ana: “Zo\u00eb rides”"
    assert [move.verb for move in match.legal_moves()] == ["done"]


def test_several_moves_can_be_tried_in_order_without_being_made():
    match = at_the_first_sitting()
    assert match.refusal("p1 done", "p2 done") is None
    assert match.refusal("p1 done", "p1 done").rule == "turn.together"
    assert match.to_act == "p1"


@pytest.mark.parametrize("ask", ["view", "chronicle", "legal_moves"])
def test_a_seat_that_does_not_exist_is_refused(ask):
    with pytest.raises(Refused, match="no seat 'p9'"):
        getattr(new_match("colossus"), ask)("p9")


def test_the_table_knows_what_everybody_knows():
    match = new_match("colossus")
    assert (match.view("table"), match.chronicle("table")) == (match.view(), match.chronicle())
