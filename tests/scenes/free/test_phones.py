"""The free table's big screen, while phones play at it."""

import pytest

from scenes.app import open_unseen
from scenes.free.search import Search
from tests.game.free.rig import counts, table
from tests.game.remote.phones import seated
from tests.game.remote.test_free import hand, tap_top
from tests.scenes.free.player import EMPTY, Player


@pytest.fixture
def me():
    open_unseen()
    player = Player()
    yield player
    player.navigator.phones.close()


def with_a_phone(me, match):
    me.sit(match)
    me.navigator.phones.use()
    me.manager.pop_to(me.free)
    phone = seated(me.navigator.phones.hosting.host, "p1")
    me.navigator.attend()
    me.wait(0)
    return phone


@pytest.mark.parametrize("lifted", [True, False])
@pytest.mark.parametrize(("split", "left"), [(10, [1, 8, 42]), (2, [1, 50]), (1, [51])])
def test_a_drag_outlasts_a_phones_draw_from_the_same_pile_unless_that_was_its_card(me, lifted, split, left):
    ana = with_a_phone(me, match := table(f"split 1 {split}"))
    me.press(me.at(2))
    if lifted:
        me.point((700, 400))
    ana.taps("Draw from Standard deck (2)" if split > 1 else "Take into my hand")
    me.point(EMPTY)
    me.picture()
    me.release(EMPTY)
    assert (counts(match), len(hand(ana))) == (left, 1)
    assert sum(piece.x > 1000 for piece in me.controller.view.pieces.values()) == (split > 1)


@pytest.mark.parametrize("players", [1, 2])
def test_cards_dealt_at_the_big_screen_reach_the_phone_and_cannot_be_peeked_at(me, players):
    ana = with_a_phone(me, match := table(players=players))
    me.drag(me.at(1), me.seat("p1"))
    me.keys("shift+1")
    assert len(hand(ana)) == 1 and me.scene is me.free and "on their phone" in me.said
    assert me.controller.view == match.view() and ("peek", "p1") not in [it.means for it in me.free.buttons]


def test_a_search_on_a_dead_phone_goes_on_behind_the_curtain(me):
    ana = with_a_phone(me, table())
    tap_top(ana, "Standard deck", "Search")
    me.wait(0)
    assert me.scene is me.free and not me.controller.view.found
    ana.close()
    me.navigator.attend()
    me.wait(0)
    me.choose(("release", "p1"))
    me.choose(f"Pass to {me.controller.view.name_of('p1')}")
    me.lift_curtain()
    me.wait(0)
    assert isinstance(me.scene, Search)


def test_an_edited_deck_changes_in_the_hand_on_a_phone(me, tmp_path):
    ana = with_a_phone(me, table(decks=[]))
    (deck := tmp_path / "Crew.csv").write_text("name,text,count\nPilot,Steer.,3\n")
    me.scene.on_drop(deck)
    me.keys("return")
    ana.taps("Draw from Crew")
    before = ana.screen.zones[1].cards[0]
    deck.write_text("name,text,count\nPilot,Steer twice.,3\n")
    me.wait(3, steps=12)
    after = ana.screen.zones[1].cards[0]
    assert (before.text, after.text) == ("Steer.", "Steer twice.") and before.picture != after.picture
