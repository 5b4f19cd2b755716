import pypdfium2

from scenes.printing.dialog import PrintDialog, open_printing
from scenes.storage.decks import open_deck


def open_for(pilot, path):
    pilot.navigator.title()
    open_printing(pilot.manager, open_deck(path))


def finish(pilot):
    while isinstance(pilot.scene, PrintDialog):
        assert pilot.scene.job
        pilot.wait(0)


def words_of(pilot):
    return " ".join(line.words.strip() for line in pilot.scene.written)


def test_a_deck_is_printed_as_chosen_and_then_has_no_changes(pilot, deck, home):
    open_for(pilot, path := deck("Ant,2,,"))
    pilot.choose(("Paper", "Letter"), ("Backs", "On"), "Make the PDF")
    finish(pilot)
    (file,) = (home / "prints").iterdir()
    assert str(file) in pilot.scene.words
    assert [page.get_size() for page in pypdfium2.PdfDocument(file.read_bytes())] == [(612, 792)] * 2

    open_for(pilot, path)
    assert "2 cards on 1 sheet of Letter" in words_of(pilot)
    pilot.choose(("Cards", "Changed"), "Make the PDF")
    assert "No card has changed" in words_of(pilot)
    assert not pilot.scene.job


def test_epics_cards_can_be_printed_and_cancel_leaves_nothing(pilot, home):
    pilot.navigator.new_game("epic")
    pilot.choose("Print the cards")
    assert "45 cards on 5 sheets" in words_of(pilot)
    pilot.choose("Make the PDF", "Cancel")
    assert not pilot.scene.job
    assert not (home / "prints").exists()
    assert not (home / "last-prints").exists()


def test_a_doubt_about_counts_is_asked_before_an_export(pilot, deck, home):
    open_for(pilot, deck("A,2", "B,3", header="name,Number"))
    pilot.choose("Yes", "Export pictures")
    finish(pilot)
    assert "a deck of 5 cards" in pilot.scene.words
    assert len(list(home.glob("exports/*/cards/*.png"))) == 2


def test_warnings_can_be_read_before_printing(pilot, deck):
    open_for(pilot, deck("Ant,1,lost.png,"))
    pilot.choose("warnings")
    assert "lost.png" in words_of(pilot)
