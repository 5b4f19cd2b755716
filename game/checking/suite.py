"""Which deals a game is put through, for how long, and what they show between them."""

import io
import time
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from itertools import count, islice
from random import Random
from typing import Any

from game.authoring.engine import Engine
from game.authoring.loading import load
from game.checking.findings import Deal, Finding, Report, add
from game.checking.spellings import never_true
from game.checking.trial import Trial
from game.core.rules import RULES_FILE, Rules
from game.core.seats import player_seats
from game.core.words import counted, listed

SECONDS = 3.0
_GRACE = 2.0
"""The least time by which the deals that a game needs may overrun."""
_LONGER = "To allow longer, give --seconds."
_EXTRA_DEALS, _SAVED_DEALS = 60, 3


def check_game(
    rules: Rules[Any], only: Deal | None = None, seconds: float = SECONDS, extra: int = _EXTRA_DEALS
) -> Report:
    """Play a game that is written with `game.authoring`: the deals that it needs, and `extra` ones while time lasts."""
    assert rules.source
    report, trials = Report(), list[Trial]()
    needed = [only] if only else _needed(rules)
    with redirect_stdout(printed := io.StringIO()):
        reloaded, end = load(rules.source, rules.key), time.monotonic() + seconds
        for index, deal in enumerate([*needed, *islice(_drawn(rules, len(needed) + 1), 0 if only else extra)]):
            if index >= len(needed) and (report.faults or time.monotonic() > end):
                break
            if index and time.monotonic() > end + max(seconds, _GRACE):
                cause = f"The game is so slow that only {index} of the {len(needed)} set-ups were tried. {_LONGER}"
                report.notes.append(Finding(cause, rules.source.folder / RULES_FILE))
                break
            share = max(end - time.monotonic(), 0) / min(max(len(needed) - index, 1), 4)
            trials.append(trial := _trial(rules, deal, max(share, seconds / len(needed) / 2)))
            if fault := trial.run(reloaded, saving=index < _SAVED_DEALS):
                add(report.faults, fault)
            for note in trial.notes:
                add(report.notes, note)
    report.deals = [trial.deal for trial in trials]
    report.moves, report.positions = sum(len(it.moves) for it in trials), sum(it.positions for it in trials)
    if not report.faults:
        _judge_endings(rules.engine, trials, report)
        report.notes += [] if only else _unused(rules, trials)
    report.notes += never_true(rules.engine.blueprint, rules.source.folder)
    if words := printed.getvalue().strip():
        cause = f"The game prints “{words.splitlines()[0][:60]}”, which no player sees. For them, use self.tell()."
        report.notes.append(Finding(cause, rules.source.folder / RULES_FILE))
    return report


def _trial(rules: Rules[Any], deal: Deal, seconds: float) -> Trial:
    end = time.monotonic() + seconds
    return Trial(rules, deal, lambda: time.monotonic() > end)


def _needed(rules: Rules[Any]) -> list[Deal]:
    """Each number of players, and each end of each house rule with the fewest and the most."""
    tables: list[tuple[int, dict[str, Any]]] = [(players, {}) for players in rules.players]
    for key, rule in rules.house_rules.items():
        is_range = all(type(choice) is int for choice in rule.choices)
        ordered: list[Any] = [*rule.choices]
        for choice in dict.fromkeys((min(ordered), max(ordered)) if is_range else ordered):
            if choice != rule.default:
                tables += [(players, {key: choice}) for players in dict.fromkeys((rules.players[0], rules.players[-1]))]
    return [Deal(players, seed, house) for seed, (players, house) in enumerate(tables, 1)]


def _drawn(rules: Rules[Any], first_seed: int) -> Iterator[Deal]:
    for seed in count(first_seed):
        rng = Random(f"deal {seed}")
        house = {key: rng.choice(rule.choices) for key, rule in rules.house_rules.items() if rng.random() < 0.5}
        yield Deal(rng.choice(rules.players), seed, house)


def _judge_endings(engine: Engine, trials: Sequence[Trial], report: Report) -> None:
    """Random play may well be slow to finish a sound game, so it is a fault only if it never does."""
    file, ended = engine.folder / RULES_FILE, sum(trial.ended for trial in trials)
    if endless := [trial for trial in trials if trial.endless]:
        moves = len(endless[0].moves)
        cause = f"Random play had not ended after {moves:,} moves, in {counted(len(endless), 'game')}."
        advice = "Bots and the lab need an end: call self.end(), if need be when self.turn reaches a limit."
        found = Finding(f"{cause} {advice}", file, engine.line, endless[0].deal, moves)
        (report.notes if ended else report.faults).append(found)
    elif 2 * ended < len(trials):
        cause = (
            f"Only {ended} of {counted(len(trials), 'game')} reached the end in time, so late play is little tested."
        )
        report.notes.append(Finding(f"{cause} {_LONGER}", file))


def _unused(rules: Rules[Any], trials: Sequence[Trial]) -> Iterator[Finding]:
    engine: Engine = rules.engine
    file, possible = engine.folder / RULES_FILE, set[str]().union(*(trial.possible for trial in trials))
    for verb in engine.verbs.values():
        if verb.name not in possible and not verb.marks.last_resort and any(trial.ended for trial in trials):
            cause = f"The move {verb.name} was never possible. Look at its phase and its requirements."
            yield Finding(cause, file, verb.marks.line)
    moved = {move.seat for trial in trials for move in trial.moves}
    most = max((trial.deal.players for trial in trials if trial.ended), default=0)
    if idle := [str(number) for number, seat in enumerate(player_seats(most), 1) if seat not in moved]:
        cause = f"No turn ever came to player {listed(idle, 'or')}. A move passes the turn with self.next_turn()."
        yield Finding(cause, file, engine.line)
    if engine.design.zones and not any(trial.cards for trial in trials):
        cause = "There are no cards on the table. Say cards = standard_deck(), and in set_up fill a zone with them."
        yield Finding(cause, file, engine.line)
    if not rules.pitch:
        yield Finding('The title screen has nothing to say of it. Give the class a """docstring""".', file, engine.line)
