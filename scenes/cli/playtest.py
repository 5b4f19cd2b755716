"""`taletop playtest`: the lab with no window. It never loads pygame."""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

from game import BadFile
from game.core.bots import LEVELS
from game.playtest import report
from game.playtest.plan import MOST_GAMES, MOVE_CAP, USUAL_BOT, USUAL_GAMES, planned
from game.playtest.running import Run
from game.playtest.workers import MOST_JOBS, cores
from game.registry import GAMES
from scenes.storage import user_folder

_REDRAW_SECONDS = 0.2
_PROGRESS_WIDTH = 78


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=list(GAMES))
    add("--players", type=int, metavar="N", help="how many, leaving out the Guide or Referee")
    add("--games", type=_up_to(MOST_GAMES), default=USUAL_GAMES, metavar="K", help=f"{USUAL_GAMES} if not given")
    add("--seed", type=int, default=0, metavar="S", help="the first match's; each after it takes the next")
    add("--scenario", metavar="NAME", help="for a game that has them; your own count too")
    each = f"{', '.join(LEVELS)}: one for all, or one for each seat; {USUAL_BOT} if not given"
    add("--bots", type=_levels, default=[USUAL_BOT], metavar="LEVEL,...", help=each)
    add("--rule", type=_change, action="append", metavar="KEY=VALUE", help="a house rule; repeat it for more")
    add("--versus", type=_change, action="append", metavar="KEY=VALUE", help="compare with this changed; repeats too")
    add("--jobs", type=_up_to(MOST_JOBS), metavar="J", help="worker processes; one for each core if not given")
    add("--max-moves", type=_up_to(10**6), default=MOVE_CAP, metavar="M", help=f"stop a match here ({MOVE_CAP})")
    add("--json", action="store_true", help="print one JSON object instead of a table")
    add("--report", type=Path, metavar="FILE.html", help="write the charts as one page")
    add("--csv", type=Path, metavar="FILE", help="write a row for each match")


def run(options: argparse.Namespace) -> None:
    """Ctrl-C still gives the figures so far."""
    plan = planned(
        options.game,
        options.players,
        games=options.games,
        seed=options.seed,
        bots=options.bots,
        house_rules=dict(options.rule or ()),
        versus=options.versus and dict(options.versus),
        scenario=options.scenario,
        content=user_folder.own_content(options.game),
        move_cap=options.max_moves,
    )
    for output, path in ((report.PAGE, options.report), (report.SHEET, options.csv)):
        if path:
            output.check(path)
            if not path.parent.is_dir():
                raise BadFile(f"{path.name} cannot be written: there is no folder called {path.parent}.")
    if options.report and options.csv and options.report.resolve() == options.csv.resolve():
        raise BadFile(f"The report and the CSV cannot both be {options.csv}. Give each a name of its own.")
    matches = Run(plan)
    try:
        _play(matches, options.jobs or cores())
    except KeyboardInterrupt:
        _give_results(matches, options)
        raise
    _give_results(matches, options)


def _give_results(matches: Run, options: argparse.Namespace) -> None:
    if not (results := matches.results()):
        return
    try:
        if options.report:
            report.write_html(results, options.report)
        if options.csv:
            report.write_csv(results, options.csv)
    finally:
        print(report.as_json(results) if options.json else report.as_text(results), flush=True)


def _play(matches: Run, jobs: int) -> None:
    """On a terminal, it shows a progress bar of one line that rewrites itself."""
    began, shown = time.monotonic(), 0.0

    def show_progress() -> bool:
        nonlocal shown
        if (seconds := time.monotonic() - began) - shown > _REDRAW_SECONDS:
            shown = seconds
            _rewrite_line(f"[{'#' * int(20 * matches.share):20}] {matches.progress(seconds)}")
        return True

    try:
        matches.play(jobs, show_progress)
    finally:
        _rewrite_line("")


def _rewrite_line(line: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{line:{_PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def _levels(words: str) -> list[str]:
    return [level.strip().lower() for level in words.split(",")]


def _change(words: str) -> tuple[str, str]:
    key, equals, value = words.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"give a house rule as KEY=VALUE, not {words!r}")
    return key.strip().lower().replace("-", "_"), value


def _up_to(most: int) -> Callable[[str], int]:
    def number(words: str) -> int:
        if not (words.isdecimal() and 1 <= int(words) <= most):
            raise argparse.ArgumentTypeError(f"give a number from 1 to {most}, not {words!r}")
        return int(words)

    return number
