"""`taletop playtest`: the lab with no window. It loads pygame only to show a match."""

import argparse
import time
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game import BadFile
from game.core.bots import LEVELS
from game.core.rules import Rules, Source
from game.core.words import listed
from game.playtest import report, run_file, sweep_report
from game.playtest.match_result import ENDINGS, GENERAL, NEVER_ENDED, WINS
from game.playtest.plan import (
    MOST_GAMES,
    MOST_MINUTES,
    MOVE_CAP,
    USUAL_BOT,
    USUAL_GAMES,
    USUAL_MARGIN,
    USUAL_MINUTES,
    WIDEST_MARGIN,
    Goal,
    Plan,
    planned,
    quoted,
    sweeping,
    with_deck,
)
from game.playtest.results import Results
from game.playtest.running import Matches, Run, RunUntilSure
from game.playtest.workers import MOST_JOBS, Breakdown, cores
from game.registry import GAMES, examples, find_game, folder_at, installed
from scenes.cli import flag_types, progress
from scenes.cli.flag_types import amount, change, up_to
from scenes.cli.naming import game_named
from scenes.storage import own_games, user_folder

_REDRAW_SECONDS = 0.2
_CLASHES = {
    "sweep": ("versus", "against", "until_sure", "keep", "more", "csv"),
    "watch": ("versus", "against", "sweep", "until_sure", "keep", "more", "csv", "report", "json"),
}
_SET_UP = {
    "players": "players",
    "scenario": "scenario",
    "bots": "bots",
    "sets": "house rules",
    "move_cap": "most moves",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "game",
        nargs="?",
        help=f"a game's folder, the name of one that you have allowed, or one of {', '.join([*GAMES, *examples()])}",
    )
    add("--deck", type=Path, metavar="FILE", help="a deck file to read in place of the game's own")
    add("--players", type=int, metavar="N", help="how many, leaving out the Guide or Referee")
    add("--games", type=up_to(MOST_GAMES), metavar="K", help=f"{USUAL_GAMES} if not given")
    add("--seed", type=int, metavar="S", help="the first match's; each after it takes the next")
    add("--scenario", metavar="NAME", help="for a game that has them; your own count too")
    each = f"{', '.join(LEVELS)}: one for all, or one for each seat; {USUAL_BOT} if not given"
    add("--bots", type=flag_types.levels, metavar="LEVEL,...", help=each)
    add("--rule", type=change, action="append", metavar="KEY=VALUE", help="a house rule; repeat it for more")
    add("--versus", type=change, action="append", metavar="KEY=VALUE", help="compare with this changed; repeats too")
    add("--against", type=Path, metavar="PATH", help="compare with another version of the folder or of the deck file")
    add(
        "--sweep", type=flag_types.sweep, metavar="KEY[=V,...]", help="play each value of a house rule, or these values"
    )
    add("--watch", type=int, metavar="SEED", help="open the replay of one match, and give no figures")
    sure = "add games until these figures are settled; --games is then the most to play"
    add("--until-sure", type=flag_types.keys, action="extend", metavar="KEY,...", help=sure)
    close = f"a gap too small to matter: points for a share, or else percent; {USUAL_MARGIN:g} if not given"
    add("--margin", type=amount(WIDEST_MARGIN), metavar="M", help=close)
    limit = f"the time limit of --until-sure; {USUAL_MINUTES:g} if not given"
    add("--minutes", type=amount(MOST_MINUTES), metavar="T", help=limit)
    kept = parser.add_mutually_exclusive_group().add_argument
    kept("--keep", type=Path, metavar="FILE", help="keep the run in a new file, to add to later")
    kept("--more", type=Path, metavar="FILE", help="add games to a kept run, and keep them there too")
    add("--jobs", type=up_to(MOST_JOBS), metavar="J", help="worker processes; one for each core if not given")
    add("--max-moves", type=up_to(10**6), metavar="M", help=f"stop a match here ({MOVE_CAP})")
    add("--json", action="store_true", help="print one JSON object instead of a table")
    add("--report", type=Path, metavar="FILE.html", help="write the charts as one page")
    add("--csv", type=Path, metavar="FILE", help="write a row for each match")


