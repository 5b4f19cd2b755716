"""Dragging, refusals, typing and undo at the table."""

import pygame
import pytest

from game import Move, new_match
from game.core.cards import Card
from scenes.cards.faces import Back
from scenes.maps import layout
from scenes.render.canvas import Canvas
from tests.game.colossus.rig import Rig
from tests.game.copies import snapshot


def zone(name):
    rect = layout.shipped("colossus-road")[name]
    return rect.left + 80, rect.centery


@pytest.fixture
def rig(pilot):
    rig = Rig().to_test("7")
    pilot.sit(rig.match)
    return rig


def answering(rig):
    return [seat for seat, _ in rig.view().test.answer]


def test_a_drag_lights_the_legal_target_alone_and_plays_the_card(pilot, rig):
    pilot.press(pilot.card("p2", 3))
    pilot.point((700, 600))
    (lit,) = pilot.table.dragging.lit
    assert lit.rect.collidepoint(zone("answer"))
    pilot.release(zone("answer"))
    assert answering(rig) == ["p2"]
    assert rig.view().seat("p2").hand[2] is None


def test_click_then_click_plays_a_card_too(pilot, rig):
    pilot.click(pilot.card("p3", 1))
    assert answering(rig) == []
    pilot.click(zone("answer"))
    assert answering(rig) == ["p3"]


def test_an_illegal_drop_slides_home_with_the_arbiters_sentence(pilot, rig):
    before, home = snapshot(rig.match), pilot.sprite("hand", 1, "guide").laid.rect
    pilot.press(pilot.card("guide", 1))
    pilot.point(zone("encounter"))
    pilot.wait(0.3)
    pilot.release(zone("encounter"))
    pilot.wait(0.02)
    assert pilot.said == str(rig.match.refusal("guide complicate 1"))
    assert 5 < pilot.sprite("hand", 1, "guide").centre.distance_to(home.center) < 800
    pilot.wait(1)
    assert pilot.sprite("hand", 1, "guide").centre == home.center
    assert snapshot(rig.match) == before


def test_a_drop_on_nothing_says_where_the_card_goes(pilot, rig):
    pilot.drag(pilot.card("p1", 1), (1400, 650))
    assert "lights up" in pilot.said


@pytest.mark.parametrize("event", [(pygame.KEYDOWN, {"key": pygame.K_ESCAPE}), (pygame.WINDOWFOCUSLOST, {})])
def test_escape_or_losing_focus_cancels_a_drag(pilot, rig, event):
    pilot.press(pilot.card("p1", 1))
    pilot.point(zone("answer"))
    pilot.post(event[0], **event[1])
    pilot.release(zone("answer"))
    assert answering(rig) == []


def test_a_sealed_card_can_be_dragged_back(pilot, rig):
    hand = pilot.card("p1", 2)
    pilot.drag(hand, zone("answer"))
    pilot.drag(pilot.sprite("answer", 0, "p1").laid.rect.center, hand)
    assert answering(rig) == []
    assert all(rig.view().seat("p1").hand)


def test_hovering_enlarges_a_card(pilot, rig):
    sprite = pilot.sprite("encounter", 0, "guide")
    pilot.point(sprite.laid.rect.center)
    pilot.wait(1)
    assert sprite.width > sprite.laid.rect.width * 1.3


def test_a_turned_card_flips_rather_than_jumps(pilot, rig):
    pilot.drag(pilot.card("p1", 1), zone("answer"))
    pilot.key(pygame.K_RETURN)
    pilot.wait(0.06)
    sprite = pilot.sprite("answer", 0, "p1")
    assert isinstance(sprite.side, Back)
    assert sprite.edge_on > 0
    pilot.wait(0.5, steps=5)
    assert isinstance(sprite.side, Card)
    assert sprite.edge_on == 0


def test_a_table_at_rest_asks_for_no_drawing(pilot, rig):
    pilot.drag(pilot.card("p1", 1), zone("answer"))
    pilot.picture()
    assert not pilot.manager.update(0.016)


def test_a_dim_button_says_why_not(pilot, rig):
    assert pilot.button("Turn the cards").dim
    pilot.choose("Turn the cards")
    assert pilot.said == "Nobody has played yet. Put at least one card forward, or concede."


