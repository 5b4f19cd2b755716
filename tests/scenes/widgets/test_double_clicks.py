"""A click presses only what was seen: never what came up during it, or after the first half of a double click."""

import math
from functools import partial

import pytest
from pygame import FRect

from game import new_match
from scenes.autoplay.scripts import play_out
from scenes.render import pacing
from scenes.widgets.controls import Button
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.scene import Scene
from tests.game.colossus.rig import Rig

MIDDLE = (800, 520)


class Screen(Scene):
    """One button, as large as the window."""

    def __init__(self, label, press):
        super().__init__()
        self.label, self.press = label, press

    def compose(self, canvas):
        self.buttons.append(Button(FRect(0, 0, 1600, 900), self.label, self.press))

    def become(self, label, press):
        self.label, self.press = label, press
        self.refresh()


def clicks(pilot, point, times=2, apart=0.15, jitter=3):
    for index in range(times):
        pilot.press(at := (point[0] + index * jitter, point[1] - index * jitter))
        pilot.release(at)
        pilot.wait(apart)


@pytest.mark.parametrize("next_up", ["screen", "dialog", "button"])
@pytest.mark.parametrize("times", [2, 3])
def test_it_stops_at_whatever_comes_up_and_a_later_click_does_not(pilot, next_up, times):
    manager, pressed = pilot.manager, []
    begin = partial(pressed.append, "begin")
    brings = {
        "screen": lambda: manager.show(Screen("Go on", begin)),
        "dialog": lambda: manager.push(Dialog(manager, "Sure?", "It is for good.", [Answer("Begin", begin)])),
        "button": lambda: manager.top.become("Begin", begin),
    }
    manager.show(Screen("Go on", brings[next_up]))
    clicks(pilot, MIDDLE, times)
    assert not pressed
    pilot.wait(0.3)
    assert pilot.scene.buttons[0].rect.collidepoint(MIDDLE)
    pilot.click(MIDDLE)
    assert pressed == ["begin"]


def test_it_neither_closes_the_dialog_that_it_opened_nor_presses_what_lay_under_one(pilot):
    manager = pilot.manager
    manager.show(screen := Screen("Ask", lambda: manager.push(Dialog(manager, "Sure?", "It is for good."))))
    clicks(pilot, (40, 40), apart=0.3)
    assert isinstance(pilot.scene, Dialog)
    clicks(pilot, (40, 40))
    assert pilot.scene is screen


def test_quick_presses_of_one_button_all_count(pilot):
    pressed = []
    pilot.manager.show(screen := Screen("+", lambda: (pressed.append(1), screen.refresh())))
    clicks(pilot, MIDDLE, times=6, apart=0.1)
    assert len(pressed) == 6


def test_a_quick_click_somewhere_else_counts(pilot):
    pressed = []
    pilot.manager.show(Screen("Go on", lambda: pilot.manager.show(Screen("Begin", partial(pressed.append, 1)))))
    clicks(pilot, MIDDLE, jitter=60)
    assert pressed


def test_an_unsteady_double_click_makes_one_move(pilot):
    rig = Rig().to_road()
    pilot.sit(rig.match)
    point = pilot.button("My own").rect.center
    clicks(pilot, point, times=1)
    pilot.scene.buttons[0].rect.update(point[0] - 20, point[1] - 20, 40, 40)
    clicks(pilot, (point[0] + 4, point[1]), times=1)
    assert (pilot.scene, rig.turn, pilot.said) == (pilot.table, ("hazard", "guide"), None)


def test_it_removes_one_player_and_not_the_next_as_well(pilot):
    pilot.navigator.free_table()
    for _ in range(2):
        pilot.choose("Add a player")
    before = len(pilot.scene.fields)
    clicks(pilot, next(each for each in pilot.scene.buttons if each.icon == "minus").rect.center)
    assert len(pilot.scene.fields) == before - 1


def test_on_another_ordeal_it_does_not_also_begin(pilot):
    play_out(match := new_match("ordeals", seed=1), 1)
    pilot.sit(match)
    again = pilot.button("Another Ordeal").rect
    clicks(pilot, point := (again.centerx, again.bottom - 6), times=1)
    set_up, overlap = pilot.scene, again.clip(pilot.button("Begin").rect)
    assert overlap.collidepoint(point)
    clicks(pilot, point, times=1)
    assert pilot.scene is set_up


def test_a_button_that_comes_up_between_a_press_and_its_release_is_not_pressed(pilot):
    pressed = []
    pilot.manager.show(screen := Screen("Make the bots wait", partial(pressed.append, "wait")))
    pilot.press(MIDDLE)
    screen.become("Hint", partial(pressed.append, "hint"))
    pilot.release(MIDDLE)
    assert not pressed


@pytest.mark.parametrize(("label", "counts"), [("Wait", True), ("Hint", False)])
def test_a_click_on_a_picture_that_lags_presses_only_a_button_that_it_shows(pilot, label, counts):
    pressed = []
    pilot.manager.show(screen := Screen("Wait", partial(pressed.append, 1)))
    pilot.next_frame()
    screen.label = label
    screen.refresh_soon()
    with pacing.frame(0):
        pilot.next_frame()
    pilot.click(MIDDLE)
    assert len(pressed) == counts
    with pacing.frame(math.inf):
        pilot.next_frame()
    pilot.click(MIDDLE)
    assert len(pressed) == counts + 1