def run(options: argparse.Namespace) -> None:
    """Ctrl-C still gives the figures so far."""
    _check_flags(options)
    if options.watch is not None:
        from scenes.cli.watch import watch  # only this needs pygame

        watch(_plan(options, 1), options.watch)
        return
    if options.keep:
        run_file.check_new(options.keep)
    for output, path in ((report.PAGE, options.report), (report.SHEET, options.csv)):
        if path:
            output.check(path)
    paths = [path for path in (options.report, options.csv, options.keep, options.more) if path]
    for path in paths:
        if not path.parent.is_dir():
            raise BadFile(f"{path.name} cannot be written: there is no folder called {path.parent}.")
        if sum(path.resolve() == other.resolve() for other in paths) > 1:
            raise BadFile(f"Two of the files cannot both be {path}. Give each a name of its own.")
    matches = _run_asked_for(options)
    try:
        _play(matches, options.jobs or cores())
    except KeyboardInterrupt:
        _give_results(matches, options)
        raise
    _give_results(matches, options)


def _check_flags(options: argparse.Namespace) -> None:
    for flag, others in _CLASHES.items():
        for other in others if getattr(options, flag) is not None else ():
            if getattr(options, other):
                raise Breakdown(f"--{flag} cannot go with --{other.replace('_', '-')}. Leave one of them out.")


def _game(options: argparse.Namespace) -> Rules[Any]:
    """Runs the code of a folder that the user has named, or has allowed before."""
    if not options.game:
        keys = listed([*GAMES, *examples(), *installed()], "or")
        raise Breakdown(f"Name a game ({keys}) or a game's folder, or give a kept run with --more.")
    if (game := game_named(options.game)) == "free":
        raise Breakdown("The free table has no rules for bots to follow, so it cannot be playtested.")
    rules = find_game(game)
    return find_game(with_deck(rules, options.deck)) if options.deck else rules


def _against(rules: Rules[Any], path: Path | None) -> Source | None:
    if path is None:
        return None
    if not path.exists():
        raise BadFile(f"There is no folder or deck file called {path}.")
    folder = folder_at(path)
    return Source(folder) if own_games.is_game(folder) else with_deck(rules, path)


def _plan(options: argparse.Namespace, games: int) -> Plan:
    rules = _game(options)
    plan = planned(
        rules,
        options.players,
        games=games,
        seed=options.seed or 0,
        bots=options.bots or [USUAL_BOT],
        house_rules=dict(options.rule or ()),
        versus=options.versus and dict(options.versus),
        scenario=options.scenario,
        content=user_folder.own_content(rules.key) if rules.content else None,
        move_cap=options.max_moves or MOVE_CAP,
        goal=_goal(options, None),
        against=_against(rules, options.against),
        skill=True,
    )
    return sweeping(plan, *options.sweep) if options.sweep else plan


def _run_asked_for(options: argparse.Namespace) -> Run:
    if (options.margin or options.minutes) and not options.until_sure:
        raise Breakdown("--margin and --minutes go with --until-sure, which names the figures to settle.")
    games = options.games or (MOST_GAMES if options.until_sure else USUAL_GAMES)
    earlier: Matches = ()
    if options.more:
        rules = _game(options) if options.game or options.deck or options.against else None
        named = [rules.source, _against(rules, options.against)] if rules else []
        kept, earlier = run_file.read(options.more, user_folder.own_content, [*filter(None, named)])
        if rules and not kept.versions and rules.key != kept.game:
            raise BadFile(f"{options.more} is a run of {kept.rules.title}, not of {rules.title}.")
        plan = Results.of(kept, earlier).continued(games, _goal(options, kept.goal))
        _check_same_set_up(kept, options)
    else:
        plan = _plan(options, games)
    if not options.until_sure:
        return Run(plan, earlier)
    _check_picks(plan, options.until_sure)
    return RunUntilSure(plan, options.minutes or USUAL_MINUTES, earlier)


