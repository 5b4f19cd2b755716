"""Shortcuts on other people's keyboards."""

import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_DOWN, K_LEFT, K_RIGHT, K_UP, KMOD_ALT, KMOD_CTRL, KMOD_META, FRect

from scenes.render.preferences import chosen
from scenes.widgets import keyboard
from scenes.widgets.fields import Field, field_height
from scenes.widgets.page import KeyList
from scenes.widgets.scene import Scene


class Listener(Scene):
    def __init__(self, words="", rows=1):
        super().__init__()
        self.heard, self.field, self.rows = [], Field(words, "", 200), rows

    def compose(self, canvas):
        self.add_field(self.field, FRect(100, 100, 200, field_height(self.rows)))

    def on_key(self, key, mod):
        self.heard.append(key)
        super().on_key(key, mod)

    def on_key_up(self, key):
        self.heard.append(key)


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", True)


@pytest.mark.parametrize(
    ("place", "gives", "means"),
    [
        *(("Z", "я", "z"), ("COMMA", "б", ","), ("PERIOD", "ю", "."), ("R", "ρ", "r"), ("H", "ا", "h")),
        *(("W", "'", "w"), ("B", "\u0e34", "b"), ("1", "۱", "1"), ("2", "ě", "2")),
        *(("W", "z", "z"), ("M", ",", ","), ("6", "-", "-")),  # AZERTY
        *(("Z", ";", ";"), ("SLASH", "z", "z"), ("W", ",", ",")),  # Dvorak
        ("R", "ı", "ı"),  # Turkish F, which has its own R elsewhere
    ],
)
def test_other_scripts_go_by_the_keys_place_and_latin_layouts_by_its_letter(pilot, place, gives, means):
    pilot.manager.show(scene := Listener())
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pilot.post(kind, key=ord(gives), scancode=getattr(pygame, f"KSCAN_{place}"), mod=0)
    assert scene.heard == [ord(means)] * 2


def test_cmd_m_is_left_to_minimise_the_window(pilot):
    pilot.manager.show(Listener())
    pilot.key(pygame.K_m, KMOD_META)
    assert not chosen.mute
    pilot.key(pygame.K_m, KMOD_CTRL)
    assert chosen.mute


@pytest.mark.parametrize(
    ("rows", "key", "mod", "left"),
    [
        (1, K_LEFT, KMOD_ALT, "over the misty hills and |far away"),
        (1, K_RIGHT, KMOD_ALT, "over the misty hills and far| away"),
        (1, K_LEFT, KMOD_META, "|over the misty hills and far away"),
        (1, K_RIGHT, KMOD_META, "over the misty hills and far away|"),
        (1, K_BACKSPACE, KMOD_ALT, "over the misty hills and |r away"),
        (1, K_DELETE, KMOD_ALT, "over the misty hills and fa| away"),
        (1, K_BACKSPACE, KMOD_META, "|r away"),
        (1, K_DELETE, KMOD_META, "over the misty hills and fa|"),
        (1, K_UP, KMOD_META, "|over the misty hills and far away"),
        (3, K_LEFT, KMOD_META, "over the misty hills |and far away"),
        (3, K_UP, KMOD_META, "|over the misty hills and far away"),
        (3, K_DOWN, KMOD_META, "over the misty hills and far away|"),
    ],
)
def test_on_a_mac_option_takes_a_word_and_cmd_a_line(pilot, mac, rows, key, mod, left):
    pilot.manager.show(scene := Listener("over the misty hills and far away", rows))
    for each in (pygame.K_TAB, pygame.K_END, *[K_LEFT] * len("r away")):
        pilot.key(each)
    pilot.key(key, mod)
    pilot.post(pygame.TEXTINPUT, text="|")
    assert scene.field.value == left


def test_every_scene_names_keys_that_are_listed(pilot):
    kinds = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    names = {kind.key_list for kind in kinds} - {None, ""}
    assert "table" in names
    for name in names:
        pilot.manager.show(KeyList(pilot.manager, name))
        assert "Here" in [line.words for line in pilot.scene.written]


def test_a_mac_is_told_of_its_own_keys(pilot, mac):
    pilot.manager.show(keys := KeyList(pilot.manager, "table"))
    keys.scroll_to(keys.length)
    shown = " ".join(line.words for line in pilot.scene.written)
    assert all(key in shown for key in ("Cmd+Z", "Control+M", "Option+arrows"))
    assert "Ctrl" not in shown
