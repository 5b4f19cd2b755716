"""The big screen of an Ordeal that is played on phones."""

from game import new_match
from scenes.table.buttons import Command


def test_a_phone_that_is_away_gives_its_seat_back_in_one_click_out_of_turn(pilot):
    match = new_match("ordeals", 2, seed=3, setup={"scenario": "Chase"})
    pilot.navigator.begin(match, {})
    mira, tomas, _ = pilot.give_phones("p1", "p2", "referee")
    tomas.taps("Begin")
    mira.close()
    pilot.navigator.attend()
    pilot.wait(3)
    assert match.to_act == "p2"
    pilot.choose(Command("release", "p1"))
    assert pilot.host.session.phones == {"p2", "referee"}
