"""The pictures that a deck names, and a folder of pictures as a deck."""

import pytest

from game import BadFile
from game.files import pictures
from game.files.decks import Choices, art, read_deck
from tests.game.files.decks.rig import SAMPLES, counts, png, read


def test_a_picture_with_nothing_else_to_show_is_the_whole_face():
    card = read_deck(SAMPLES / "images.csv").cards[0]
    assert (card.image, card.back) == (pictures.read(SAMPLES / "sun.png"), pictures.read(SAMPLES / "back.png"))
    assert card.whole_face
    assert not read_deck(SAMPLES / "images.csv", Choices(whole_face=False)).cards[0].whole_face
    assert read_deck(SAMPLES / "label-item-count.csv").cards[0].image == card.image


@pytest.mark.parametrize("named", ["Art/net.png", r"art\net.PNG", "./Art/net", "NET", "net.png", r"C:\Ana\net.png"])
def test_a_picture_is_found_however_it_is_named(tmp_path, named):
    png(file := tmp_path / "Art" / "net.png")
    deck = read(tmp_path, f"name,text,image\nNet,Catch.,{named}")
    (entry,) = deck.entries
    assert (entry.card.image, entry.image, entry.card.whole_face) == (pictures.read(file), named, False)
    assert (file in deck.files, deck.warnings) == (True, ())


def test_nothing_comes_from_outside_its_folder_and_each_lack_is_listed_by_card(tmp_path):
    png(secret := tmp_path / "secret.png")
    (folder := tmp_path / "deck").mkdir()
    (folder / "link.png").symlink_to(secret)
    (folder / "art").symlink_to(tmp_path)
    (folder / "junk.png").write_text("words")
    causes = {
        "../secret.png": "not in this file's folder",
        str(secret): "not in this file's folder",
        "link.png": "not in this file's folder",
        "art/secret.png": "not in this file's folder",
        "secret": "cannot be found",
        "https://example.invalid/a.png": "fetches nothing",
        "junk.png": "not a picture",
    }
    deck = read(folder, "name,image\n" + "".join(f"Card {at},{named}\n" for at, named in enumerate(causes)))
    assert [card.image for card in deck.cards] == [""] * len(causes)
    for at, (warning, cause) in enumerate(zip(deck.warnings, causes.values(), strict=True)):
        assert warning.startswith(f"Card {at}: ") and cause in warning
    assert folder in deck.files


def test_a_back_beside_the_deck_is_its_back_unless_it_could_be_another_decks(tmp_path):
    png(tmp_path / "Back.png")
    png(tmp_path / "odd.png", 1)
    content = "name,back\nA,\nB,odd.png"
    assert [entry.back for entry in read(tmp_path, content).entries] == ["Back.png", "odd.png"]
    assert read(tmp_path, content, back="").cards[0].back == ""
    (tmp_path / "other.csv").touch()
    assert read(tmp_path, content).cards[0].back == ""
    png(tmp_path / "mine-back.png", 2)
    assert read(tmp_path, content).cards[0].back == pictures.read(tmp_path / "mine-back.png")


def test_a_folder_of_pictures_is_a_deck(tmp_path):
    names = ("10", "2", "Ogre x3", "Ogre back", "Strike Back", "back", "._2")
    for shade, name in enumerate(names):
        png(tmp_path / "tiles" / f"{name}.png", shade, (8, 8))
    deck = read_deck(tmp_path / "tiles")
    assert (deck.name, counts(deck)) == ("tiles", [("2", 1), ("10", 1), ("Ogre", 3), ("Strike Back", 1)])
    assert [entry.back for entry in deck.entries] == ["back.png", "back.png", "Ogre back.png", "back.png"]
    assert (deck.whole_face, deck.size, deck.warnings, deck.questions) == (True, "square", (), ())
    with pytest.raises(BadFile, match="has no pictures"):
        read_deck(tmp_path)


def test_only_a_picture_that_has_changed_is_read_again(tmp_path, monkeypatch):
    png(tmp_path / "a.png"), png(tmp_path / "b.png", 1)
    before, kept, keep = read_deck(tmp_path), [], pictures.keep
    monkeypatch.setattr(pictures, "keep", lambda data, name: kept.append(name) or keep(data, name))
    png(tmp_path / "b.png", 2, (50, 70))
    after = read_deck(tmp_path)
    assert (kept, after.cards[0]) == (["b.png"], before.cards[0])
    assert after.cards[1].image != before.cards[1].image


def test_pictures_that_are_too_large_together_are_refused(tmp_path, monkeypatch):
    png(tmp_path / "a.png"), png(tmp_path / "b.png", 1)
    monkeypatch.setattr(art, "LARGEST_TOGETHER", 100)
    with pytest.raises(BadFile, match="come to more than"):
        read_deck(tmp_path)
