import json
import pickle

import pytest

from game.core import messages
from game.core.cards import Card
from game.core.chance import Chance
from game.core.decktet import DecktetCard
from game.core.errors import Messages
from game.core.messages import Disclosed, sentence
from game.core.state import State


def state():
    return State(names={"p1": "Ana"}, chance=Chance(1), step="play", to_act="p1")


@pytest.mark.parametrize(
    ("words", "value", "expected"),
    [
        ("{x}", "{y}", "{y}"),
        ("{x}", ["a", "b", "c"], "a, b and c"),
        ("{x:or cap}", ["a", "b"], "A or b"),
        ("{x:comma}", [1, 2], "1, 2"),
        ("{x:# card|# cards}", 1, "1 card"),
        ("{x:# card|# cards}", 0, "0 cards"),
        ("{x:plays|play}", ["Ana", "Ben"], "play"),
        ("{x:+}", 2, "+2"),
        ("{x:card or}", ["queen-of-hearts", "joker", "mill"], "the Queen of Hearts, a Joker or the Mill"),
        ("{x:@typed}", "wish", "A wish"),
        ("{x}", {"message": "core.phrases.sitter.bot", "level": "strong"}, "A strong bot"),
    ],
)
def test_a_sentence_is_filled_in_from_facts(monkeypatch, words, value, expected):
    monkeypatch.setitem(messages.catalogue("core")["phrases"], "tried", words)
    assert sentence("epic.phrases.tried", {"x": value}) == expected


def test_a_card_anywhere_among_the_facts_is_turned_up_and_the_facts_are_plain_json():
    (table := state()).tell("look.jot", rows=({"card": Card(12, "hearts")}, DecktetCard("mill")), role=Disclosed("spy"))
    (event,) = table.take_news()
    assert (event.kind, event.shows) == ("look", ("the Queen of Hearts", "the Mill", "spy"))
    assert event.facts == json.loads('{"rows": [{"card": "queen-of-hearts"}, "mill"], "role": "spy"}')


@pytest.mark.parametrize(
    "wrapped",
    [
        lambda it: it,
        lambda it: (it,),
        lambda it: [{"deep": it}],
        lambda it: Disclosed({"message": "core.phrases.sitter.person", "of": it}),
    ],
)
@pytest.mark.parametrize("source", [list, dict])
def test_a_fact_does_not_change_with_the_list_or_dict_that_it_came_from(wrapped, source):
    def told(then):
        (table := state()).tell("look", seat="p1", fact=wrapped(held))
        then()
        return table.take_news()

    held = ["p1"] if source is list else {"seat": "p1"}
    assert told(then=held.copy) == told(then=held.clear)


def test_a_game_with_no_catalogue_gives_its_own_words_and_still_has_facts():
    (table := state()).tell("top", "Ana plays ", Card(1, "spades"), ".", seat="p1")
    (event,) = table.take_news()
    assert (event.text, event.facts) == ("Ana plays the Ace of Spades.", {"seat": "p1", "cards": ["ace-of-spades"]})
    assert event.reveals


def test_a_refusal_carries_its_rule_and_facts_to_another_process():
    refused = pickle.loads(pickle.dumps(Messages("core").refusal("cards.slot.none", slot=3)))
    assert (refused.rule, refused.facts) == ("cards.slot", {"slot": 3})
    assert str(refused).startswith("There is no card in slot 3.")
