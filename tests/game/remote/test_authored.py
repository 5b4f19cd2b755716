"""Authors' games on phones."""

from random import Random

import pytest

from game import new_match
from game.core.offers import Position
from game.remote import protocol
from tests.game.remote.phones import all_on_phones

MELDS = """
from game.authoring import *

class Seat(Player):
    hand = zone(seen_by="owner")
    melds = zone()
    lanes = zones(2)

class Melds(Game):
    player_count = 2
    cards = standard_deck()[:2] * 3

    def set_up(self):
        for player in self.players:
            player.hand.fill(self.cards)

    @move(cards=several("hand", 2), to="melds")
    @require(lambda cards: cards[0] == cards[1], "A meld is a pair.")
    def meld(self, player, cards):
        self.end(player, why="Melded")
"""


@pytest.fixture
def melds(tmp_path):
    (tmp_path / "rules.py").write_text(MELDS)
    return new_match(tmp_path, ["Ana", "Ben"], seed=1)


@pytest.mark.parametrize(
    ("game", "house"), [("crazy-eights", {}), ("tall-order", {"first_hand": 3}), ("night-market", {"hours": 6})]
)
def test_an_example_is_played_to_its_end_by_taps_and_says_how_everybody_stood(game, house):
    match, rng = new_match(game, ["Ana", "Ben"], seed=1, house_rules=house), Random(1)
    phones = all_on_phones(match)
    while not match.outcome:
        phone = phones[match.to_act]
        assert phone.screen.turn == "yours"
        assert phone.says(protocol.Play(rng.choice(phone.screen.choices).ticket)) == protocol.Done()
    ending = next(it for it in phones["p1"].screen.panels if it.title == match.outcome.title)
    assert len(ending.lines) == 2 and ending.lines[0].startswith(match.view().name_of(match.outcome.winners[0]))


def test_any_copies_of_a_set_can_be_tapped(melds):
    ana = all_on_phones(melds)["p1"]
    names = [card.name for card in next(it for it in ana.screen.zones if it.key == "hand.p1").cards]
    pairs = {(it.source.slot, *it.also): it for it in ana.screen.choices}
    assert pairs.keys() == {(a, b) for b in range(1, 7) for a in range(1, b) if names[a - 1] == names[b - 1]}
    assert ana.says(protocol.Play(pairs[max(pairs)].ticket)) == protocol.Done()
    left = [name for slot, name in enumerate(names, 1) if slot not in max(pairs)]
    assert sorted(card.name for card in next(it for it in ana.screen.zones if it.key == "hand.p1").cards) == sorted(
        left
    )


def test_zones_say_whose_they_are_and_which_lie_together(melds):
    zones = {it.key: (it.group, it.label) for it in all_on_phones(melds)["p1"].screen.zones}
    assert (zones["melds.p1"], zones["melds.p2"]) == (("", "Melds"), ("", "Ben's melds"))
    assert (zones["lanes-2.p1"], zones["lanes-2.p2"]) == (("Lanes", "Lane 2"), ("Ben's lanes", "Lane 2"))
    trick = all_on_phones(new_match("tall-order", ["Ana", "Ben"], seed=1))["p1"].screen.zones
    assert [it.label for it in trick if it.group == "Played"] == ["Ana", "Ben"]


def test_a_card_with_no_move_is_refused_in_the_authors_words():
    ana = all_on_phones(new_match("crazy-eights", 2, seed=1))["p1"]
    playable = {it.source for it in ana.screen.choices}
    stuck = next(at for slot in range(1, 7) if (at := Position("hand.p1", slot)) not in playable)
    assert "does not fit" in ana.says(protocol.Explain(stuck)).why


def test_too_many_sets_to_send_become_a_form_with_a_blank_for_each_card(tmp_path):
    rules = MELDS.replace("[:2] * 3", "[:22]").replace('"hand", 2', '"hand", 3')
    (tmp_path / "rules.py").write_text(rules.replace("cards[0] == cards[1]", "True"))
    match = new_match(tmp_path, ["Ana", "Ben"], seed=1)
    phone, hand = all_on_phones(match)["p1"], match.view("p1").seats[0].hand
    assert len(match.legal_moves()) == 1540 and len(protocol.encode(phone.screen)) < 20_000
    assert phone.taps("Meld with 3 cards", 4, 4, 9).rule == "move.card"
    assert phone.taps("Meld with 3 cards", 22, 4, 9) == protocol.Done()
    melded = next(zone.cards for zone in match.view().zones if zone.key == "melds.p1")
    assert set(melded) == {hand[3], hand[8], hand[21]}
