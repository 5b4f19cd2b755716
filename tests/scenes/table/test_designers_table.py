"""Moves of several cards, facing rows, drops and older maps at the generic table."""

import pygame
import pytest
from pygame import FRect

from game import new_match
from scenes.render.canvas import Canvas
from scenes.table.buttons import Command
from scenes.table.chooser import Chooser
from scenes.table.curtain import HOLD_SECONDS
from scenes.table.generic.kit import Kit, backdrop_of
from scenes.table.hints import lettering_over_cards
from tests.scenes.table.test_authored_table import cards_in, laid, sit

GAME = """
from game.authoring import Game, Player, counter, move, require, several, standard_deck, zone, zones

class Seat(Player):
    hand = zone(seen_by="owner")
    lanes = zones(3, wounds=counter(0))

class Duel(Game[Seat]):
    cards = standard_deck()
    tale = zone()

    def set_up(self):
        for player in self.players:
            player.hand.fill([self.cards[it] for it in (0, 0, 0, 1, 5)], shuffled=False)
            player.lanes[0].fill(self.cards[9:10])
        self.players[1].lanes[0].wounds = 77

    @move(pair=several("hand", 2), to="tale")
    @require(lambda pair: pair[0] == pair[1], "A pair is two alike.")
    def meld(self, player, pair):
        pass

    @move(card="hand", to="tale")
    @require(lambda game, card: card == game.cards[0], "Only an ace tops.")
    def top(self, player, card):
        self.next_turn()

    @move(card="hand", second="hand", third="hand")
    @require(lambda game, card: card == game.cards[5], "That does not swap.")
    def swap(self, player, card, second, third):
        pass

    @move(card="hand", to="tale")
    @require(lambda game, card: card == game.cards[5], "That is no bluff.")
    @require(lambda game: game.tale, "There is no tale yet.")
    def bluff(self, player, card):
        pass

    @move(card="hand", lane=lambda game, player: player.left.lanes[:1], to="tale")
    @require(lambda game, card: card == game.cards[1], "That does not burn.")
    def burn(self, player, card, lane):
        lane.wounds += 1
"""
MAP = '<map orientation="orthogonal" width="80" height="45" tilewidth="20" tileheight="20">{}</map>'
MAP_OF_0_3_0 = """
 <imagelayer name="backdrop"><image source="../art/scenes/campfire.svg"/></imagelayer>
 <objectgroup name="zones">
  <object id="1" name="prompt" x="320" y="16" width="1000" height="56"/>
  <object id="2" name="story" x="24" y="124" width="480" height="500"/>
  <object id="3" name="tale" x="600" y="180" width="800" height="220"/>
  <object id="4" name="top" x="600" y="180" width="800" height="220"/>
  <object id="5" name="seats" x="16" y="742" width="1568" height="144"/>
 </objectgroup>
"""
LANES = """<objectgroup><object id="1" name="lanes-1" x="530" y="130" width="190" height="500"/>
<object id="2" name="their-lanes-2" x="1200" y="130" width="190" height="200"/></objectgroup>"""


@pytest.fixture
def duel(pilot, tmp_path):
    def deal(shapes=None):
        (folder := tmp_path / "duel").mkdir()
        (folder / "rules.py").write_text(GAME)
        if shapes:
            (folder / "table.tmx").write_text(MAP.format(shapes))
        return sit(pilot, new_match(folder, 2, seed=1))

    return deal


def hand(pilot):
    return laid(pilot, "hand.p1")


def place_of(pilot, zone):
    return pilot.table._board.piles[zone]


def test_any_equal_cards_are_gathered_by_clicks_and_played_by_a_button(pilot, duel):
    match, before = duel(), hand(pilot)
    pilot.click_card(before[2])
    assert [bool(card.glow) for card in hand(pilot)] == [True, True, True, False, False]
    assert [now.rect.top < old.rect.top for now, old in zip(hand(pilot), before, strict=True)].count(True) == 1
    assert [each.label.split()[0] for each in pilot.scene.buttons if each.look == "main"] == ["Top"]
    pilot.click_card(hand(pilot)[3])
    pilot.drag(pilot.grip(hand(pilot)[3]), place_of(pilot, "tale").center)
    assert pilot.said == "A pair is two alike."
    pilot.click_card(hand(pilot)[3])
    pilot.click_card(hand(pilot)[1])
    (meld,) = [each for each in pilot.scene.buttons if each.look == "main"]
    assert meld.means.args == ("2 3",)
    pilot.choose(meld.means)
    assert len(cards_in(match.view(), "tale")) == 2 and not pilot.table.gathered


def test_cards_are_gathered_by_keys_put_back_and_dropped(pilot, duel):
    match = duel()
    for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN):
        pilot.key(key)
        pilot.wait(0)
    assert len(pilot.table.gathered) == 2
    pilot.key(pygame.K_ESCAPE)
    assert not pilot.table.gathered and pilot.table.privacy.viewer == "p1"
    for index in (0, 1):
        pilot.click_card(hand(pilot)[index])
    pilot.drag(pilot.grip(hand(pilot)[1]), place_of(pilot, "tale").center)
    assert len(cards_in(match.view(), "tale")) == 2


