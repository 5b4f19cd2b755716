import json
import shlex

import pytest

from game.playtest import running
from game.playtest.edition import rules_in
from game.playtest.match_result import play
from game.playtest.plan import planned
from game.playtest.workers import Breakdown
from scenes.cli import main, watch
from scenes.storage import own_games
from tests.game.playtest.own_game import EQUAL, RULES, write_deck, write_game


@pytest.fixture
def shore(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(tmp_path / "my shore")


@pytest.fixture
def no_workers(monkeypatch):
    monkeypatch.setattr(running, "parallel_map", lambda work, seeds, *_: (it for it in enumerate(map(work, seeds))))


def figures(capsys, *words):
    assert main(["playtest", "--bots", "random", "--games", "9", "--jobs", "1", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_workers_play_two_decks_on_the_same_seeds(shore, capsys):
    write_deck(shore.parent / "new.csv", EQUAL | {"Pearl": 30})
    printed = figures(capsys, "my shore", "--against", "new.csv", "--report", "r.html")
    assert printed["differences"]["length"]["verdict"] == "same"
    assert printed["versus"]["trend"]["p1"][-1]["mean"] > printed["trend"]["p1"][-1]["mean"]
    assert "new.csv" in printed["versus"]["watch"]
    assert 'id="match-0"' in (shore.parent / "r.html").read_text()


def test_a_figures_command_opens_the_very_match(shore, capsys, no_workers, monkeypatch):
    opened = []
    monkeypatch.setattr(watch, "watch", lambda plan, seed: opened.append((plan.bots, play(plan, 0, seed))))
    examples = figures(capsys, "my shore", "--rule", "turns=6", "--games", "30")["examples"]
    for key in ("wins_by_seat.p2", "comebacks", "skill.better"):
        assert main(shlex.split(examples[key]["command"])[1:]) == 0
    (_, won), (_, comeback), (bots, skilled) = opened
    assert (won.moves, won.tallies["wins_by_seat.p2"], comeback.tallies["comebacks"]) == (6, (1, 1), (1, 1))
    (better,) = [seat for seat in bots if bots[seat] == "sensible"]
    assert skilled.tallies[f"wins_by_seat.{better}"] == (1, 1)


def test_a_game_is_known_by_its_key_once_it_is_allowed(shore, capsys, no_workers):
    assert main(["playtest", "my-shore"]) == 1
    own_games.agree(shore)
    assert figures(capsys, "My-Shore")["game"] == "my-shore"


def test_a_sweep_plays_each_value(shore, capsys, no_workers):
    printed = figures(capsys, "my shore", "--sweep", "turns", "--report", "r.html")
    assert [(it["value"], it["metrics"]["length"]["mean"]) for it in printed["values"]] == [(2, 2), (4, 4), (6, 6)]
    assert "--rule turns=6 --watch" in (shore.parent / "r.html").read_text()


def test_a_kept_run_runs_no_code_and_goes_on_only_with_the_same_game(shore, capsys, no_workers):
    figures(capsys, "my shore", "--keep", "a.run")
    assert figures(capsys, "my shore", "--more", "a.run")["games"] == 18
    write_game(shore, rules=RULES + "open('ran', 'w').close()")
    assert main(["playtest", "--more", "a.run"]) == 1
    assert "name its folder" in capsys.readouterr().err
    assert not (shore.parent / "ran").exists()
    assert main(["playtest", "my shore", "--more", "a.run"]) == 1
    assert "other rules or cards" in capsys.readouterr().err


def test_a_worker_refuses_files_that_changed_after_the_run_began(shore):
    plan = planned(shore)
    write_deck(shore / "finds.csv", EQUAL | {"Pearl": 30})
    assert play(plan, 0, 0).moves == 4
    rules_in.cache_clear()
    with pytest.raises(Breakdown, match=r"^The rules or cards in my shore have changed"):
        play(plan, 0, 0)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (
            "broken --bots random --seed 7",
            "broken/rules.py, line 26: ZeroDivisionError: division by zero. It happened with seed 7.",
        ),
        ("nowhere", "no game or folder called nowhere"),
        ("'my shore' --against 'my shore'", "nothing to compare"),
        ("'my shore' --sweep tuns", "turns"),
        ("'my shore' --sweep turns=2", "from 2 to"),
        ("'my shore' --sweep turns --keep a.run", "cannot go with --keep"),
        ("crazy-eights --deck broken/finds.csv", "reads no spreadsheet"),
        ("epic --against broken", "two sets of house rules"),
    ],
)
def test_a_mistake_is_a_message(words, said, shore, capsys, no_workers):
    write_game(shore.parent / "broken", rules=RULES.replace("self.roll(2)", "1 / 0"))
    assert main(["playtest", *shlex.split(words)]) == 1
    assert said in capsys.readouterr().err
