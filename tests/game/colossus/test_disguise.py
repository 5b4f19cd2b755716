"""The secrecy tests are only as good as the rigging and the disguise that they rest on."""

from random import Random

import pytest

from game.colossus.steps import GUIDE
from tests.game.colossus.disguise import disguised
from tests.game.colossus.places import PLAYERS, decks_are_whole
from tests.game.colossus.rig import Rig, cards, ranks

HIDDEN = {
    "a Secret": (lambda: Rig().secrets("p2", "K"), lambda quest: quest.secrets["p2"]),
    "the next draw": (Rig, lambda quest: quest.player_deck.pile[-1]),
    "the next Encounter": (Rig, lambda quest: quest.guide_deck.pile[-1]),
    "Trust": (lambda: Rig().trust("K"), lambda quest: quest.trust),
    "the Stack": (lambda: Rig().to_road(), lambda quest: quest.stack),
    "the draft": (lambda: Rig().to_morning().play("table fight"), lambda quest: quest.fight.draft),
    "the Path": (lambda: Rig().to_fight(), lambda quest: quest.fight.path[0].card),
    "a sealed answer": (lambda: Rig().to_test("2").play("table call p2", "p2 commit 1"), lambda quest: quest.test),
    "the Dormin": (Rig, lambda quest: quest.dormin),
    "a vote": (
        lambda: Rig().to_last_temple().play("table turn", "guide onward", "p1 accept", "p2 accept"),
        lambda quest: quest.votes["p2"],
    ),
    "a later foe": (lambda: Rig(colossi=2).to_road(), lambda quest: quest.foes[1]),
    "a twist": (Rig, lambda quest: quest.characters["p1"].wish.twisted),
    "chance": (Rig, lambda quest: quest.chance),
}


@pytest.mark.parametrize("viewer", ["p1", None])
@pytest.mark.parametrize("thing", HIDDEN)
def test_a_disguise_changes_each_hidden_thing(thing, viewer):
    rigged, look = HIDDEN[thing]
    rig = rigged()
    assert look(disguised(rig.match, viewer, Random(0))._state) != look(rig.quest)


def test_rigging_keeps_both_decks_whole():
    rig = Rig().hand("p1", "KS KH KC KD joker").hand("p2", "joker").trust("A A A A").secrets("p3", "7h")
    rig.stack("joker joker").top(GUIDE, "Q Q Q Q").drain(PLAYERS, leaving="2 3")
    assert decks_are_whole(rig.quest)
    assert rig.quest.hands["p1"].cards[:4] == cards("KS KH KC KD")
    assert ranks(rig.quest.player_deck.draw(3, rig.quest.chance)) == "2 3"
    assert not decks_are_whole(rig.quest)
