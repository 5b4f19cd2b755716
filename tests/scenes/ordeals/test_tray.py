"""The Referee's tray, by mouse."""

from unittest.mock import Mock

import pygame
import pytest

from game import Move, new_match
from game.ordeals.steps import Step
from scenes.cards.pieces import Place
from scenes.ordeals import course
from scenes.ordeals.recap import recap
from scenes.ordeals.tokens import NEWCOMER, PIECE, TOKEN


def sit(pilot, scenario="Chase"):
    match = pilot.sit(new_match("ordeals", seed=1, setup={"scenario": scenario}))
    pilot.choose("Begin", "Referee’s tray")
    return match


def drag(pilot, pile, name, move):
    table = pilot.scene
    card = table.sprites.lying[Place(pile, name=name)].laid
    targets = [each for each in table.dragging.targets if each.gesture(card.place) == (Move.parse(f"referee {move}"),)]
    pilot.carry(card, targets[0])
    assert not pilot.said


def write(pilot, hint, text):
    pilot.click(next(each for each in pilot.scene.fields if each.hint.startswith(hint)).rect.center)
    pilot.post(pygame.TEXTINPUT, text=text)
    pilot.key(pygame.K_RETURN)


def selected(pilot):
    return course.focus(pilot.scene._board)


def test_the_cast_is_changed_by_dragging_with_no_curtain(pilot):
    match = sit(pilot)
    drag(pilot, NEWCOMER, "Lookout", "enter Lookout 1")
    pilot.choose("An ally", "Tough")
    write(pilot, "Their name", "Sweep")
    drag(pilot, NEWCOMER, "Sweep", "ally Sweep 2")
    drag(pilot, TOKEN, "p1", "move p1 2")
    drag(pilot, TOKEN, "n2", "exit n2")
    cast = {each.name: (each.at, each.ally, each.out) for each in match.view().characters}
    assert [cast[name] for name in ("Lookout 1", "Lookout 2", "Sweep", "Bryn")] == [
        (1, False, "gone"),
        (0, False, None),
        (1, True, None),
        (1, False, None),
    ]
    pilot.key(pygame.K_z, pygame.KMOD_CTRL)
    assert not match.view().character("n2").out
    assert pilot.scene is pilot.table
    pilot.choose("Done")
    assert (pilot.scene, match.view().step) == (pilot.table, Step.TURN)


def test_a_new_stage_is_selected_and_is_written_on_in_place(pilot):
    match = sit(pilot)
    drag(pilot, PIECE, "stage", "add stage 3 8")
    write(pilot, "Name Stage 3", "Rope bridge")
    write(pilot, "Describe", "It sways.")
    drag(pilot, PIECE, "obstacle", "add obstacle 3 8")
    write(pilot, "Name it", "Missing planks")
    pilot.choose(Move("referee", "difficulty", (3, 2, 1)))
    bridge = match.view().places[2]
    assert (bridge.name, bridge.text, bridge.ways[0].pips) == ("Rope bridge", "It sways.", 9)
    assert bridge.obstacles[0].name == "Missing planks"
    box = next(each for each in pilot.scene.fields if each.hint.startswith("Describe")).rect.center
    for _ in range(2):
        pilot.click(box)
        pilot.key(pygame.K_a, pygame.KMOD_CTRL)
        pilot.key(pygame.K_BACKSPACE)
        pilot.key(pygame.K_RETURN)
    assert [event.facts.get("what") for event in match.chronicle("referee")].count("no_description") == 1
    pilot.choose("Cut")
    assert [(each.name, each.gap) for each in match.view().places[2].obstacles] == [
        ("Missing planks", False),
        ("The gap", True),
    ]
    pilot.choose("Remove")
    assert "Rope bridge" not in [place.name for place in match.view().places]


def test_a_click_on_a_stage_selects_it_with_the_tray_shut_too(pilot):
    match = pilot.sit(new_match("ordeals", seed=1, setup={"scenario": "Chase"}))
    for index in (3, 1):
        card = pilot.scene.sprites.lying[Place("barrier", match.view().places[index].ways[0].key)]
        pilot.click(card.laid.rect.center)
        assert selected(pilot) == index


def test_what_is_hidden_in_private_changes_no_pixel_in_the_open(pilot):
    def screen(name, pips):
        match = new_match("ordeals", seed=1, setup={"scenario": "Chase"})
        for move in (
            "panel",
            f"hide stage 2 {pips} {name}",
            f"describe 2 {name}",
            f"hide trap 2 {pips} {name}",
            "tray",
        ):
            match.play(f"referee {move}")
        pilot.sit(match)
        pilot.lift_curtain()
        assert selected(pilot) == 1
        return pilot.pixels()

    assert screen("Cellar", 4) == screen("Belfry", 12)


def test_a_plain_fight_takes_foes_stages_and_a_clock(pilot):
    match = sit(pilot, "First blood")
    drag(pilot, NEWCOMER, "Rival", "enter Rival")
    pilot.choose(Move("referee", "clock", (1,)))
    drag(pilot, PIECE, "stage", "add stage 2 8")
    view = match.view()
    assert (view.character("n2").name, view.phases_left, len(view.places)) == ("Rival 2", 1, 2)


@pytest.mark.parametrize(("button", "ending"), [("Win", "success"), ("Lose", "failure")])
def test_a_result_is_declared_only_after_asking(pilot, button, ending):
    match = sit(pilot)
    pilot.choose(button, "Play on", button)
    assert not match.outcome
    pilot.choose(button)
    assert match.outcome.ending == ending


def test_the_story_so_far_leaves_out_the_bookkeeping():
    match = new_match("ordeals", seed=1, setup={"scenario": "Chase"})
    for move in ("table begin", "referee adjust p1 maiming 1", "referee move p1 2"):
        match.play(move)
    story = str(recap(match.view(), match.chronicle()))
    assert "goes from" in story and "takes a Maiming" in story and "by +1" not in story


@pytest.mark.parametrize(("foes_at", "ticks"), [(1, 0), (3, 1)])
def test_a_gap_is_ticked_only_once_the_foes_are_past_it_too(foes_at, ticks):
    match = new_match("ordeals", ["Ana"], seed=1, setup={"scenario": "Chase"})
    for move in ("table begin", "referee tray", "referee move p1 4", "referee cut 2"):
        match.play(move)
    for each in match.view().characters:
        if not each.hero and each.at != foes_at - 1:
            match.play(f"referee move {each.key} {foes_at}")
    board = Mock(view=(view := match.view()))
    course._lay(board, view.places[1].obstacles[-1], pygame.FRect(0, 0, 80, 112), view.character("p1"), 1)
    assert board.tick.call_count == ticks
