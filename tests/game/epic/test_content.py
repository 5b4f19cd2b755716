"""Epic's phrases: what is shipped, and a designer's own file."""

import pytest

from game import BadFile
from game.core.decktet import BASIC_DECK
from game.epic.content import FILE
from tests.game.epic.rig import Rig

OMENS = "[omens]\n" + "".join(
    f'{suit} = ["by {suit}"]\n' for suit in ("moons", "suns", "waves", "leaves", "wyrms", "knots")
)
WINNABLE = [card for card in BASIC_DECK if card.kind != "Ace" and card.key != "origin"]
PLACES = [card for card in WINNABLE if card.kind in ("Location", "Special")]


@pytest.mark.parametrize(("part", "cards"), [("deeds", WINNABLE), ("settings", PLACES)])
def test_each_card_is_shipped_with_several_phrases_that_name_it(part, cards):
    for card in cards:
        phrases = getattr(FILE.shipped, part)[card.key]
        assert len(set(phrases)) >= 3
        assert all(card.title in phrase for phrase in phrases)


def test_a_file_replaces_the_parts_that_it_gives_and_keeps_the_rest(own_content):
    rig = Rig(content=own_content(OMENS)).to_chapter("cave", "battle").venture("place", "sailor").camp()
    assert rig.told("line")[0] in [f"By waves, the Sailor {deed}." for deed in FILE.shipped.deeds["cave"]]


def test_one_beginning_serves_for_every_party(own_content):
    parties = Rig(4, content=own_content('beginnings = ["set off"]')).view().seats
    assert [party.beginning.endswith(" set off.") for party in parties] == [True] * 4


def test_keys_may_have_capitals(own_content):
    assert FILE.load(own_content(OMENS.replace("moons =", "Moons ="))).omens["moons"] == ("by moons",)


FAULTS = [
    ("version = 1", "holds no content.*beginnings, rivalries, omens, deeds, settings"),
    ('version = 2\nbeginnings = ["left"]', "newer Taletop"),
    ('hazards = ["fog"]', "hazards is not something that goes here"),
    ("beginnings = []", "in beginnings, it needs at least 1"),
    (f'beginnings = ["left", "{"o" * 91}"]', "in beginnings number 2, it can have up to 90 characters"),
    ('rivalries = ["despite {rival}", "despite {Rival}"]', "in rivalries number 2, write {rival} where"),
    (OMENS.replace("knots =", "nots ="), "in omens, nots is not something that goes here"),
    (OMENS.replace("knots =", "#"), "in omens, knots is missing"),
    (OMENS.replace('["by suns"]', '"by suns"'), "in omens, suns, it must be a list"),
    (OMENS.replace('"by waves"', '"by waves", " "'), "in omens, waves number 2, it cannot be empty"),
    ("[deeds]\nchance-meeting = [7]", "in deeds, chance_meeting number 1, it must be text in quotes"),
    ('[settings]\nbattle = ["at war"]', "in settings, battle is not something that goes here"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_named_with_its_file_its_place_and_its_cause(own_content, text, message):
    with pytest.raises(BadFile, match=f"^mine.toml.*{message}") as raised:
        FILE.load(own_content(text))
    assert "`" not in str(raised.value)
