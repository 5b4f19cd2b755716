"""Text fields: selection, the clipboard, undo and input methods."""

import pygame
import pytest
from pygame import KMOD_CTRL, KMOD_SHIFT, FRect

from scenes.widgets.fields import Field, field_height
from scenes.widgets.scene import Scene


class Page(Scene):
    def __init__(self, lines):
        super().__init__()
        self.field, self.lines = Field("", "", 120), lines

    def compose(self, canvas):
        self.add_field(self.field, FRect(100, 100, 300, field_height(self.lines)))


@pytest.fixture(params=[1, 3], ids=["one row", "three rows"])
def field(pilot, request):
    pilot.manager.show(page := Page(request.param))
    pilot.key(pygame.K_TAB)
    return page.field


def write(pilot, words):
    for letter in words:
        pilot.post(pygame.TEXTINPUT, text=letter)


def test_shift_and_ctrl_select_a_word_which_typing_replaces(pilot, field):
    write(pilot, "the red door")
    pilot.key(pygame.K_LEFT, KMOD_CTRL | KMOD_SHIFT)
    write(pilot, "gate")
    assert field.value == "the red gate"


def test_dragging_selects_and_a_double_click_takes_a_word(pilot, field):
    write(pilot, "one two")
    y = field.caret.centery
    pilot.drag((390, y), (101, y))
    write(pilot, "big cat")
    assert field.value == "big cat"
    for _ in range(2):
        pilot.press((120, y))
        pilot.release((120, y))
    write(pilot, "a")
    assert field.value == "a cat"


def test_cut_and_paste(pilot, field, monkeypatch):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1] + "\n\0")
    write(pilot, "Ωμέγα")
    for key in (pygame.K_a, pygame.K_x):
        pilot.key(key, KMOD_CTRL)
    assert (field.value, clipboard) == ("", ["Ωμέγα"])
    for _ in range(2):
        pilot.key(pygame.K_v, KMOD_CTRL)
    assert field.value == "Ωμέγα Ωμέγα "


def test_undo_goes_back_a_word_at_a_time_and_redo_returns(pilot, field):
    write(pilot, "one two")
    pilot.key(pygame.K_z, KMOD_CTRL)
    assert field.value == "one"
    pilot.key(pygame.K_y, KMOD_CTRL)
    assert field.value == "one two"


def test_an_input_method_shows_its_draft_and_keeps_its_keys(pilot, field):
    write(pilot, "a")
    before = pilot.pixels()
    pilot.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN):
        pilot.key(key)
    assert (field.value, pilot.scene.focus) == ("a", field)
    assert pilot.pixels() != before
    pilot.post(pygame.TEXTINPUT, text="に")
    assert (field.value, field.composing) == ("aに", "")


def test_an_accent_is_deleted_with_its_letter(pilot, field):
    write(pilot, "Zoe\u0308")
    pilot.key(pygame.K_BACKSPACE)
    assert field.value == "Zo"


def test_the_caret_stays_in_the_box_however_long_the_text(pilot, field):
    write(pilot, "a long tale " * 12)
    assert (len(field.value), "120 characters" in pilot.said) == (120, True)
    for key in (pygame.K_END, pygame.K_HOME):
        pilot.key(key)
        assert field.rect.contains(field.caret)
