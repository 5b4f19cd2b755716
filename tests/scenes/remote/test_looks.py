import pytest

from game import new_match
from game.core.decktet import DecktetCard
from game.core.own_cards import Cell, OwnCard
from game.remote.looks import Subject
from game.session import Session
from scenes.games import skin_for
from scenes.remote.looks import TableLooks


def looks_of(match):
    session = Session(match)
    return TableLooks(session, skin_for(session.rules))


@pytest.mark.parametrize(
    ("card", "name", "text"),
    [
        (DecktetCard("mill"), "The Mill", "8 of Waves and Leaves. Location."),
        (OwnCard("", rank="7", suit="Owls"), "7 of Owls", "Rank: 7. Suit: Owls."),
        (
            OwnCard("Ferry", "Cross **twice**", cells=(Cell("Cost", "3"), Cell("Art", "ferry.png", "image"))),
            "Ferry",
            "Cross twice. Cost: 3.",
        ),
    ],
)
def test_a_card_is_described_well_enough_to_play_it_unseen(card, name, text):
    described = looks_of(new_match("epic")).described(card)
    assert (described.name, described.text[: len(text)]) == (name, text)


def test_a_phone_has_the_scene_and_the_backs_of_the_table(pilot):
    match = new_match("colossus", seed=1)
    looks, zones = looks_of(match), {zone.key: zone for zone in match.view("p1").zones}
    assert looks.backdrop() == "scenes/temple"
    assert [looks.back_in("p1", zones[key], 1)[0].design for key in ("guide_deck", "hand.p2")] == ["guide", "players"]
    assert looks.painted(Subject("drawing", looks.backdrop()), None)().media_type == "image/jpeg"
