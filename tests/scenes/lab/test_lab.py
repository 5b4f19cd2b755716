import multiprocessing

import pygame
import pytest

from game.playtest import running
from game.playtest.charts import Bar
from game.playtest.running import Run
from game.playtest.workers import Breakdown
from scenes.autoplay import tour
from scenes.lab import lab as set_up
from scenes.lab.findings import Findings, FindingsScene
from scenes.lab.lab import Lab
from scenes.storage import own_games, user_folder
from tests.game.playtest.own_game import RULES, write_game
from tests.game.playtest.runs import made_up, sample, trial


@pytest.fixture
def lab(pilot, monkeypatch):
    monkeypatch.setattr(set_up, "cores", lambda: 1)
    pilot.manager.show(Lab(pilot.navigator))
    yield pilot.scene
    pilot.manager.quit()


def settle(pilot):
    pilot.let_work_finish()
    return pilot.scene


def type_into(pilot, key, words):
    pilot.click(pilot.scene.field(key).rect.center)
    pilot.post(pygame.TEXTINPUT, text=words)


def test_the_set_up_becomes_the_plan(pilot, lab):
    for choice in (("players", 2), ("All", "random"), ("Guide", "strong"), ("dormin", False), "Compare two sets"):
        pilot.choose(choice)
    for choice in (("retreat", False), "epic", "colossus"):
        pilot.choose(choice)
    type_into(pilot, "seed", "40")
    assert lab.plan().command(5) == (
        "taletop playtest colossus --players 2 --games 5 --seed 40 --bots random,random,strong "
        "--rule dormin=off --versus retreat=off"
    )
    pilot.choose("drop")
    assert not lab.plan().compares


def test_a_scenario_brings_its_own_number_of_players(pilot, lab):
    pilot.choose("ordeals")
    while lab.plan().scenario != "Warehouse brawl":
        pilot.choose(("scenario", "right"))
    assert lab.plan().players == 3
    pilot.choose(("scenario", "left"))
    assert (lab.plan().scenario, lab.plan().players) == ("First blood", 1)


def test_a_set_up_that_cannot_run_says_why(pilot, lab):
    pilot.choose("Compare two sets")
    pilot.choose("Run")
    assert "are the same" in pilot.said
    type_into(pilot, "games", "lots")
    pilot.choose("Run")
    assert "games" in lab.complaints
    user_folder.content_file("ordeals").parent.mkdir(parents=True)
    user_folder.content_file("ordeals").write_text("[")
    pilot.choose("ordeals")
    assert "ordeals.toml is not valid TOML" in pilot.said


def test_a_run_ends_in_charts_whose_bars_lead_to_a_replay_and_back(pilot, lab, monkeypatch):
    watched = []
    monkeypatch.setattr(pilot.navigator, "watch", lambda match, back: watched.append((match, back)))
    pilot.choose("epic")
    type_into(pilot, "games", "4")
    pilot.choose("Run")
    findings = settle(pilot)
    assert findings.results.games == 4
    bars = [each for each in findings.buttons if isinstance(each.means, Bar) and each.means.seeds]
    pilot.click(next(each for each in bars if "Wins by seat: Seat 2" in each.tip).rect.center)
    settle(pilot)
    ((match, back),) = watched
    assert "p2" in match.outcome.winners
    pilot.navigator.title()
    back()
    assert pilot.scene is findings
    pilot.key(pygame.K_ESCAPE)
    pilot.choose("Last results")
    assert pilot.scene is findings


def test_cancelling_stops_the_workers_and_shows_the_figures_so_far(pilot, lab):
    pilot.choose("epic")
    others = set(multiprocessing.active_children())
    type_into(pilot, "games", "100000")
    pilot.choose("Run")
    waiting = pilot.scene
    pilot.click((5, 5))
    while waiting.thread.is_alive() and not waiting.run.done:
        waiting.thread.join(0.02)
    pilot.choose("Cancel")
    assert settle(pilot).results.partial
    assert any(button.tip.startswith("Partial: stopped after") for button in pilot.scene.buttons)
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize("leave", [lambda pilot: pilot.post(pygame.QUIT), lambda pilot: pilot.navigator.title()])
def test_closing_the_window_or_leaving_the_lab_stops_the_workers(pilot, lab, leave):
    others = set(multiprocessing.active_children())
    type_into(pilot, "games", "100000")
    pilot.choose("Run")
    thread = pilot.scene.thread
    leave(pilot)
    thread.join(60)
    assert not thread.is_alive()
    assert set(multiprocessing.active_children()) <= others


