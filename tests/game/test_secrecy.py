"""Change only what a viewer may not know, and nothing that they can see or try may change."""

from functools import cache
from itertools import product
from random import Random

import pytest

from game import Move
from game.core.seats import TABLE
from game.registry import GAMES
from tests.game.copies import copied, snapshot
from tests.game.kits import KITS
from tests.game.moments import attempts, moments
from tests.game.playing import every_listed_move

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def pairs(game):
    rng, disguised = Random(0), KITS[game].disguised
    return [
        (viewer, match, disguised(match, viewer, rng)) for match in moments(game) for viewer in (None, *match.seats)
    ]


def open_to(viewer, match):
    """The seats whose moves a viewer can try: their own, and any that would be made in front of everybody."""
    return [seat for seat in (*match.seats, TABLE) if seat == viewer or seat != match.sitting]


def test_the_tours_take_every_step(game):
    assert {match._state.step for match in moments(game)} == KITS[game].steps


def test_a_disguise_changes_what_others_hold_and_loses_nothing(game):
    for viewer, match, disguise in pairs(game):
        assert KITS[game].nothing_lost(disguise._state)
        assert snapshot(disguise) != snapshot(match)
        for seat in sorted(set(match.seats) - {viewer, *KITS[game].open_hands(match)})[:2]:
            hand, other = (next(s.hand for s in each.view(seat).seats if s.seat == seat) for each in (match, disguise))
            assert hand != other or not any(hand)


def test_a_viewer_sees_the_same_table_and_the_same_person_is_asked(game):
    for viewer, match, disguise in pairs(game):
        assert disguise.view(viewer) == match.view(viewer), viewer
        assert disguise.chronicle(viewer) == match.chronicle(viewer)
        seen, twin = match.view(viewer), disguise.view(viewer)
        assert (twin.zones, twin.counters) == (seen.zones, seen.counters)
        assert (disguise.to_act, disguise.sitting) == (match.to_act, match.sitting)


def test_a_viewer_is_offered_the_same_moves(game):
    for viewer, match, disguise in pairs(game):
        for seat in open_to(viewer, match):
            assert disguise.legal_moves(seat) == match.legal_moves(seat), viewer
            assert disguise.offers(seat, public=seat != viewer) == match.offers(seat, public=seat != viewer), viewer


def test_a_viewer_is_refused_in_the_same_words(game):
    for viewer, match, disguise in pairs(game):
        for seat in {viewer or TABLE, match.to_act} & set(open_to(viewer, match)):
            for move in attempts(match, seat):
                assert repr(disguise.refusal(move)) == repr(match.refusal(move)), (viewer, move)


def tells_nothing(viewer, moment, twin, move):
    """False if the move turns something up. Otherwise it must look the same in the match and in its disguise."""
    known = len(moment.chronicle(viewer))
    match, disguise = copied(moment), KITS[moment.game].same_story(copied(twin), moment)
    for each in (match, disguise):
        each.play(move)
    if any(event.shows for each in (match, disguise) for event in each.chronicle(viewer)[known:]):
        return False
    assert disguise.chronicle(viewer) == match.chronicle(viewer), (viewer, move)
    assert (disguise.view(viewer), disguise.can_undo) == (match.view(viewer), match.can_undo), (viewer, move)
    return True


def test_a_move_that_turns_nothing_up_tells_a_viewer_nothing(game):
    rng, compared = Random(0), 0
    for viewer, moment, twin in pairs(game):
        moves = [move for move in every_listed_move(moment) if not twin.refusal(move)]
        if not moves or (moment.sitting not in (None, viewer)):
            continue
        for move in rng.sample(moves, min(2, len(moves))):
            compared += tells_nothing(viewer, moment, twin, move)
    assert compared > len(KITS[game].steps)


def test_no_repr_shows_a_card_or_the_chance(game):
    for match in moments(game):
        state = match._state
        held = [match, vars(match), state, *(getattr(state, field) for field in state.__struct_fields__)]
        for seat in match.seats:
            view = match.view(seat)
            held += [view, view.seats, match.offers(seat), [event for event in match.chronicle(seat) if event.audience]]
        printed = repr([each for each in held if each is not getattr(state, "content", None)])
        assert not KITS[game].card_face.search(printed)
        assert str(state.chance.position) not in printed


def test_a_private_move_that_changes_nothing_in_sight_reads_the_same_whatever_its_details(game):
    """So its words cannot name the place or the size of a hidden change."""
    details, in_the_open = {int: [1, 2], str: KITS[game].words[:3]}, ("say", "narrate", "show")
    for moment in {each._state.step: each for each in moments(game) if each.sitting}.values():
        for action in GAMES[game].actions.in_step[moment._state.step].verbs.values():
            told = set()
            for args in product(*(details[kind] for kind in action.kinds)) if action.verb not in in_the_open else ():
                if not moment.refusal(move := Move(moment.sitting, action.verb, args)):
                    (match := copied(moment)).play(move)
                    if match.view() == moment.view():
                        told.add(tuple(event.text for event in match.chronicle()))
            assert len(told) < 2, action.verb
