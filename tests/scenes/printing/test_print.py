"""`taletop print`, with each PDF read back by another library."""

import errno
import io
import sys

import pygame
import pypdfium2
import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from scenes.cli import main
from scenes.printing.pdf import Document
from tests.scenes.printing.conftest import colour_of


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "out.pdf"


@pytest.fixture
def printed(pdf):
    def run(deck, *flags):
        assert main(["print", str(deck), str(pdf), *flags]) == 0
        return list(pypdfium2.PdfDocument(pdf.read_bytes()))

    return run


def cards_on(page):
    return list(page.get_objects([FPDF_PAGEOBJ_IMAGE]))


def colour_at(page, x, y):
    picture = page.render(rev_byteorder=True)
    at = int(page.get_height() - y) * picture.stride + int(x) * picture.n_channels
    return colour_of(picture.buffer[at : at + 3])


def colours_on(page):
    bounds = (card.get_bounds() for card in cards_on(page))
    return [colour_at(page, (left + right) / 2, (bottom + top) / 2) for left, bottom, right, top in bounds]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("Letter", (612, 792))])
def test_nine_poker_cards_a_page_at_true_size_with_each_picture_stored_once(deck, printed, pdf, paper, size):
    pages = printed(deck("Ant,7,,", "Bee,3,red.png,", "Unused,0,,"), "--paper", paper)
    assert [len(cards_on(page)) for page in pages] == [9, 1]
    assert pages[0].get_size() == pytest.approx(size, abs=0.01)
    for card in cards_on(pages[0]):
        left, bottom, right, top = card.get_bounds()
        assert (right - left, top - bottom) == pytest.approx((180, 252), abs=0.01)
        assert card.get_px_size() == (750, 1050)
    assert pdf.read_bytes().count(b"/Subtype /Image") == 2


def test_bleed_adds_an_eighth_of_an_inch_and_says_what_fits(deck, printed, capsys):
    (page,) = printed(deck("Ant,1,,", size="tarot"), "--bleed")
    left, bottom, right, top = cards_on(page)[0].get_bounds()
    assert (right - left, top - bottom) == pytest.approx((216, 360), abs=0.01)
    assert cards_on(page)[0].get_px_size() == (900, 1500)
    assert "4 fit on a sheet with bleed" in capsys.readouterr().out


@pytest.mark.parametrize("flags", [(), ("--bleed",)], ids=["upright", "sideways"])
def test_each_back_is_behind_its_face_and_the_same_way_up(deck, printed, flags):
    rows = "A,5,red.png,green.png", "B,6,blue.png,yellow.png"
    pages, pairs = printed(deck(*rows, whole_face=True), "--backs", *flags), []
    for faces, backs in zip(pages[::2], pages[1::2], strict=True):
        assert "long edge" in backs.get_textpage().get_text_range()
        for face, back in zip(cards_on(faces), cards_on(backs), strict=True):
            (left, bottom, right, top), width = face.get_bounds(), faces.get_width()
            assert back.get_bounds() == pytest.approx((width - right, bottom, width - left, top), abs=0.01)
        pairs += zip(colours_on(faces), colours_on(backs), strict=True)
        x, y = face.get_matrix().on_point(0.5, 0.9)
        assert colour_at(faces, x, y) == colour_at(backs, width - x, y) == "white"
    assert pairs == [("red", "green")] * 5 + [("blue", "yellow")] * 6


def test_only_edits_new_cards_added_copies_and_new_pictures_are_printed_again(deck, printed, pdf, capsys):
    path = deck("A,2,red.png,", "B,1,green.png,", "C,1,blue.png,", whole_face=True)
    assert len(cards_on(printed(path, "--changed")[0])) == 4
    assert "not been printed before" in capsys.readouterr().out

    before = pdf.read_bytes()
    printed(deck("C,1,blue.png,red.png", "A,1,red.png,", "B,1,green.png,"), "--changed")
    assert "No card has changed" in capsys.readouterr().out
    assert pdf.read_bytes() == before

    deck("A,3,red.png,", "Bee,1,green.png,", "C,1,blue.png,", "D,2,yellow.png,")
    assert colours_on(printed(path, "--changed")[0]) == ["red", "green", "yellow", "yellow"]

    pygame.image.save(pygame.image.load(path.with_name("red.png")), path.with_name("blue.png"))
    assert colours_on(printed(path, "--changed")[0]) == ["red"]

    deck("A,3,red.png,", "Bee,1,green.png,yellow.png")
    assert list(map(colours_on, printed(path, "--changed", "--backs"))) == [["green"], ["yellow"]]


def test_a_print_that_fails_changes_nothing_and_is_not_remembered(deck, printed, pdf, monkeypatch, capsys):
    def fill_the_disk(self, file):
        file.write(b"%PDF")
        raise OSError(errno.ENOSPC, "No space left on device")

    printed(deck("A,1,,"))
    before, path = pdf.read_bytes(), deck("A,1,,", "B,1,,")
    with monkeypatch.context() as patch:
        patch.setattr(Document, "write", fill_the_disk)
        assert main(["print", str(path), str(pdf)]) == 1
    assert "No space left" in capsys.readouterr().err
    assert [file.read_bytes() for file in pdf.parent.glob("out*")] == [before]
    assert len(cards_on(printed(path, "--changed")[0])) == 1


@pytest.mark.parametrize("name", ["My deck.csv", "red.png", "rules.pdf"])
def test_somebodys_file_is_never_replaced(deck, capsys, name):
    path = deck("A,1,red.png,")
    path.with_name("rules.pdf").write_bytes(b"%PDF-1.7\nmine")
    before = path.with_name(name).read_bytes()
    assert main(["print", str(path), str(path.with_name(name))]) == 1
    assert "is there already" in capsys.readouterr().err
    assert path.with_name(name).read_bytes() == before


def test_a_column_that_may_be_a_count_must_be_answered_for(deck, printed, pdf, capsys):
    path = deck("A,2", "B,3", header="name,Number")
    assert main(["print", str(path), str(pdf)]) == 1
    assert '--count "Number" or --one-each' in capsys.readouterr().err
    assert not pdf.exists()
    assert len(cards_on(printed(path, "--count", "number")[0])) == 5
    assert len(cards_on(printed(path, "--one-each")[0])) == 2


def test_lost_and_damaged_pictures_are_warned_of(deck, printed, capsys):
    path = deck("Ant,1,lost.png,", "Bee,1,cut.png,")
    path.with_name("cut.png").write_bytes(path.with_name("red.png").read_bytes()[:50])
    assert len(cards_on(printed(path)[0])) == 2
    warnings = capsys.readouterr().err
    assert "lost.png" in warnings
    assert "Bee: Its picture is damaged" in warnings


def test_a_terminal_shows_progress(deck, printed, monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := io.StringIO())
    terminal.isatty = lambda: True
    printed(deck("A,1,,", "B,1,,"))
    assert "Printing, 50%" in terminal.getvalue()


def test_the_decktet_has_45_cards_and_its_licence_on_every_page(printed):
    pages = printed("decktet")
    assert [len(cards_on(page)) for page in pages] == [9] * 5
    for words in (page.get_textpage().get_text_range() for page in pages):
        assert "P.D. Magnus" in words
        assert "CC BY-NC-SA 3.0" in words
