"""Epic's phrases: what is shipped, and a designer's own file."""

import pytest

from game import BadFile
from game.core.decktet import BASIC_DECK
from game.epic.content import FILE
from game.epic.saga import sagas
from tests.game.epic.rig import Rig
from tests.game.samples import EPIC_CONTENT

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
    openings = tuple(f"By waves, the Sailor {deed}." for deed in FILE.shipped.deeds["cave"])
    assert sagas(rig.view())["p1"][1].suggestion.startswith(openings)


def test_one_beginning_serves_for_every_party(own_content):
    told = sagas(Rig(4, content=own_content('beginnings = ["set off"]')).view())
    assert [" set off." in lines[0].suggestion for lines in told.values()] == [True] * 4


def test_a_file_of_the_first_release_has_all_its_parts_used():
    rig = Rig(content=EPIC_CONTENT).to_chapter("cave", "battle").venture("encounter", "soldier")
    opening, win = sagas(rig.venture("encounter", "lunatic penitent").view())["p2"]
    assert " set out at d" in opening.suggestion
    assert win.suggestion.startswith(
        "Near the Cave, the Lunatic and the Penitent lived through the Battle, ahead of Ana’s party."
    )


@pytest.mark.parametrize("card", ["chance_meeting", "The Chance Meeting"])
def test_a_thread_names_its_card_in_any_usual_way(own_content, card):
    content = own_content(f'[[threads]]\ncard = "{card}"\nfirst = "Fancy that."\nagain = "B."\nlast = "C."')
    rig = Rig(content=content).to_chapter("mill", "chance-meeting").venture("encounter", "sailor").camp()
    assert "Fancy that." in sagas(rig.view())["p1"][1].suggestion


def test_every_card_but_the_end_has_a_thread():
    assert {thread.card for thread in FILE.shipped.threads} == {card.key for card in WINNABLE} - {"end"}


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
    ('[[threads]]\ncard = "cav"\nfirst = "A."\nagain = "B."\nlast = "C."', "in threads number 1, cav is not a card"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_named_with_its_file_its_place_and_its_cause(own_content, text, message):
    with pytest.raises(BadFile, match=f"^mine.toml.*{message}") as raised:
        FILE.load(own_content(text))
    assert "`" not in str(raised.value)
