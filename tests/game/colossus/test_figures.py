"""The tool that plays games by the thousand, on a handful."""

from concurrent.futures import ThreadPoolExecutor

from tools import figures


def test_a_sensible_game_adds_to_every_figure(capsys):
    figures.report_figures(map(figures.sensible_game, range(3)))
    printed = capsys.readouterr().out
    assert all(figure in printed for figure in figures.EXPECTED)
    assert "none" not in printed


def test_a_game_that_does_not_end_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(figures, "ProcessPoolExecutor", ThreadPoolExecutor)
    assert figures.main(["--games", "1"]) == 0
    monkeypatch.setattr(figures, "LONGEST_GAME", 10)
    assert figures.main(["--games", "1"]) == 1
    assert "unfinished 1" in capsys.readouterr().out
