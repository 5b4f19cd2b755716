"""Playing with no mouse."""

import pygame
import pytest

from game import new_match
from game.registry import GAMES
from scenes.app import open_unseen
from scenes.autoplay.scripts import play_out
from scenes.menus.title import Title
from scenes.widgets.page import KeyList
from tests.scenes.typist import Typist


@pytest.fixture
def typist():
    open_unseen()
    return Typist()


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_is_played_by_keyboard_alone(typist, game):
    short = {"dormin": False, "retreat": False} if game == "colossus" else {}
    expected = new_match(game, 2, 5, short)
    moves = play_out(expected, 5)
    match = typist.sit(new_match(game, 2, 5, short))
    typist.play(moves)
    assert match.view("all") == expected.view("all")
    typist.choose("Finish")
    assert isinstance(typist.scene, Title)


def test_a_game_is_set_up_by_keyboard_alone(typist):
    typist.navigator.title()
    typist.choose("epic")
    typist.tab_to(typist.scene.fields[0].rect)
    typist.post(pygame.TEXTINPUT, text="Zoë")
    typist.choose("sitter p2")
    typist.choose("Begin")
    assert (typist.table.view.name_of("p1"), typist.table.session.bots) == ("Zoë", {"p2": "sensible"})


@pytest.mark.parametrize("screen", ["title", "saved_games", "lab", "free_table", "colossus", "ordeals"])
def test_tab_and_the_arrows_each_reach_every_button_of_a_menu(typist, screen):
    typist.navigator.new_game(screen) if screen in GAMES else getattr(typist.navigator, screen)()
    scene = typist.scene
    for button in scene.buttons:
        if not button.inert:
            typist.tab_to(button.rect)
    seen, unexplored = set(), [scene.reached]
    while unexplored:
        stop = unexplored.pop()
        for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
            scene.leave_field()
            scene.reach(stop)
            typist.key(key)
            if (place := tuple(scene.reached.rect)) not in seen:
                seen.add(place)
                unexplored.append(scene.reached)
    assert seen >= {tuple(button.rect) for button in scene.buttons}


def test_the_focus_shows_and_the_mouse_takes_it_away(pilot):
    pilot.navigator.title()
    plain = pilot.pixels()
    pilot.key(pygame.K_TAB)
    ringed = pilot.pixels()
    pilot.point(pilot.scene.reached.rect.center)
    assert len({plain, ringed, pilot.pixels()}) == 3


def test_escape_puts_a_lifted_card_back_and_stays_on_it(typist):
    match = typist.sit(new_match("epic", seed=1))
    typist.make(match.legal_moves())
    card, _ = typist.drop_for(match.legal_moves())
    before = match.view()
    typist.enter_at(card.rect)
    assert typist.table.dragging.holding == card.place
    typist.key(pygame.K_ESCAPE)
    assert (typist.table.dragging.holding, typist.scene.reached.name, match.view()) == (None, card.place, before)


def test_f1_lists_the_keys_of_the_screen_beneath(typist):
    typist.sit(new_match("epic", seed=1))
    typist.key(pygame.K_F1)
    assert isinstance(typist.scene, KeyList)
    assert any("hurry the bots" in each.words for each in typist.scene.written)
    typist.key(pygame.K_F1)
    assert typist.scene is typist.table
