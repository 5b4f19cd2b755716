"""Where each of Epic's cards and markers is."""

from collections import Counter

from game.core.decktet import BASIC_DECK
from game.epic.steps import Step


def time_in_play(epic):
    return sum(stop.card is None for stop in epic.line) + sum(party.time for party in epic.parties.values())


def complications_in_play(epic):
    on_edges = sum(stop.left + stop.right for stop in epic.line)
    return on_edges + sum(party.complications for party in epic.parties.values())


def box_is_whole(epic):
    return _markers_are_whole(epic) and _deck_is_whole(epic) and all(_saga_is_true(epic, seat) for seat in epic.parties)


def _markers_are_whole(epic):
    held = [count for party in epic.parties.values() for count in (party.time, party.complications)]
    return (
        min(epic.supply, epic.lost_complications, *held) >= 0
        and time_in_play(epic) + epic.supply == 8
        and complications_in_play(epic) + epic.lost_complications == 2 * len(epic.parties)
    )


def _deck_is_whole(epic):
    """A won place is counted on the line, and a won NPC among the members. A leg has only two Specials."""
    cards = [*epic.oracle, *epic.locations, *epic.encounters, *epic.discards, *(stop.card for stop in epic.line)]
    cards += [epic.drawn, None if epic.step == Step.TELL else epic.encounter]
    for party in epic.parties.values():
        cards += [member.card for member in party.members] + [card for card in party.saga if card.kind == "Event"]

    def counted(cards):
        return Counter(card for card in cards if card and not (epic.long and card.kind == "Special"))

    return counted(cards) == counted(BASIC_DECK)


def _saga_is_true(epic, seat):
    party = epic.parties[seat]
    won = [stop.card for stop in epic.line if stop.won_by == seat] + [member.card for member in party.members[2:]]
    told = [card for card in party.saga if card.kind != "Event"]
    handed_back = epic.step == Step.KEEP and len(party.scores) == epic.leg
    return Counter(told) <= Counter(won) if handed_back else Counter(told) == Counter(won)
