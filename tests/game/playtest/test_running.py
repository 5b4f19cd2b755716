from dataclasses import replace

import pytest

from game.core.bots import Bot
from game.playtest.match_result import CHOICES, GENERAL, play, with_moves
from game.playtest.plan import planned
from game.playtest.results import Results
from game.playtest.running import Run, replayed
from game.playtest.workers import Breakdown
from game.registry import GAMES
from tests.game.playtest.runs import played, sample
from tools import random_play


@pytest.mark.parametrize("game", GAMES)
def test_workers_play_the_same_matches_as_one_process_does(game):
    run = Run(sample(game).plan)
    run.play(jobs=2)
    assert run.results().figures == sample(game).figures
    assert not GENERAL.keys() & GAMES[game].meter.metrics.keys()


def test_a_match_depends_on_its_seed_and_not_on_its_place_in_the_run():
    assert played(planned("epic", games=1, seed=2)).matches[0] == [sample("epic").matches[0][2]]


def test_a_real_choice_is_a_turn_with_more_than_one_move():
    plan = planned("epic", bots=["random"])
    trial, moves = with_moves(plan, 0, 0)
    match, options = plan.deal(0, 0), []
    for move in moves:
        options += [len(match.legal_moves())] * (move.seat == match.to_act)
        match.play(move)
    assert trial.tallies[CHOICES] == (len(options) - options.count(1), len(options))
    assert (trial.ending, trial.moves) == (match.outcome.ending, len(moves))


def test_a_match_that_never_ends_is_counted_and_can_be_watched():
    results = played(planned("epic", games=2, move_cap=7))
    assert results.never_ended(0) == [0, 1]
    assert results.figures["endings.never_ended"].estimates[0].mean == 1
    assert repr(replayed(results, 0, 1)) == "<Epic after 8 moves>"  # one asks for our words


def test_a_match_opened_from_the_lab_is_told_in_our_words():
    match = replayed(sample("colossus"), 0, 0)
    assert {event.facts["source"] for event in match.chronicle() if event.kind == "memory"} == {"ours"}


def test_a_match_that_no_longer_plays_as_it_did_is_not_passed_off():
    plan = planned("epic", games=1, move_cap=7)
    with pytest.raises(Breakdown, match="no longer plays as it did"):
        replayed(Results.of(plan, [[play(plan, 0, 0)._replace(moves=8)]]), 0, 0)


def test_a_run_cut_short_counts_only_an_unbroken_row_of_seeds():
    run, trials = Run(planned("epic", games=3)), sample("epic").matches[0]
    run._finished = {2: [trials[2]]}
    assert run.results() is None
    run._finished[0] = [trials[0]]
    assert (run.results().games, run.results().partial) == (1, True)


def test_a_bot_that_raises_is_reported_with_its_seed(monkeypatch):
    faulty = replace(GAMES["epic"], load_bots=lambda: [Bot(lambda view, moves, rng: 1 / 0)])
    monkeypatch.setattr("game.playtest.plan.rules_for", lambda game: faulty)
    with pytest.raises(Breakdown, match=r"seed 4 broke down at move 1 \(ZeroDivisionError"):
        play(planned("epic"), 0, 4)


def test_the_random_play_tool_covers_every_table_and_fails_on_a_match_that_does_not_end(monkeypatch, capsys):
    assert len({(plan.players, plan.sets[0]["length"]) for plan in random_play.plans("epic", 1, 5)}) == 9
    assert len({(plan.players, plan.scenario) for plan in random_play.plans("ordeals", 1, 5)}) == 35
    monkeypatch.setattr(Run, "play", lambda run, jobs: run._finished.update({0: [play(run.plan, 0, 0)]}))
    assert random_play.main(["epic", "--games", "1"]) == 0
    monkeypatch.setattr(random_play, "MOVE_CAP", 5)
    assert random_play.main(["epic", "--games", "1"]) == 1
    assert "Never ended: seeds [0]" in capsys.readouterr().out
