"""Each gesture of the free table, by mouse and by keyboard, and what its pixels give away."""

from random import Random

import pygame
import pytest

from game import load_match
from scenes.app import open_unseen
from scenes.autoplay.tour import free_table_screens
from scenes.free.shapes import WINDOW
from scenes.free.table import Search
from scenes.table.chronicle import Chronicle
from tests.game.free.rig import DECK, counts, disguised, every_card, names, table
from tests.scenes.free.player import EMPTY, Player


@pytest.fixture
def me():
    open_unseen()
    return Player()


def near(one, other):
    return pygame.Vector2(one).distance_to(other) < 4


def test_dragging_a_pile_draws_its_top_card_and_its_number_moves_it_all(me):
    match = me.sit(table())
    top = names(match, 1)[-1]
    me.drag(me.at(1), (600, 300))
    assert names(match, 2) == [top] and near(me.at(2), (600, 300))
    x, y = me.at(1)
    me.drag(me.number_on(1), (me.number_on(1)[0] + 100, me.number_on(1)[1] + 200))
    assert counts(match) == [1, 51] and near(me.at(1), (x + 100, y + 200))
    me.drag(me.at(2), me.at(1))
    assert (counts(match), names(match, 1)[-1]) == ([52], top)


def test_a_card_is_dragged_out_of_a_fan(me):
    match = me.sit(table("split 1 6", "fan 2"))
    wanted = names(match, 2)[2]
    me.drag(me.at(2, place=3), EMPTY)
    assert names(match, 3) == [wanted]


@pytest.mark.parametrize("how", ["off the table", "escape", "blur"])
def test_a_drag_that_is_given_up_changes_nothing(me, how):
    match = me.sit(table())
    before = me.pixels()
    me.press(me.at(1))
    me.point((800, 40) if how == "off the table" else EMPTY)
    if how == "escape":
        me.keys("escape")
    elif how == "blur":
        me.post(pygame.WINDOWFOCUSLOST)
    me.release((800, 40) if how == "off the table" else EMPTY)
    assert (match.can_undo, me.pixels() == before) == (False, True)


def test_the_toolbar_flips_rotates_fans_and_shuffles(me):
    match = me.sit(table())
    order = names(match, 1)
    me.use(1, "Flip", "Rotate", "Fan")
    pile = match.view().pieces[1]
    assert ([card.name for card in pile.cards], pile.turn) == (order[::-1], 90)
    me.choose("Shuffle")
    assert names(match, 1) not in (order, order[::-1])
    me.choose("undo")
    assert names(match, 1) == order[::-1]
    me.choose("undo")
    assert "undo stops here" in me.said


def test_the_toolbar_deals_splits_and_gathers(me):
    match = me.sit(table())
    me.use(1, "Deal", "minus", "To each player", "Deal", "Onto the table", "Turn up", "Split")
    me.type("99")
    me.choose("Split the pile")
    assert me.said == "Type a number from 1 to 37."
    me.type("8")
    me.choose("Split the pile")
    assert ([len(seat.hand) for seat in match.view().seats], counts(match)) == ([4, 4], [1, 1, 1, 1, 2, 8, 30])
    me.click(EMPTY)
    me.choose("Gather")
    assert counts(match) == [52]


def test_a_box_selects_and_the_selection_moves_and_stacks(me):
    match = me.sit(table("spread 1 4"))
    me.drag(EMPTY, me.at(3))
    assert me.controller.chosen == {3, 4, 5}
    me.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_SHIFT)
    me.click(me.at(4))
    me.post(pygame.KEYUP, key=pygame.K_LSHIFT)
    x, y = me.at(5)
    me.drag(me.at(3), (me.at(3)[0], y + 250))
    assert near(me.at(5), (x, y + 250)) and me.at(4)[1] == y
    me.choose("Stack")
    assert counts(match) == [1, 1, 2, 48]


def test_a_card_does_not_bury_a_die(me):
    me.sit(table("add d6 600 300", "draw 1 52 600 300"))
    me.click(me.at(3))
    assert me.controller.chosen == {2}


def test_a_tool_picks_a_card_up_and_a_click_puts_it_down(me):
    me.sit(table())
    me.use(1, "Take")
    me.click(EMPTY)
    assert near(me.at(2), EMPTY)


