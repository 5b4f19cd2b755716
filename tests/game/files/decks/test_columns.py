"""Which row is the header, which column is which, and which rows are cards."""

import pytest

from game.files.decks import read_deck
from tests.game.files.decks.rig import SAMPLES, counts, fields, read, roles


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("extra-columns.csv", [("Reed Scout", 4), ("Mud Golem", 2), ("Ebb", 3)]),
        ("count-other-name.csv", [("Pebble", 5), ("Pearl", 2)]),
        ("label-item-count.csv", [("Sun", 3)]),
        ("no-name-column.csv", [("", 1)] * 3),
        ("text-only.csv", [("", 1)] * 2),
        ("no-header.csv", [("", 1)] * 3),
        ("german-header.csv", [("Fähre", 3), ("Nebel", 2)]),
        ("workbook.xlsx", [("Oar", 3), ("Sail", 1)]),
        ("workbook.xls", [("Oar", 3), ("Sail", 1)]),
        ("images.csv", [("Sun", 2)]),
        ("long-text.csv", [("Rowboat", 1), ("Harbour Master", 1)]),
        ("line-breaks-markup.csv", [("Tide Mill", 1), ("Ferry", 1), ("Beacon", 1)]),
        ("scripts-emoji.csv", [(name, 1) for name in ("灯台", "Маяк", "منارة", "Fire 🔥", "등대", "दीपक")]),
        ("colour-as-faction.csv", [("Otter", 1), ("Raft", 1), ("Crown", 1)]),
        ("false-misspelling.csv", [("Parry", 1)]),
        ("same-initial-suits.csv", [("Heron", 1), ("Grouse", 1), ("Ibex", 1)]),
    ],
)
def test_each_sample_gives_its_cards_with_nothing_to_ask(file, expected):
    deck = read_deck(SAMPLES / file)
    assert (counts(deck), deck.questions, deck.warnings) == (expected, (), ())


def test_every_cell_is_kept_under_its_heading():
    def sample(name):
        return read_deck(SAMPLES / f"{name}.csv")

    assert [tuple(cell) for cell in sample("extra-columns").cards[4].cells] == [
        ("Name", "Mud Golem", "name"),
        ("Type", "Unit", "type"),
        ("Cost", "4", "other"),
        ("Attack", "3", "other"),
        ("Health", "6", "other"),
        ("Effect", "Cannot attack on the turn it arrives.", "text"),
        ("Flavor", "Slow and sure.", "flavour"),
        ("Qty", "2", "count"),
    ]
    assert fields(sample("no-name-column"))[2] == {"Level": "2", "Wood": "3", "Clay": "2", "Points": "1"}
    assert fields(sample("text-only"))[1] == {"Text": "First ____, and then, somehow, ____.", "Pick": "2"}
    assert fields(sample("false-misspelling"))[0]["counter"] == "Feint"
    assert sample("no-header").cards[2].text == "Forty metres of bunting, slightly damp"
    assert sample("german-header").cards[0].text == "Ziehe zwei Karten."
    assert len(sample("long-text").cards[1].text) == 258
    assert [card.text for card in sample("line-breaks-markup").cards] == [
        "Gain 2 coins.\n\n1 point",
        "Draw a card.\nThen discard one.",
        "<b>Bold:</b> **pay** {coin} to score.",
    ]
    words = [card.cells[1] for card in sample("colour-as-faction").cards]
    assert words == [("color", word, "other") for word in ("Blue/Green", "Colorless", "Gold")]


@pytest.mark.parametrize(
    "top",
    [
        "Card Name,Card Text,Number of copies",
        "cardTitle,main_text,Qty in deck",
        "Kartenname,Effekt,Stückzahl",
        "Nom,Effet,Nombre",
        "Nombre,Descripción,Cantidad",
        "Nome,Descrição,Qtd.",
        "Nome,Effetto,Quantità",
        "Naam,Tekst,Aantal",
        "Nazwa,Opis,Ilość w talii",
        "Название,Описание,Кол-во",
    ],
)
def test_the_usual_words_are_known(tmp_path, top):
    deck = read(tmp_path, f"{top}\nOar,Row.,3\nSail,Glide.,2")
    assert (counts(deck), deck.cards[0].text, deck.questions) == ([("Oar", 3), ("Sail", 2)], "Row.", ())


