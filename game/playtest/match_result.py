"""Result of one match played by bots."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import fsum
from random import Random
from typing import Any, NamedTuple

from game.arbiter.bot_turn import BotTurn, bot_turn
from game.core.bots import LEVELS
from game.core.errors import BadFile
from game.core.metrics import CardLog, Meter, Metric
from game.core.moves import Move
from game.playtest.plan import Plan
from game.playtest.workers import Breakdown

WINS, ENDINGS, LENGTH, CHOICES = "wins_by_seat", "endings", "length", "real_choices"
SKILL = "skill"
BETTER, WORSE = f"{SKILL}.better", f"{SKILL}.worse"
GENERAL = {
    WINS: Metric("Wins by seat", "How often each seat is among the winners.", share=True),
    ENDINGS: Metric("Endings", "How the matches end. Point at a bar to see what its name means.", share=True),
    LENGTH: Metric("Moves in a match", "Every move by every seat, out of turn too."),
    CHOICES: Metric("Turns with a real choice", "How often whoever is to act has more than one move.", share=True),
    SKILL: Metric("Skill", "One seat gets a better bot than the rest, and then the same. The gap is skill.", True),
}
NEVER_ENDED = "never_ended"
_LONGEST_LINE = 100
_SKILL_EVERY, _SKILL_WITHIN = 8, 800
"""Skill is tried on every eighth of a run's first seeds, so that it stays a small part of the cost."""

Tally = tuple[float, int]
"""The sum of what one match noted for a metric, and how many notes there were."""


class MatchResult(NamedTuple):
    seed: int
    ending: str
    moves: int
    tallies: dict[str, Tally]
    lines: dict[str, list[float]]
    uses: dict[str, Tally] = {}
    """By "VERB" and "VERB CHOICE": on how many turns it was chosen, and on how many it was possible."""
    cards: CardLog | None = None


class _Uses:
    def __init__(self, meter: Meter[Any]) -> None:
        self._meter = meter
        self._possible, self._chosen = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        self._in_sight: set[tuple[str, str]] = set()

    def count(self, asked: BotTurn, move: Move) -> None:
        listed = [each for bot in (*asked.interrupters, *asked.deciders[:1]) for each in bot.moves]
        self._possible.update(self._keys(listed))
        self._in_sight.update(self._meter.in_sight(move.seat))
        if move in listed:
            self._chosen.update(self._keys([move]))
        self._meter.before(move, listed)

    def tallies(self) -> dict[str, Tally]:
        keys = sorted({*self._possible, *self._in_sight})
        return {" ".join(filter(None, key)): (self._chosen[key], self._possible[key]) for key in keys}

    def _keys(self, moves: Sequence[Move]) -> set[tuple[str, str]]:
        choices_in = self._meter.choices_in
        return {(move.verb, choice) for move in moves for choice in ("", *choices_in(move))}


def play(plan: Plan, side: int, seed: int, record: Callable[[Move], object] | None = None) -> MatchResult:
    moves = turns = choices = 0
    try:
        match, rng = plan.deal(side, seed), Random(f"bots {seed}")
        meter = plan.rules_on(side).meter(match)
        uses = _Uses(meter)
        while (to_act := match.to_act) and moves < plan.move_cap:
            asked = bot_turn(match, plan.bots)
            if (move := asked.decide(rng)) is None:
                break
            if move.seat == to_act:
                turns += 1
                choices += len(asked.deciders[0].moves) > 1
            uses.count(asked, move)
            match.play(move)
            meter.after(move)
            moves += 1
            if record:
                record(move)
        if outcome := match.outcome:
            meter.finish()
    except (BadFile, Breakdown) as trouble:
        raise Breakdown(str(trouble)) from None
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise Breakdown(f"The match with seed {seed} broke down at move {moves + 1} ({cause}).") from error
    tallies: dict[str, Tally] = {
        **{f"{WINS}.{seat}": (int(bool(outcome and seat in outcome.winners)), 1) for seat in match.seats},
        LENGTH: (moves, 1),
        CHOICES: (choices, turns),
        **{key: (fsum(values), len(values)) for key, values in meter.notes.items()},
    }
    lines = {name: points[:_LONGEST_LINE] for name, points in meter.lines.items()}
    ending = outcome.ending if outcome else NEVER_ENDED
    return MatchResult(seed, ending, moves, tallies, lines, uses.tallies(), meter.card_log)


def on_every_side(plan: Plan, seed: int) -> list[MatchResult]:
    results = [play(plan, side, seed) for side in range(len(plan.sets))]
    place = seed - plan.seeds.start
    picked = plan.goal and any(pick.partition(".")[0] == SKILL for pick in plan.goal.picks)
    if plan.skill and place % _SKILL_EVERY == 0 and (picked or place < _SKILL_WITHIN):
        for side, result in enumerate(results):
            for key in (BETTER, WORSE):
                trial = plan_behind(plan, key, seed)
                played = result if trial.bots == plan.bots else play(trial, side, seed)
                result.tallies[key] = played.tallies[f"{WINS}.{skilled_seat(plan, seed)}"]
    return results


def skill_levels(plan: Plan) -> dict[str, str]:
    """A strong bot is slow, so it is tried only in a run that already pays for one."""
    better = max(1, *(LEVELS.index(level) for level in plan.bots.values()))
    return {BETTER: LEVELS[better], WORSE: LEVELS[better - 1]}


def skilled_seat(plan: Plan, seed: int) -> str:
    return [*plan.bots][(seed - plan.seeds.start) // _SKILL_EVERY % plan.players]


def plan_behind(plan: Plan, key: str, seed: int) -> Plan:
    """The plan whose match with this seed gave the figure: for skill, it has other bots."""
    if key not in (BETTER, WORSE):
        return plan
    levels, players = skill_levels(plan), [*plan.bots][: plan.players]
    return replace(
        plan, bots={**plan.bots, **dict.fromkeys(players, levels[WORSE]), skilled_seat(plan, seed): levels[key]}
    )


def with_moves(plan: Plan, side: int, seed: int) -> tuple[MatchResult, list[Move]]:
    moves: list[Move] = []
    return play(plan, side, seed, moves.append), moves
