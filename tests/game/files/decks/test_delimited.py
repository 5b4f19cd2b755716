"""Decks as people really save them."""

import csv
import io
from contextlib import suppress

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import BadFile
from game.core.own_cards import OwnCard
from game.files.decks import read_deck
from game.free.decks import Deck, deck_of
from tests.game.files.decks.rig import counts, read
from tests.game.free.rig import DECK

CLEAN = DECK.read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(CLEAN)))
FUZZ = settings(max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck])


def written(rows, **dialect):
    csv.writer(out := io.StringIO(), **{"lineterminator": "\n"} | dialect).writerows(rows)
    return out.getvalue()


def plainly(deck):
    return [msgspec.structs.replace(card, cells=()) for card in deck.cards]


def test_the_first_deck_file_opens():
    deck = read_deck(DECK)
    assert (deck.name, deck.total) == ("deck-v1", 24)
    assert list(dict.fromkeys(plainly(deck))) == [
        OwnCard("Scout", "Look at a card, then put it back.", "1", "Eyes", "#1f8a86"),
        OwnCard("Café", "Rest; draw one.", "2", "Leaves", "#3a8438"),
        OwnCard("The Long Night", 'Say "dusk".', "X", "Moons"),
        OwnCard("Gold", colour="#c99a1a"),
    ]


FORMS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16 with tabs": written(ROWS, delimiter="\t").encode("utf-16"),
    "semicolons": "sep=;\n" + written(ROWS, delimiter=";"),
    "all quoted": written(ROWS, quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "letter case": CLEAN.replace("name,text", "NAME,Text").replace("teal", "Teal").replace("Eyes", "eyes"),
    "stray spaces": written([[f" {cell}\u00a0" for cell in row] for row in ROWS]),
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,,,,\n\n"),
    "a title": 'Card\nMy "deck, draft 2\n\n' + CLEAN,
    "other headings": CLEAN.replace("name,", "Card Name,").replace("colour,count", "color,Qty"),
    "other order": written([["", *row[::-1], ""] for row in ROWS]),
    "pasted in a code fence": f"```csv\n{CLEAN}```\n",
    "decimals": CLEAN.replace(",12\n", ",12.00\n").replace(",2,", ",2.0,"),
    "the header again": CLEAN.replace("Gold", CLEAN.splitlines()[0] + "\nGold"),
}


@pytest.mark.parametrize("form", FORMS)
def test_it_is_the_same_deck_however_it_was_saved(tmp_path, form):
    assert plainly(read(tmp_path, FORMS[form])) == plainly(read_deck(DECK))


def test_a_stray_quotation_mark_is_text_and_swallows_no_row(tmp_path):
    deck = read(tmp_path, 'name,text\nA,"One\nB,"Run!" she said\nC,"Two, three"')
    assert [card.text for card in deck.cards] == ['"One', '"Run!" she said', "Two, three"]
    assert deck.warnings == ('A quotation mark that is never closed is kept: "One',)


def test_a_file_of_megabytes_keeps_an_accent_at_its_end(tmp_path):
    assert counts(read(tmp_path, "name,text\n" + f"A,{'word ' * 400}\n" * 600 + "Café,")) == [("A", 600), ("Café", 1)]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "no cards"),
        ("name\n\n", "no cards"),
        ("name,count\nA,0", "Every count is 0"),
        ("name,count\nA,1999\nB,999999999", "row 3: this takes the deck past 10,000 cards"),
        ("name\n" + "A\n" * 20_001, "more than 20,000 rows"),
        ("name" + ",x" * 100, "more than 100 columns"),
        ("name\n" + "n" * 2**18, "a cell of more than 131,072 characters"),
        ("name\n" + "n" * 2**24, "larger than 16 MiB"),
        (b"PK\x03\x04\0\0", "not a text file"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_wrong_file_is_refused_with_its_name_row_and_cause(tmp_path, content, complaint):
    with pytest.raises(BadFile, match=f"^mine.csv.*{complaint}"):
        read(tmp_path, content)


@FUZZ
@given(
    at=st.integers(0, len(CLEAN)), cut=st.integers(0, 30), junk=st.binary() | st.text(',;\t"\n #9ßİ').map(str.encode)
)
def test_a_mangled_file_is_refused_or_gives_a_deck_that_can_be_saved(tmp_path, at, cut, junk):
    with suppress(BadFile):
        deck = deck_of(read(tmp_path, CLEAN.encode()[:at] + junk + CLEAN.encode()[at + cut :]))
        assert msgspec.json.decode(msgspec.json.encode(deck), type=Deck) == deck


WORDS = st.text("ab é,;|\"'", min_size=1, max_size=12).map(lambda text: " ".join(text.split())).filter(bool)


@FUZZ
@given(cards=st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=4), separator=st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_writes_is_read_back(tmp_path, cards, separator):
    deck = read(tmp_path, written([("name", "text"), *cards], delimiter=separator))
    assert sorted((card.name, card.text) for card in deck.cards) == sorted(cards)
