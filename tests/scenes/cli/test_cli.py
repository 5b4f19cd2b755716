import json
import os
import shlex
import signal
import subprocess
import sys
from html import unescape

import pygame
import pytest

from game import new_match
from scenes import app
from scenes.autoplay import tour
from scenes.cli import main
from scenes.menus.title import Title
from scenes.render.art import ASSETS
from scenes.storage import user_folder
from scenes.table.recap import StorySoFar
from scenes.table.table import Table


@pytest.fixture
def window(monkeypatch):
    """Lets a command draw a few frames on the dummy driver, and gives the scenes that it then showed."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    shown, frame = [], app.App.frame

    def three_frames(self, seconds):
        frame(self, seconds)
        shown.append(list(self.manager.scenes))
        if len(shown) == 3:
            pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(app.App, "frame", three_frames)
    return shown


def test_no_command_opens_the_title_screen(window):
    assert main([]) == 0
    assert isinstance(window[-1][-1], Title)


def test_play_deals_the_seed_and_open_resumes_it_on_the_story_so_far(window):
    assert main(["play", "colossus", "--players", "4", "--seed", "7"]) == 0
    window.clear()
    assert main(["open", str(user_folder.saved_games()[0])]) == 0
    table, cover = window[-1]
    assert isinstance(cover, StorySoFar)
    assert table.session.view("p1") == new_match("colossus", 4, seed=7).view("p1")


def test_play_generic_lays_out_the_games_zones(window):
    assert main(["play", "epic", "--generic"]) == 0
    table = window[-1][0]
    assert "The route" in [line.words for line in table.written] and not table.skin.layouts


def test_an_error_gets_a_calm_dialog_that_leads_back_to_the_game_and_a_log_with_no_secret(window, monkeypatch):
    secret = "the Queen of Hearts"
    with monkeypatch.context() as broken:
        broken.setattr(Table, "compose", lambda self, canvas: {}[secret])
        assert main(["play", "colossus"]) == 0
    dialog = window[-1][-1]
    assert "Your game is saved" in dialog.words
    assert str(user_folder.log_file()) in dialog.words
    assert "KeyError" in user_folder.log_file().read_text()
    assert secret not in user_folder.log_file().read_text()
    app.open_unseen()
    next(button for button in dialog.buttons if button.label == "Continue the game").press()
    assert isinstance(dialog.manager.top, StorySoFar)


def test_a_save_dropped_on_the_window_opens(window, monkeypatch, tmp_path):
    new_match("epic", ["Ana", "Ben"]).save(tmp_path / "gift.taletop")
    title = Title.compose

    def drop_it(self, canvas):
        title(self, canvas)
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "gift.taletop")))

    monkeypatch.setattr(Title, "compose", drop_it)
    assert main([]) == 0
    assert window[-1][0].view.name_of("p2") == "Ben"


def test_a_bad_save_dropped_on_the_icon_is_explained_in_the_window(window, tmp_path):
    (tmp_path / "torn.taletop").write_text("")
    assert main([str(tmp_path / "torn.taletop")]) == 0
    assert window[-1][-1].words == "torn.taletop is empty."


def test_commands_work_with_no_stdout_as_in_a_windowed_build(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["check", str(ASSETS / "games/epic/content.toml")]) == 0
    assert main(["check", __file__]) == 1


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["play", "colossus", "--players", "9"], "2 to 5 players"),
        (["open", "missing.taletop"], "There is no file called missing.taletop"),
        (["check", __file__], "Rename test_cli.py, or name the game's folder"),
        (["open", __file__], "test_cli.py is not a Taletop save"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, complaint):
    assert main(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_check_summarises_each_kind_of_file(capsys, tmp_path):
    new_match("colossus", ["Ana", "Ben"]).save(tmp_path / "a.taletop")
    for path in (tmp_path / "a.taletop", ASSETS / "games/colossus/road.tmx", ASSETS / "games/colossus/content.toml"):
        assert main(["check", str(path)]) == 0
    save, table, content = capsys.readouterr().out.splitlines()
    assert "Ana, Ben and Guide" in save
    assert "5 zones" in table
    assert "16 Colossi" in content


def test_check_names_a_missing_zone(capsys, tmp_path):
    source = (ASSETS / "games/colossus/road.tmx").read_text()
    (tmp_path / "mine.tmx").write_text(source.replace('"answer"', '"anwser"'))
    assert main(["check", str(tmp_path / "mine.tmx")]) == 1
    assert "no zone called answer" in capsys.readouterr().err


def test_shots_writes_the_tours_pictures_and_leaves_the_users_folder_alone(tmp_path, home, monkeypatch):
    monkeypatch.setattr(tour, "GAMES", {"colossus": tour.GAMES["colossus"]})
    monkeypatch.setattr(tour.Tour, "of_game", tour.Tour._with_bots)
    for part in ("example", "lesson", "story", "lab", "free_table", "own_game", "phone"):
        monkeypatch.setattr(tour, f"{part}_screens", lambda *_: ())
    assert main(["shots", str(tmp_path / "shots"), "--size", "640x360"]) == 0
    assert {path.stem for path in (tmp_path / "shots").iterdir()} >= {"taletop-title", "colossus-who-plays"}
    assert pygame.image.load(tmp_path / "shots" / "colossus-alone.png").get_size() == (640, 360)
    assert not home.exists()


@pytest.mark.thorough
def test_shots_pictures_each_scene_and_leaves_the_users_folder_alone(tmp_path, home, monkeypatch):
    monkeypatch.setattr(tour, "SEEDS", range(16))
    monkeypatch.setattr(tour, "_LAB_GAMES", 1)
    monkeypatch.setattr(tour, "GAMES", {"colossus": tour.GAMES["colossus"]})
    assert main(["shots", str(tmp_path / "shots"), "--size", "640x360"]) == 0
    names = {path.stem.removeprefix("colossus-") for path in (tmp_path / "shots").iterdir()}
    assert names >= {"taletop-title", "temple", "road", "campfire-match", "climb", "curtain", "temple-5-players"}
    assert names >= {"bargain", "campfire-typed", "alone", "who-plays"}
    assert pygame.image.load(tmp_path / "shots" / "colossus-climb.png").get_size() == (640, 360)
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a screen.")
def test_with_no_screen_the_command_says_so():
    env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "SDL_VIDEODRIVER"}
    env.pop("XDG_RUNTIME_DIR", None)
    done = subprocess.run([sys.executable, "-m", "scenes"], env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (1, "Taletop needs a screen to open its window, and there is none here.\n")


def test_playtest_gives_json_a_report_and_a_csv_and_the_reports_command_repeats_it(capsys, tmp_path):
    files = ["--report", str(tmp_path / "a.html"), "--csv", str(tmp_path / "a.csv")]
    flags = "--games 6 --seed 3 --bots Random,sensible --rule wound_points=0 --versus link_points=6 --jobs 1 --json"
    assert main(["playtest", "epic", *flags.split(), *files]) == 0
    printed = capsys.readouterr().out
    found = json.loads(printed)
    assert (found["games"], found["finished"], found["versus"]["house_rules"]["wound_points"]) == (6, 6, 0)
    assert found["metrics"]["wins_by_seat.p2"]["mean"] > 0.5
    assert found["differences"]["score"]["mean"] > 0
    assert len((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()) == 13
    command = unescape((tmp_path / "a.html").read_text(encoding="utf-8").split("<pre>")[1].split("</pre>")[0])
    assert main([*shlex.split(command)[1:], "--jobs", "2", "--json"]) == 0
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("chess", "no game or folder called chess"),
        ("epic --games 0", "a number from 1 to 100000"),
        ("epic --jobs many", "a number from 1 to 60"),
        ("epic --players 7", "2 to 4 players"),
        ("epic --bots clever", "no bot called 'clever'"),
        ("epic --players 3 --bots random,strong", "one each for 3 players"),
        ("epic --rule length", "KEY=VALUE"),
        ("epic --rule length=endless", "usual, long or route"),
        ("epic --versus luck=on", "no house rule 'luck'"),
        ("epic --scenario Chase", "no set-up option 'scenario'"),
        ("ordeals --scenario Picnic", "no scenario called 'Picnic'"),
        ("epic --report nowhere/a.html", "no folder called nowhere"),
        ("epic --csv .", "is a folder"),
        ("epic --csv a --report a", "cannot both be"),
        ("epic --quickly", "unrecognized arguments"),
    ],
)
def test_a_bad_playtest_flag_gets_one_line(capsys, flags, complaint):
    with pytest.raises(SystemExit) as left:
        sys.exit(main(["playtest", *flags.split()]))
    (line,) = capsys.readouterr().err.splitlines()
    assert left.value.code
    assert complaint in line


def test_playtest_uses_the_users_own_content(capsys):
    user_folder.content_file("epic").parent.mkdir(parents=True)
    user_folder.content_file("epic").write_text("[")
    assert main(["playtest", "epic"]) == 1
    assert "epic.toml is not valid TOML" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_playtest_shows_progress_on_a_terminal_loads_no_pygame_and_stops_cleanly_at_ctrl_c():
    screen, terminal = os.openpty()
    script = "import sys; from scenes.cli import main; code = main(); assert 'pygame' not in sys.modules; exit(code)"
    command = [sys.executable, "-c", script, "playtest", "epic", "--games", "5000", "--jobs", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True) as run:
        os.close(terminal)
        shown = b""
        while b"to go" not in shown:
            shown += os.read(screen, 1000)
        os.killpg(run.pid, signal.SIGINT)
        printed = run.communicate(timeout=60)[0].decode()
    assert run.returncode == 130
    assert "Partial: stopped after" in printed
    assert "Wins by seat: Seat 1" in printed
    assert b"Traceback" not in os.read(screen, 10_000)
    os.close(screen)
