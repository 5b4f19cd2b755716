"""The tool that plays games by the thousand, on a handful."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median

import pytest

from game.registry import GAMES
from tools.figures import __main__ as figures
from tools.figures import epic, random_play
from tools.figures.study import Study


@pytest.fixture(autouse=True)
def in_one_process(monkeypatch):
    monkeypatch.setattr(figures, "ProcessPoolExecutor", ThreadPoolExecutor)


@pytest.mark.parametrize("game", GAMES)
def test_a_few_games_all_end_and_add_to_every_figure(game, capsys):
    assert figures.main([game, "--games", "2"]) == 0
    printed = capsys.readouterr().out
    assert all(figure in printed for study in figures.STUDIES[game] for figure in study.expected)
    assert "none" not in printed
    assert {line.split(":")[0] for line in printed.splitlines() if line[0] != " "} == {GAMES[game].title}


def test_a_game_that_does_not_end_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(random_play, "LONGEST_GAME", 20)
    monkeypatch.setattr(figures, "STUDIES", {})
    assert figures.main(["--games", "1"]) == 1
    printed = capsys.readouterr().out
    assert "unfinished 1" in printed
    titles = ("Colossus", "length usual", "length long", "length route", "scenario Chase", "scenario Debate")
    assert all(title in printed for title in titles)


def test_a_figure_is_the_mean_of_its_samples(capsys):
    expected = {"Even": "50%", "Seed": "2", "Never": "1"}
    Study("Seeds", lambda seed: [("Even", seed % 2 == 0), ("Seed", seed)], expected).report(ThreadPoolExecutor(), 5)
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[2:]]
    assert rows == [["Even", "60.0%", "50%"], ["Seed", "2.0", "2"], ["Never", "none", "1"]]


def test_a_figure_may_be_a_median(capsys):
    Study("Cubes", lambda seed: [("Cube", seed**3)], {"Cube": "8"}, {"Cube": median}).report(ThreadPoolExecutor(), 5)
    assert capsys.readouterr().out.splitlines()[-1].split() == ["Cube", "8.0", "8"]


def test_the_seats_of_epic_share_one_win_between_them():
    assert sum(value for figure, value in epic.greedy_game(3, seed=0) if figure.startswith("Seat")) == 1


def test_epics_greedy_bot_beats_random_play():
    assert sum(won for seed in range(8) for _, won in epic.duel(seed)) >= 7
