"""Trial of an unsaved Ordeal: as many games by bots as a few seconds allow."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace

from game import BadFile, Refused
from game.core.house_rules import Choice
from game.core.words import counted
from game.files.content import VERSION
from game.files.disk import writing
from game.ordeals.content import Scenario, Sheet
from scenes.ordeals.odds import Odds
from scenes.widgets.waiting import Wanted

SECONDS = 8.0
MOST_GAMES = 400
_MOST_JOBS = 8


class Trial(NamedTuple):
    scenario: Scenario
    heroes: Sequence[Sheet]
    cast: Sequence[Sheet]
    house_rules: Mapping[str, Choice]

    def play(self, wanted: Wanted) -> Odds | str | None:
        """The odds, or why there are none. None if it stopped being `wanted`."""
        from game.playtest.plan import planned  # set-up should not wait for the lab
        from game.playtest.running import Run
        from game.playtest.workers import Breakdown, cores

        end = time.monotonic() + SECONDS
        try:
            with writing(Path("ordeals.toml")), TemporaryDirectory() as folder:
                (path := Path(folder, "ordeals.toml")).write_text(self._as_content(), encoding="utf-8")
                plan = planned(
                    "ordeals",
                    len(self.heroes),
                    games=MOST_GAMES,
                    house_rules=self.house_rules,
                    scenario=self.scenario.name,
                    content=path,
                )
                (run := Run(plan)).play(min(cores(), _MOST_JOBS), lambda: wanted() and time.monotonic() < end)
        except (BadFile, Breakdown, Refused) as trouble:
            return str(trouble)
        if not wanted():
            return None
        results = run.results()
        return (results and Odds.of(results)) or "No game came to an end in time. Is something too hard to beat?"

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


def how_sure(odds: Odds) -> str:
    games = counted(odds.games, "game")
    return f"They won {odds.won:.0%} of {games}; the true share is likely {odds.low:.0%} to {odds.high:.0%}."
