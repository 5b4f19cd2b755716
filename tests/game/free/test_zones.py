"""The free table's zones and counters."""

from game.core.cards import FACE_DOWN
from game.core.own_cards import INCHES
from game.free.mat import Mat, Zone
from tests.game.free.rig import names, table


def faces(match, viewer):
    zones = match.view(viewer).zones
    return {zone.key: (len(zone.cards), [card.name for card in zone.cards if card != FACE_DOWN]) for zone in zones}


def test_zones_count_every_card_and_show_only_those_that_the_viewer_knows():
    match = table("deal 1 2 p1", "turn-up 1")
    public = {"pile.1": (49, []), "pile.2": (1, names(match, 2)), "hand.p1": (2, []), "hand.p2": (0, [])}
    assert faces(match, None) == faces(match, "p2") == public
    assert faces(match, "p1") == public | {"hand.p1": (2, [card.name for card in match.view("p1").hand("p1")])}
    match.play("p2 search 1")
    assert faces(match, "p2") == public | {"found": (49, names(match, 1))} and faces(match, None) == public


def test_dice_and_chips_are_counters():
    view = table("add d6 0 0", "add chip-red 0 0", "add note 0 0", "count 2 3").view()
    assert [(counter.label, counter.value) for counter in view.counters] == [("d6", 6), ("red chip", 7)]


def test_a_grid_has_room_for_each_size_of_card():
    mat = Mat(zones=(Zone("Market", "grid", 0, 0, 112, 608),))
    rows = {size: sorted({mat.snapped(9, y, INCHES[size])[1] for y in range(608)}) for size in ("mini", "tarot")}
    assert rows == {"mini": [76, 228, 380, 532], "tarot": [101, 304, 507]}
