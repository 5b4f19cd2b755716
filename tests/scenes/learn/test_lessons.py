"""Each guided first match, played by doing only what the coach points at."""

from unittest.mock import Mock

import pygame
import pytest

from game import Move
from game.registry import GAMES
from scenes.app import open_unseen
from scenes.autoplay.tour import follow, open_lesson
from scenes.cards.faces import Back
from scenes.learn.course import Course, moves_in, script_of
from scenes.learn.lesson import Lesson
from scenes.menus.new_game import NewGame
from scenes.menus.title import Title
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.table.buttons import Command
from scenes.table.curtain import Curtain
from scenes.table.hints import lettering_over_cards
from tests.scenes.sitter import Sitter
from tests.scenes.typist import Typist

TAUGHT = ("colossus", "epic", "ordeals")
SMALL = (400, 225)


@pytest.fixture
def pilot():
    open_unseen()
    return Sitter(SMALL)


def words_on(lesson):
    lesson.draw_guidance(canvas := Canvas(SMALL))
    return " ".join(each.words for each in canvas.written)


def words_under_rings(lesson):
    """The table's lettering on which a ring, or a dot of the trail, leaves any ink."""
    size, note, buttons = (800, 450), lesson.note, lesson._note_buttons
    lesson.note, lesson._note_buttons = Mock(), []
    lesson.draw_guidance(canvas := Canvas(size))
    lesson.note, lesson._note_buttons = note, buttons
    lettering = [*lesson.written, *lettering_over_cards(Canvas(size), lesson._board)]
    middles = {each.words: each.rect.inflate(-4, -0.5 * each.rect.height) for each in lettering}
    near = [op.covers for op in canvas.ops]
    crossed = {words: rect for words, rect in middles.items() if canvas.pixels(rect).collidelist(near) >= 0}
    return [words for words, rect in crossed.items() if canvas.picture(rect).get_bounding_rect(64)]


def go_to(pilot, game, title):
    lesson = open_lesson(pilot.navigator, game)
    next(number for number in follow(pilot, lesson) if lesson.course.step.title == title)
    return lesson


def test_the_three_games_have_lessons_and_the_free_table_has_none(pilot):
    assert [game for game in (*GAMES, "free") if pilot.navigator.has_lesson(game)] == list(TAUGHT)


@pytest.mark.parametrize("game", TAUGHT)
@pytest.mark.parametrize(("learner", "text_size"), [(Sitter, 100), (Typist, 150)])
def test_following_the_coach_ends_the_match_and_leads_to_a_real_one(game, learner, text_size, home):
    open_unseen()
    chosen.text_size = text_size
    pilot = learner(SMALL)
    lesson = open_lesson(pilot.navigator, game)
    met = {}
    for number in follow(pilot, lesson):
        step = lesson.course.step
        assert met.setdefault(number, lesson.note.frame) == lesson.note.frame or text_size > 100, step.title
        assert not pilot.said, step.title
        assert len(lesson.subjects) == len(step.look), step.title
        pointed_at = lesson.task.places if lesson.task.words else []
        assert lesson.note.frame.collidelist([*pointed_at, *lesson.subjects]) < 0, step.title
        assert lesson.note.frame.collidelist(lesson.clutter.named) < 0 or text_size > 100, step.title
        assert not words_under_rings(lesson), step.title
    assert len(met) == len(lesson.course.script.steps)
    assert lesson.view.outcome
    pilot.wait(10)
    pilot.choose("Play a real game")
    assert isinstance(pilot.scene, NewGame)
    assert not list(home.rglob("*.taletop"))


@pytest.mark.parametrize("game", TAUGHT)
def test_the_script_survives_each_other_way_that_it_allows(game):
    script = script_of(game)
    others = [(step, way) for step in script.steps for way in step.also]
    assert others
    for changed, way in others:
        course = Course(game, script)
        while True:
            while course.cue:
                course.play_cue()
            for move in moves_in(way if course.step is changed else course.step.do):
                course.play((move,))
            if course.on_last_step:
                break
            course.turn_page()
        assert ("p1" in course.view(None).outcome.winners) != changed.their_choice, way


def test_the_colossus_lesson_shows_every_part_of_the_game():
    shown = {move.verb for step in script_of("colossus").steps for move in moves_in(f"{step.watch}, {step.do}")}
    assert shown >= {"commit", "match", "fight", "boost", "trust", "play", "refuse"}


def test_the_coach_says_nothing_until_the_table_has_shown_it(pilot):
    lesson = go_to(pilot, "colossus", "Your secret")
    pilot.choose("Done")
    assert lesson.course.cue
    assert "danger" not in words_on(lesson)
    pilot.let_bots_play()
    assert "danger" in words_on(lesson)


