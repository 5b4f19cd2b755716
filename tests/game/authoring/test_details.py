"""Moves with several cards or a target, counters on zones, and the words that come of them."""

from random import Random

import pytest

from game import load_match, new_match
from game.core.errors import BadRules, Refused
from game.core.moves import Move
from game.core.offers import Position
from tests.game.authoring.writing import IMPORTS, dealt

CARDS = "Name,Count,Type,Ability,Flies\nRat,3,Beast,gnaw,no\nBat,1,Beast,,yes\nBolt,1,Spell,burn,no\n"
DUEL = """
class Seat(Player):
    hand = zone(seen_by="owner")
    lanes = zones(2, wounds=counter(0))
    in_play = zone()
    score = counter(0)

class Duel(Game):
    cards = spreadsheet("cards.csv", hide="ability", size="tarot")
    pile = zone(layout="pile")

    def set_up(self):
        for player in self.players:
            player.hand.fill(self.cards, shuffled=False)

    def is_free(self, lane):
        return not lane

    @move(card="hand", lane="lanes", to="lane", only=lambda card: card.type == "Beast")
    @require(is_free, lambda lane: f"{lane.top} is there.")
    def summon(self, player, card, lane):
        self.next_turn()

    def foes(self, player):
        return [lane for lane in player.left.lanes if lane]

    @move(card="hand", target=foes, to="pile", only=lambda card: card.ability == "burn")
    def cast(self, player, card, target):
        target.wounds += 3
        player.score += target.wounds

    @move(cards=several("hand", range(2, 4)), to="in_play")
    @require(lambda cards: len(set(cards)) == 1, "{cards} are not alike.")
    def meld(self, player, cards):
        player.score += len(cards)

    @move(victim=lambda player: player.others, cards=several("victim.hand", 2), to="hand")
    def steal(self, player, victim, cards):
        self.next_turn()

    @move(one="hand", other="hand")
    def compare(self, player, one, other):
        self.end()

    @move()
    def resign(self, player):
        self.end()
"""


@pytest.fixture
def duel(tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS, encoding="utf-8")
    (tmp_path / "rules.py").write_text(IMPORTS + DUEL, encoding="utf-8")
    return new_match(tmp_path, ["Ana", "Ben"], 1)


def offers(match, verb):
    moves = [move for move in match.legal_moves() if move.verb == verb]
    return match._rules.offers(match.view(match.to_act), moves)


def said(match, move):
    match.play(Move.parse(move))
    return [event.text for event in match.chronicle() if event.kind == "move"][-1]


def test_equal_sets_are_listed_once_and_any_copies_are_accepted(duel):
    found = [(it.label, it.source.slot, it.also) for it in offers(duel, "meld")]
    assert found == [("Meld Rat and Rat", 1, (2,)), ("Meld Rat, Rat and Rat", 1, (2, 3))]
    assert said(duel, 'p1 meld "3 2"') == "Ana melds Rat and Rat."
    assert duel.view("p1").knowledge.zones["hand.p1"] == (0, 1, 2)


def test_unseen_cards_are_never_merged_or_named(duel):
    assert len(offers(duel, "steal")) == 10
    assert said(duel, 'p1 steal p2 "4 5"') == "Ana steals 2 cards from Ben."


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ('meld "1 1"', "cannot be chosen twice"),
        ("compare 1 1", "cannot be chosen twice"),
        ("meld 1", "Choose 2 or 3 cards."),
        ('meld "1 x"', "from 1 to 5"),
        ('meld "4 1"', "Rat and Bat are not alike."),
        ('summon 5 "lanes-1.p1"', "not for Bolt"),
    ],
)
def test_a_wrong_choice_is_refused(duel, move, words):
    assert words in str(duel.refusal(Move.parse(f"p1 {move}")))


def test_a_card_is_tried_only_for_its_own_moves_and_told_when_it_has_no_target(duel):
    tried = duel._rules.offers(duel.view("p1"), duel._rules.attempts(duel._state, "p1"))
    (bolt,) = [it for it in tried if it.source == Position("hand.p1", 5) and it.move.verb in ("summon", "cast")]
    assert str(duel.refusal(bolt.move)) == "There is no target for that card just now."
    assert {("summon", "Bolt"), ("cast", "Rat")}.isdisjoint(duel._rules.meter(duel).in_sight("p1"))


def test_a_chosen_zone_takes_the_drop_and_keeps_its_counter(duel, tmp_path):
    assert said(duel, 'p1 summon 1 "lanes-2.p1"') == "Ana summons Rat to lane 2."
    (cast,) = offers(duel, "cast")
    assert (cast.label, cast.target) == ("Cast Bolt on Ana's lane 2", Position("lanes-2.p1"))
    duel.play(cast.move)
    duel.save(tmp_path / "duel.taletop")
    counters = load_match(tmp_path / "duel.taletop", duel._rules.source).view(None).counters
    assert [(it.zone, it.label, it.value) for it in counters if it.zone and it.value] == [("lanes-2.p1", "Wounds", 3)]


def test_a_bot_goes_back_on_the_counters_of_zones(duel):
    from game.authoring.bots.rehearsal import Rehearsal
    from game.authoring.sampling import imagined

    engine = duel._rules.engine
    game = engine.blueprint.front_of(imagined(engine, duel.view("p1"), Random(1)))
    go_back = Rehearsal(engine, game).bookmark()
    game.player.lanes[0].wounds = 2
    go_back({}, 0)
    assert game.player.lanes[0].wounds == 0


def test_faces_leave_out_hidden_columns_and_every_no(duel):
    rat, bat, _ = duel._rules.engine.design.faces
    printed = [{cell.heading for cell in face.cells} & {"Ability", "Flies"} for face in (rat, bat)]
    assert (printed, rat.size) == ([set(), {"Flies"}], "tarot")


def test_prompts_and_places_read_well(duel, tmp_path):
    assert duel.view(None).prompt.text == "Ana, it is your turn."
    assert str(duel._state.front.player.in_play) == "Ana's cards in play"
    assert dealt(tmp_path, game='asks = {"play": "Lead a card"}').view(None).prompt.text.endswith(", lead a card.")
    with pytest.raises(Refused, match="is for 2 players, not 3"):
        dealt(tmp_path, players=3)


def test_too_many_sets_is_a_mistake(tmp_path):
    game = '@move(cards=several("row", 9))\ndef take(self, player, cards): pass\nrow = zone()'
    with pytest.raises(BadRules, match="over 10,000 ways"):
        dealt(tmp_path, game=game, swap=("hand, 4)", "hand, 4)\n        self.stock.deal(self.row, 40)")).legal_moves()
