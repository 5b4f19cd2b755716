"""Arabic and Hebrew, judged by the order in which their letters are handed to a font. No such font is needed."""

import subprocess
import sys

import pygame
import pytest
from pygame import FRect

from scenes.cards.painter import Painter
from scenes.render import font_fallback, fonts, text, theme
from scenes.render.canvas import Canvas
from scenes.widgets.fields import Field
from scenes.widgets.scene import Scene

STYLE = theme.BODY
MIRROR = str.maketrans("()", ")(")


def turned(words):
    return words[::-1]


class Press:
    """Stands in for every font, and notes each letter from left to right."""

    def __init__(self):
        self.printed, self.way = "", pygame.DIRECTION_LTR

    def set_script(self, script):
        pass

    def set_direction(self, way):
        self.way = way

    def size(self, words):
        return 100 * len(words), 1

    def get_ascent(self):
        return 0

    def get_metrics(self, words, size=200):
        return [(0, 0, 0, 0, size / 2) if letter.isascii() else None for letter in words]

    def render(self, words, *_):
        self.printed += turned(words).translate(MIRROR) if self.way == pygame.DIRECTION_RTL else words
        return pygame.Surface((1, 1))

    def render_to(self, surface, at, words, *_, size):
        self.printed += words


@pytest.fixture
def press(pilot, monkeypatch):
    press = Press()
    monkeypatch.setattr(fonts, "_font", lambda face: press)
    monkeypatch.setattr(fonts, "picture_of", fonts.picture_of.__wrapped__)
    monkeypatch.setattr(font_fallback, "file_for", lambda letter: "a system font")
    monkeypatch.setattr(font_fallback, "_opened", lambda path, size: press)
    forget_widths()
    yield press
    forget_widths()


def forget_widths():
    fonts.ems.cache_clear()
    text.wrapped.cache_clear()


def seen(press, canvas):
    """Each row of the canvas."""
    rows = {}
    for line in sorted(canvas.written, key=lambda line: (line.rect.top, line.rect.left)):
        press.printed = ""
        fonts.picture_of(line.words, line.style, 1)
        rows[line.rect.top] = rows.get(line.rect.top, "") + press.printed
    return [row.strip() for row in rows.values()]


HARM, DRAW, NOW, ALI, SARA, PEACE, WORLD = "ضرر", "اسحب", "الآن", "علي", "שרה", "שלום", "עולם"
TWELVE = "١٢"


@pytest.mark.parametrize(
    ("typed", "left_to_right"),
    [
        (f"{HARM} {TWELVE}", f"{TWELVE} {turned(HARM)}"),
        (f"{DRAW} 12, {NOW}!", f"!{turned(NOW)} ,12 {turned(DRAW)}"),
        (f"{PEACE} ({WORLD}) 25%.", f".25% ({turned(WORLD)}) {turned(PEACE)}"),
        (f"{DRAW} Dormin (Big) {NOW}", f"{turned(NOW)} Dormin (Big) {turned(DRAW)}"),
        (f"Pass to {PEACE} ({WORLD}) now.", f"Pass to ({turned(WORLD)}) {turned(PEACE)} now."),
        (f"{ALI} attacks {SARA}.", f"{turned(ALI)} attacks {turned(SARA)}."),
        (f"Deal {ALI} 3 cards.", f"Deal {turned(ALI)} 3 cards."),
        (f"\u2067{PEACE}\u200f\u2069!", f"!{turned(PEACE)}"),
        (f"{NOW}\u200c{ALI}", f"{turned(ALI)}\u200c{turned(NOW)}"),
    ],
)
def test_a_label_reads_in_the_order_that_it_was_typed(press, typed, left_to_right):
    (canvas := Canvas((1600, 900))).text(typed, STYLE, (0, 0))
    assert seen(press, canvas) == [left_to_right]


def test_every_line_of_a_paragraph_reads_as_its_first_does_and_keeps_to_the_right(press):
    width = fonts.width_of(f"{PEACE} {WORLD} ", STYLE)
    (canvas := Canvas((1600, 900))).paragraph(f"{PEACE} {WORLD} Dormin!", STYLE, (0, 0), width)
    assert seen(press, canvas) == [f"{turned(WORLD)} {turned(PEACE)}", "!Dormin"]
    assert [line.rect.right for line in canvas.written] == pytest.approx([width, width])


def test_so_does_a_card(press):
    width = fonts.width_of(f"{PEACE} {WORLD} ", STYLE)
    Painter(200).paragraph(f"{PEACE} {WORLD} Dormin!", STYLE, 100, width, 200)
    assert press.printed == f"{turned(WORLD)} {turned(PEACE)}!Dormin"


def test_a_stressed_word_keeps_its_place(press):
    line = text.stressed(f"{DRAW} 3 {NOW}!", ["3"], STYLE, STYLE._replace(face="bold"))
    (canvas := Canvas((1600, 900))).line(line, (0, 0))
    assert seen(press, canvas) == [f"!{turned(NOW)} 3 {turned(DRAW)}"]


class Form(Scene):
    def __init__(self, words):
        super().__init__()
        self.field = Field(words, "", 60)

    def compose(self, canvas):
        self.add_field(self.field, FRect(100, 100, 1200, 44))


def test_the_caret_the_arrows_and_the_mouse_follow_the_letters(pilot, press):
    pilot.manager.show(form := Form(f"{PEACE} 12 {WORLD}"))
    pilot.key(pygame.K_TAB)
    pilot.key(pygame.K_HOME)
    places = []
    for _ in form.field.value:
        places.append(form.field.caret.centerx)
        pilot.key(pygame.K_LEFT)
    assert places[0] == pytest.approx(1288)
    assert places[:6] == sorted(set(places[:6]), reverse=True)
    assert places[6] < places[7], "A number runs left to right."
    pilot.click((places[2], 120))
    pilot.post(pygame.TEXTINPUT, text="|")
    assert form.field.value.index("|") == 2


def test_latin_text_does_without_the_library():
    script = """
import sys
from scenes.render import canvas, fonts, text, theme
canvas.Canvas((160, 90)).paragraph("Zoë’s “turn” (3)", theme.BODY, (0, 0), 60)
fonts.picture_of("Zoë’s “turn” (3)", theme.BODY, 1)
assert "bidi" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
