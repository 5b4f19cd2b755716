"""The generic table plays every game from its zones, counters and offers."""

from random import Random

import pygame
import pytest

from game import Move, new_match
from game.core.seats import EVERYTHING
from game.registry import GAMES
from scenes.games import SKINS
from scenes.render.theme import SCREEN
from scenes.table import generic
from scenes.table.chooser import Chooser
from tests.game.copies import copied
from tests.game.kits import KITS
from tests.game.playing import moves_to_the_end


@pytest.fixture(autouse=True)
def generic_tables(monkeypatch):
    for game, rules in GAMES.items():
        monkeypatch.setitem(SKINS, game, generic.generic_skin(rules, SKINS[game]))


def first_moment(game, wanted, players=3):
    for seed in range(20):
        match = new_match(game, players, seed)
        for _ in moves_to_the_end(match, Random(seed), wildness=0.1):
            if wanted(match):
                return copied(match)
    raise AssertionError("No such moment came.")


def rivals(match):
    """The first offers that share a source and a target."""
    offers = [each for each in match.offers() if each.source]
    groups = ([it for it in offers if (it.source, it.target) == (each.source, each.target)] for each in offers)
    return next((group for group in groups if len(group) > 1), [])


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_by_mouse(pilot, game):
    match = pilot.sit(new_match(game, min(GAMES[game].players), seed=1))
    expected, session = copied(match), pilot.table.session
    while session.to_act:
        pilot.lift_curtain()
        move = session.hint(None if session.to_act == "table" else session.to_act).move
        assert all(SCREEN.contains(each.laid.rect) for each in pilot.table.sprites.lying.values())
        pilot.make([move])
        expected.play(move)
    assert pilot.table.view == expected.view(EVERYTHING)
    pilot.pass_reveal()
    pilot.choose("Finish")
    assert pilot.navigator.session is None


@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if rules.sitting])
def test_a_screen_is_the_same_to_the_pixel_whatever_is_hidden_from_it(pilot, game):
    def screen(match, viewer):
        with pilot.looking(match, viewer):
            return pilot.next_frame(), [each.rect for each in pilot.table.dragging.targets]

    match, disguised = new_match(game, 3, seed=0), KITS[game].disguised
    moments = {match.view().step: copied(match) for _ in moves_to_the_end(match, Random(0), wildness=0.1)}
    noticed = False
    for step, match in moments.items():
        may_peek = match.refusal(Move("p1", "peek")) is None
        for viewer in dict.fromkeys((None, match.sitting or ("p1" if may_peek else None))) if match.to_act else ():
            seen = screen(match, viewer)
            same = seen == screen(disguised(match, viewer, Random(1)), viewer)
            assert same, f"{step} shows {viewer or 'everybody'} a secret"
            noticed = noticed or (viewer and seen != screen(disguised(match, None, Random(1)), viewer))
    assert noticed, "The comparison would not notice a card."


def test_a_drop_that_could_mean_several_things_asks_which(pilot):
    match = pilot.sit(first_moment("ordeals", rivals))
    pilot.lift_curtain()
    last, before = rivals(match)[-1], match.legal_moves()
    pilot.carry(*pilot.drop_for([last.move]))
    assert isinstance(pilot.scene, Chooser) and match.legal_moves() == before
    assert [each.label for each in pilot.scene.buttons] == [each.label for each in rivals(match)]
    expected = copied(match)
    expected.play(last.move)
    pilot.choose(last.label)
    assert pilot.scene is pilot.table and match.view(last.move.seat) == expected.view(last.move.seat)


def test_a_card_that_may_not_go_where_its_neighbours_do_is_refused_by_the_rules(pilot):
    def some_match(match):
        slots = {each.source.slot for each in match.offers() if each.move.verb == "match"}
        return slots and [
            n for n, card in enumerate(match.view().seat(match.to_act).hand, 1) if card and n not in slots
        ]

    match = pilot.sit(first_moment("colossus", some_match))
    pilot.lift_curtain()
    card = pilot.sprite(f"hand.{match.to_act}", some_match(match)[0]).laid
    pilot.carry(card, target := pilot.table.dragging.targets[0])
    assert pilot.said == str(match.refusal(*target.gesture(card.place)))


def test_hints_and_the_keyboard_alone_play_against_a_bot(pilot):
    pilot.navigator.begin(match := new_match("epic", 2, seed=3), {"p2": "sensible"})
    for _ in range(25):
        pilot.let_bots_play()
        changes = pilot.table.session.changes
        pilot.key(pygame.K_h)
        for _ in range(3):
            if pilot.table.session.changes == changes:
                pilot.wait(0)
                pilot.key(pygame.K_RETURN)
        pilot.wait(0.5)
        assert pilot.table.session.changes > changes
    assert match.view().chapter_number > 1


def test_a_typed_line_joins_the_story_on_screen(pilot):
    pilot.sit(new_match("epic", 2, seed=1))
    pilot.type_in(0, "We set out.")
    pilot.key(pygame.K_RETURN)
    assert any("We set out." in line.words for line in pilot.scene.written)
