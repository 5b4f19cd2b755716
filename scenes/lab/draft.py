"""What has been chosen in the lab for one game. It is kept while another game is looked at."""

from typing import Any

from game.core.house_rules import Choice, spoken
from game.core.rules import Rules
from game.core.seats import player_seats
from game.playtest.plan import USUAL_BOT, Plan, planned
from scenes import library


class Draft:
    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        self.players = rules.usual_players
        self.scenario: str | None = None
        self.bots: dict[str, str] = {}
        self.side = 0
        """The set of house rules that is on show."""
        self._changes: list[dict[str, Choice]] = [{}]
        """What the first set changes in the usual house rules, and any second in the first."""

    @property
    def seats(self) -> list[str]:
        return [*player_seats(self.players), *filter(None, [self.rules.host])]

    @property
    def compares(self) -> bool:
        return len(self._changes) > 1

    def bot(self, seat: str) -> str:
        return self.bots.get(seat, USUAL_BOT)

    def house_rules(self, side: int) -> dict[str, Choice]:
        before = self.house_rules(0) if side else self.rules.usual_house_rules(self.players)
        return before | self._changes[side]

    def choose_rule(self, key: str, choice: Choice) -> None:
        self._changes[self.side][key] = choice
        if self.side and choice == self.house_rules(0)[key]:
            del self._changes[1][key]  # so that it follows the first set again

    def choose_scenario(self, name: str) -> None:
        """It brings its own number of players. Raises Refused or BadFile."""
        self.scenario = name
        setup = {"scenario": name, "content": library.own_content(self.rules.key)}
        self.players = self.rules.players_for(setup) or self.players

    def add_second_set(self) -> None:
        self._changes, self.side = [self._changes[0], {}], 1

    def drop_second_set(self) -> None:
        self._changes, self.side = self._changes[:1], 0

    def second_set_in_words(self) -> str:
        first, second, rules = self.house_rules(0), self.house_rules(1), self.rules.house_rules
        changed = [f"{rule.label}: {spoken(second[key])}" for key, rule in rules.items() if first[key] != second[key]]
        return f"B changes {', '.join(changed)}" if changed else "B is the same as A. Change a rule in it."

    def plan(self, games: int, seed: int) -> Plan:
        """Raises Refused or BadFile."""
        return planned(
            self.rules.key,
            self.players,
            games=games,
            seed=seed,
            bots=[self.bot(seat) for seat in self.seats],
            house_rules=self.house_rules(0),
            versus=self._changes[1] if self.compares else None,
            scenario=self.scenario,
            content=library.own_content(self.rules.key),
        )
