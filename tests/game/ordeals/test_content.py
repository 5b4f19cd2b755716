"""A designer's own cast and scenarios."""

import pytest

from game import BadFile
from game.ordeals.content import FILE
from tests.game.ordeals.rig import Briefing
from tests.game.samples import ORDEALS_CONTENT

WREN = '[[cast]]\nname = "Wren"\nrole = "Hero"\npool_limit = 3\n'
DUEL = '[[scenarios]]\nname = "Duel"\ntags = ["fight"]\nfight = "low"\nheroes = ["Ash"]\nfoes = [{ name = "Boss" }]\n'

FAULTS = [
    ("version = 1", "holds no content.*cast, scenarios"),
    (f"version = 2\n{WREN}", "newer Taletop"),
    (WREN.replace("Hero", "Villain"), "in cast number 1, role.*choose hero, npc, chorus or nuisance"),
    (WREN.replace("pool_limit = 3", ""), "in cast number 1, pool_limit is missing"),
    (WREN + "armor = 1", "armor is not something that goes here"),
    (WREN + "least_draw = 8", "least_draw cannot be more than most_draw"),
    (DUEL.replace("Boss", "Dragon"), "in Duel, there is no character called Dragon"),
    (DUEL.replace("Ash", "Dean"), "in Duel, there is no hero called Dean"),
    (DUEL + 'track = "low"\nstages = ["9[x]"]', "in scenarios number 1, .* is not a Stage"),
    (DUEL + "parties = [{ size = 2, foes = [] }]", "for a party of 2, a fight needs at least one"),
    (DUEL + 'parties = [{ size = 2, foes = [{ name = "Imp" }] }]', "in Duel, there is no character called Imp"),
    (DUEL + "parties = [{ size = 2 }, { size = 2, par = 9 }]", "for a party of 2, there are two entries"),
    (DUEL + "parties = [{ size = 6 }]", "parties number 1, size, it can be up to 5"),
]


def test_a_files_characters_and_scenarios_join_the_shipped_ones(own_content):
    content = own_content(WREN + DUEL)
    assert FILE.describe(FILE.load(content)) == "13 characters, 8 scenarios"
    assert [each.name for each in Briefing("Duel", content=content).view().characters] == ["Ash", "Boss"]
    assert Briefing("Debate", "Wren", content=content).who("p1").sheet.pool_limit == 3


def test_a_character_replaces_the_shipped_one_of_that_name_in_every_scenario(own_content):
    content = own_content(WREN.replace("Wren", "ASH"))
    assert FILE.describe(FILE.load(content)) == "12 characters, 7 scenarios"
    assert Briefing("First blood", content=content).who("p1").sheet.pool_limit == 3


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_named_with_its_file_its_place_and_its_cause(own_content, text, message):
    with pytest.raises(BadFile, match=f"^mine.toml.*{message}") as raised:
        FILE.load(own_content(text))
    assert "`" not in str(raised.value)


def test_a_name_is_found_however_its_accents_were_typed(tmp_path):
    decomposed = ORDEALS_CONTENT.read_text("utf-8").replace("ë", "e\u0308", 1)
    (tmp_path / "mine.toml").write_text(decomposed, "utf-8")
    assert FILE.load(tmp_path / "mine.toml") == FILE.load(ORDEALS_CONTENT)
