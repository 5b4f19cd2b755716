"""A run of one game as the lab's set-up screen has it so far."""

from typing import Any

from game.core.house_rules import Choice, spoken
from game.core.rules import Rules
from game.core.seats import player_seats
from game.playtest.plan import USUAL_BOT, Plan, planned, sweeping
from scenes.storage import user_folder
from scenes.widgets.file_picker import label_of


class Draft:
    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        self.players = rules.usual_players
        self.scenario: str | None = None
        self.bots: dict[str, str] = {}
        self.against: Rules[Any] | None = None
        """The second set's version of the game, if it has its own."""
        self.swept = ""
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
        rules = self.rules_on(side)
        changes = self._changes[0] | self._changes[side]
        # The author may have changed the house rules since these were chosen.
        allowed = {
            key: it for key, it in changes.items() if key in rules.house_rules and it in rules.house_rules[key].choices
        }
        return rules.usual_house_rules(self.players) | allowed

    def rules_on(self, side: int) -> Rules[Any]:
        return self.against if side and self.against else self.rules

    def follow(self, rules: Rules[Any]) -> None:
        """The game's files have been read again."""
        self.rules = rules
        self.players = self.players if self.players in rules.players else rules.usual_players
        self.swept = self.swept if self.swept in rules.house_rules else ""

    def compare_with(self, version: Rules[Any]) -> None:
        self.add_second_set()
        self.against = version

    def choose_rule(self, key: str, choice: Choice) -> None:
        self._changes[self.side][key] = choice
        if self.side and not self.against and choice == self.house_rules(0)[key]:
            del self._changes[1][key]  # so that it follows the first set again

    def choose_scenario(self, name: str) -> None:
        """It brings its own number of players. Raises Refused or BadFile."""
        self.scenario = name
        setup = {"scenario": name, "content": user_folder.own_content(self.rules.key)}
        self.players = self.rules.players_for(setup) or self.players

    def add_second_set(self) -> None:
        self._changes, self.side = [self._changes[0], {}], 1

    def drop_second_set(self) -> None:
        self._changes, self.side = self._changes[:1], 0
        self.against, self.swept = None, ""

    def second_set_in_words(self) -> str:
        if self.against and (source := self.against.source):
            return f"B is {label_of(source.deck or source.folder)}"
        first, second, rules = self.house_rules(0), self.house_rules(1), self.rules.house_rules
        changed = [f"{rule.label}: {spoken(second[key])}" for key, rule in rules.items() if first[key] != second[key]]
        return f"B changes {', '.join(changed)}" if changed else "B is the same as A. Change a rule in it."

    def plan(self, games: int, seed: int) -> Plan:
        """Raises Refused or BadFile."""
        plan = planned(
            self.rules,
            self.players,
            games=games,
            seed=seed,
            bots=[self.bot(seat) for seat in self.seats],
            house_rules=self.house_rules(0),
            versus=self.house_rules(1) if self.compares else None,
            scenario=self.scenario,
            content=user_folder.own_content(self.rules.key) if self.rules.content else None,
            against=self.against.source if self.against else None,
            skill=True,
        )
        return sweeping(plan, self.swept) if self.swept else plan