def _goal(options: argparse.Namespace, before: Goal | None) -> Goal | None:
    margin = options.margin or (before.margin if before else USUAL_MARGIN)
    return Goal(tuple(dict.fromkeys(options.until_sure)), margin) if options.until_sure else None


def _check_same_set_up(kept: Plan, options: argparse.Namespace) -> None:
    """The command that began a run may be given again, but nothing in it may change."""
    asked = planned(
        kept.rules,
        options.players or kept.players,
        bots=options.bots or ([USUAL_BOT] if options.players not in (None, kept.players) else [*kept.bots.values()]),
        house_rules={**kept.sets[0], **dict(options.rule or ())},
        versus=dict(options.versus) if options.versus else kept.changes(1) if kept.compares else None,
        scenario=options.scenario or kept.scenario,
        content=kept.content,
        move_cap=options.max_moves or kept.move_cap,
        against=kept.versions[1].source if kept.two_versions else None,
    )
    changed = [words for name, words in _SET_UP.items() if getattr(asked, name) != getattr(kept, name)]
    if changed := changed + ["first seed"] * (options.seed not in (None, kept.seeds.start)):
        was = replace(kept, goal=None).command(len(kept.seeds))
        raise BadFile(f"The {listed(changed)} of a kept run cannot change. {options.more} holds: {was}")


def _check_picks(plan: Plan, picks: list[str]) -> None:
    """The groups of a game's own metrics are not known until they come up."""
    meter = plan.rules.meter
    groups = {WINS: [*plan.bots], ENDINGS: [*meter.endings, NEVER_ENDED] if meter.endings else []}
    for pick in picks:
        family, _, group = pick.partition(".")
        if family not in (known := [*GENERAL, *meter.metrics]):
            unknown = family
        elif group and group not in (groups.get(family) or [group]):
            unknown, known = pick, [f"{family}.{each}" for each in groups[family]]
        else:
            continue
        guess = "".join(f" Did you mean {each}?" for each in get_close_matches(unknown, known, 1))
        raise Breakdown(f"{plan.rules.title} has no figure called {pick}.{guess} It has {listed(known)}.")


def _way_on(results: Results, kept: Path | None) -> str:
    unsure = [figure for figure in results.picked or results.figures.values() if figure.verdict == "unsure"]
    if not unsure:
        return ""
    keys = ",".join(figure.key for figure in results.picked or unsure)
    flag = f"--until-sure {quoted(keys)}"
    if kept:
        words = ["taletop playtest", *results.plan.version_words(), "--more", quoted(str(kept)), flag]
        return f"\n\nTo settle what is unsure: {' '.join(words)}"
    return f"\n\nTo settle what is unsure, give {flag}. With --keep FILE, a run can be added to later."


def _give_results(matches: Run, options: argparse.Namespace) -> None:
    if matches.plan.swept:
        _give_sweep(matches, options)
        return
    if not (results := matches.results()):
        return
    try:
        if kept := options.keep or options.more:
            run_file.write(results, kept)
        if options.report:
            report.write_html(results, options.report)
        if options.csv:
            report.write_csv(results, options.csv)
    finally:
        print(report.as_json(results) if options.json else report.as_text(results) + _way_on(results, kept), flush=True)


def _give_sweep(matches: Run, options: argparse.Namespace) -> None:
    if not (sweep := matches.sweep()):
        return
    try:
        if options.report:
            report.PAGE.write(options.report, sweep_report.as_html(sweep).encode())
    finally:
        print(sweep_report.as_json(sweep) if options.json else sweep_report.as_text(sweep), flush=True)


def _play(matches: Run, jobs: int) -> None:
    """On a terminal, it shows a progress bar of one line that rewrites itself."""
    began, shown = time.monotonic(), 0.0

    def show_progress() -> bool:
        nonlocal shown
        if (seconds := time.monotonic() - began) - shown > _REDRAW_SECONDS:
            shown = seconds
            progress.show(matches.share, matches.progress(seconds))
        return True

    try:
        matches.play(jobs, show_progress)
    finally:
        progress.clear()
