"""How hard an Ordeal is: a run of the lab in a player's words, and the runs of the stock scenarios."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.assets import SHIPPED_GAMES
from game.core.house_rules import Choice
from game.core.words import counted, listed
from game.ordeals.content import FILE, Content, Scenario, Sheet, find
from game.ordeals.setup import usual_heroes
from game.registry import rules_for

if TYPE_CHECKING:
    from game.playtest.results import Results

STOCK_FILE = SHIPPED_GAMES / "ordeals" / "odds.toml"
_WORDS = ("Hopeless", "Brutal", "Brutal", "Hard", "Hard", "Even", "Even", "Fair", "Easy", "Easy", "Certain")
"""By wins in ten."""


class Odds(Struct, frozen=True):
    games: int
    won: float
    low: float
    high: float
    phases: float
    bots: str

    @classmethod
    def of(cls, results: "Results", side: int = 0) -> Self | None:
        """None if no game came to an end."""
        won, phases = (
            figure.estimates[side] if (figure := results.figures.get(key)) else None for key in ("success", "phases")
        )
        if not (won and phases):
            return None
        bots = listed(dict.fromkeys(results.plan.bots.values()))
        return cls(won.matches, round(won.mean, 3), round(won.low, 3), round(won.high, 3), round(phases.mean, 1), bots)

    @property
    def in_ten(self) -> int:
        return int(self.won * 10 + 0.5)

    @property
    def word(self) -> str:
        return _WORDS[self.in_ten]

    @property
    def sentence(self) -> str:
        share = {0: "hardly ever", 10: "nearly always"}.get(self.in_ten, f"about {self.in_ten} in 10")
        return f"{self.word}: {self.bots} bots win {share}, in about {counted(round(self.phases), 'Phase')}."

    @property
    def method(self) -> str:
        return (
            f"The lab played {counted(self.games, 'game')} with {self.bots} bots. The heroes won {self.won:.0%}, "
            f"within par if there is one; the true share is likely {self.low:.0%} to {self.high:.0%}. "
            "People may do better or worse."
        )


class Measured(Struct, frozen=True):
    """One stock scenario, with its usual heroes and the usual rules."""

    scenario: str
    heroes: int
    first_seed: int
    fingerprint: str
    odds: Odds


@cache
def stock() -> dict[tuple[str, int], Measured]:
    """By scenario and number of heroes."""
    text = STOCK_FILE.read_bytes()
    runs = msgspec.toml.decode(text, type=dict[str, list[Measured]])["runs"]
    return {(run.scenario, run.heroes): run for run in runs}


def stock_odds(
    content: Content, scenario: Scenario, heroes: Sequence[Sheet], house_rules: Mapping[str, Choice]
) -> tuple[Odds | None, str]:
    """The figures for the stock scenario of this name and, if this choice is not what they measured, what was."""
    size, shipped = len(heroes), FILE.shipped
    original = find(shipped.scenarios, scenario.name)
    if not (original and (run := stock().get((original.name, size)))):
        return None, ""
    usual, rules = usual_heroes(shipped, original, size), rules_for("ordeals")
    names = [sheet.name for sheet in usual]
    sheets = [*(foe.name for foe in original.foes_against(size)), *names]
    differences = {
        listed(names): sorted(sheet.name for sheet in heroes) != sorted(names),
        "the stock Ordeal": as_played(replace(scenario, name=original.name), size) != as_played(original, size),
        "the stock sheets": any(find(content.cast, name) != find(shipped.cast, name) for name in sheets)
        or any(sheet != find(shipped.cast, sheet.name) for sheet in heroes if sheet.name in names),
        "the usual rules": {**house_rules, **rules.among_bots} != {**rules.usual_house_rules(size), **rules.among_bots},
    }
    return run.odds, ", with ".join(words for words, differs in differences.items() if differs)


def as_played(scenario: Scenario, size: int) -> Scenario:
    """Without the descriptions, which change no odds."""
    met = scenario.for_party(size)
    stages = [
        stage.line() if all(each.hidden is None for each in stage.obstacles) else stage
        for stage in met.written_stages()
    ]
    return replace(met, text="", stages=tuple(stages))
