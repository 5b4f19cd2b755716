"""A session needs no window: people, bots, the curtain and the autosave, from `game` alone."""

import subprocess
import sys

import pytest

from game import Move, Refused, load_match, new_match
from game.core.seats import EVERYTHING
from game.privacy import DWELL_SECONDS, IDLE_SECONDS, Privacy
from game.registry import GAMES
from game.session import Session


def bot_move(session):
    return session.bot_turn().decide(session.bot_rng())


def looks(session):
    return [event.facts["seat"] for event in session.chronicle(None) if event.kind == "peek"]


def at_a_sitting(sitters=None):
    session = Session(new_match("colossus", 3, seed=1))
    session.seat(sitters or {})
    privacy = Privacy(session)
    while not session.sitting:
        session.play_for_bot(bot_move(session)) if session.bots_to_act else session.play((session.moves()[0],))
    privacy.draw_curtain(session.sitting)
    return session, privacy


@pytest.mark.parametrize("game", GAMES)
def test_two_people_and_a_bot_play_a_whole_match_and_it_is_saved(game, tmp_path):
    session = Session(new_match(game, 3, seed=2), tmp_path / "match.taletop")
    session.seat({"p3": "sensible"})
    privacy, by_bots, sittings = Privacy(session), 0, 0
    while session.to_act:
        if not privacy.viewer and (move := bot_move(session)):
            session.play_for_bot(move)
            by_bots += 1
        else:
            if session.sitting and not privacy.viewer:
                assert session.offers(privacy.eyes) == []
                privacy.draw_curtain(session.sitting)
                privacy.lift_curtain(privacy.called)
                sittings += 1
            offered = [offer.move for offer in session.offers(privacy.eyes)]
            move = session.hint(privacy.eyes).move
            assert move in offered
            assert "p3" not in {each.seat for each in offered}
            session.play((move,))
        privacy.after_move()
        assert privacy.eyes in (None, session.sitting)
    assert by_bots and (sittings or not GAMES[game].sitting) and not looks(session)
    assert session.saver.finish()
    assert load_match(session.saver.path).view(EVERYTHING) == session.view(EVERYTHING)


def test_a_sitting_shows_nothing_until_it_is_held_and_lasts_at_least_the_dwell():
    session, privacy = at_a_sitting()
    assert (privacy.eyes, privacy.called) == (None, session.sitting)
    privacy.lift_curtain(session.sitting)
    assert (privacy.eyes, privacy.called, privacy.dwelling) == (session.sitting, None, True)
    privacy.update(DWELL_SECONDS)
    assert not privacy.dwelling


def test_the_curtain_falls_on_an_idle_screen():
    session, privacy = at_a_sitting()
    privacy.lift_curtain(session.sitting)
    privacy.update(IDLE_SECONDS - 1)
    privacy.stir()
    privacy.update(IDLE_SECONDS - 1)
    assert privacy.eyes == session.sitting
    privacy.update(2)
    assert (privacy.eyes, privacy.called) == (None, session.sitting)


def test_a_look_that_the_rules_did_not_call_for_is_logged():
    session, privacy = at_a_sitting()
    while session.sitting:
        session.play((session.moves()[0],))
    privacy.lift_curtain("p2")
    assert (privacy.eyes, looks(session)) == ("p2", ["p2"])


def test_somebody_alone_with_bots_has_no_curtain():
    _, privacy = at_a_sitting({"p2": "sensible", "p3": "sensible", "guide": "sensible"})
    privacy.update(IDLE_SECONDS + 1)
    assert (privacy.viewer, privacy.called, privacy.dwelling) == ("p1", None, False)


def test_it_imports_no_window():
    check = "import sys, game.session; sys.exit(bool({'pygame', 'scenes'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_an_ending_that_showed_every_card_is_not_undone_at_the_screen():
    match = new_match("ordeals", 3, 1)
    session = Session(match)
    session.play((Move("referee", "declare", ("success",)),))
    assert (match.can_undo, session.can_undo) == (True, False)
    with pytest.raises(Refused, match="Something hidden"):
        session.undo()