@pytest.mark.parametrize("heading", ["Amount", "#", "Number", "cuont", "Count (2p)", "Lukumäärä", ""])
def test_a_column_that_could_be_the_count_is_asked_about_until_it_is_answered(tmp_path, heading):
    content, called = f"name,{heading},cost\nOar,3,2\nSail,2,5", heading or "Column B"
    deck = read(tmp_path, content)
    assert (deck.total, [question[:2] for question in deck.questions]) == (2, [(called, "count")])
    yes, no = (read(tmp_path, content, roles={called: role}) for role in ("count", "other"))
    assert (yes.total, yes.questions, no.total, no.questions) == (5, (), 2, ())


@pytest.mark.parametrize("heading", ["Cost", "Mana cost", "Coût", "Points", "Country"])
def test_a_cost_is_not_a_count(tmp_path, heading):
    deck = read(tmp_path, f"name,{heading}\n" + ("A,Peru\nB,Mali" if heading == "Country" else "A,3\nB,2"))
    assert (deck.total, deck.questions, list(fields(deck)[0])) == (2, (), ["name", heading])


def test_numbering_is_not_a_count_and_two_counts_are_a_question(tmp_path):
    assert read(tmp_path, "No,name\n1,A\n2,B\n3,C\n4,D").questions == ()
    deck = read(tmp_path, "name,Qty,Copies\nA,2,3")
    assert (deck.total, deck.questions[0].heading) == (3, "Qty")


def test_an_odd_count_is_one_copy_and_is_named(tmp_path):
    deck = read(tmp_path, "name,count\nA,x3\nB,two\nC,1.000\nD,\nE,0\nF,-1")
    assert counts(deck) == [("A", 3), ("B", 1), ("C", 1), ("D", 1), ("F", 1)]
    assert [warning[:21] for warning in deck.warnings] == [
        f"{it}: the count in row {at}" for it, at in ("B3", "C4", "F7")
    ]


@pytest.mark.parametrize(
    ("content", "header", "expected"),
    [
        ("Creature,Legs\nAnt,6\nHen,2", True, {"name": "Creature"}),
        ("id:points:kind\n1:90:a;b\n2:9:c;d;e", True, {"type": "kind"}),
        ("Pairs,\nHot,Cold\nWet,Dry\nUp,Down", True, {"name": "Pairs"}),
        ("1,,Pine\n2,BR,Crane\n3,,Plum", False, {"name": "Column C"}),
        ("title,2\nA,3", True, {"name": "title"}),
        ("Level,Needs\n1,2G3R\n2,4W1P", True, {}),
        ("1,2,true\n2,5\n3,4", False, {}),
        ("Ant,6\nHen,2", False, {"name": "Column A"}),
        ("1;Oar;Effect;2\n2;Sail;Effect;3", False, {"name": "Column B"}),
        ("Hot,Cold\nWet,Dry\nFront,Back", False, {"name": "Column A"}),
        ("Apple\nRiver\nBack\nSuit", False, {"name": "Column A"}),
        ("Text\nOne, two\nThree, four", True, {"text": "Text"}),
        ("Front,Back\nHund,dog\nKatze,cat", True, {}),
        ("name,title,Art\nA,B,a goblin with a hat", True, {"name": "name"}),
    ],
)
def test_headers_and_roles_are_told_by_what_stands_under_them(tmp_path, content, header, expected):
    deck = read(tmp_path, content)
    assert (deck.header, roles(deck), deck.total) == (header, expected, content.count("\n") + (not header))


def test_any_guess_can_be_changed(tmp_path):
    content = "name,title\nA,B"
    assert read(tmp_path, content, roles={"title": "name", "gone": "text"}).cards[0].name == "B"
    assert read(tmp_path, content, header=False).total == 2
    assert read(tmp_path, "Hot,Cold\nWet,Dry", header=True).total == 1
    assert read(tmp_path, content, size="tarot").cards[0].size == "tarot"