def test_the_table_slides_and_zooms_under_the_pointer(me):
    match = me.sit(table())
    x, y = me.at(1)
    me.choose("hand")
    me.drag(me.at(1), (x + 100, y + 50))
    me.choose("pointer")
    me.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    me.drag(EMPTY, (EMPTY[0] + 40, EMPTY[1]))
    me.post(pygame.KEYUP, key=pygame.K_SPACE)
    me.keys("up")
    me.point(me.at(1))
    me.post(pygame.MOUSEWHEEL, y=2)
    assert near(me.at(1), (x + 140, y + 110)) and me.controller.camera.zoom > 1.5 and not match.can_undo
    me.choose("fit")
    assert near(me.at(1), (x, y))


def test_the_tray_adds_pieces_that_roll_count_and_go_back(me):
    match = me.sit(table())
    for label in ("Add pieces", "d20", "chip-red", "note"):
        me.choose(label)
    me.type("Aces are low")
    me.choose("Write it")
    me.use(2, "Roll")
    me.use(3, "More")
    me.choose("Add pieces")
    me.choose("extended")
    me.use(1, "Remove")
    pieces = match.view().pieces
    assert (pieces[3].value, pieces[4].text, counts(match)) == (6, "Aces are low", [45])
    assert f"The table rolls {pieces[2].value} on a d20." in [event.text for event in match.chronicle()]


def test_a_card_goes_to_a_hand_and_comes_back_face_up_only_from_one_that_is_open(me):
    match = me.sit(table("deal 1 2 p1"))
    me.drag(me.at(1), me.seat("p2"))
    me.drag(me.card("p1", 1), me.seat("p2"))
    me.drag(me.card("p2", 1), (700, 300))
    me.peek("p2")
    (mine,) = me.controller.view.hand("p2")
    me.drag(me.card("p2", 1), EMPTY)
    me.choose("Done")
    assert [type(match.view().pieces[id].cards[0]).__name__ for id in (2, 3)] == ["Hidden", "Card"]
    assert (match.view().pieces[3].cards, me.free.privacy.viewer) == ((mine,), None)


def test_a_search_waits_behind_the_curtain_and_goes_back_behind_it(me):
    match = me.sit(table())
    wanted = names(match, 1)[2]
    me.use(1, "Search", "Tomas")
    assert me.behind_curtain
    me.choose("Back to the table")
    me.choose("Pass to Tomas")
    me.lift_curtain()
    me.post(pygame.WINDOWFOCUSLOST)
    assert me.behind_curtain and not any(isinstance(scene, Search) for scene in me.manager.scenes)
    me.lift_curtain()
    for label in (("page", "right"), ("keep", 3), "Done, and shuffle"):
        me.choose(label)
    assert (match.view("p2").hand("p2")[0].name, me.controller.viewer, me.scene) == (wanted, None, me.free)


def test_the_wheel_turns_a_searchs_pages_but_a_sideways_scroll_does_not(me):
    me.sit(table(players=1))
    me.use(1, "Search")
    for across, up, first in ((1, 0, 52), (0, -1, 16), (0, 1, 52)):
        me.post(pygame.MOUSEWHEEL, x=across, y=up)
        assert me.button(("keep", first))


def test_somebody_alone_needs_no_curtain(me):
    match = me.sit(table("deal 1 1 p1", players=1))
    me.use(1, "Search", ("keep", 51), "Done, in the same order")
    assert me.controller.view.hand("p1") == match.view("p1").hand("p1") and counts(match) == [50]


def test_every_gesture_by_keyboard_alone(me):
    match = me.sit(table())
    me.keys("n", "s", "d", "down", "return", "x", "return")
    assert ([len(seat.hand) for seat in match.view().seats], counts(match)) == ([4, 4], [22, 22])
    me.keys("m", "down", "down", "down", "return", "f", "r", "shift+r", "a", ".", ".", "2")
    assert (match.view().pieces[2].turn, match.view().pieces[2].y, len(match.view().hand("p2"))) == (105, 348, 5)
    me.keys("a", "t", "n", "return", "shift+down", "k")
    assert counts(match) == [43]
    me.keys("ctrl+z", "ctrl+z", "ctrl+y", "h", "u", "right", "return")
    assert counts(match) == [1, 20, 23]
    me.keys("ctrl+left", "l", "tab", "right", "return")
    me.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    me.wait(0.5)
    me.post(pygame.KEYUP, key=pygame.K_SPACE)
    me.keys("right", "right", "return", "escape")
    assert (match.sitting, len(match.view().hand("p2"))) == (None, 6)
    me.keys("p", "down", "return", "escape", "o", "c")
    assert isinstance(me.scene, Chronicle) and "on a d4" in match.chronicle()[-1].text
    me.keys("escape", "ctrl+a", "delete")
    assert match.view().pieces == {}


