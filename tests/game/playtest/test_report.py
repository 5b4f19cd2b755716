import csv
import io
import json
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from game.playtest import report
from game.playtest.charts import sections
from game.registry import GAMES
from tests.game.playtest.runs import made_up, sample, trial

HOSTILE = '</text><script src="x">&'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.words = set(), set(), ""
        self.links = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= dict(attributes).keys()
        self.links += [value for name, value in attributes if name == "href"]

    def handle_data(self, data):
        self.words += data


@pytest.mark.parametrize("game", GAMES)
def test_the_report_stands_alone_and_says_how_to_repeat_the_run(game):
    results = sample(game)
    page = Page(report.as_html(results))
    assert "svg" in page.tags
    assert "src" not in page.attributes
    assert all(link.startswith("#") for link in page.links)
    assert "url(" not in page.words
    assert results.plan.command(3) in page.words
    assert all(figure.label in page.words for figure in results.figures.values())


def test_a_designers_words_stay_text_in_the_report():
    results = made_up([trial(0, HOSTILE, lines={HOSTILE: [1]}, **{f"{HOSTILE}.{HOSTILE}": [1]})])
    page = Page(report.as_html(replace(results, plan=replace(results.plan, scenario=HOSTILE))))
    assert "script" not in page.tags
    assert "src" not in page.attributes
    assert HOSTILE in page.words


def test_the_csv_has_a_row_for_each_match_and_no_text_that_is_a_formula():
    results = made_up([trial(0, "=1+1", debt=[-2, -3], **{"@by.x;=cmd": [1]}), trial(1, " -2")])
    first, second = csv.DictReader(io.StringIO(report.as_csv(results)))
    assert (first["ending"], second["ending"], first["'@by.x;'=cmd"]) == ("'=1+1", "' -2", "1.0")
    assert [(row["debt"], row["debt (count)"]) for row in (first, second)] == [("-2.5", "2"), ("", "0")]


def test_json_gives_every_metric_three_numbers_and_names_those_that_never_came_up():
    found = json.loads(report.as_json(made_up([trial(0, "never_ended", score=[4])])))
    assert (found["games"], found["finished"], found["never_ended"], found["moves"]) == (1, 0, [0], 10)
    assert all(each["low"] <= each["mean"] <= each["high"] for each in found["metrics"].values())
    assert set(found["unmeasured"]) == GAMES["epic"].meter.metrics.keys() - {"score"}


@pytest.mark.parametrize("game", GAMES)
def test_every_ending_that_came_up_is_explained_in_the_text_the_page_and_its_bar(game):
    results = sample(game)
    (chart,) = (each for each in sections(results)["Overview"] if each.title == "Endings")
    for row in chart.rows:
        gloss = GAMES[game].meter.endings[row.figure.key.removeprefix("endings.")]
        assert all(gloss in said for said in (report.as_text(results), report.as_html(results), row.bars[0].tip))


def test_a_report_replaces_one_from_the_first_release_and_one_of_its_own(tmp_path):
    (path := tmp_path / "report.html").write_text(
        '<!doctype html><html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>Epic: a playtest</title><style>'
    )
    for ending in ("dusk", "dawn"):
        report.write_html(made_up([trial(0, ending)]), path)
        assert ending.title() in path.read_text("utf-8")
