import json
from pathlib import Path

import pygame
import pytest

from game.core.own_cards import OwnCard
from game.free.decks import STOCK_DECKS, Deck
from scenes.app import open_unseen
from scenes.cli import main
from scenes.printing import simulator
from scenes.printing.exporter import Export
from scenes.printing.pack import pack_of
from tests.scenes.printing.conftest import colour_of


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def export(deck, out, *flags):
    return main(["export", str(deck), str(out), *flags])


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def saved_in(out):
    (thing,) = json.loads((out / "my-deck_simulator.json").read_bytes())["ObjectStates"]
    return thing


def seen(card, side):
    """The colour in the middle of a card, found as the simulator finds it."""
    number, cell = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    address = sheet[side].removeprefix("file:///")
    picture = pygame.image.load(address if Path(address).is_absolute() else f"/{address}")
    if side == "BackURL" and not sheet["UniqueBack"]:
        return colour_of(picture.get_at(picture.get_rect().center))
    row, column = divmod(cell, sheet["NumWidth"])
    x, y = (column + 0.5) * picture.width / sheet["NumWidth"], (row + 0.5) * picture.height / sheet["NumHeight"]
    return colour_of(picture.get_at((int(x), int(y))))


def test_the_saved_object_has_each_copy_with_its_face_back_and_words(deck, out):
    rows = "Ant,2,red.png,green.png,**Bites** [b],3", "Bee,1,blue.png,yellow.png,,", "Cat,1,green.png,green.png,,"
    assert export(deck(*rows, header="name,count,image,back,text,Cost", whole_face=True), out) == 0
    cards = saved_in(out)["ContainedObjects"]
    assert saved_in(out)["DeckIDs"] == [card["CardID"] for card in cards] == [100, 100, 101, 102]
    assert [(card["Nickname"], seen(card, "FaceURL"), seen(card, "BackURL")) for card in cards[1:]] == [
        ("Ant", "red", "green"),
        ("Bee", "blue", "yellow"),
        ("Cat", "green", "green"),
    ]
    assert cards[0]["Description"] == "Bites [\u200bb]\nCost: 3"


def test_a_lone_card_is_no_deck(deck, out):
    assert export(deck("Ant,1,red.png,blue.png", whole_face=True), out, "--bleed") == 0
    card = saved_in(out)
    assert (card["Name"], seen(card, "FaceURL"), seen(card, "BackURL")) == ("CardCustom", "red", "blue")
    assert pygame.image.load(out / "cards" / "my-deck_001_ant.png").size == (825, 1125)


@pytest.mark.parametrize(("count", "size", "sheets"), [(2, "mini", 1), (70, "square", 1), (141, "tarot", 3)])
def test_sheets_keep_to_the_simulators_limits(out, count, size, sheets):
    pack = pack_of(Deck("Big", own=tuple(OwnCard(str(number), size=size) for number in range(count))))
    made = simulator.sheets_of(pack)
    assert len(made) == sheets
    for atlas in (sheet.faces for sheet in made):
        assert 2 <= atlas.columns <= 10
        assert 2 <= atlas.rows <= 7
        assert max(atlas.columns * atlas.cell[0], atlas.rows * atlas.cell[1]) <= 4096
    (pile,) = json.loads(simulator.saved_object(pack, made, out))["ObjectStates"]
    assert list(pile["CustomDeck"]) == [str(number + 1) for number in range(sheets)]
    assert [made[each // 100 - 1].faces.sides[each % 100] for each in pile["DeckIDs"]] == list(pack.copies)


def test_the_standard_decks_cards_have_their_names(out):
    pack = pack_of(STOCK_DECKS["jokers"])
    (pile,) = json.loads(simulator.saved_object(pack, simulator.sheets_of(pack), out))["ObjectStates"]
    names = {card["Nickname"] for card in pile["ContainedObjects"]}
    assert len(names) == 54
    assert {"The Queen of Hearts", "Red Joker"} < names


def test_any_name_gives_a_safe_file_of_its_own(deck, out):
    assert export(deck(*(f"{name},1,," for name in ("../CON", "con", "?:|", "É" * 300)), size="mini"), out) == 0
    names = ["001_con", "002_con", "003_card", f"004_{'é' * 30}"]
    assert sorted(files_in(out / "cards")) == [f"my-deck_{name}.png" for name in names]
    assert pygame.image.load(out / "cards" / "my-deck_001_con.png").size == (525, 750)


def test_a_second_export_removes_only_its_own_leftovers(deck, out):
    assert export(deck("Ant,1,red.png,", "Bee,1,,", size="mini"), out) == 0
    (out / "cards" / "my-deck_009_mine.png").write_bytes(b"mine")
    (out / "cards" / "kept.png").write_bytes((out / "cards" / "my-deck_002_bee.png").read_bytes())
    assert export(deck("Cat,1,,"), out) == 0
    assert sorted(files_in(out / "cards")) == ["kept.png", "my-deck_001_cat.png", "my-deck_009_mine.png"]
    assert len(files_in(out / "sheets")) == 2


@pytest.mark.parametrize("name", ["cards/my-deck_001_ant.png", "my-deck_simulator.json"])
def test_somebodys_file_stops_the_export(deck, out, capsys, name):
    (out / "cards").mkdir(parents=True)
    (out / name).write_bytes(b"mine")
    assert export(deck("Ant,1,,"), out) == 1
    assert "is there already" in capsys.readouterr().err
    assert files_in(out) == {name: b"mine"}


def test_an_exported_picture_that_the_deck_now_uses_is_not_replaced(deck, capsys):
    path = deck("Ant,1,,", size="mini")
    assert export(path, path.parent) == 0
    deck("Ant,1,cards/my-deck_001_ant.png,")
    before = files_in(path.parent)
    assert export(path, path.parent) == 1
    assert "the deck's own pictures" in capsys.readouterr().err
    assert files_in(path.parent) == before


def test_an_export_that_is_stopped_leaves_nothing(tmp_path, out):
    open_unseen()
    job = Export(pack_of(STOCK_DECKS["standard"]), out).run()
    next(job)
    job.close()
    assert list(tmp_path.iterdir()) == []


def test_two_decks_with_one_name_share_a_folder(deck, out, tmp_path):
    (namesake := tmp_path / "My deck.csv").write_text("name\nBee\n")
    for path in (deck("Ant,1,,"), namesake, deck("Ant,1,,"), namesake):
        assert export(path, out) == 0
    assert sorted(files_in(out / "cards")) == ["my-deck-2_001_bee.png", "my-deck_001_ant.png"]
