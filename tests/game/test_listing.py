"""A verb's options may leave out what would be refused, or vouch for the rest. Here the checks have the last word."""

from itertools import product
from random import Random

import pytest

from game import Move, new_match
from game.colossus.encounter import SIDES
from game.colossus.steps import LETTERS
from game.core.seats import TABLE
from game.ordeals.steps import Use
from game.registry import GAMES
from tests.game.kits import KITS
from tests.game.playing import every_listed_move

LONGEST = {"colossus": 600, "epic": 500, "ordeals": 250}


def up_to(count):
    """With one too few and one too many."""
    return range(count + 2)


def colossus_details(quest, seat):
    slots = up_to(len(quest.hands[seat].slots) if seat in quest.hands else 0)
    secrets = up_to(len(quest.secrets[seat].slots) if seat in quest.secrets else 0)
    one_card = ("keep", "donate", "free", "complicate", "spend", "discard")
    one_card += ("commit",) * (seat == quest.to_act)  # to join in uncalled is allowed, and not listed
    return dict.fromkeys(one_card, (slots,)) | {
        "match": (slots, LETTERS),
        "miss": (),
        "secret": (secrets, SIDES),
        "call": (quest.players,),
    }


def epic_details(epic, seat):
    members = [member.card.key for party in epic.parties.values() for member in party.members]
    return {"lay": (up_to(len(epic.line)),), "add": (members,), "pledge": (), "venture": ()}


def ordeals_details(ordeal, seat):
    if not ordeal.asked:
        return {}
    who = ordeal.who
    slots, places, cast = up_to(len(who.pool)), up_to(len(ordeal.places)), list(ordeal.cast)
    friends = [key for key, each in ordeal.cast.items() if each.for_heroes == who.for_heroes]
    return dict.fromkeys(("aim", "pay", "prepare", "discard"), (slots,)) | {
        "attempt": (slots, places),
        "snare": (slots, places),
        "attack": (slots, cast),
        "heal": (slots, friends),
        "target": (cast,),
        "join": (up_to(len(who.prepared)), [use.value for use in Use]),
        "use": (up_to(len(who.gear)),),
        "miss": (),
        "commit": (),
    }


DETAILS = {"colossus": colossus_details, "epic": epic_details, "ordeals": ordeals_details}
"""For each verb that lists all that it allows, the values that each of its details could take."""


def allowed_moves(match, seat, verb, columns):
    tried = (Move(seat, verb, details) for details in product(*columns))
    return {move for move in tried if not match.refusal(move)}


def check_listing(match):
    """Returns the verbs that had any move to compare."""
    verbs = GAMES[match.game].actions.in_step[match._state.step].verbs
    listed = every_listed_move(match)
    assert [move for move in listed if match.refusal(move)] == []
    for seat in (*match.seats, TABLE):
        for verb, columns in DETAILS[match.game](match._state, seat).items():
            if verb in verbs and (seat == match.to_act or verbs[verb].out_of_turn):
                offered = {move for move in listed if (move.seat, move.verb) == (seat, verb)}
                assert offered == allowed_moves(match, seat, verb, columns)
    return {move.verb for move in listed}


@pytest.mark.parametrize("game", DETAILS)
def test_what_is_listed_is_exactly_what_is_allowed(game):
    rng, met, wanted = Random(game), set(), set()
    for match in [*KITS[game].tours(), *(new_match(game, seed=seed) for seed in range(3))]:
        for _ in range(LONGEST[game]):
            if match.outcome:
                break
            met |= check_listing(match)
            wanted |= DETAILS[game](match._state, match.to_act).keys()
            match.play(rng.choice(every_listed_move(match)))
    assert wanted <= met
