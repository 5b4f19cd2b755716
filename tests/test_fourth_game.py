"""Follows docs/fourth-game.md in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
BY_MOUSE = """
from scenes.app import open_unseen
from scenes.autoplay.scripts import selftest
open_unseen()
print(selftest("tales"))
"""


def follow_the_page(project):
    for folder in ("game", "scenes", "assets", "tests"):
        shutil.copytree(ROOT / folder, project / folder)
    shutil.copy(ROOT / "pyproject.toml", project)
    page = (ROOT / "docs" / "fourth-game.md").read_text("utf-8")
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", page, re.DOTALL | re.MULTILINE):
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text, "utf-8")
    with (project / "game" / "registry.py").open("a") as registry:
        registry.write("\nfrom game.tales.rules import TALES\n\nGAMES[TALES.key] = TALES\n")


def test_the_example_game_is_played_by_mouse_playtested_and_covered_by_the_shared_tests(tmp_path):
    def python(*words):
        env = os.environ | {"TALETOP_HOME": str(tmp_path / "home"), "PYTHONPATH": str(tmp_path)}
        done = subprocess.run([sys.executable, *words], cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    follow_the_page(tmp_path)
    assert "ending in 'The last word'" in python("-c", BY_MOUSE)
    figures = json.loads(python("-m", "scenes", "playtest", "tales", "--games", "20", "--jobs", "1", "--json"))
    assert figures["finished"] == 20
    shared = python("-m", "pytest", "-q", "tests/game/test_conformance.py", "tests/game/test_secrecy.py", "-k", "tales")
    assert int(re.search(r"(\d+) passed", shared)[1]) >= 15