def test_the_ordeals_lesson_has_the_learner_make_each_kind_of_move():
    made = {move.verb for step in script_of("ordeals").steps for move in moves_in(step.do)}
    assert made >= {"act", "use", "attempt", "attack", "pay", "prepare", "join", "discard"}


def test_enter_alone_finishes_a_lesson(pilot):
    lesson = open_lesson(pilot.navigator, "ordeals")
    for _ in range(90):
        if lesson.course.on_last_step:
            break
        pilot.key(pygame.K_RETURN)
        pilot.wait(0.1, steps=1)
        if pilot.behind_curtain:
            pilot.lift_curtain()
    assert lesson.view.outcome.ending == "success"


def test_the_learner_meets_numbered_backs_and_holds_a_real_curtain(pilot):
    lesson = open_lesson(pilot.navigator, "colossus")
    assert pilot.sprite("hand", 1, "p1").laid.side == Back("players", 1)
    pilot.choose("Seal the bargain")
    assert pilot.sprite("hand", 1, "p1").laid.side == Back("players", 1)
    pilot.choose(Command("curtain"))
    assert isinstance(pilot.scene, Curtain)
    pilot.choose("Back to the table")
    assert lesson.course.number == 2
    pilot.lift_curtain()
    assert lesson.course.number == 3
    assert pilot.sprite("hand", 1, "p1").laid.side.name == "the Queen of Diamonds"


def test_the_learner_peeks_at_a_kept_card_and_at_nobody_else(pilot):
    lesson = go_to(pilot, "colossus", "A peek")
    assert pilot.sprite("hand", 1, "p1").laid.side == Back("players", 1)
    pilot.hold(pilot.button(Command("peek", "guide")))
    assert "Hold down" in pilot.said
    pilot.press(at := pilot.button(Command("peek", "p1")).rect.center)
    pilot.wait(2)
    pilot.picture()
    assert pilot.sprite("hand", 1, "p1").laid.side.name == "the Queen of Diamonds"
    assert lesson.course.step.title == "A peek"
    pilot.release(at)
    pilot.wait(0)
    assert lesson.course.step.title == "Four days later"


def test_the_learner_makes_a_character_and_tells_a_memory_in_their_own_words(pilot):
    lesson = open_lesson(pilot.navigator, "colossus")
    words = {
        "The bargain": ["Hello, spirit.", "Odile", "an eel spear", "I want my boat back"],
        "A Test": ["I crawl under."],
        "The Campfire": ["I met her at the eel fair.", "She said yes."],
    }
    for _ in follow(pilot, lesson):
        for box, text in enumerate(words.pop(lesson.course.step.title, [])):
            pilot.type_in(box, "")
            pilot.key(pygame.K_a, pygame.KMOD_CTRL)
            pilot.post(pygame.TEXTINPUT, text=text)
            pilot.key(pygame.K_RETURN)
            pilot.wait(1)
        if lesson.course.step.title == "A peek":
            break
    told = " ".join(event.text for event in lesson.course.chronicle(None))
    for text in ("plays Odile", "an eel spear", "my boat back", "I crawl under.", "the eel fair.", "She said yes."):
        assert text in told


def test_another_legal_move_is_turned_aside_and_changes_nothing(pilot):
    lesson = go_to(pilot, "colossus", "Teamwork")
    before = lesson.view
    pilot.drag(pilot.card("p1", 2), lesson.task.places[1].center)
    assert "Drag the 9 of Hearts" in pilot.said
    pilot.choose("Concede")
    assert "Drag the 9 of Hearts" in pilot.said
    pilot.key(pygame.K_z, pygame.KMOD_CTRL)
    assert "nothing to take back" in pilot.said
    assert lesson.view == before


def test_a_move_against_the_rules_gets_the_rule(pilot):
    lesson = go_to(pilot, "colossus", "Teamwork")
    pilot.choose("Turn the cards")
    assert pilot.said == str(lesson.course.refusal((Move("table", "turn"),)))
    assert "Nobody has played yet" in pilot.said


def test_typing_a_line_does_not_derail_it(pilot):
    lesson = go_to(pilot, "colossus", "Teamwork")
    wanted = lesson.course.wanted
    pilot.type_in(0, "Mind the pegs!")
    pilot.key(pygame.K_RETURN)
    assert "Mind the pegs!" in lesson.course.chronicle(None)[-1].text
    assert lesson.course.wanted == wanted


def test_it_can_be_left_or_begun_again_at_any_time(pilot):
    lesson = go_to(pilot, "epic", "Take turns")
    pilot.key(pygame.K_ESCAPE)
    pilot.choose("Start the lesson again")
    assert isinstance(pilot.scene, Lesson)
    assert (lesson.course.number, pilot.scene.course.number) == (3, 1)
    pilot.choose("leave")
    assert isinstance(pilot.scene, Title)
