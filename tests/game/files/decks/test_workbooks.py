"""XLSX and ODS."""

import pytest

from game import BadFile
from game.files.decks import Choices, read_deck, survey
from tests.game.files.decks.rig import counts, fields, ods, xlsx

ROWS = [["Name", "Cost", "Qty"], ["Oar", 0.1, 3], ["Sail", 2, 1]]


def test_each_sheet_is_a_deck_and_the_first_with_cards_is_taken(tmp_path):
    sheets = {"Blank": [], "Lists": [["x"]], "Boats": ROWS, "Winds": [["Name"], ["Gale"]]}
    path = xlsx(tmp_path / "sea.xlsx", sheets, hidden=["Lists"])
    deck = read_deck(path)
    assert (deck.name, deck.sheets, counts(deck)) == ("Boats", ("Boats", "Winds"), [("Oar", 3), ("Sail", 1)])
    assert [card["Cost"] for card in fields(deck)] == ["0.1", "2"]
    assert counts(read_deck(path, Choices(sheet="winds"))) == [("Gale", 1)]
    with pytest.raises(BadFile, match=r"no sheet called Tides\. It has Blank, Lists, Boats and Winds"):
        read_deck(path, Choices(sheet="Tides"))


def test_a_cover_sheet_points_to_the_others(tmp_path):
    deck = read_deck(xlsx(tmp_path / "sea.xlsx", {"About": [["Draft of March"]], "Boats": ROWS}))
    assert deck.warnings == ("The sheet About has no headings. The cards may be on Boats.",)


def test_an_ods_file_keeps_its_line_breaks_and_repeated_rows(tmp_path):
    deck = read_deck(ods(tmp_path / "sea.ods", [["Name", "Text", "Qty"], ["Oar", "Row.\nRest.", 3]], repeated=2))
    assert (deck.name, counts(deck), deck.cards[0].text) == ("sea", [("Oar", 6)], "Row.\nRest.")


def test_a_cell_merged_down_is_on_each_card_and_one_merged_across_is_no_card(tmp_path):
    rows = [["Type", "Name"], ["Things that float"], ["Boat", "Punt"], ["<c/>", "Skiff"]]
    merged = '<mergeCells><mergeCell ref="A2:B2"/><mergeCell ref="A3:A4"/></mergeCells>'
    deck = read_deck(xlsx(tmp_path / "sea.xlsx", {"Cards": rows}, merged))
    assert fields(deck) == [{"Type": "Boat", "Name": "Punt"}, {"Type": "Boat", "Name": "Skiff"}]
    assert deck.warnings == ("Row 2 is left out, as it is one merged cell.",)
    boat = '<table:table-cell office:value-type="string" table:number-rows-spanned="2">'
    boat += "<text:p>Boat</text:p></table:table-cell>"
    rows = [rows[0], [boat, "Punt"], ["<table:covered-table-cell/>", "Skiff"]]
    assert fields(read_deck(ods(tmp_path / "sea.ods", rows))) == fields(deck)


def test_dates_errors_and_formulas(tmp_path):
    rows = [
        ["Name", "When", "Qty"],
        ["A", '<c s="1"><v>45000</v></c>', "<c><f>1+1</f><v>2</v></c>"],
        ["B", '<c t="e"><v>#REF!</v></c>', "<c><f>1+2</f><v/></c>"],
        ["C", '<c t="str"><f>""</f><v></v></c>', 1],
    ]
    styles = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>'
    deck = read_deck(
        xlsx(tmp_path / "sea.xlsx", {"Cards": rows}, parts={"xl/styles.xml": styles, "xl/media/a.png": "x"})
    )
    assert ([card["When"] for card in fields(deck)], deck.total) == (["2023-03-15", "#REF!", ""], 4)
    assert "the formula in C3." in deck.warnings[0]
    assert "Pictures inside a workbook" in deck.warnings[1]


def test_past_a_limit_a_workbook_is_refused_before_it_is_unpacked(tmp_path, monkeypatch):
    path = xlsx(tmp_path / "far.xlsx", {"Cards": ROWS, "Far": [[1, '<c r="XFD1048576"><v>1</v></c>']]})
    assert read_deck(path).total == 4
    with pytest.raises(BadFile, match="sheet Far, has more than 20,000 rows"):
        read_deck(path, Choices(sheet="Far"))
    with pytest.raises(BadFile, match="cells in all"):
        read_deck(ods(tmp_path / "long.ods", ROWS, repeated=10**8))
    monkeypatch.setattr(survey, "LARGEST_UNPACKED", 2**20)
    with pytest.raises(BadFile, match="unpacks to more than 1 MiB"):
        read_deck(xlsx(path, {"Cards": ROWS}, after=" " * 2**20))


@pytest.mark.parametrize("length", [0, 3, 400, -10])
def test_a_half_written_workbook_is_refused(tmp_path, length):
    path = xlsx(tmp_path / "sea.xlsx", {"Cards": ROWS})
    path.write_bytes(path.read_bytes()[:length])
    with pytest.raises(BadFile, match="half written"):
        read_deck(path)
