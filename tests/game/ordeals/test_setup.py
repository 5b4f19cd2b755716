"""Choosing a scenario and its heroes."""

from random import Random

import pytest

from game import Refused, new_match
from game.ordeals.content import read_stage
from tests.game.ordeals.places import deck_is_whole
from tests.game.ordeals.rig import Briefing, annex, fight, hero, track
from tests.game.playing import play_to_the_end

SCENARIOS = {
    "Rooftop leap": ("none", "high", "Ash Bryn Dara", [[8], [10], [5, 9], [11]]),
    "Chase": ("high", "medium", "Bryn Dara Courier@2 Lookout@2", [[8], [6, 11], [13], [9, 10], [14]]),
    "Vault lock": ("none", "low", "Dara", [[9, 10, 11, 12], [8, 9, 12, 13], [10, 10, 11, 11], [7, 8, 13, 14]]),
    "First blood": ("medium", "none", "Ash Rival", []),
    "Warehouse brawl": ("high", "locations", "Ash Bryn Cato Lookout Gang Boss@2", [[4], [6]]),
    "Debate": ("low", "none", "Cato Ash Dean", []),
    "Gang war": ("high", "locations", "Ash Bryn Dara Gang 1@2 Gang 2@2 Lookout@3 Rival@3", [[5], [7], [8, 9]]),
}

REFUSALS = [
    (6, {}, "setup.players", "1 to 5 players"),
    (None, {"heroes": ["Ash"] * 6}, "setup.players", "not 6"),
    (None, {"scenario": "Picnic"}, "setup.scenario", "no scenario called 'Picnic'.*Gang war"),
    (None, {"scenario": 7}, "setup.scenario", "cannot be played"),
    (None, {"heroes": ["Boss"]}, "setup.hero", "no hero called 'Boss'.*Eli"),
    (2, {"heroes": ["Ash"]}, "setup.hero", "one hero for each player"),
    (3, {"heroes": "Ash"}, "setup.hero", "Give a list"),
    (1, {"heroes": [hero(pool_limit=0)]}, "setup.hero", "pool_limit, it must be at least 1"),
    (1, {"heroes": [hero(annex("trick"))]}, "setup.hero", "kind.*choose facet"),
    (1, {"scenario": fight("none")}, "setup.scenario", "a fight, a track or both"),
    (1, {"scenario": fight(foes=[])}, "setup.scenario", "at least one of the foes"),
    (1, {"scenario": fight(foes=["Dragon"])}, "setup.foe", "no foe called 'Dragon'.*Boss"),
    (1, {"scenario": fight(foes=[{"name": "Boss", "start": 2}])}, "setup.scenario", "place 2, which does not exist"),
    (1, {"scenario": track("low")}, "setup.scenario", "exactly one of"),
    (1, {"scenario": track("low", "9", drawn=3)}, "setup.scenario", "exactly one of"),
    (1, {"scenario": track("locations", "9")}, "setup.scenario", "at least two"),
    (1, {"scenario": track("medium", "9", phases=27)}, "setup.scenario", "up to 26"),
    (1, {"scenario": track("low", "nine")}, "setup.scenario", "not a Stage"),
]


def cast(view):
    return " ".join(each.name + f"@{each.at + 1}" * bool(each.at) for each in view.characters)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_has_its_stakes_its_cast_and_its_stages(name):
    view = (rig := Briefing(name)).view()
    assert (view.fight, view.track, cast(view), rig.stages("referee")) == SCENARIOS[name]


@pytest.mark.parametrize(
    ("players", "title", "everybody"),
    [
        (1, "First blood", "Ash Rival"),
        (2, "Chase", "Bryn Dara Courier@2 Lookout@2"),
        (3, "Warehouse brawl", "Ash Bryn Cato Lookout Gang Boss@2"),
        (4, "Warehouse brawl", "Ash Bryn Cato Dara Lookout Gang Boss@2 Rival"),
        (5, "Warehouse brawl", "Ash Bryn Cato Dara Eli Lookout Gang 1 Boss@2 Rival 1 Rival 2 Gang 2"),
    ],
)
def test_the_usual_scenario_suits_the_number_of_players(players, title, everybody):
    view = new_match("ordeals", players).view()
    assert (view.title, cast(view)) == (title, everybody)


@pytest.mark.parametrize("name", SCENARIOS)
def test_any_scenario_plays_to_its_end_with_other_heroes(name):
    rig = Briefing(name, "eli", hero())
    assert cast(rig.view()).startswith("Eli Zed")
    play_to_the_end(rig.match, Random(0))
    assert deck_is_whole(rig.ordeal)


@pytest.mark.parametrize(
    ("players", "everybody"), [(1, "Ash Rival"), (2, "Ash Bryn Boss"), (3, "Ash Bryn Cato Rival Gang 1 Gang 2")]
)
def test_a_party_meets_its_own_foes_or_else_reinforcements(players, everybody):
    scenario = fight(reinforcement="Gang", parties=[{"size": 2, "foes": [{"name": "Boss"}]}])
    assert cast(new_match("ordeals", players, setup={"scenario": scenario}).view()) == everybody


def test_a_scenario_may_be_named_as_on_a_command_line():
    assert {Briefing(name).view().title for name in ("gang-war", "GANG_WAR", " gang war")} == {"Gang war"}


@pytest.mark.parametrize(("players", "setup", "rule", "words"), REFUSALS, ids=[each[-1] for each in REFUSALS])
def test_a_set_up_that_cannot_be_played_is_refused_with_its_cause(players, setup, rule, words):
    with pytest.raises(Refused, match=words) as raised:
        new_match("ordeals", players, setup=setup)
    assert raised.value.rule == rule


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        ("9", ("", 9, False, ())),
        (" Room 101 12 ", ("Room 101", 12, False, ())),
        ("Narrows 9*[5, 8!]", ("Narrows", 9, True, ((5, False), (8, True)))),
        ("9 [5 6]", ("", 9, False, ((5, False), (6, False)))),
    ],
)
def test_a_stage_is_written_as_a_name_a_difficulty_and_obstacles(text, stage):
    read = read_stage(text)
    assert (read.name, read.difficulty, read.stunt, tuple((it.difficulty, it.trap) for it in read.obstacles)) == stage


@pytest.mark.parametrize("text", ["", "Park", "9[5", "9[x]", "9[5!!]", "9!", "0", "41", "9[0]", f"9[{'2 ' * 9}]"])
def test_a_stage_written_wrongly_is_quoted_back(text):
    with pytest.raises(ValueError) as raised:
        read_stage(text)
    assert repr(text) in str(raised.value)
