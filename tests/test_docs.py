"""The docs say what the product does."""

import re
from pathlib import Path

import pytest

from game import new_match
from game.registry import GAMES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CREDITS.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_api_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(example("api.md", "python"), names)
    assert names["match"].outcome


def test_the_content_example_is_played(tmp_path):
    (tmp_path / "mine.toml").write_text(example("designing.md", "toml"))
    match = new_match("colossus", 2, setup={"content": tmp_path / "mine.toml"})
    match.play("table storyteller taletop")
    for move in ("table onward", "p1 done", "p2 done", "guide done", "guide ride", "guide test"):
        match.play(move)
    assert match.view().tale.title == "The Rope Bridge"
    content = GAMES["colossus"].content
    assert content.load(tmp_path / "mine.toml").every_hazard[1:] == content.shipped.hazards


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_is_listed(game):
    page = (ROOT / "docs" / "house-rules.md").read_text("utf-8")
    assert [key for key in GAMES[game].house_rules if f"`{key}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
