"""docs/fourth-game.md, followed to the letter, and docs/authoring.md held to what it lists."""

import re
import shlex
from pathlib import Path

from game import authoring
from scenes import app
from scenes.autoplay.pilot import Pilot
from scenes.cli import main
from scenes.navigation import Navigator

DOCS = Path(__file__).parents[1] / "docs"


def test_the_tutorial_makes_a_game_that_is_sound_and_is_played_and_measured(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TALETOP_HOME", str(tmp_path / "home"))
    tables = []

    class Unseen:
        def __init__(self, *size):
            app.open_unseen()

        def run(self, begin):
            begin(navigator := Navigator(Pilot((640, 360)).manager))
            tables.append(navigator.session)

    monkeypatch.setattr(app, "App", Unseen)
    page = (DOCS / "fourth-game.md").read_text("utf-8")
    for file, language, block in re.findall(r"(?:`(\S+)`\n\n)?```(\w+)\n(.*?)```", page, re.DOTALL):
        if language != "sh":
            assert Path(file).is_file()
            Path(file).write_text(block, "utf-8")
            continue
        for _, *arguments in map(shlex.split, block.splitlines()):
            briefly = {"check": ["--seconds", "0.3"], "playtest": ["--bots", "random", "--jobs", "1"]}
            assert main([*arguments, *briefly.get(arguments[0], [])]) == 0, capsys.readouterr()
    assert [session.title for session in tables] == ["Tall Tales"]
    assert "A Tame Bear" in Path("report.html").read_text("utf-8")


def test_the_reference_lists_every_public_name():
    page = " ".join(re.findall(r"`([^`]+)`", (DOCS / "authoring.md").read_text("utf-8")))
    members = [*vars(authoring.Game), *vars(authoring.Player), *vars(authoring.Zone), *authoring.__all__]
    assert [name for name in members if not name.startswith("_") and not re.search(rf"\b{name}\b", page)] == []
