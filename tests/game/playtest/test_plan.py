import pytest

from game import Refused
from game.playtest.plan import planned, scenarios
from game.registry import GAMES


@pytest.mark.parametrize(
    ("bots", "seated"),
    [
        (["random"], ["random", "random", "random"]),
        (["strong", "random"], ["strong", "random", "sensible"]),
        (["strong", "sensible", "random"], ["strong", "sensible", "random"]),
    ],
)
def test_bots_are_one_for_all_or_one_each_with_the_hosts_last(bots, seated):
    assert planned("colossus", 2, bots=bots).bots == dict(zip(("p1", "p2", "guide"), seated, strict=True))


def test_the_second_set_changes_the_first_which_starts_from_the_rules_suggested_for_the_table():
    plan = planned("colossus", 2, house_rules={"dormin": "off"}, versus={"retreat": "off"})
    chosen = [(each["ceiling"], each["dormin"], each["retreat"]) for each in plan.sets]
    assert chosen == [(13, False, True), (13, False, False)]
    assert plan.set_in_words(0) == "The Dormin: off, Retreat: on"


def test_two_sets_that_are_the_same_are_refused():
    with pytest.raises(Refused, match="are the same"):
        planned("colossus", versus={"retreat": "on"})


def test_a_designers_own_scenario_is_found_and_its_name_is_safe_in_the_command(tmp_path):
    own = tmp_path / "ordeals.toml"
    own.write_text('[[scenarios]]\nname = "Tom\'s $5 leap"\ntags = ["move"]\ntrack = "high"\nstages = ["Gap 6"]\n')
    assert scenarios(GAMES["ordeals"], own)[0] == "Tom's $5 leap"
    assert scenarios(GAMES["epic"], None) == []
    assert "--scenario 'Tom'\\''s $5 leap' " in planned("ordeals", scenario="Tom's $5 leap", content=own).command(1)
