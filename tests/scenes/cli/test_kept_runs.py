import json

import pytest

from game.playtest import run_file
from scenes.cli import main
from scenes.storage import user_folder
from tests.game.playtest.runs import sample


def test_a_kept_run_is_added_to(tmp_path, capsys):
    path = tmp_path / "a.run"
    run_file.write(before := sample("epic"), path)
    assert main(["playtest", "--more", str(path), "--games", "1", "--until-sure", "score", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["games"], printed["until_sure"]["settled"]) == (4, False)
    plan, matches = run_file.read(path, user_folder.own_content)
    assert (plan.seeds, [side[:3] for side in matches]) == (range(4), before.matches)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--more a.run --players 4", "of a kept run cannot change"),
        ("--more a.run --seed 9", "first seed"),
        ("colossus --more a.run", "is a run of Epic"),
        ("epic --keep a.run", "add to it with --more"),
        ("--more a.run --csv a.run", "is there already"),
        ("--more cut.run", "damaged"),
        ("epic --until-sure scor", "Did you mean score?"),
        ("epic --until-sure endings.wno", "Did you mean endings.won?"),
        ("epic --margin 3", "go with --until-sure"),
        ("", "Name a game"),
    ],
)
def test_a_refusal_names_the_cause_and_leaves_the_run_whole(words, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_file.write(sample("epic"), path := tmp_path / "a.run")
    (tmp_path / "cut.run").write_bytes((before := path.read_bytes())[:-20])
    assert main(["playtest", *words.split()]) == 1
    assert said in capsys.readouterr().err
    assert path.read_bytes() == before
