"""Stages as tables, where heroes start, and what everybody looks like."""

from importlib import resources

import pytest

from game import BadFile, new_match
from game.ordeals.content import FILE, Sheet, read_stage
from game.ordeals.looks import SPARE_BUSTS, look_of

HEAD = '[[scenarios]]\nname = "Mine"\ntags = ["move"]\ntrack = "medium"\n'


def dealt(stages, heroes=1, **more):
    scenario = {"name": "Mine", "tags": ["move"], "track": "medium", "stages": stages, **more}
    return new_match("ordeals", heroes, seed=1, setup={"scenario": scenario})


def test_a_table_and_a_line_lay_the_same_stage():
    table = {"name": "Narrows", "difficulty": 9, "stunt": True}
    table["obstacles"] = [{"difficulty": 5}, {"difficulty": 8, "trap": True}]
    assert dealt([table]).view("referee").places == dealt(["Narrows 9*[5, 8!]"]).view("referee").places


@pytest.mark.parametrize("line", ["9", "Room 101 12", "Narrows 9*[5, 8!]"])
def test_a_stage_gives_back_its_line(line):
    assert read_stage(line).line() == line


def test_only_what_lies_open_is_named_to_the_table():
    lying = [{}, {"hidden": True}, {"trap": True}, {"trap": True, "hidden": False}]
    obstacles = [{"name": name, "difficulty": 5, **how} for name, how in zip("ABCD", lying, strict=True)]
    (place,) = dealt([{"difficulty": 9, "text": "Wet slates.", "obstacles": obstacles}]).view().places
    assert (place.text, [(each.name, each.pips) for each in place.obstacles]) == (
        "Wet slates.",
        [("A", 5), ("", None), ("", None), ("D", 5)],
    )


def test_heroes_start_where_they_are_put_and_any_more_with_the_last():
    view = dealt(["4", "5", "6"], 3, starts=[3, 2]).view()
    assert [view.character(seat).at for seat in ("p1", "p2", "p3")] == [2, 1, 1]


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("stages = [9]", "stages number 1, it must be text in quotes or a table"),
        ('stages = [{ name = "Moat" }]', "stages number 1, difficulty is missing"),
        ("stages = [{ dificulty = 9 }]", "did you mean difficulty?"),
        ("stages = [{ difficulty = 9, obstacles = [{ difficulty = 41 }] }]", "difficulty, it can be up to 40"),
        ('stages = ["9"]\nstarts = [2]', "a hero starts at place 2, which does not exist"),
    ],
)
def test_a_fault_in_a_stage_is_named(tmp_path, written, fault):
    (path := tmp_path / "ordeals.toml").write_text(HEAD + written)
    with pytest.raises(BadFile) as raised:
        FILE.load(path)
    assert fault in str(raised.value)


def test_every_stock_foe_has_a_drawing_of_its_own():
    busts = [*(look_of(sheet).bust for sheet in FILE.shipped.cast if sheet.role != "hero"), *SPARE_BUSTS]
    assert len({(resources.files("assets") / "art" / "busts" / f"{bust}.svg").read_text() for bust in busts}) == len(
        busts
    )


def test_foes_of_ones_own_are_told_apart_and_a_newcomer_changes_nobody():
    foes = [Sheet(f"Kind {number}", "npc", 4, bust="kepi" if number < 2 else "any") for number in range(12)]
    looks = [look_of(sheet, foes) for sheet in foes]
    assert len(set(looks)) == len(foes)
    assert [look.bust for look in looks[:2]] == ["kepi", "kepi"]
    assert [look_of(sheet, foes[:5]) for sheet in foes[:5]] == looks[:5]
