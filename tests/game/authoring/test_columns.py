"""A spreadsheet's columns as the fields of cards."""

import pytest

from game import BadFile
from game.registry import find_game
from tests.game.authoring.writing import written
from tests.game.files.decks.rig import ods, xlsx


def loaded(tmp_path, text=None, types="", file="cards.csv"):
    folder = written(tmp_path, swap=("standard_deck()", f"spreadsheet('{file}'{types})"))
    if text:
        (folder / file).write_text(text, encoding="utf-8")
    return find_game(folder)


def column(rules, name):
    return [getattr(card, name) for card in rules.engine.blueprint.kinds]


@pytest.mark.parametrize(
    ("heading", "cells", "name", "values"),
    [
        ("Victory Points", ("1", "-2"), "victory_points", [1, -2]),
        ("  COST ", (" 3 ", ""), "cost", [3, 0]),
        ("Cost (gold)", ("3", "4.0"), "cost", [3, 4]),
        ("Cost (gold)", ("3", "4"), "cost_gold", [3, 4]),
        ("Weight", ("1.5", "2"), "weight", [1.5, 2.0]),
        ("Flies?", ("Yes", ""), "flies", [True, False]),
        ("Qty", ("3x", ""), "count", [3, 1]),
        ("Description", ("2", "Run."), "text", ["2", "Run."]),
        ("Class", ("Mage", "Thief"), "class_", ["Mage", "Thief"]),
        ("2nd Cost", ("5", "6"), "_2nd_cost", [5, 6]),
        ("Größe", ("5", "6"), "größe", [5, 6]),
        ("Type", ("Starter", "starter. "), "type", ["Starter", "Starter"]),
        ("Picture", ("owl.png", ""), "image", ["owl.png", ""]),
    ],
)
def test_a_heading_gives_a_field_of_the_type_that_its_cells_have(tmp_path, heading, cells, name, values):
    rules = loaded(tmp_path, f"Title,{heading}\nOwl,{cells[0]}\nFox,{cells[1]}\n")
    assert repr(column(rules, name)) == repr(values)
    assert column(rules, "name") == column(rules, "title") == ["Owl", "Fox"]


@pytest.mark.parametrize("file", ["cards.xlsx", "cards.ods"])
def test_a_workbook_gives_what_a_csv_does(tmp_path, file):
    rows, path = [["Name", "Qty", "Cost"], ["Owl", 2, 3], ["Fox", 1, 10]], written(tmp_path) / file
    xlsx(path, {"Cards": rows}) if file.endswith("xlsx") else ods(path, rows)
    rules = loaded(tmp_path, types=", Cost=int", file=file)
    assert (repr(column(rules, "cost")), len(rules.engine.blueprint.game.cards)) == ("[3, 10]", 3)


@pytest.mark.parametrize("second", ["Cost", "cost"])
def test_two_columns_with_one_heading_are_both_kept_with_a_note(tmp_path, second):
    rules = loaded(tmp_path, f"Name,Cost,{second}\nOwl,1,2\nFox,3,4\n")
    assert (column(rules, "cost"), column(rules, "cost_2")) == ([1, 3], [2, 4])
    assert any("card.cost and card.cost_2" in warning for warning in rules.warnings)


@pytest.mark.parametrize(("good", "typo", "kind"), [("3", "1O", "int"), ("3", "1.000", "int"), ("yes", "noo", "bool")])
def test_one_odd_cell_is_a_note_or_with_a_type_a_refusal(tmp_path, good, typo, kind):
    deck, named = f"Name,Cost\nOwl,{good}\nFox,{typo}\nElk,{good}\n", f"Cost of Fox is {typo}"
    assert any(named in warning for warning in loaded(tmp_path, deck).warnings)
    assert loaded(tmp_path, deck, ", cost=str").warnings == ()
    with pytest.raises(BadFile, match=named):
        loaded(tmp_path, deck, f",  cost={kind}")


@pytest.mark.parametrize(("types", "words"), [(", cots=int", "Did you mean cost"), (", cost='int'", "no quotes")])
def test_a_wrong_type_is_named_at_its_line(tmp_path, types, words):
    with pytest.raises(BadFile, match=rf"rules\.py, line \d+: .*{words}"):
        loaded(tmp_path, "Name,Cost\nOwl,1\n", types)
