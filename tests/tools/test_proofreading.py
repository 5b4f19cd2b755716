import pytest
from pygame import FRect

from scenes.app import open_unseen
from scenes.autoplay.pilot import Pilot
from scenes.autoplay.tour import Tour
from scenes.cards import faces
from scenes.render import fonts, text, theme
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.widgets import bubbles
from scenes.widgets.controls import Button
from scenes.widgets.fields import Field
from scenes.widgets.manager import Manager
from scenes.widgets.page import Page, Passage
from scenes.widgets.scene import Scene
from tools import proofread
from tools.proofreading import SHORTENED_NAME, Proof

WINDOW = (1280, 720)
WORDS = "The backswing flings you out"
NAME = proofread.CROWD[1]


class Sample(Scene):
    def __init__(self, *steps):
        super().__init__()
        self.steps = steps

    def compose(self, canvas):
        for step in self.steps:
            step(self, canvas)


def write(words=WORDS, at=(100, 100), size=24, **options):
    return lambda scene, canvas: canvas.text(words, theme.BODY.sized(size), at, **options)


def plate(*rect):
    return lambda scene, canvas: canvas.plate(FRect(rect), theme.PANEL, theme.BRASS)


def panel(*rect):
    return lambda scene, canvas: canvas.panel(FRect(rect))


def button(label, *rect):
    return lambda scene, canvas: scene.buttons.append(Button(FRect(rect), label, print))


def field(value, width):
    return lambda scene, canvas: scene.add_field(Field(value, "", 99), FRect(100, 100, width, 44))


def clipped(*rect):
    def step(scene, canvas):
        with canvas.within(FRect(rect)):
            write()(scene, canvas)

    return step


def card(scene, canvas):
    canvas.put(faces.picture_of(faces.Back("players"), 60, False), (300, 110))


def tip(scene, canvas):
    bubbles.draw_tip(canvas, "A tip lies over the words", FRect(150, 140, 100, 20))


def squeezed(scene, canvas):
    canvas.fit(f"{WORDS} " * 9, theme.BODY, FRect(100, 100, 200, 40))


def kinds(scene, size=WINDOW):
    open_unseen()
    return [fault.kind for fault in Proof(scene, size).faults([NAME])]


PLANTED = {
    "off the right": ("off the screen", [write(at=(1400, 100))]),
    "off the foot": ("off the screen", [write(at=(100, 884))]),
    "clipped across": ("clipped", [clipped(90, 90, 150, 60)]),
    "clipped down": ("clipped", [clipped(90, 90, 400, 26)]),
    "a line with an ellipsis": ("cut short", [write(width=120)]),
    "a paragraph with an ellipsis": ("cut short", [squeezed]),
    "a label with an ellipsis": ("cut short", [button(WORDS, 100, 100, 80, 30)]),
    "words lost after a name": ("cut short", [write(f"{NAME} climbs", width=120)]),
    "an overfull field": ("cut short", [field(WORDS, 120)]),
    "a name": (SHORTENED_NAME, [write(NAME, width=120)]),
    "a name on a button": (SHORTENED_NAME, [button(NAME, 100, 100, 80, 44)]),
    "tiny": ("too small", [write(size=15)]),
    "text on text": ("overlaps", [write(), write("over the stubble", (330, 106))]),
    "out of a plate": ("spills", [plate(90, 90, 200, 60), write()]),
    "out of a panel": ("spills", [panel(90, 60, 400, 56), write()]),
    "under a plate": ("hidden", [write(), plate(300, 90, 200, 60)]),
    "under a button": ("hidden", [write(), button("", 300, 90, 200, 44)]),
    "under a card": ("hidden", [write(), card]),
    "panels that meet": ("runs into", [panel(90, 90, 400, 300), panel(90, 370, 400, 300)]),
}
SOUND = {
    "on a plate": [plate(90, 90, 400, 60), write()],
    "line boxes that overlap with no ink shared": [write("a vase"), write("a sea", (100, 118))],
    "under a tip": [write(), tip],
    "a panel in a panel": [panel(90, 90, 400, 300), panel(110, 110, 200, 100)],
    "an ellipsis that is meant": [button("Give up…", 100, 100, 200, 44)],
    "a field with room": [field(WORDS, 400)],
}


@pytest.mark.parametrize(("wanted", "steps"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found_and_nothing_else(wanted, steps):
    found = kinds(Sample(*steps))
    assert found
    assert all(kind.startswith(wanted) for kind in found), found


@pytest.mark.parametrize("steps", SOUND.values(), ids=SOUND)
def test_sound_text_passes(steps):
    assert kinds(Sample(*steps)) == []


def test_a_fault_is_found_in_the_largest_window_too():
    assert kinds(Sample(write(), plate(360, 90, 200, 60)), (3840, 2160))


def test_a_tip_must_be_sound_itself():
    def endless(scene, canvas):
        bubbles.draw_tip(canvas, f"{WORDS} " * 80, FRect(150, 140, 100, 20))

    assert "off the screen" in kinds(Sample(endless))


def test_a_scrolling_page_may_cut_its_first_and_last_lines():
    class Scroll(Page):
        def compose(self, canvas):
            self.draw_column(canvas)

    page = Scroll(Manager(WINDOW), [Passage(((WORDS, theme.BODY),))] * 20, FRect(100, 100, 500, 200))
    page.scroll_to(16)
    assert kinds(page) == []


def test_text_grows_as_far_as_it_fits():
    chosen.text_size = 150
    assert text.largest(theme.BODY, lambda style: True).size == 36
    assert text.largest(theme.BODY, lambda style: style.size <= 30).size == 30
    assert text.largest(theme.BODY, lambda style: False).size == text.LEGIBLE


def test_a_field_of_one_row_grows_its_text_only_while_all_of_it_shows():
    def sizes(value):
        (field := Field(value, "", 200)).place(FRect(0, 0, fonts.width_of(WORDS, theme.BODY.sized(22)) + 25, 44))
        field.draw(canvas := Canvas(WINDOW), focused=False, hovered=False)
        return [(line.words, line.style.size) for line in canvas.written]

    open_unseen()
    chosen.text_size = 150
    assert (sizes("Ash"), sizes(WORDS)) == ([("Ash", 26)], [(WORDS, 22)])


def test_growth_is_measured_against_the_usual_size():
    usual = proofread.Reading("", [], 0, [("ab", "here", 20), ("c", "here", 20), ("d", "here", 20)])
    large = usual._replace(words=[("ab", "here", 30), ("c", "here", 25), ("d", "here", 20)])
    assert proofread.growth(usual, large) == (0.5, 0.75)


@pytest.mark.parametrize(
    ("game", "screens"),
    [("colossus", ["temple", "muster", "climb-shadow"]), ("epic", ["team", "sagas"]), ("ordeals", ["drawn"])],
)
@pytest.mark.parametrize("text_size", [100, 150])
def test_the_busiest_tables_are_sound_with_the_most_seats_and_the_longest_names(game, screens, text_size):
    open_unseen()
    chosen.text_size, pilot = text_size, Pilot(WINDOW)
    tour = Tour(pilot, crowd=proofread.CROWD)
    faults = {name: proofread.read(pilot, name).faults for name in tour.steps(game, tour.players(game), screens)}
    assert faults == {name: [] for name in screens}
