"""An author's game at the generic table."""

from random import Random

import pygame
import pytest
from pygame import FRect

from game import Zone, new_match
from game.core.cards import FACE_DOWN
from game.core.seats import EVERYTHING
from scenes.cards.pieces import Place
from scenes.games import skin_for
from scenes.render.preferences import chosen
from scenes.render.theme import SCREEN
from scenes.storage import settings
from scenes.table.buttons import Dial
from scenes.table.chooser import Chooser
from scenes.table.generic import journeys
from tests.game.copies import copied

GAME = """
from game.authoring import Game, Player, counter, move, require, standard_deck, zone, zones

class Seat(Player):
    hand = zone(seen_by="owner")
    won = zone(layout="pile")
    score = counter(0)

class Odd(Game[Seat]):
    player_count = 1, 8
    cards = standard_deck() * 6
    stock = zone(seen_by="nobody", layout="pile")
    pile = zone(layout="pile")
    long_row = zone()
    columns = zones(7)

    def set_up(self):
        self.stock.fill(self.cards)
        self.stock.deal(self.long_row, 30)
        for place, count in [*zip(self.columns, range(7)), *((it.hand, HAND) for it in self.players)]:
            self.stock.deal(place, count)

    @move(card="hand", to="pile")
    @require(lambda game, player, card: game.turn > 1, "Not on the first turn.")
    def play(self, player, card):
        self.next_turn()

    @move(amount=range(100))
    def wager(self, player, amount):
        self.next_turn()
"""
THREE_CARDS = """
    @move(one="hand", two="hand", three="hand")
    def pass_on(self, player, one, two, three):
        self.next_turn()
"""
MAP = """<map orientation="orthogonal" width="80" height="45" tilewidth="20" tileheight="20"><objectgroup>
<object id="1" name="Long row" x="{x}" y="120" width="1100" height="160"/></objectgroup></map>"""


@pytest.fixture
def odd(tmp_path):
    def deal(players=1, hand=5, more="", map_at=None):
        (folder := tmp_path / "odd").mkdir()
        (folder / "rules.py").write_text(GAME.replace("HAND", str(hand)) + more)
        if map_at is not None:
            (folder / "table.tmx").write_text(MAP.format(x=map_at))
        return new_match(folder, players, seed=1)

    return deal


def sit(pilot, match):
    pilot.sit(match)
    pilot.lift_curtain()
    return match


def laid(pilot, zone=None):
    pilot.wait(0)
    return [each.laid for each in pilot.table.sprites.lying.values() if zone in (None, each.laid.place.pile)]


def until(match, wanted, seed=1):
    rng = Random(seed)
    while not wanted(match):
        match.play(rng.choice(match.legal_moves()))
    return match


def cards_in(view, zone):
    return next(each.cards for each in view.zones if each.key == zone)


def test_a_whole_game_is_played_by_the_keyboard(pilot):
    match = new_match("crazy-eights", 2, seed=2, house_rules={"hand_size": 3})
    pilot.navigator.begin(match, {"p2": "random"})
    while not match.outcome:
        changes = pilot.table.session.changes
        pilot.wait(1)
        pilot.let_bots_play()
        for _ in range(30):
            if pilot.table.session.changes == changes:
                pilot.key(pygame.K_TAB)
                if (name := pilot.scene.reached.name) and (isinstance(name, Place) or name[0] in match.legal_moves()):
                    pilot.key(pygame.K_RETURN)
        assert pilot.table.session.changes > changes
    assert pilot.table.view == match.view(EVERYTHING) and pilot.button("Play again")


def test_eight_seats_and_great_hands_all_lie_on_the_screen_and_apart(pilot, odd):
    sit(pilot, odd(8, hand=25))
    cards = laid(pilot)
    assert len(laid(pilot, "hand.p1")) == 25 and len(laid(pilot, "long_row")) == 30
    assert all(SCREEN.contains(card.rect) and pilot.grip(card) for card in cards)
    assert not any(a.rect.colliderect(b.rect) for a in cards for b in cards if a.place.pile != b.place.pile)
    assert not any(card.rect.colliderect(it.rect) for card in cards for it in pilot.scene.buttons if it.label)


def test_the_authors_refusal_is_heard_when_no_card_can_be_played(pilot, odd):
    sit(pilot, odd())
    card = laid(pilot, "hand.p1")[2]
    pilot.drag(pilot.grip(card), pilot.table._board.piles["pile"].center)
    assert pilot.scene.refusal == ("Not on the first turn.", card.rect)


def test_numbers_come_a_page_at_a_time_and_a_hint_turns_to_its_page(pilot, odd, monkeypatch):
    match, seen = sit(pilot, odd()), []
    while (shown := [each for each in pilot.scene.buttons if each.means in match.legal_moves()])[0].means not in seen:
        assert all(each.label == str(each.means.args[0]) for each in shown)
        seen += [each.means for each in shown]
        pilot.choose(Dial("page", 1))
    assert seen == match.legal_moves() and not pilot.button(seen[-1])
    advice = match._rules.bot("random").choose(match.view("p1"), seen[-1:], Random(0))
    monkeypatch.setattr(pilot.table.session, "hint", lambda viewer: advice)
    pilot.choose("hint")
    assert pilot.button(seen[-1])


