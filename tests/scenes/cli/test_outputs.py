"""A command replaces only a file that it wrote for the same purpose."""

import shutil
from pathlib import Path

import pygame
import pytest

from scenes import story_export
from scenes.autoplay import tour
from scenes.cli import main
from scenes.cli import playtest as command

SAMPLES = Path(__file__).parents[2] / "samples"


def put(path, text):
    path.write_text(text)
    return path


def playtest(*flags):
    return main(["playtest", "epic", "--games", "1", "--jobs", "1", "--bots", "random", *map(str, flags)])


@pytest.mark.parametrize("flag", ["--csv", "--report"])
@pytest.mark.parametrize("sample", ["epic-v1.taletop", "deck-v1.csv"])
def test_a_playtest_refuses_somebodys_file_before_it_plays(tmp_path, capsys, monkeypatch, flag, sample):
    monkeypatch.delattr(command, "Run")
    path = Path(shutil.copy(SAMPLES / sample, tmp_path))
    assert playtest(flag, path) == 1
    assert "is there already" in capsys.readouterr().err
    assert path.read_bytes() == (SAMPLES / sample).read_bytes()


def test_each_command_replaces_its_own_output_and_not_anothers(tmp_path, capsys, monkeypatch):
    report, sheet, story = tmp_path / "report.html", put(tmp_path / "empty.csv", ""), tmp_path / "story.html"
    tell = ["story", str(SAMPLES / "epic-v1.taletop")]
    for _ in range(2):
        assert playtest("--report", report, "--csv", sheet) == main([*tell, str(story)]) == 0
    monkeypatch.delattr(story_export, "page_for")
    mine = put(tmp_path / "index.html", "<!doctype html><p>Mine")
    refusals = [
        playtest("--report", story),
        playtest("--csv", report),
        *(main([*tell, str(f)]) for f in (report, mine)),
    ]
    assert refusals == [1] * capsys.readouterr().err.count("is there already") == [1] * 4


def test_shots_replace_their_own_pictures_and_refuse_somebodys_before_the_tour(tmp_path, capsys, monkeypatch):
    names = ["lab-set-up"]
    monkeypatch.setattr(tour.Tour, "everywhere", lambda tour, games: names)
    monkeypatch.setattr(tour.Pilot, "picture", lambda pilot: pilot.surface)
    pygame.image.save(pygame.Surface((1280, 720)), tmp_path / "lab-set-up.png")
    put(tmp_path / "holiday.png", "mine")
    assert main(["shots", str(tmp_path), "--size", "640x360"]) == 0
    assert pygame.image.load(tmp_path / "lab-set-up.png").size == (640, 360)
    pygame.image.save(pygame.Surface((64, 64)), tmp_path / "epic-table.png")
    assert main(["shots", str(tmp_path)]) == 1
    assert "epic-table.png is there already" in capsys.readouterr().err
