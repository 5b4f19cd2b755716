"""What is special to the table for Card Ordeals, and its editors."""

from random import Random

import pygame
import pytest

from game import Move, new_match
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from scenes.autoplay.scripts import play_out
from scenes.ordeals import own_content
from scenes.storage import user_folder
from tests.game.copies import copied
from tests.game.kits import KITS
from tests.game.playing import moves_to_the_end

FORKS = {"name": "Forks", "tags": ["move", "fight"], "track": "medium", "phases": 4, "drawn": 14}


def ordeal(scenario, seed=1, **more):
    return new_match("ordeals", seed=seed, setup={"scenario": scenario, **more})


def tips(pilot):
    return " ".join(button.tip for button in pilot.scene.buttons)


def fill(pilot, key, text):
    pilot.click(pilot.scene.field(key).rect.center)
    pilot.post(pygame.TEXTINPUT, text=text)


@pytest.fixture
def set_up(pilot):
    pilot.navigator.new_game("ordeals")


@pytest.mark.parametrize(
    ("scenario", "more"),
    [
        ("First blood", {}),
        ("Rooftop leap", {}),
        ("Vault lock", {}),
        ("Gang war", {"heroes": ["Eli", "Cato"]}),
        (FORKS, {}),
    ],
)
def test_a_whole_ordeal_is_played_by_mouse(pilot, scenario, more):
    rehearsal = ordeal(scenario, **more)
    match = pilot.sit(ordeal(scenario, **more))
    pilot.play(play_out(rehearsal, seed=1, whim=0.1))
    pilot.picture()
    assert match.view("all") == rehearsal.view("all")


def test_every_step_looks_the_same_whatever_is_hidden(pilot):
    def screen(match, private):
        pilot.sit(copied(match))
        if private:
            pilot.lift_curtain()
        return pilot.pixels()

    seen = set()
    for match in KITS["ordeals"].tours():
        for _ in moves_to_the_end(match, Random(0), wildness=0.2):
            view = match.view()
            if (moment := (view.step, view.sitting == "referee", bool(view.places))) not in seen:
                seen.add(moment)
                for viewer in {None, match.sitting}:
                    same = screen(match, viewer) == screen(KITS["ordeals"].disguised(match, viewer, Random(1)), viewer)
                    assert same, (moment, viewer)
    assert {step for step, *_ in seen} >= {Step.TURN, Step.COMPOSE, Step.DISCARD, Step.PARRY}


def test_a_card_dragged_onto_a_foe_shows_its_wound_and_working_before_it_is_played(pilot):
    match = next(
        each for seed in range(20) if (each := ordeal("First blood", seed)).play("table begin") or each.to_act == "p1"
    )
    pilot.sit(match)
    highest = len(match.view("p1").character("p1").pool)
    pilot.play([Move("p1", "act"), Move("p1", "attack", (highest, "n1"))])
    assert "at Medium Stakes" in tips(pilot)
    assert [event for event in match.chronicle() if event.kind == "attack"] == []
    pilot.choose("Take cards back")
    assert match.view().step == Step.TURN


def test_the_referee_adjusts_between_turns_with_a_reason(pilot):
    match = pilot.sit(ordeal("Chase"))
    pilot.choose("Begin")
    pilot.choose("Referee’s tray", "Cards and wounds")
    pilot.type_in(0, "A loose cobble")
    courier = [each.key for each in match.view().characters].index("n1")
    pilot.click([each for each in pilot.scene.buttons if "played by" in each.tip][courier].rect.center)
    for move in (("adjust", ("n1", "flesh", 1)), ("adjust", ("n1", "cards", 1)), ("stakes", ("fight", "low"))):
        pilot.choose(Move("referee", *move))
    pilot.choose("Done")
    logged = [event.text for event in match.chronicle() if event.kind == "referee"]
    assert len(logged) == 3
    assert all(line.endswith("A loose cobble") for line in logged)
    assert (match.view().character("n1").wounds, match.view().fight) == ((Hurt.FLESH,), "low")
    assert match.view().step == Step.TURN


