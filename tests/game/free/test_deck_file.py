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
from game.free.deck_file import read_deck
from game.free.decks import Deck
from tests.game.free.rig import DECK

CLEAN = DECK.read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(CLEAN)))
FUZZ = settings(max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck])


def written(rows, **dialect):
    csv.writer(out := io.StringIO(), **{"lineterminator": "\n"} | dialect).writerows(rows)
    return out.getvalue()


def read(tmp_path, content):
    (tmp_path / "mine.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_deck(tmp_path / "mine.csv")


def test_the_first_deck_file_opens():
    deck = read_deck(DECK).deck
    assert (deck.name, len(deck.own)) == ("deck-v1", 24)
    assert list(dict.fromkeys(deck.own)) == [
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
    "letter case": CLEAN.replace("name,text", "NAME,Text").replace("teal", "Teal").replace("Eyes", "EYES"),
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
    assert read(tmp_path, FORMS[form]).deck.own == read_deck(DECK).deck.own


def test_only_a_name_is_needed_and_other_columns_are_named(tmp_path):
    deck, unused = read(tmp_path, "name,cost,count\nA,3\nB,1,0\n")
    assert (deck.own, unused) == ((OwnCard("A"),), ["cost"])


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "no column called name"),
        ("Scout,1\n", "no column called name"),
        ("name\n\n", "no cards"),
        ("name,title\nA,B", "row 1: name and title both give the name"),
        ("name,cuont\nA,2", "row 1: is the column cuont meant to be count"),
        ("My deck\nname,count\n\nA,two", "row 4: the count must be a whole number such as 3, not 'two'"),
        ("name,count\nA,1.000", "row 2: the count must be"),
        ("name,count\nA,-1", "row 2: the count must be"),
        ("name,text\n,Words", "row 2: the card has no name"),
        ("name,text\nA,One, two", "row 2: it has more cells than the header"),
        ('name,text\nA,"One\nB,Two', "row 2: a quotation mark is not closed"),
        ("name,colour\nA,bleu", "row 2: 'bleu' is not a colour"),
        ("name\n" + "n" * 41, "row 2: the name can have up to 40 characters"),
        ("name,count\nA,2\nB,3\nTotal,5", "row 4: this looks like a total"),
        ("name,count\nA,1999\nB,999999999", "row 3: this takes the deck past 2,000 cards"),
        ("name\n" + "\n" * 20_001, "more than 20,000 lines"),
        ("name\n" + "," * 20_001, "line 2: it is longer than 20,000"),
        ("name" + ",x" * 100, "row 1: it has more than 100 columns"),
        ("name\n" + "n" * 2**22, "larger than 1 MiB"),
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
        deck = read(tmp_path, CLEAN.encode()[:at] + junk + CLEAN.encode()[at + cut :]).deck
        assert msgspec.json.decode(msgspec.json.encode(deck), type=Deck) == deck


WORDS = st.text("ab é,;|\"'", min_size=1, max_size=12).map(lambda text: " ".join(text.split())).filter(bool)


@FUZZ
@given(cards=st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=4), separator=st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_writes_is_read_back(tmp_path, cards, separator):
    deck = read(tmp_path, written([("name", "text"), *cards], delimiter=separator)).deck
    assert [(card.name, card.text) for card in deck.own] == cards