def test_a_hint_lifts_every_card_of_its_move(pilot, duel, monkeypatch):
    match, session = duel(), pilot.table.session
    meld = next(move for move in match.legal_moves() if move.verb == "meld")
    advice = match._rules.bot("random").choose(match.view("p1"), [meld], session.bot_rng())
    monkeypatch.setattr(session, "hint", lambda viewer: advice)
    pilot.key(pygame.K_h)
    assert pilot.table._hint[1] == [pilot.button(meld).rect, *(card.rect for card in hand(pilot)[:2])]


def test_the_chooser_lists_equal_cards_once(pilot, duel):
    duel()
    pilot.drag(pilot.grip(hand(pilot)[4]), hand(pilot)[0].rect.center)
    assert isinstance(pilot.scene, Chooser) and len({each.label for each in pilot.scene.buttons}) == 2
    assert len(pilot.scene.buttons) == 2


def test_a_drop_is_taken_where_it_is_lit_and_refused_by_the_likeliest_move(pilot, duel):
    duel()
    pilot.drag(pilot.grip(hand(pilot)[4]), place_of(pilot, "tale").center)
    assert pilot.said == "There is no tale yet."
    pilot.drag(pilot.grip(hand(pilot)[4]), place_of(pilot, "lanes-1.p2").center)
    assert pilot.said == "That does not burn."
    pilot.drag(pilot.grip(hand(pilot)[3]), place_of(pilot, "lanes-1.p2").center)
    assert 78 in [each.value for each in pilot.table.view.counters]


def test_rows_face_with_the_viewers_nearest_and_a_zone_wears_its_counter(pilot, duel):
    duel()
    for lane in (1, 2, 3):
        mine, theirs = (place_of(pilot, f"lanes-{lane}.{seat}") for seat in ("p1", "p2"))
        assert mine.centerx == theirs.centerx and mine.top > theirs.bottom
    (badge,) = [it for it in lettering_over_cards(Canvas((800, 450)), pilot.table._board) if it.words == "77"]
    assert place_of(pilot, "lanes-1.p2").colliderect(badge.rect)


def test_a_map_places_each_players_zones_apart(pilot, duel):
    duel(LANES)
    mine, theirs = place_of(pilot, "lanes-1.p1"), place_of(pilot, "lanes-1.p2")
    assert FRect(530, 130, 190, 500).contains(mine.union(theirs)) and mine.top > theirs.bottom
    assert FRect(1200, 130, 190, 200).contains(place_of(pilot, "lanes-2.p2"))


def test_a_map_of_0_3_0_opens_whole_and_the_hand_keeps_clear_of_it(pilot, duel):
    match = duel(MAP_OF_0_3_0)
    drawn = Kit(match._rules, mapped=True).map
    assert backdrop_of(drawn).name == "campfire.svg" and pilot.table.zones["prompt"] == drawn["prompt"]
    assert len(hand(pilot)) == 5
    assert all(card.rect.width > 100 and card.rect.collidelist([*drawn.zones.values()]) < 0 for card in hand(pilot))
    assert all(drawn["seats"].contains(card.rect) for card in laid(pilot, "hand.p2"))
    pilot.drag(pilot.grip(hand(pilot)[0]), drawn["top"].center)
    pilot.choose(next(each.means for each in pilot.scene.buttons if each.label.startswith("Top")))
    pilot.lift_curtain()
    assert drawn["tale"].contains(laid(pilot, "tale")[0].rect)


def test_a_new_match_is_seen_to_be_dealt_and_a_resumed_one_is_not(pilot):
    match = new_match("crazy-eights", 2, seed=1)
    pilot.navigator.begin(match, {"p2": "random"})
    pilot.wait(0)
    assert pilot.table.sprites.outline(hand(pilot)[-1].place).center == place_of(pilot, "stock").center
    match.play(match.legal_moves()[0])
    pilot.sit(match)
    pilot.table.prepare((800, 450))
    assert all(each.centre == each.laid.rect.center for each in pilot.table.sprites.lying.values())


@pytest.mark.parametrize("by_key", [True, False])
def test_one_hold_skips_the_acting_out_and_opens_the_next_hand(pilot, duel, by_key):
    match = duel()
    pilot.table.make((next(move for move in match.legal_moves() if move.verb == "top"),), FRect())
    pilot.wait(0.1)
    assert pilot.table.beat
    if by_key:
        pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    else:
        pilot.wait(0.6)
        pilot.press(pilot.button(Command("curtain")).rect.center)
    assert pilot.behind_curtain
    pilot.wait(HOLD_SECONDS * 1.1)
    assert pilot.table.privacy.viewer == "p2"
