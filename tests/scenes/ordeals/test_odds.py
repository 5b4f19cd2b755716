"""How hard set-up says that an Ordeal is."""

import pytest
from msgspec.structs import replace

from game.ordeals.content import FILE, find
from game.playtest import match_result
from game.playtest.plan import planned
from game.playtest.results import Results
from scenes.ordeals import own_content
from scenes.ordeals.odds import Odds, stock


def tip(pilot, scenario):
    pilot.scene.prepare((1280, 720))
    return next(button.tip for button in pilot.scene.buttons if button.means == f"odds {scenario}")


@pytest.mark.parametrize(
    ("won", "words"),
    [
        (0.02, "Hopeless: sensible bots win hardly ever"),
        (0.41, "Hard: sensible bots win about 4 in 10"),
        (0.45, "Even: sensible bots win about 5 in 10"),
        (0.97, "Certain: sensible bots win nearly always"),
    ],
)
def test_a_share_is_put_in_a_players_words(won, words):
    assert Odds(100, won, 0, 1, 7.8, "sensible").sentence == f"{words}, in about 8 Phases."


def test_any_run_of_the_lab_can_be_worded():
    def odds(**more):
        plan = planned("ordeals", games=3, scenario="Rooftop leap", bots=["random"], **more)
        return Odds.of(Results.of(plan, [[match_result.play(plan, 0, seed) for seed in plan.seeds]]))

    assert odds().method.startswith("The lab played 3 games with random bots. The heroes won 0%")
    assert odds(move_cap=2) is None


def test_the_figure_follows_the_number_of_heroes(pilot):
    pilot.navigator.new_game("ordeals")
    assert stock()["Chase", 3].odds.method in tip(pilot, "Chase")
    pilot.choose("Add a player")
    assert stock()["Chase", 4].odds.method in tip(pilot, "Chase")


def test_other_heroes_and_house_rules_are_not_given_the_stock_figure(pilot):
    pilot.navigator.new_game("ordeals")
    pilot.choose("hero 3")
    assert tip(pilot, "Warehouse brawl").startswith("Not measured as you have it. With Ash, Bryn and Cato, it is")
    assert tip(pilot, "Gang war").startswith(stock()["Gang war", 3].odds.sentence)
    for choice in ("More", ("chi", True), "More"):
        pilot.choose(choice)
    assert "With the usual rules" in tip(pilot, "Gang war")


def test_changed_sheets_and_ordeals_are_not_given_the_stock_figure(pilot):
    boss, leap = find(FILE.shipped.cast, "Boss"), find(FILE.shipped.scenarios, "Rooftop leap")
    own_content.keep(replace(boss, armour=0), boss)
    own_content.keep(replace(leap, phases=3), leap)
    own_content.keep(replace(leap, name="Mine"), leap)
    pilot.navigator.new_game("ordeals")
    assert "With the stock sheets" in tip(pilot, "Warehouse brawl")
    assert "With the stock Ordeal" in tip(pilot, "Rooftop leap")
    assert tip(pilot, "Mine") == "Not measured. To see how hard it is, press Edit, then Try with bots."
    assert "Not measured" not in tip(pilot, "Chase")


def test_the_editor_keeps_what_other_parties_meet(pilot):
    pilot.navigator.new_game("ordeals")
    for choice in ("Chase", "Edit", "remove foe 2", "Save"):
        pilot.choose(choice)
    before, after = (find(each.scenarios, "Chase") for each in (FILE.shipped, own_content.load()))
    assert [foe.name for foe in after.foes_against(3)] == ["Courier"]
    assert [after.for_party(size) == before.for_party(size) for size in range(1, 6)] == [True, True, False, True, True]
