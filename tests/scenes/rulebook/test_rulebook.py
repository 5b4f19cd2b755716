"""The rulebook's search and marked passages, and the glossary on the table."""

from dataclasses import replace

import pygame
import pytest

import game as game_package
from game import new_match
from game.core.messages import catalogue
from game.registry import rules_for
from scenes.app import open_unseen
from scenes.games import SKINS
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.rulebook.glossary import Glossary
from scenes.rulebook.markdown import Span
from scenes.rulebook.pages import Hit, find, page_of
from scenes.rulebook.reader import Rulebook
from tests.scenes.sitter import Sitter

GAMES = ("colossus", "epic", "ordeals")
AWAY_FROM_THE_TABLE = (
    "phone.",
    "setup.",
    "move.",
    "lab.",
    "lesson.",
    "undo.lesson",
    "replay.",
    "screen.all",
    "screen.notes",
    "seat.table",
    "seat.sitter",
    "text.kind",
)
"""Only the set-up screen, a replay or a program can meet these."""
NOT_IN = {
    "colossus": set(),
    "epic": {"cards.slot", "screen.peek", "screen.sitting"},
    "ordeals": {"cards.slot"},
}
"""The core's rules about numbered hands and curtains, in games that have none."""


@pytest.fixture
def pilot():
    open_unseen()
    return Sitter((400, 225))


def rules_named_in(game):
    keys = [*catalogue(game)["refusals"], *catalogue("core")["refusals"]]
    return {".".join(key.split(".")[:2]) for key in keys}


def words_on(scene):
    return " ".join(each.words for each in scene.written)


def search(pilot, words):
    pilot.key(pygame.K_f, pygame.KMOD_CTRL)
    pilot.post(pygame.TEXTINPUT, text=words)
    return pilot.scene


def book(pilot, game, *place):
    pilot.navigator.title()
    pilot.manager.push(Rulebook(pilot.manager, game, *place))
    return pilot.scene


@pytest.mark.parametrize("game", GAMES)
def test_every_refusal_at_the_table_has_a_passage_and_no_mark_is_stale(game):
    named = {rule for rule in rules_named_in(game) if not rule.startswith(AWAY_FROM_THE_TABLE)} - NOT_IN[game]
    assert {rule for paragraph in page_of(game).paragraphs for rule in paragraph.rules} == named


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_opens_with_the_whole_passage_in_sight(pilot, game):
    for rule in [each.rules[0] for each in page_of(game).paragraphs if each.rules]:
        opened = Rulebook(pilot.manager, game, "", rule)
        assert opened.column.contains(opened.on_screen(opened.outline(opened.marked))), rule


def test_a_refusal_leads_to_its_passage(pilot):
    match = pilot.sit(new_match("epic", seed=1))
    pilot.table.make((game_package.Move(match.to_act, "camp", ("stay",)),), theme.SCREEN)
    pilot.key(pygame.K_r)
    assert "each party does one thing" in page_of("epic").paragraphs[pilot.scene.marked].words
    assert pilot.button("A chapter").look == "chosen"
    assert "<!--" not in words_on(pilot.scene)


def test_so_does_a_refused_undo(pilot):
    pilot.sit(new_match("epic", seed=1))
    pilot.choose("undo")
    pilot.key(pygame.K_r)
    assert "takes back a move" in page_of("epic").paragraphs[pilot.scene.marked].words


def test_otherwise_it_opens_at_the_rule_in_force(pilot):
    pilot.sit(new_match("epic", seed=1))
    pilot.choose("Rules")
    assert pilot.scene.marked is None
    assert pilot.button("The route").look == "chosen"


def test_search_ignores_case_accents_and_the_shape_of_apostrophes():
    assert find("FATE'S  due", ["x", "So, Fäte’s Due"]) == [Hit(1, 4, 14)]
    assert find("strasse", ["Straße!"]) == [Hit(0, 0, 6)]
    assert find("é", ["Ede"]) == [Hit(0, 0, 1), Hit(0, 2, 3)]
    assert find(" ", ["a b"]) == find(".*", ["a b"]) == find("\u0301", ["a b"]) == []


def test_search_falls_back_on_the_passages_that_hold_every_word():
    passages = ["A Joker.", "The value of a Joker", "Its value"]
    assert find("joker value", passages) == [Hit(1, 4, 9), Hit(1, 15, 20)]
    assert find("joker value", [*passages, "Joker value"]) == [Hit(3, 0, 11)]


def test_search_finds_what_a_joker_is_worth(pilot):
    book(pilot, "colossus")
    opened = search(pilot, "joker value")
    assert any("is worth 0" in page_of("colossus").paragraphs[hit.passage].words for hit in opened.hits)


def test_search_counts_and_steps_through_its_hits(pilot):
    opened = book(pilot, "colossus")
    count = len(search(pilot, "dórmin").hits)
    assert count == rules_for("colossus").file("rules.md").read_text(encoding="utf-8").count("Dormin")
    assert f"1 of {count}" in words_on(pilot.scene)
    pilot.key(pygame.K_RETURN)
    assert f"2 of {count}" in words_on(pilot.scene)
    pilot.choose("previous")
    pilot.choose("previous")
    assert f"{count} of {count}" in words_on(pilot.scene)
    assert opened.column.contains(opened.on_screen(opened.boxes(*opened.hits[-1])[0]))
    assert pilot.button("Glossary").look == "chosen"


