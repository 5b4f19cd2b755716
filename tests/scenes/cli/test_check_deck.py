"""`taletop check` on a deck, and the choices that it shares with the window."""

import json

import pytest

from game.files.decks import Choices
from scenes.cli import main
from scenes.storage.decks import open_deck, remember
from tests.game.files.decks.rig import SAMPLES, xlsx


@pytest.fixture
def checked(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("TALETOP_HOME", str(tmp_path / "home"))

    def run(path, *options):
        assert main(["check", str(path), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_json_has_every_cell_and_null_for_what_a_card_lacks(checked):
    cells = {"name": "Sun", "image": "sun.png", "back": "back.png", "count": "2"}
    sun = {"name": "Sun", "count": 2, "fields": cells, "image": "sun.png", "back": "back.png"}
    assert checked(SAMPLES / "images.csv") == {"cards": [sun], "warnings": []}
    cells = {"Text": "The harbour closed early because of ____.", "Pick": "1"}
    unnamed = {"name": None, "count": 1, "fields": cells, "image": None, "back": None}
    assert checked(SAMPLES / "text-only.csv")["cards"][0] == unnamed


def test_a_question_is_a_warning_until_its_answer_is_remembered(checked, tmp_path):
    (path := tmp_path / "mine.csv").write_text("name,Amount\nOar,3\n")
    assert "Is Amount the number of copies" in checked(path)["warnings"][0]
    remember(path, Choices(roles={"Amount": "count"}))
    assert (checked(path)["cards"][0]["count"], checked(path)["warnings"]) == (3, [])


def test_what_a_face_cannot_show_is_listed_by_card(checked, tmp_path):
    (path := tmp_path / "mine.csv").write_text(f"name,text\nOar,Row.\nSaga,{'Row on. ' * 900}\n")
    (warning,) = checked(path)["warnings"]
    assert warning.startswith("Saga: ") and "too long" in warning


def test_each_sheet_has_its_own_choices_and_a_renamed_one_is_forgotten(checked, tmp_path):
    sheets = {"Boats": [["Name"], ["Punt"]], "Winds": [["Name"], ["Gale"]]}
    path = xlsx(tmp_path / "sea.xlsx", sheets)
    assert [checked(path, *it)["cards"][0]["name"] for it in ([], ["--sheet", "Winds"])] == ["Punt", "Gale"]
    remember(path, Choices(size="mini"))
    remember(path, Choices(sheet="Winds", size="tarot"))
    assert [open_deck(path, sheet).size for sheet in (None, "winds", "Boats")] == ["tarot", "tarot", "mini"]
    xlsx(path, {"Boats": sheets["Boats"]})
    assert (open_deck(path).sheet, open_deck(path).size) == ("Boats", "mini")
