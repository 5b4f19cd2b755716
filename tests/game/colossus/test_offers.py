"""What Colossus lists, and how its offers and zones describe it."""

from game import Move
from game.colossus.rules import COLOSSUS
from game.core.offers import Position
from tests.game.colossus.rig import Rig, ranks
from tests.game.moments import moments

MENUS = {
    "road": ("revelation", "test", "camp"),
    "complication": ("complicate", "pass"),
    "narrate": ("narrate", "decline"),
    "drawn": ("donate", "free", "done"),
    "answer": ("call", "turn", "concede"),
    "morning": ("ride", "fight"),
    "muster": ("climb", "retreat", "yield"),
    "climb": ("play", "trust", "turn", "resolve"),
}


def test_a_menu_lists_just_what_the_checks_allow():
    matches = [match for match in moments("colossus") if match._state.step in MENUS]
    for match in matches:
        quest = match._state
        details = {(): [()], (int,): [(slot,) for slot in range(55)], (str,): [(seat,) for seat in quest.names]}
        actions = [COLOSSUS.actions.in_step[quest.step].verbs[verb] for verb in MENUS[quest.step]]
        tried = [Move(quest.to_act, it.verb, args) for it in actions for args in details[tuple(it.kinds)]]
        listed = [move for move in match.legal_moves() if move.verb != "abandon"]
        assert listed == [move for move in tried if not match.refusal(move)]
    assert {match._state.step for match in matches} == MENUS.keys()


def test_a_match_goes_from_its_slot_to_its_outcome():
    offer, *_ = Rig().to_outcomes("2 K 4 5", hand="9 Qh").match.offers()
    assert (offer.label, offer.source, offer.target) == (
        "Play the Queen of Hearts on Outcome B",
        Position("hand.p1", 2),
        Position("outcomes", 2),
    )


def test_two_jokers_are_told_apart_by_colour_and_in_public_by_slot():
    match = Rig().hand("p1", "jokerr jokerb").to_test("2").play("table call p1").match
    assert [it.label for it in match.offers()] == ["Put the red Joker forward", "Put the black Joker forward"]
    assert [it.label for it in match.offers(public=True)] == ["Put card 1 forward", "Put card 2 forward"]


def test_a_hands_note_gives_its_owner_their_role_and_everybody_its_weight_and_hint():
    rig = Rig(traitor="p2").weigh("p2").to_test("2").play("p2 hint weak")
    own, public = ({zone.key: zone.note for zone in rig.view(viewer).zones} for viewer in ("p2", None))
    assert own["hand.p2"] == "The Dormin · Under Fate's weight · Feels weak"
    assert public["hand.p2"] == "Under Fate's weight · Feels weak"


def test_a_stage_shows_its_boost_and_what_must_be_beaten():
    view = Rig().to_fight("9 A A 2 2", boosts="4").play("table climb p1", "guide boost 1").view()
    assert [ranks(zone.cards) for zone in view.zones if zone.key.startswith("stage")] == ["9 4", "?", "?", "?", "?"]
    assert {counter.zone: counter.value for counter in view.counters if counter.zone} == {"stage.1": 13, "climb": 0}