def test_undo_takes_back_a_whole_drag_and_redo_repeats_it(pilot, rig):
    before = snapshot(rig.match)
    pilot.drag(pilot.card("p1", 1), zone("answer"))
    after = snapshot(rig.match)
    pilot.choose("undo")
    assert snapshot(rig.match) == before
    pilot.key(pygame.K_y, pygame.KMOD_CTRL)
    assert snapshot(rig.match) == after


def test_undo_stops_at_a_reveal_and_says_so(pilot, rig):
    pilot.drag(pilot.card("p1", 1), zone("answer"))
    pilot.choose("Turn the cards")
    pilot.choose("undo")
    assert "undo stops here" in pilot.said


def test_a_double_click_makes_one_move(pilot):
    rig = Rig().to_road()
    pilot.sit(rig.match)
    point = pilot.button("My own").rect.center
    pilot.press(point)
    pilot.release(point)
    pilot.wait(0.1)
    pilot.table.buttons[0].rect.center = point
    pilot.press(point)
    pilot.release(point)
    assert rig.turn == ("hazard", "guide")


def test_a_line_being_typed_is_kept_as_plain_text_when_a_button_is_pressed(pilot, rig):
    pilot.type_in(0, '<b>Ζωή</b> says "no"\0!')
    pilot.key(pygame.K_BACKSPACE)
    pilot.make([Move("table", "concede")])
    assert rig.told("line") == ['“<b>Ζωή</b> says "no"”']
    assert rig.view().failed_today


def test_a_line_that_is_too_long_says_so_and_keeps_what_fits(pilot, rig):
    pilot.type_in(0, "word " * 210)
    assert "1000 characters" in pilot.said
    pilot.picture()
    pilot.click(pilot.scene.fields[0].rect.center)
    pilot.key(pygame.K_RETURN)
    assert rig.told("line")[0].count("word") == 200


def test_the_guide_can_build_rearrange_and_unbuild_the_path(pilot):
    rig = Rig().to_morning().stack("2 3 4 5 6").play("table fight")
    pilot.sit(rig.match)
    pilot.play([Move("guide", "lay", (1, 4)), Move("guide", "lay", (2, 1)), Move("guide", "exchange", (4, 5))])
    pilot.play([Move("guide", "lift", (1,))])
    assert [stage.card and stage.card.rank for stage in rig.view("guide").fight.path] == [None, None, None, None, 2]


def test_a_death_leads_through_a_newcomer_and_a_redraw_to_the_next_hunt(pilot):
    rig = Rig(2, colossi=3).weigh("p1").to_kill()
    pilot.sit(rig.match)
    moves = (
        "guide onward, p1 join, guide redraw, table onward, p1 done, p2 done, guide done, guide ride, guide revelation"
    )
    pilot.play([Move.parse(each) for each in f"{moves}, table call p1, p1 spend 1, guide reward 3 gimmick".split(", ")])
    assert rig.told("fact")[0].startswith("Colossus 3")


def test_giving_up_needs_every_player(pilot, rig):
    for button in ("menu", "Give up…", "Ana", "Ben", "Give up"):
        pilot.choose(button)
    assert pilot.said == "Giving up needs every player. Still to agree: Cai."
    pilot.choose("Cai")
    pilot.choose("Give up")
    assert pilot.table.view.outcome.ending == "abandoned"


@pytest.mark.parametrize("size", [(1280, 1024), (3840, 2160)])
def test_the_mouse_still_finds_cards_after_a_resize(pilot, rig, size):
    pilot.manager.resize(size)
    pilot.drag(pilot.card("p1", 1), zone("answer"))
    assert answering(rig) == ["p1"]
    assert pilot.manager.area.width == size[0]


def test_no_tip_lies_over_a_hint(pilot):
    match = pilot.sit(new_match("epic", seed=1))
    pilot.choose("Draw a Location")
    pilot.wait(1)
    pilot.key(pygame.K_h)
    pilot.table.draw(canvas := Canvas(pilot.manager.area.size))
    words = "".join(line.words for line in canvas.written)
    assert pilot.table.sprites.hovered
    assert pilot.table.hints.advice().reason in words
    assert match.view().drawn.meaning not in words
