from random import Random

import pytest

from game.playtest.charts import Histogram, sections, trend_lines
from game.playtest.outliers import outliers, widest_apart
from game.playtest.plotting import drawn, least_height
from game.registry import GAMES
from tests.game.playtest.runs import made_up, sample, trial


def chart_called(results, title):
    return next(chart for charts in sections(results).values() for chart in charts if chart.title == title)


def test_each_kind_of_difference_gets_its_verdict():
    def side(shift):
        return [
            trial(
                seed,
                up=[seed + shift],
                down=[seed - shift],
                swing=[shift * (-1) ** seed],
                slight=[shift * (seed % 5 - 1.3)],
                rare=[seed] * (seed < 3),
            )
            for seed in range(20)
        ]

    results = made_up(side(0), side(1))
    verdicts = {key: figure.verdict for key, figure in results.figures.items()}
    assert verdicts.items() >= {"up": "higher", "down": "lower", "swing": "noise", "length": "same"}.items()
    assert (verdicts["slight"], verdicts["rare"]) == ("unsure", "too_few")
    assert widest_apart(results, "slight") == 4
    assert widest_apart(results, "length") is None


def test_among_many_figures_of_pure_noise_some_pass_alone_but_none_is_called_a_difference():
    rng = Random(0)
    sides = [[trial(seed, **{f"m{key}": [rng.random()] for key in range(80)}) for seed in range(20)] for _ in "AB"]
    assert {figure.verdict for figure in made_up(*sides).figures.values()} == {"same", "noise", "unsure"}


def test_a_bar_leads_to_the_matches_that_it_counts():
    results = made_up([trial(seed, "won" if seed % 3 else "shared", moves=10 + seed // 5) for seed in range(9)])
    assert [(row.label, row.bars[0].seeds) for row in chart_called(results, "Endings").rows] == [
        ("Won", [1, 2, 4, 5, 7, 8]),
        ("Shared", [0, 3, 6]),
    ]
    assert [bars[0].seeds for bars in chart_called(results, "Moves in a match").bins] == [[0, 1, 2, 3, 4], [5, 6, 7, 8]]


def test_a_trend_averages_the_matches_still_going_and_stops_when_few_are():
    trials = [trial(seed, lines={"p1": [1, 2 + seed, 99][: 3 - min(seed, 1) - (seed > 4)]}) for seed in range(10)]
    assert [(point.mean, point.matches) for point in trend_lines(made_up(trials), 0)["p1"]] == [(1, 10), (4, 5)]


def test_outliers_are_the_unfinished_the_extreme_and_the_rare():
    trials = [trial(seed, moves=10 + seed % 2) for seed in range(27)]
    trials += [trial(27, "shared"), trial(28, moves=90), trial(29, "never_ended")]
    found = {each.seed: each.what for each in outliers(made_up(trials))}
    assert found == {29: "Never ended", 28: "Highest: Moves in a match", 27: "A rare ending: Shared"}


AWKWARD = {
    "one match": lambda: made_up([trial(0, lines={"p1": [0]}, zero=[0])]),
    "negative": lambda: made_up([trial(seed, debt=[-seed * 1e5], **{"by.x": [seed - 3.5]}) for seed in range(4)]),
    "one side only": lambda: made_up([trial(0, **{"by.x": [1]}, only=[0.001])], [trial(0, lines={"p1": [3, 4]})]),
    "many groups": lambda: made_up([trial(0, **{f"by.hero {number}": [number] for number in range(30)})]),
}


@pytest.mark.parametrize("name", [*GAMES, *AWKWARD])
def test_every_figure_is_charted_inside_its_box(name):
    results, charted = AWKWARD[name]() if name in AWKWARD else sample(name), set()
    for chart in (chart for charts in sections(results).values() for chart in charts):
        height = least_height(chart)
        drawing = drawn(chart, 700, height)
        corners = [point for shape in drawing.shapes for point in getattr(shape, "points", [shape[0][:2]])]
        assert all(0 <= x <= 700 and 0 <= y <= height for x, y in [*corners, *(each.at for each in drawing.labels)])
        charted |= {row.figure.key for row in getattr(chart, "rows", ())}
        if isinstance(chart, Histogram):
            charted.add(chart.figure.key)
            shares = sum(bar.estimate.mean for bars in chart.bins for bar in bars)
            assert shares == pytest.approx(sum(map(bool, chart.figure.estimates)))
    assert charted == results.figures.keys()
