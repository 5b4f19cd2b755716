"""Names in any script."""

import pygame
import pytest

from scenes.render import font_fallback, fonts, theme


def drawn(words, style=theme.HEADING):
    return pygame.image.tobytes(fonts.picture_of(words, style, 1), "RGBA")


@pytest.mark.parametrize(("one", "other"), [("Ω", "Ж"), ("ő", "ệ")])
def test_accents_greek_and_cyrillic_need_no_system_font(pilot, monkeypatch, one, other):
    monkeypatch.setattr(font_fallback, "file_for", lambda letter: pytest.fail(f"{letter} is not in our typefaces."))
    assert len({drawn(one), drawn(other), drawn(one, theme.ASIDE)}) == 3


def test_another_script_is_set_in_a_system_font_beside_our_own(pilot):
    drawn("a")
    if not font_fallback.file_for("ש"):
        pytest.skip("This system has no font for Hebrew.")
    assert drawn("ש") != drawn("ל")
    assert fonts.width_of("שלום plays", theme.BODY) == pytest.approx(
        fonts.width_of("שלום", theme.BODY) + fonts.width_of(" plays", theme.BODY)
    )


def test_a_letter_that_no_font_has_still_takes_up_room(pilot):
    assert fonts.width_of("\U0010fffd", theme.BODY) > 0
    assert drawn("a\U0010fffd") != drawn("a")
