"""Plan of a run: a game, its seats and bots, one or two sets of house rules, and the seeds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from game.arbiter.match import Match
from game.core.bots import LEVELS
from game.core.errors import refusal
from game.core.house_rules import Choice, checked_choices, spoken
from game.core.rules import Rules, Source
from game.core.words import counted
from game.matches import new_match
from game.playtest.edition import Edition, Version, rules_in
from game.playtest.workers import Breakdown
from game.registry import GAMES, Named, examples, find_game, rules_for

USUAL_BOT = "sensible"
USUAL_GAMES = 200
MOST_GAMES = 100_000
MOVE_CAP = 50_000
SET_NAMES = "AB"
MOST_SWEPT = 24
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
    """Every house rule: once, twice to compare, or once for each value of a sweep. A `side` is a place in this."""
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
    versions: tuple[Version, ...] = ()
    """Of somebody's own game: one for every side, or one for each."""
    skill: bool = False
    """Whether some of the seeds are also played with one bot better than the rest."""
    swept: str = ""
    """The house rule in which the sides of a sweep differ."""

    @property
    def open_ended(self) -> bool:
        """Whether the number of games may depend on how they came out."""
        return self.extended or self.goal is not None

    def continued(self, played: int, more: int, goal: Goal | None = None) -> "Plan":
        """Raises Breakdown if the games could not be added to those `played`, or BadFile for the content."""
        if change := self.edition.change_to(Edition.of(self.rules, self.content)):
            raise Breakdown(f"No games can be added to this run: {change}. Start a new one.")
        if not all(version.is_current for version in self.versions):
            raise Breakdown("No games can be added to this run: its rules or cards have changed. Start a new one.")
        if played >= MOST_GAMES:
            raise Breakdown(f"This run has {MOST_GAMES:,} games, which is the most that one can hold.")
        seeds = range(self.seeds.start, self.seeds.start + min(MOST_GAMES, played + more))
        return replace(self, seeds=seeds, goal=goal or self.goal, extended=True)

    @property
    def rules(self) -> Rules[Any]:
        return self.rules_on(0)

    def rules_on(self, side: int) -> Rules[Any]:
        return rules_in(self.versions[side % len(self.versions)]) if self.versions else rules_for(self.game)

    @property
    def two_versions(self) -> bool:
        return len(self.versions) > 1

    def only(self, side: int) -> "Plan":
        """One side as a plan of its own."""
        versions = self.versions[side : side + 1] or self.versions
        return replace(self, sets=(self.sets[side],), versions=versions, goal=None, swept="")

    @property
    def compares(self) -> bool:
        return len(self.sets) > 1

    def deal(self, side: int, seed: int) -> Match:
        house_rules = {**self.sets[side], **self.rules.among_bots}
        return new_match(self.rules_on(side), self.players, seed, house_rules, _setup(self.scenario, self.content))

    def changes(self, side: int) -> dict[str, Choice]:
        """How the first set differs from the usual rules, or the second from the first."""
        before = self.rules_on(side).usual_house_rules(self.players)
        if side:
            before |= self.changes(0)
        return {key: choice for key, choice in self.sets[side].items() if choice != before[key]}

    def set_in_words(self, side: int) -> str:
        """Both sets name the rules in which they differ."""
        keys, rules = self.changes(side) | (self.changes(1) if self.compares else {}), self.rules_on(side).house_rules
        named = [f"{rules[key].label}: {spoken(self.sets[side][key])}" for key in keys if key in rules]
        return ", ".join(filter(None, [self._version_in_words(side), *named])) or "The usual house rules"

    def _version_in_words(self, side: int) -> str:
        if not self.two_versions:
            return "".join(each.source.deck.name for each in self.versions if each.source.deck)
        paths = [each.source.deck or each.source.folder for each in self.versions]
        if self.versions[0].source.folder == self.versions[1].source.folder and not self.versions[side].source.deck:
            return "Its own deck"
        return paths[side].name if paths[0].name != paths[1].name else f"{paths[side].parent.name}/{paths[side].name}"

    def set_heading(self, side: int, separator: str = " · ") -> str:
        """The set in words, after its name if there are two."""
        return f"Set {SET_NAMES[side]}{separator}" * self.compares + self.set_in_words(side)

    def table_in_words(self) -> str:
        levels = list(self.bots.values())
        bots = f"{levels[0]} bots" if len(set(levels)) == 1 else ", ".join(levels)
        return " · ".join(filter(None, [self.scenario, counted(self.players, "player"), bots]))

    def command(self, games: int) -> str:
        """The command that plays the first `games` of these matches again."""
        words = self._command_for(self.swept, f"--games {games} --seed {self.seeds.start}")
        if self.swept:
            words.append("--sweep " + quoted(f"{self.swept}={','.join(spoken(it[self.swept]) for it in self.sets)}"))
        elif self.compares:
            words += _rule_flags("--versus", self.changes(1))
        if self.goal and not self.extended:
            words.append(f"--until-sure {quoted(','.join(self.goal.picks))} --margin {self.goal.margin:g}")
        return " ".join(words)

    def watch_command(self, side: int, seed: int | str, leaving_out: str = "") -> str:
        """The command that opens the replay of one match."""
        return " ".join([*self.only(side)._command_for(leaving_out), f"--watch {seed}"])

    def version_words(self) -> list[str]:
        """What names each version of somebody's own game on the command line."""
        if not self.versions:
            return []
        first, *others = (each.source for each in self.versions)
        words = [self.rules.key if first.folder == examples().get(self.rules.key) else quoted(str(first.folder))]
        words += [f"--deck {quoted(str(first.deck))}"] * bool(first.deck)
        return words + [f"--against {quoted(str(other.deck or other.folder))}" for other in others]

    def _command_for(self, leaving_out: str, *seeds: str) -> list[str]:
        words = ["taletop playtest", *(self.version_words() or [self.game]), f"--players {self.players}", *seeds]
        if self.scenario:
            words.append(f"--scenario {quoted(self.scenario)}")
        levels = list(self.bots.values())
        words.append(f"--bots {','.join(levels if len(set(levels)) > 1 else levels[:1])}")
        words += _rule_flags("--rule", {key: it for key, it in self.changes(0).items() if key != leaving_out})
        return words + [f"--max-moves {self.move_cap}"] * (self.move_cap != MOVE_CAP)


