"""Plan of a run: a game, its seats and bots, one or two sets of house rules, and the seeds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.arbiter.match import Match
from game.core.bots import LEVELS
from game.core.errors import refusal
from game.core.house_rules import Choice, checked_choices, spoken
from game.core.rules import Rules
from game.core.words import counted
from game.matches import new_match
from game.playtest.edition import Edition
from game.playtest.workers import Breakdown
from game.registry import rules_for

USUAL_BOT = "sensible"
USUAL_GAMES = 200
MOST_GAMES = 100_000
MOVE_CAP = 50_000
SET_NAMES = "AB"
USUAL_MARGIN, WIDEST_MARGIN = 5.0, 50
USUAL_MINUTES, MOST_MINUTES = 5.0, 10_000


class Goal(NamedTuple):
    """The figures that a designer wants settled."""

    picks: tuple[str, ...]
    """Each is a figure's key, or a metric's for all of its groups."""
    margin: float = USUAL_MARGIN
    """In points for a share, and otherwise in percent of the figure."""


@dataclass(frozen=True)
class Plan:
    """A plan of a run. Get one from `planned`, which checks it."""

    game: str
    players: int
    bots: Mapping[str, str]
    """The level in each seat."""
    sets: tuple[Mapping[str, Choice], ...]
    """Every house rule: once, or twice for a comparison. A `side` is a place in this."""
    scenario: str | None
    content: Path | None
    seeds: range
    move_cap: int
    edition: Edition
    goal: Goal | None = None
    foretold: tuple[str, ...] = ()
    """What was picked before any game was played."""
    extended: bool = False
    """Whether games were added after the figures had been seen."""
    shown: Mapping[str, bool] = field(default_factory=dict)
    """The differences that were clear before games were added, each with whether B was higher."""

    @property
    def open_ended(self) -> bool:
        """Whether the number of games may depend on how they came out."""
        return self.extended or self.goal is not None

    def continued(self, played: int, more: int, goal: Goal | None = None) -> "Plan":
        """Raises Breakdown if the games could not be added to those `played`, or BadFile for the content."""
        if change := self.edition.change_to(Edition.of(self.rules, self.content)):
            raise Breakdown(f"No games can be added to this run: {change}. Start a new one.")
        if played >= MOST_GAMES:
            raise Breakdown(f"This run has {MOST_GAMES:,} games, which is the most that one can hold.")
        seeds = range(self.seeds.start, self.seeds.start + min(MOST_GAMES, played + more))
        return replace(self, seeds=seeds, goal=goal or self.goal, extended=True)

    @property
    def rules(self) -> Rules[Any]:
        return rules_for(self.game)

    @property
    def compares(self) -> bool:
        return len(self.sets) > 1

    def deal(self, side: int, seed: int) -> Match:
        house_rules = {**self.sets[side], **self.rules.among_bots}
        return new_match(self.game, self.players, seed, house_rules, _setup(self.scenario, self.content))

    def changes(self, side: int) -> dict[str, Choice]:
        """How the first set differs from the usual rules, or the second from the first."""
        before = self.sets[0] if side else self.rules.usual_house_rules(self.players)
        return {key: choice for key, choice in self.sets[side].items() if choice != before[key]}

    def set_in_words(self, side: int) -> str:
        """Both sets name the rules in which they differ."""
        keys = self.changes(side) | (self.changes(1) if self.compares else {})
        named = [f"{self.rules.house_rules[key].label}: {spoken(self.sets[side][key])}" for key in keys]
        return ", ".join(named) or "The usual house rules"

    def set_heading(self, side: int, separator: str = " · ") -> str:
        """The set in words, after its name if there are two."""
        return f"Set {SET_NAMES[side]}{separator}" * self.compares + self.set_in_words(side)

    def table_in_words(self) -> str:
        levels = list(self.bots.values())
        bots = f"{levels[0]} bots" if len(set(levels)) == 1 else ", ".join(levels)
        return " · ".join(filter(None, [self.scenario, counted(self.players, "player"), bots]))

    def command(self, games: int) -> str:
        """The command that plays the first `games` of these matches again."""
        words = ["taletop playtest", self.game, f"--players {self.players} --games {games} --seed {self.seeds.start}"]
        if self.scenario:
            words.append(f"--scenario {quoted(self.scenario)}")
        levels = list(self.bots.values())
        words.append(f"--bots {','.join(levels if len(set(levels)) > 1 else levels[:1])}")
        for side, flag in enumerate(("--rule", "--versus")[: len(self.sets)]):
            words += [f"{flag} {key}={spoken(choice)}" for key, choice in self.changes(side).items()]
        if self.goal and not self.extended:
            words.append(f"--until-sure {quoted(','.join(self.goal.picks))} --margin {self.goal.margin:g}")
        if self.move_cap != MOVE_CAP:
            words.append(f"--max-moves {self.move_cap}")
        return " ".join(words)


def planned(
    game: str,
    players: int | None = None,
    *,
    games: int = USUAL_GAMES,
    seed: int = 0,
    bots: Sequence[str] = (USUAL_BOT,),
    house_rules: Mapping[str, object] | None = None,
    versus: Mapping[str, object] | None = None,
    scenario: str | None = None,
    content: Path | None = None,
    move_cap: int = MOVE_CAP,
    goal: Goal | None = None,
) -> Plan:
    """`versus` holds what the second set changes in the first. Raises Refused, or BadFile for the content."""
    rules = rules_for(game)
    if not 1 <= games <= MOST_GAMES:
        raise refusal("lab.games", most=MOST_GAMES, games=games)
    seats = new_match(game, players, seed, house_rules, _setup(scenario, content)).seats
    players = len(seats) - bool(rules.host)
    sets = [rules.usual_house_rules(players) | checked_choices(rules.house_rules, house_rules or {})]
    if versus is not None:
        sets.append(sets[0] | checked_choices(rules.house_rules, versus))
        if sets[0] == sets[1]:
            raise refusal("lab.versus")
    levels = _seated(rules, seats, bots)
    seeds, edition, foretold = range(seed, seed + games), Edition.of(rules, content), goal.picks if goal else ()
    return Plan(game, players, levels, tuple(sets), scenario, content, seeds, move_cap, edition, goal, foretold)


def scenarios(rules: Rules[Any], content: Path | None) -> list[str]:
    if not (rules.content and "scenario" in rules.options):
        return []
    return [each.name for each in rules.content.load(content).scenarios]


def above_zero(words: str, most: float) -> float | None:
    """A margin or a time limit as it was typed, or None if it is not one."""
    found = re.fullmatch(r"(\d*\.?\d+|\d+,\d\d?) ?%?", words.strip())
    return number if found and 0 < (number := float(found[1].replace(",", "."))) <= most else None


def seat_name(seat: str) -> str:
    return f"Seat {seat[1:]}" if seat[1:].isdecimal() else seat.title()


def _setup(scenario: str | None, content: Path | None) -> dict[str, object]:
    return {"content": content} if scenario is None else {"content": content, "scenario": scenario}


def _seated(rules: Rules[Any], seats: Sequence[str], bots: Sequence[str]) -> dict[str, str]:
    for level in bots:
        if level not in LEVELS:
            raise refusal("lab.bots.level", level=level, levels=LEVELS)
    if len(bots) == 1:
        return dict.fromkeys(seats, bots[0])
    players = len(seats) - bool(rules.host)
    if len(bots) not in (players, len(seats)):
        key = "lab.bots.hosted" if rules.host else "lab.bots.count"
        raise refusal(key, players=players, host=rules.host, given=len(bots))
    return dict(zip(seats, [*bots, USUAL_BOT], strict=False))


def quoted(words: str) -> str:
    """Double quotes suit every shell, but only single ones keep punctuation from being run."""
    return f'"{words}"' if re.fullmatch(r"[\w ',.-]*", words) else "'" + words.replace("'", "'\\''") + "'"