def test_repeated_and_missing_headings_and_ragged_rows_lose_no_cell(tmp_path):
    deck = read(tmp_path, "name,Cost,,Cost,Cost 2\nA,1,x,2,3,extra\nB")
    assert fields(deck)[0] == {
        "name": "A",
        "Cost": "1",
        "Column C": "x",
        "Cost 3": "2",
        "Cost 2": "3",
        "Column F": "extra",
    }
    assert (deck.total, [warning[:20] for warning in deck.warnings]) == (2, ["In row 2, there are "])


@pytest.mark.parametrize("row", ["Total,5", "Summe:,5", ",5", "Total,9", "# to do, later", "// B,", "-----"])
def test_a_total_or_a_comment_is_left_out_and_named(tmp_path, row):
    deck = read(tmp_path, f"name,count\nA,2\nB,3\n{row}")
    assert (counts(deck), deck.warnings[0][:17]) == ([("A", 2), ("B", 3)], "Row 4 is left out")


@pytest.mark.parametrize("name", ["Sum", "Total War", "#1 Fan"])
def test_a_card_that_resembles_one_is_kept(tmp_path, name):
    assert counts(read(tmp_path, f"name,count\nA,2\nB,3\n{name},2"))[2] == (name, 2)


def test_a_row_of_units_is_no_card(tmp_path):
    deck = read(tmp_path, "name,cost,count\n,coins,each\nA,1,2")
    assert (counts(deck), deck.warnings[0][:17]) == ([("A", 2)], "Row 2 is left out")


def test_a_card_named_by_a_number_is_no_total(tmp_path):
    assert read(tmp_path, "name,count\nA,1\nB,1\n7,2").total == 4


def test_capitals_are_kept_and_rows_that_are_alike_add_up(tmp_path):
    deck = read(tmp_path, "name,suit\nA,NPC\nB,flames\nA,NPC")
    assert [(entry.card.suit, entry.copies) for entry in deck.entries] == [("NPC", 2), ("Flames", 1)]
    assert [card.name for card in deck.cards] == ["A", "B", "A"]


@pytest.mark.parametrize(
    "content",
    [
        "name,Wit,Grit,Charm\nA,3,2,1\nB,2,1,4",
        "name,x,y\nA,3,2\nB,2,1",
        "name,Taste\nA,\nB,2\nC,3\nD,",
        "Oar,10,7\nSail,8,9\nNet,9,9",
        "name,No\n" + "".join(f"Card {it},{it % 5 + 1}\n" for it in range(10)),
    ],
    ids=["stats", "a place", "sparse", "large", "numbered within suits"],
)
def test_numbers_that_are_unlike_counts_are_not_asked_about(tmp_path, content):
    assert read(tmp_path, content).questions == ()


def test_a_heading_that_ends_in_name_is_the_name_though_it_repeats(tmp_path):
    deck = read(tmp_path, "Faction,Front Name,Back Name\nRed,Oar,Ash\nBlue,Oar,Elm\nGreen,Oar,Yew")
    assert counts(deck) == [("Oar", 1)] * 3


def test_headings_in_two_tiers_are_one_row(tmp_path):
    for lower in (",Attack,Health,", "Name,Attack,Health,Qty"):
        deck = read(tmp_path, f"Name,Stats,,Qty\n{lower}\nOar,1,2,3")
        assert [*fields(deck)] == [{"Name": "Oar", "Attack": "1", "Health": "2", "Qty": "3"}]


def test_formulas_past_the_last_card_are_left_out_and_a_lone_cell_is_doubted(tmp_path):
    cards = "".join(f"{name},Tool,2,3\n" for name in "ABC")
    deck = read(tmp_path, f"Name,Type,Qty,Worth\nTOOLS\n{cards},,,0\n,,,#DIV/0!\n")
    assert (deck.total, [warning[:14] for warning in deck.warnings]) == (7, ["Rows 6 to 7 ar", "Row 2, “TOOLS”"])


def test_a_word_for_a_stat_may_still_head_the_names_or_a_count(tmp_path):
    deck = read(tmp_path, "Action,Bonus,Action deck\nRow,2,3\nBail,1,2")
    assert (counts(deck), deck.questions[0].heading) == ([("Row", 1), ("Bail", 1)], "Action deck")