def test_typing_168_offers_15_stages_or_4_with_obstacles(pilot, set_up):
    pilot.choose("Build an Ordeal")
    pilot.post(pygame.TEXTINPUT, text="The Great Door")
    pilot.choose("Stakes", ("source", "a difficulty"))
    fill(pilot, "difficulty", "168")
    assert pilot.button("15 Stages")
    pilot.choose("or 4, with Obstacles")
    pilot.choose("Save")
    pilot.choose("Begin")
    view = pilot.table.session.view("referee")
    assert (view.title, len(view.places)) == ("The Great Door", 4)
    assert sum(each.pips for place in view.places for each in (*place.ways, *place.obstacles)) >= 168


def test_a_new_sheet_is_kept_for_another_day_and_played(pilot, set_up):
    pilot.choose("Make a character")
    fill(pilot, "name", 'Zoë "Z"')
    pilot.choose("Add an Annex")
    fill(pilot, "annex 2 boon", "lots")
    pilot.choose("Grit")
    pilot.choose("Save")
    assert pilot.scene.field("annex 2 boon") in pilot.scene.fields
    fill(pilot, "annex 2 boon", "38")
    pilot.choose(("annex 2 nimbeds", "ranged"))
    pilot.choose("Save")
    pilot.choose("Begin")
    sheet = pilot.table.view.character("p1").sheet
    assert (sheet.name, sheet.annexes[1].boon, sheet.annexes[1].nimbeds) == ('Zoë "Z"', 38, ("ranged",))
    assert sheet in own_content.load().cast


def test_opening_and_saving_changes_no_shipped_scenario(pilot, set_up):
    shipped = own_content.load().scenarios
    for scenario in shipped:
        for button in (scenario.name, "Edit", "Save"):
            pilot.choose(button)
    assert set(own_content.load().scenarios) == set(shipped)


def test_a_second_ordeal_of_the_same_name_does_not_replace_the_first(pilot, set_up):
    for button in ("Build an Ordeal", "Save", "Build an Ordeal"):
        pilot.choose(button)
    fill(pilot, "stage 1 difficulty", "20")
    pilot.choose("Save")
    assert pilot.scene.complaints == {"name": "That name is taken. Choose another."}
    assert own_content.load().scenarios[0].written_stages()[0].difficulty == 8


def test_a_reason_typed_after_the_adjustment_is_logged_too(pilot):
    match = pilot.sit(ordeal("Chase"))
    pilot.go_through("Referee’s tray", "In private")
    pilot.choose("Cards and wounds")
    pilot.choose(Move("referee", "adjust", ("p1", "armour", 1)))
    pilot.type_in(0, "oil")
    pilot.choose("Done")
    assert match.chronicle()[-1].text == "The Referee explains: oil"


def test_an_action_that_would_leave_a_hero_too_late_is_warned_of(pilot):
    match = pilot.sit(ordeal("Rooftop leap", heroes=["Ash"]))
    pilot.play([Move.parse(each) for each in ("table begin", "p1 use 3", "p1 prepare 1")])
    assert "will not cross in time" in match.view("p1").prompt.text
    assert "in time" not in match.view().prompt.text


def test_leaving_an_edited_form_asks_first(pilot, set_up):
    pilot.choose("Make a character")
    fill(pilot, "name", "Wren")
    pilot.choose("Cancel")
    pilot.choose("Keep editing")
    assert pilot.scene.typed("name") == "Wren"


@pytest.mark.parametrize(
    "buttons",
    [
        ("Make a character", "Add an Annex"),
        ("Make a character", "Remove this one"),
        ("Build an Ordeal", "Add a foe", "add Boss"),
        ("Warehouse brawl", "Edit", "remove foe 1"),
    ],
)
def test_adding_or_removing_an_annex_or_a_foe_counts_as_a_change(pilot, set_up, buttons):
    for button in (*buttons, "Cancel"):
        pilot.choose(button)
    assert pilot.button("Keep editing")


def test_a_damaged_content_file_is_named_and_never_overwritten(pilot):
    user_folder.content_file("ordeals").parent.mkdir(parents=True)
    user_folder.content_file("ordeals").write_text("cast = [")
    pilot.navigator.new_game("ordeals")
    pilot.choose("Make a character")
    pilot.choose("Save")
    assert "ordeals.toml is not valid TOML" in pilot.said
    assert user_folder.content_file("ordeals").read_text() == "cast = ["
