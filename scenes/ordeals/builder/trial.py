"""Trial of an unsaved Ordeal: as many games by bots as a few seconds allow."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from game import BadFile, Refused
from game.core.house_rules import Choice
from game.core.words import counted
from game.files.content import VERSION
from game.files.disk import writing
from game.ordeals.content import Scenario, Sheet
from scenes.ordeals.odds import Odds
from scenes.widgets.waiting import Wanted

if TYPE_CHECKING:
    from game.playtest.running import Matches

SECONDS = 8.0
MOST_GAMES = 400
"""In one go."""
_WIDEST = 0.3
"""An interval any wider is too vague for a word such as "Easy"."""
_MOST_JOBS = 8


class Verdict(NamedTuple):
    odds: Odds
    matches: "Matches"

    @property
    def sentence(self) -> str:
        odds = self.odds
        if odds.high - odds.low <= _WIDEST:
            return odds.sentence
        won, phases = round(odds.won * odds.games), counted(round(odds.phases), "Phase")
        return f"A first look: the heroes won {won} of {counted(odds.games, 'game')}, in about {phases}."

    @property
    def how_sure(self) -> str:
        odds, games = self.odds, counted(self.odds.games, "game")
        return f"After {games}, their true share is likely {odds.low:.0%} to {odds.high:.0%}. Try again to add more."


class Trial(NamedTuple):
    scenario: Scenario
    heroes: Sequence[Sheet]
    cast: Sequence[Sheet]
    house_rules: Mapping[str, Choice]

    def play(self, earlier: "Matches", wanted: Wanted) -> Verdict | str | None:
        """It goes on from any `earlier` matches, or says why it cannot. None if it stopped being `wanted`."""
        from game.playtest import plan as lab  # set-up should not wait for the lab
        from game.playtest.running import Run
        from game.playtest.workers import Breakdown, cores

        end = time.monotonic() + SECONDS
        try:
            with writing(Path("ordeals.toml")), TemporaryDirectory() as folder:
                (path := Path(folder, "ordeals.toml")).write_text(self._as_content(), encoding="utf-8")
                plan = lab.planned(
                    "ordeals",
                    len(self.heroes),
                    games=min(lab.MOST_GAMES, MOST_GAMES + sum(map(len, earlier))),
                    house_rules=self.house_rules,
                    scenario=self.scenario.name,
                    content=path,
                )
                (run := Run(plan, earlier)).play(min(cores(), _MOST_JOBS), lambda: wanted() and time.monotonic() < end)
        except (BadFile, Breakdown, Refused) as trouble:
            return str(trouble)
        if not wanted():
            return None
        if (results := run.results()) and (odds := Odds.of(results)):
            return Verdict(odds, results.matches)
        return "No game came to an end in time. Is something too hard to beat?"

    def _as_content(self) -> str:
        """The heroes are renamed, since two of one name may carry different wounds."""
        from game.files.toml_editing import edited

        heroes = [replace(sheet, name=f"Hero on trial {number}") for number, sheet in enumerate(self.heroes, 1)]
        foes = tuple(self.scenario.foes_against(len(heroes)))
        scenario = replace(self.scenario, heroes=tuple(each.name for each in heroes), foes=foes, reinforcement="")
        met = {foe.name.casefold() for foe in foes}
        cast = [replace(each, picture="") for each in self.cast if each.name.casefold() in met]
        cast += [replace(each, picture="") for each in heroes]
        return edited(f"version = {VERSION}\n", {}, {"cast": cast, "scenarios": [scenario]})
