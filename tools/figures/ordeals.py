"""How often the heroes win each scenario of Card Ordeals, and how long it takes."""

from functools import partial
from random import Random
from statistics import median

from game import new_match
from game.ordeals.content import FILE
from game.ordeals.rules import ORDEALS
from game.ordeals.scenarios import Scenario
from game.ordeals.view import OrdealView
from tools.figures.random_play import Version
from tools.figures.study import Sample, Study

_FIGURES = ("Clean success", "Median Phases", "Mean Rounds")
_EXPECTED = {
    "Rooftop leap": ("65%", "7", "1.0"),
    "Chase": ("71%", "8", "1.8"),
    "Vault lock": ("70%", "27", "1.3"),
    "First blood": ("48%", "10", "2.0"),
    "Warehouse brawl": ("72%", "8", "1.8"),
    "Debate": ("71%", "11", "1.8"),
    "Gang war": ("74%", "8", "2.1"),
}


def sensible_game(scenario: str, seed: int) -> list[Sample]:
    match, rng = new_match("ordeals", seed=seed, setup={"scenario": scenario}), Random(seed)
    while not match.outcome:
        match.play(ORDEALS.sensible.choose(match.view(match.to_act), match.legal_moves(), rng).move)
    end = match.view()
    assert isinstance(end, OrdealView)
    return list(zip(_FIGURES, (match.outcome.ending == "success", end.phases, end.round), strict=True))


def _sizes(scenario: Scenario) -> range:
    """Its own number of heroes, and any more if they would meet reinforcements."""
    own = len(scenario.heroes)
    return range(own, ORDEALS.players.stop if scenario.reinforcement else own + 1)


VERSIONS = [Version(setup={"scenario": each.name}, players=_sizes(each)) for each in FILE.shipped.scenarios]
STUDIES = [
    Study(
        f"Card Ordeals: sensible play, {scenario}",
        partial(sensible_game, scenario),
        dict(zip(_FIGURES, expected, strict=True)),
        averages={"Median Phases": median},
    )
    for scenario, expected in _EXPECTED.items()
]