def test_play_more_and_play_until_sure_go_on_from_the_run_and_keep_the_picks(pilot, lab, monkeypatch):
    asked = []

    def play_nothing(work, seeds, jobs, wanted):
        asked.append(seeds)
        yield from ()

    monkeypatch.setattr(running, "parallel_map", play_nothing)
    lab.show(Findings.of(sample("epic")))
    pilot.choose("Play until sure")
    assert "First click the figures" in pilot.said
    pilot.choose(("pick", "wins_by_seat.p1"))
    pilot.choose("Play more")
    assert (settle(pilot).picks, pilot.scene.results.games, asked) == (["wins_by_seat.p1"], 3, [range(3, 6)])
    type_into(pilot, "margin", "x")
    pilot.choose("Play until sure")
    assert "margin" in pilot.scene.complaints
    pilot.scene.field("margin").value = "2,5"
    pilot.choose("Play until sure")
    assert settle(pilot).results.plan.goal == (("wins_by_seat.p1",), 2.5)


def test_a_breakdown_is_a_dialog_over_the_set_up(pilot, lab, monkeypatch):
    def broken(run, jobs, wanted):
        raise Breakdown("The match with seed 3 broke down.")

    monkeypatch.setattr(Run, "play", broken)
    pilot.choose("Run")
    assert settle(pilot).words == "The match with seed 3 broke down."
    assert pilot.manager.scenes[0] is lab


def test_a_bar_shows_another_match_each_time_and_an_empty_one_says_so(pilot, lab, monkeypatch):
    asked = []
    monkeypatch.setattr(running, "parallel_map", lambda work, seeds, jobs, wanted: asked.extend(seeds) or [])
    lab.show(Findings.of(made_up([trial(seed, **{"wins_by_seat.p2": [0]}) for seed in range(2)])))
    always, never = (each.rect.center for each in pilot.scene.buttons if each.tip.startswith("Wins by seat"))
    for _ in range(3):
        pilot.click(always)
        settle(pilot)
    assert asked == [0, 1, 0]
    pilot.click(never)
    assert "no match to watch" in pilot.said


def test_export_writes_its_files_says_where_and_overwrites_nothing(pilot, lab, home):
    lab.show(Findings.of(sample("epic")))
    for _ in range(2):
        pilot.choose("Export")
        assert str(home / "reports") in settle(pilot).words
        pilot.choose("Close")
    assert sorted(path.suffix for path in (home / "reports").iterdir()) == sorted([".csv", ".html", ".run"] * 2)


def test_an_export_that_cannot_be_written_keeps_the_results(pilot, lab, home):
    home.mkdir(exist_ok=True)
    (home / "reports").write_text("in the way")
    lab.show(Findings.of(sample("epic")))
    pilot.choose("Export")
    assert "reports is not a folder" in settle(pilot).words
    assert isinstance(pilot.manager.scenes[0], FindingsScene)


def test_each_screen_has_its_picture_and_no_two_controls_overlap(pilot, monkeypatch):
    monkeypatch.setattr(tour, "_LAB_GAMES", 1)
    names = []
    for name in tour.lab_screens(pilot, pilot.navigator):
        names.append(name.removeprefix("lab-"))
        pilot.next_frame()
        rects = [button.rect.inflate(-1, -1) for button in pilot.scene.buttons]
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    assert names == ["set-up", "running", "differences", "overview", "metrics", "moves", "outliers"]


def test_another_folder_is_compared_only_after_consent(pilot, lab, tmp_path):
    own_games.agree(write_game(tmp_path / "old"))
    other = write_game(tmp_path / "new", rules=RULES + f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    for choice in ("Other games…", "Shore (old)", "Compare versions…", "A folder…"):
        pilot.choose(choice)
    pilot.scene.on_drop(other)
    assert not (tmp_path / "ran").exists()
    pilot.choose("Allow it")
    assert [lab.plan().set_in_words(side) for side in (0, 1)] == ["old", "new"]


def test_a_point_of_a_sweep_leads_to_a_match_under_that_value(pilot, lab, tmp_path, monkeypatch):
    watched = []
    monkeypatch.setattr(pilot.navigator, "watch", lambda match, back: watched.append(match))
    monkeypatch.setattr(running, "parallel_map", lambda work, seeds, *_: (it for it in enumerate(map(work, seeds))))
    own_games.agree(write_game(tmp_path / "old"))
    for choice in ("Other games…", "Shore (old)", ("All", "random"), "Sweep a rule…", "Turns"):
        pilot.choose(choice)
    type_into(pilot, "games", "2")
    pilot.choose("Run")
    pilot.click(next(it for it in settle(pilot).buttons if it.tip.startswith("Turns 6. Moves")).rect.center)
    settle(pilot)
    assert sum(event.kind == "move" for event in watched[0].chronicle()) == 6