def test_search_says_when_it_finds_nothing(pilot):
    book(pilot, "free")
    assert "Nothing found" in words_on(search(pilot, "xyzzy"))
    pilot.choose("next")
    assert pilot.scene.scrolled == 0


def with_page(folder, written, encoding="utf-8"):
    (folder / "rules.md").write_bytes(written.encode(encoding))
    return replace(rules_for("crazy-eights"), folder=folder)


@pytest.mark.parametrize("written", ["", "# Only a title", "\0\1\2"])
def test_a_game_with_no_page_shows_its_pitch_moves_and_house_rules(pilot, tmp_path, written):
    rules = with_page(tmp_path, written)
    lines = [each.words for each in page_of(rules).paragraphs]
    assert {rules.pitch, "Moves", "House rules"} <= {*lines}
    assert any(line.startswith("Name a suit") for line in lines)
    assert any(line.startswith("Hand size: ") for line in lines)
    assert any("not a text file" in line for line in lines) == ("\0" in written)
    assert "Moves" in [button.label for button in book(pilot, rules).buttons]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_ordinary_markdown_is_shown(pilot, tmp_path, encoding):
    written = (
        "# Café\r\n\r\nA *quick* [game](x.html) at the café. ![box](box.png)\n\n<!-- to do\n\nmore -->\n\n### Play\n"
        "1. Draw.\n1. Say `snap`.\n   - Loudly\n\n#### Ties\n> Nobody<br>wins.\n\n---\n"
        "| Card | Worth |\n|-|-|\n| Ace | 11 |\n\n```\nA > K\n```\n### Play\n"
    )
    rules = with_page(tmp_path, written, encoding)
    paragraphs = page_of(rules).paragraphs
    assert [each.words.strip() for each in paragraphs] == [
        *("In short", "A quick game at the café.", "Play", "1. Draw.", "2. Say snap.", "Loudly", "Ties"),
        *("Nobody wins.", "Ace · Worth: 11", "A > K", "Play"),
    ]
    assert [button.label for button in book(pilot, rules).buttons].count("Play") == 2


def test_the_last_of_very_many_sections_can_be_reached(pilot, tmp_path):
    opened = book(pilot, with_page(tmp_path, "".join(f"## Card {number}\nWords.\n" for number in range(60))))
    opened.scroll_to(opened.length)
    pilot.wait(0.1)
    assert pilot.button("Card 59").rect.height > 30


def test_a_wrapped_paragraph_is_one_paragraph(tmp_path):
    written = "# Epic\n## Turns\nDraw a **Time\nmarker**, and\nkeep it.\n<!-- rules: a.b\nc.d -->\n\n"
    written += "Rest.\n- One\n  more.\n- Two"
    _, first, *rest = page_of(with_page(tmp_path, written)).paragraphs
    assert first.spans == (Span("Draw a "), Span("Time marker", bold=True), Span(", and keep it."))
    assert (first.section, first.rules) == ("Turns", ("a.b", "c.d"))
    assert [(each.words, each.bullet) for each in rest] == [("Rest.", False), ("One more.", True), ("Two", True)]


@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_a_glossary_is_a_term(game):
    lines = [each for each in page_of(game).paragraphs if each.section == "Glossary" and not each.heading]
    assert len(page_of(game).terms) == len(lines) > 15
    assert SKINS[game].rules_section(new_match(game).view()) in {each.section for each in page_of(game).paragraphs}


def test_only_the_first_use_of_a_term_in_a_paragraph_is_underlined(pilot):
    canvas, glossary = Canvas(pilot.surface.size), Glossary("colossus")
    canvas.text("Teamwork", theme.BODY, (0, 0))
    first = canvas.text("Trust is no test of Tests", theme.BODY, (0, 100))
    second = canvas.text("Trust grows on the road", theme.BODY, (0, 200))
    glossary.underline(canvas)
    assert [stop.rect.top for stop in glossary.stops] == [first.top] * 2
    assert glossary.stops[1].rect.right == pytest.approx(first.right)
    assert glossary.tip_at((9, second.centery), canvas.written).heading == "Trust"
    assert glossary.tip_at(second.center, canvas.written) is None


def test_a_term_in_the_prompt_has_a_tip_for_the_mouse_and_the_arrows(pilot):
    pilot.sit(new_match("epic", seed=1))
    table = pilot.table
    term = next(stop for stop in table.glossary.stops if table.zones["prompt"].contains(stop.rect))
    assert table.tip_at(term.rect.center, table.written).heading == "Location"
    assert term in table.stops()
    assert term.act is None


def test_no_term_shows_while_a_card_is_held(pilot):
    match = new_match("epic", seed=1)
    match.play(match.legal_moves()[0])
    pilot.sit(match)
    table = pilot.table
    term = table.glossary.stops[0].rect.center
    assert table.tip_at(term, table.written)
    pilot.press(pilot.grip(pilot.sprite("drawn").laid))
    pilot.point(term)
    assert table.tip_at(term, table.written) is None