def test_the_letter_that_asks_a_question_is_not_its_answer(me):
    me.sit(table())
    me.keys("n")
    me.post(pygame.KEYDOWN, key=pygame.K_d)
    assert me.manager.top.focus is None, "a field cannot take the focus before it has a size"
    me.post(pygame.TEXTINPUT, text="d")
    assert me.scene.fields[0].value == "5"


def test_every_move_is_saved(me, tmp_path):
    match = me.sit(table(), tmp_path / "a.taletop")
    me.drag(me.at(1), EMPTY)
    me.choose("Flip")
    assert load_match(tmp_path / "a.taletop").view() == match.view()


def test_the_patched_picture_is_the_one_that_painting_afresh_would_give(me):
    me.sit(table("spread 1 6", "flip 3 4", "rotate 45 4", "add d6 500 150"))
    me.pixels()
    me.drag(me.at(4), me.at(8))
    me.use(1, "Turn up", "Fan")
    me.keys("left", "down")
    patched = me.pixels()
    me.controller.felt.lay(me.controller.view.mat, None)
    assert me.pixels() == patched


@pytest.mark.parametrize("viewer", [None, "p1"])
def test_changing_a_secret_changes_no_pixel(me, viewer):
    def frames(secrets_changed):
        match = table("deal 1 3 p1 p2", "split 1 5", "fan 3", "flip 2", decks=["standard", DECK])
        me.sit(disguised(match, viewer, Random(1)) if secrets_changed else match)
        if viewer:
            me.peek(viewer)
        for start in (me.at(2), me.at(3, place=2), me.card("p2", 1)):
            me.point(start)
            yield me.pixels()
            me.press(start)
            me.point(EMPTY)
            yield me.next_frame()
            me.keys("escape")
            me.release(EMPTY)
        me.choose("chronicle")
        yield me.pixels()

    assert list(frames(False)) == list(frames(True))


def test_nothing_of_a_private_hand_outlasts_its_sitting_by_a_frame(me):
    def frame(secrets_changed):
        match = table("deal 1 3 p1 p2")
        me.sit(disguised(match, None, Random(1)) if secrets_changed else match)
        me.peek("p1")
        me.keys("h")
        private = me.pixels()
        me.keys("t", "return")
        me.key(pygame.K_ESCAPE)
        me.key(pygame.K_ESCAPE)
        return private, me.next_frame()

    one, other = frame(False), frame(True)
    assert one[0] != other[0] and one[1] == other[1]


def monkey(me, seed, steps):
    """Random clicks, drags and keys, but none that adds or removes cards, or leaves the table."""
    rng, match = Random(seed), me.sit(table("add d6 700 300", "add chip-red 800 300", players=seed % 5 + 1))
    box = every_card(match)
    keys = [*"nnnhmttufrsdxkalgbowcv123,.=-", "return", "return", "escape", "left", "down", "home", "ctrl+z", "ctrl+y"]
    keys += ["ctrl+a", "shift+1", "shift+right", "f1"]
    for step in range(steps):
        spots = [me.at(id) for id in me.controller.view.pieces] + [me.seat(seat) for seat in match.seats]
        spots = [spot for spot in spots if WINDOW.inflate(0, 300).move(0, 150).collidepoint(spot)]
        spot, roll = rng.choice([*spots, (rng.randrange(80, 1540), rng.randrange(90, 700))]), rng.random()
        unwanted = ("Finish", "Remove", "Add pieces", "Title screen", "Quit", "Open my folder")
        buttons = [each for each in me.scene.buttons if not {each.label, each.means} & {*unwanted}]
        if me.behind_curtain and rng.random() < 0.5:
            me.lift_curtain()
        elif type(me.scene).__name__ in ("Pause", "Rulebook", "Tray"):
            me.keys("escape")
        elif roll < 0.4:
            me.keys(rng.choice(keys))
        elif roll < 0.55 and buttons:
            me.click(rng.choice(buttons).rect.center)
        elif roll < 0.97 and not (me.scene.button_at(spot) and me.scene.button_at(spot) not in buttons):
            rng.choice([me.press, me.press, me.point, me.release, me.release])(spot)
        else:
            me.post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.MOUSEWHEEL]), y=rng.choice([-1, 1]))
        me.wait(0.03, steps=1)
        if step % 5 == 0:
            me.manager.draw(me.surface)
        assert every_card(match) == box
        assert me.controller.view == match.view(me.controller.viewer)
    return match


def test_a_monkey_loses_no_card(me):
    assert len(monkey(me, 2, 300)._journal.entries) > 10


def test_each_screen_is_pictured(me):
    seen = {name: me.next_frame() for name in free_table_screens(me, me.navigator)}
    assert len(set(seen.values())) == len(seen) == 12
