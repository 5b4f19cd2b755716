"""What Epic's offers say, and where they point."""

from game.core.offers import Position
from tests.game.epic.rig import Rig


def test_each_gap_is_offered_with_its_cost_and_its_place_on_the_route():
    rig = Rig().line("origin . market! castle end").holding("p1", complications=2).draw("mill")
    assert [(offer.label, offer.source, offer.target.slot) for offer in rig.match.offers()] == [
        ("Lay the Mill on Time 2, after the Origin", Position("drawn", 1), 2),
        ("Lay the Mill just after the Market, take a Complication and pay 1", Position("drawn", 1), 4),
        ("Lay the Mill just after the Castle, and pay 1 Complication", Position("drawn", 1), 5),
    ]


def test_a_draft_shows_its_team_against_what_the_card_needs():
    rig = Rig().to_chapter("!cave", "battle").draft("place", "sailor")
    zones = {zone.key: zone for zone in rig.view().zones}
    assert zones["team"].note == "1 member +3, Waves +3, Oracle helps Sailor +2"
    assert {it.zone: it.value for it in rig.view().counters if it.zone} == {"place": 10, "encounter": 7, "team": 8}
    (offer,) = rig.match.offers()
    assert (offer.label, offer.source) == ("Add the Soldier to the team", Position("party.p1", 2))
