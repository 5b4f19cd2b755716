"""Moves and tables describe themselves, in every game."""

import re
from functools import cache

import msgspec
import pytest

from game.core.seats import TABLE
from game.registry import GAMES
from tests.game.moments import moments

pytestmark = pytest.mark.parametrize("game", GAMES)
MACHINE_WORDS = re.compile(r"\b[pn]\d\b|[{}_]|\bNone\b")


@cache
def every_list(game):
    found = []
    for match in moments(game):
        open_view = match.view()
        for seat in (*match.seats, TABLE):
            found.append((match, seat, match.view(seat), match.offers(seat)))
            if match.sitting is None:
                found.append((match, seat, open_view, match.offers(seat, public=True)))
    return found


def test_each_listed_move_has_a_label_of_its_own_in_a_players_words(game):
    for match, seat, _, offers in every_list(game):
        labels = [offer.label for offer in offers]
        assert [offer.move for offer in offers] == match.legal_moves(seat)
        assert len(set(labels)) == len(labels), labels
        assert all(label[0].isupper() and len(label) < 100 and not MACHINE_WORDS.search(label) for label in labels), (
            labels
        )


def test_a_source_is_a_card_on_the_table_and_a_target_is_a_zone_of_it(game):
    placed = 0
    for _, _, view, offers in every_list(game):
        zones = {zone.key: zone for zone in view.zones} if offers else {}
        for offer in offers:
            if offer.source:
                assert offer.source.slot >= 1 and zones[offer.source.zone].cards[offer.source.slot - 1], offer.move
            if offer.target:
                assert 0 <= (offer.target.slot or 0) <= len(zones[offer.target.zone].cards), offer.move
            placed += bool(offer.source or offer.target)
    assert placed


def test_zones_and_counters_are_told_apart_and_encode_as_json(game):
    for view in {id(view): view for _, _, view, _ in every_list(game)}.values():
        zones, counters, owners = view.zones, view.counters, {None, *(each.seat for each in view.seats)}
        assert len({zone.key for zone in zones}) == len(zones) > 0
        assert len({counter.key for counter in counters}) == len(counters)
        assert all(len(zone.captions) in (0, len(zone.cards)) for zone in zones)
        assert all(each.label and each.owner in owners for each in (*zones, *counters))
        assert all(counter.zone in (None, *(zone.key for zone in zones)) for counter in counters)
        assert msgspec.json.encode([zones, counters])
    assert msgspec.json.encode([offers for *_, offers in every_list(game)])