def test_a_move_of_three_cards_is_chosen_a_card_at_a_time(pilot, odd):
    match = sit(pilot, odd(hand=6, more=THREE_CARDS))
    pilot.carry(*pilot.drop_for([next(it for it in match.legal_moves() if it.args == (1, 2, 3))]))
    assert isinstance(pilot.scene, Chooser) and len(pilot.scene.buttons) <= 6
    pilot.choose(pilot.scene.buttons[-1].label)
    assert match.view().chapter == "Turn 2"


def test_a_card_played_from_the_hand_is_taken_back_until_something_new_is_seen(pilot):
    match = sit(pilot, new_match("night-market", 2, seed=1))
    before = match.view("p1")
    pilot.click_card(laid(pilot, "hand.p1")[0])
    pilot.choose("Play all")
    assert not laid(pilot, "hand.p1")
    pilot.choose("undo", "undo")
    assert match.view("p1") == before and len(laid(pilot, "hand.p1")) == len(cards_in(before, "hand.p1"))
    pilot.choose("Play all")
    pilot.click_card(next(card for card in laid(pilot, "market") if card.click))
    assert not match.can_undo


def test_cards_are_followed_from_view_to_view():
    before = [Zone("deck", "", (FACE_DOWN,) * 2, pile=True), Zone("hand", "", ("a", "b", "c")), Zone("pile", "", ())]
    after = [Zone("deck", "", (FACE_DOWN,), pile=True), Zone("hand", "", ("a", "c", "d")), Zone("pile", "", ("b",))]
    moved = {old[:2]: new[:2] for old, new in journeys.through([before, after]).items() if old != new}
    assert moved == {("hand", 2): ("pile", 1), ("hand", 3): ("hand", 2), ("deck", 2): ("hand", 3)}


@pytest.mark.parametrize("bots", [{}, {"p2": "random"}])
def test_the_last_card_of_a_trick_is_seen_before_it_is_swept_away(pilot, bots):
    match = until(new_match("tall-order", 2, seed=1), lambda it: it.to_act == "p1" and cards_in(it.view(), "played.p2"))
    pilot.navigator.begin(match, bots)
    pilot.lift_curtain()
    card = next(each for each in laid(pilot, "hand.p1") if each.click)
    pilot.press(pilot.grip(card))
    pilot.release(pilot.grip(card))
    assert not cards_in(match.view(), "played.p1")
    seen = 0
    while pilot.table.beat:
        pilot.wait(0.25, steps=1)
        seen += [each.side for each in laid(pilot, "played.p1")] == [card.side]
    assert seen >= 4 and not laid(pilot, "played.p1")


def test_a_screen_is_the_same_to_the_pixel_whatever_is_hidden_from_it(pilot):
    def screen(match, viewer):
        with pilot.looking(match, viewer):
            return pilot.next_frame(), [each.rect for each in pilot.table.dragging.targets]

    def swapped(seat):
        other = copied(match)
        hand, stock = other._state.zones[f"hand.{seat}"], other._state.zones["stock"]
        hand[:], stock[-len(hand) :] = stock[-len(hand) :], hand[:]
        return other

    match = until(new_match("crazy-eights", 3, seed=1), lambda it: len(it.chronicle()) > 4 and it.to_act == "p1")
    same = [screen(match, viewer) == screen(swapped(seat), viewer) for viewer, seat in [(None, "p1"), ("p1", "p2")]]
    noticed = screen(match, "p1") != screen(swapped("p1"), "p1")
    assert all(same) and noticed


def test_the_backdrop_is_changed_at_the_table_and_remembered(pilot, odd):
    match = pilot.sit(odd(more='    backdrop = "nowhere"\n'))
    usual = pilot.next_frame()
    assert skin_for(match._rules).cover == "scenes/epic-end"
    pilot.go_through("menu", "Backdrop…", "lake")
    changed = pilot.next_frame() != usual
    chosen.backdrops = {}
    assert changed and settings.load() is None
    assert skin_for(match._rules).cover == "landscapes/ice"


def test_a_map_places_the_zones_that_it_names_and_the_rest_keep_clear(pilot, odd):
    sit(pilot, odd(map_at=400))
    shape = FRect(400, 120, 1100, 160)
    assert all(shape.inflate(2, 2).contains(card.rect) == (card.place.pile == "long_row") for card in laid(pilot))


def test_a_map_that_cannot_be_used_says_why_and_the_game_goes_on(pilot, odd):
    sit(pilot, odd(map_at=9000))
    assert any("long-row is off the map" in each.tip for each in pilot.scene.buttons) and laid(pilot, "long_row")
