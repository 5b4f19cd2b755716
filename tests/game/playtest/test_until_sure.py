import json
from dataclasses import replace
from random import Random

import pytest

from game.playtest import match_result, report, running, wording
from game.playtest.plan import MOST_GAMES, Goal, planned
from game.playtest.results import Results
from game.playtest.running import Run, RunUntilSure
from game.playtest.workers import Breakdown
from tests.game.playtest.runs import made_up, trial
from tools.verdict_errors import KINDS, ever_different, ever_within, games_to_settle, looks


def invented(plan, seed):
    rng = Random(seed)
    return [
        trial(seed, up=[rng.random() < 0.4 + 0.2 * side], level=[rng.random() < 0.5], **{"hero.a": [1], "hero.b": [0]})
        for side in range(len(plan.sets))
    ]


@pytest.fixture
def played(monkeypatch):
    """Matches come back in batches of `jobs`, each in reverse."""
    seeds = []

    def parallel_map(work, tasks, jobs, wanted):
        for start in range(0, len(tasks), jobs):
            if not wanted():
                return
            for place in reversed(range(start, min(len(tasks), start + jobs))):
                seeds.append(tasks[place])
                yield place, work(tasks[place])

    monkeypatch.setattr(match_result, "on_every_side", invented)
    monkeypatch.setattr(running, "parallel_map", parallel_map)
    return seeds


def plan_for(*picks, games=MOST_GAMES, margin=10, versus=True):
    goal = Goal(picks, margin) if picks else None
    return planned("epic", games=games, versus={"link_points": 5} if versus else None, goal=goal)


def finished(run, jobs=1):
    run.play(jobs)
    return run.results()


def test_however_often_it_looks_equal_sets_are_seldom_called_different():
    rng = Random(0)
    wrong = [ever_different(kind, rng, 400) for kind in KINDS.values() for _ in range(40)]
    assert sum(wrong) <= 0.05 * len(wrong)


def test_a_gap_of_one_margin_is_seldom_called_within_it_and_the_truth_is_found_in_good_time():
    kind, rng = KINDS["a share of some of the games"]._replace(margin=0.15), Random(1)
    assert sum(ever_within(kind, rng, 1000) for _ in range(40)) <= 2
    assert all(games_to_settle(kind, gap, rng, 2000) < 2000 for gap in (0, 0.2) for _ in range(5))


def test_one_set_is_not_settled_before_its_rare_large_matches_have_had_time_to_come():
    kind, rng = KINDS["a rare, large count (20 in 2% of games)"], Random(2)
    runs = [looks(kind, 0, rng, 500, sets=1) for _ in range(100)]
    assert sum(any(each.settled(0.025, 0.3) and abs(each.mean - kind.mean) > 0.3 for each in run) for run in runs) <= 5


def test_it_stops_at_the_same_game_for_any_number_of_jobs(played):
    one, many = (finished(RunUntilSure(plan_for("up", "level", margin=20), 5), jobs) for jobs in (1, 170))
    assert one == many
    assert {each.key: each.verdict for each in one.picked} == {"level": "within", "up": "higher"}
    assert json.loads(report.as_json(one))["until_sure"]["settled"]
    assert not one.partial


def test_without_a_second_set_it_narrows_each_pick_to_the_margin(played):
    results = finished(RunUntilSure(plan_for("level", "hero", versus=False), 5))
    assert {each.key: each.verdict for each in results.picked} == dict.fromkeys(["level", "hero.a", "hero.b"], "within")
    mean, low, high, _ = results.figures["level"].estimates[0]
    assert mean - 0.1 <= low < 0.5 < high <= mean + 0.1
    assert "Of 3 picked figures, 3 are within the margin." in report.as_html(results)


def test_more_picks_and_picks_made_after_a_look_get_wider_intervals():
    plan = plan_for("up", games=200)
    matches = list(zip(*(invented(plan, seed) for seed in plan.seeds), strict=True))
    plans = (plan, plan_for("up", "level", games=200), replace(plan, foretold=()))
    alone, two, late = (Results.of(each, matches).figures["up"].difference.high for each in plans)
    assert alone < two < late


def test_play_more_plays_only_new_seeds_and_judges_with_the_sequence(played):
    first = finished(Run(plan_for(games=60)))
    more = finished(Run(first.plan.continued(60, 90), first.matches))
    assert played == list(range(150))
    at_once = finished(Run(plan_for(games=150)))
    assert more.matches == at_once.matches
    assert more.figures["up"].difference.low < at_once.figures["up"].difference.low


def test_a_difference_that_was_shown_stands_while_the_games_lean_its_way():
    first = made_up([trial(seed, up=[0]) for seed in range(20)], [trial(seed, up=[1]) for seed in range(20)])
    plan = first.continued(1)
    again, turned = Results.of(plan, first.matches).figures["up"], Results.of(plan, first.matches[::-1]).figures["up"]
    assert (again.verdict, again.difference.low >= 0, turned.verdict) == ("higher", True, "unsure")


def test_unsure_says_about_how_many_more_games_and_the_headline_counts_it(played):
    early = finished(RunUntilSure(plan_for("level", games=300), 5))
    more_games = early.figures["level"].more_games
    assert wording.verdict(early.figures["level"]) == f"Unsure: about {more_games:,} more games"
    assert wording.conclusion(early).startswith("Of 7 figures, 2 are unsure")
    assert wording.warnings(early) == ["Stopped with 1 picked figure not yet settled."]
    sure = finished(RunUntilSure(early.plan.continued(300, MOST_GAMES), 5, early.matches))
    assert more_games / 2 < sure.games - 300 < more_games * 2


def test_it_stops_when_time_is_up_and_does_not_wait_for_what_never_comes(played, monkeypatch):
    results = finished(RunUntilSure(plan_for("hero.z"), 5))
    assert (results.absent, results.settled, results.games < 600) == (["hero.z"], False, True)
    monkeypatch.setattr(running.time, "monotonic", lambda: len(played))
    results = finished(RunUntilSure(plan_for("level"), 0.5))
    assert (results.games, results.partial) == (30, True)


@pytest.mark.parametrize(("part", "words"), [("version", "Taletop 0"), ("rules", "rules"), ("content", "content")])
def test_games_of_another_edition_are_not_added(part, words):
    plan = plan_for(games=5)
    with pytest.raises(Breakdown, match=words):
        replace(plan, edition=plan.edition._replace(**{part: "0"})).continued(5, 5)


def test_the_headline_does_not_call_noise_a_likeness():
    results = made_up(*([trial(seed, up=[(seed + side) % 2]) for seed in range(20)] for side in (0, 1)))
    assert "1 may or may not differ" in wording.conclusion(results)