def _rule_flags(flag: str, changes: Mapping[str, Choice]) -> list[str]:
    pairs = [f"{key}={spoken(choice)}" for key, choice in changes.items()]
    return [f"{flag} {pair if re.fullmatch(r'[A-Za-z0-9_=-]+', pair) else quoted(pair)}" for pair in pairs]


def planned(
    game: Named,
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
    against: Source | None = None,
    skill: bool = False,
) -> Plan:
    """`versus` holds what the second set changes in the first, and `against` is its version of the game.

    Naming a folder runs its code. Raises Refused or BadFile.
    """
    rules = find_game(game)
    if not 1 <= games <= MOST_GAMES:
        raise refusal("lab.games", most=MOST_GAMES, games=games)
    seats = new_match(rules, players, seed, house_rules, _setup(scenario, content)).seats
    players = len(seats) - bool(rules.host)
    usual = rules.usual_house_rules(players)
    sets = [usual | checked_choices(rules.house_rules, house_rules or {})]
    other = find_game(against) if against else rules
    if against and not _is_own(rules):
        raise refusal("lab.against.ours", title=rules.title)
    versions = tuple(map(Version.of, [rules, other] if against else [rules] if _is_own(rules) else []))
    if against or versus is not None:
        shared = {key: choice for key, choice in sets[0].items() if choice != usual[key] and key in other.house_rules}
        sets.append(other.usual_house_rules(players) | checked_choices(other.house_rules, {**shared, **(versus or {})}))
        if sets[0] == sets[1] and len({version.digest for version in versions}) < 2:
            raise refusal("lab.against.same" if against else "lab.versus")
        new_match(other, players, seed, sets[1], _setup(scenario, content))
    for version in versions:
        if (deck := version.source.deck) and deck not in rules_in(version).files:
            raise refusal("lab.deck", title=rules.title, deck=deck.name)
        rules_in(version)  # so that these figures can still be shown once the files have changed
    levels, seeds, edition = _seated(rules, seats, bots), range(seed, seed + games), Edition.of(rules, content)
    plan = Plan(rules.key, players, levels, tuple(sets), scenario, content, seeds, move_cap, edition, goal)
    return replace(plan, foretold=goal.picks if goal else (), versions=versions, skill=skill)


def sweeping(plan: Plan, key: str, values: Sequence[object] = ()) -> Plan:
    """A side for each of these values of a house rule, or else for a spread of all. Raises Refused."""
    rules = plan.rules.house_rules
    every = rules[key].choices if key in rules else (None,)
    values = values or [*every[: -1 : ceil(len(every) / (MOST_SWEPT - 1))], every[-1]]
    wanted = [checked_choices(rules, {key: value})[key] for value in values]
    choices = [choice for choice in rules[key].choices if choice in wanted]
    if not 2 <= len(choices) <= MOST_SWEPT:
        raise refusal("lab.sweep", most=MOST_SWEPT, count=len(choices))
    return replace(plan, sets=tuple({**plan.sets[0], key: choice} for choice in choices), swept=key)


def with_deck(rules: Rules[Any], deck: Path) -> Source:
    """The game with another deck file in place of its own. Raises Refused."""
    if not (rules.source and rules.engine):
        raise refusal("lab.deck", title=rules.title, deck=deck.name)
    return Source(rules.source.folder, deck.resolve())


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


def _is_own(rules: Rules[Any]) -> bool:
    return rules.source is not None and rules.key not in GAMES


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
    return f'"{words}"' if re.fullmatch(r"[\w ',./:=-]*", words) else "'" + words.replace("'", "'\\''") + "'"
