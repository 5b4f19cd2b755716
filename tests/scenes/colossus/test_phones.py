"""The shared screen, while some seats are on phones."""

from game.session import Session
from tests.game.colossus.rig import Rig


def test_somebody_at_the_curtain_need_not_wait_for_a_phone(pilot):
    session = Session(Rig().to_roles().match)
    session.hand_to_phone("p1")
    pilot.navigator.sit_down(session)
    pilot.wait(0)
    pilot.choose("Ben: go now")
    pilot.lift_curtain()
    assert pilot.table.privacy.viewer == "p2"


def test_the_big_screen_speaks_of_dragging_only_while_somebody_plays_there(pilot):
    match = pilot.sit(Rig().to_test("5").match)
    assert any("drag in" in each.whole for each in pilot.scene.written)
    pilot.give_phones(*match.seats)
    assert any("from your phones" in each.whole for each in pilot.scene.written)
