"""`taletop check` for somebody's own game: what the suite finds, and what is amiss in the files beside its rules."""

import os
import shlex
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from game import BadFile, new_match
from game.checking import SECONDS, Deal, Finding, check_game
from game.core.backdrops import BACKDROPS
from game.core.errors import BadRules
from game.core.house_rules import checked_choices, spoken
from game.core.rules import Rules
from game.core.words import counted, listed
from game.files.text import read_text
from game.registry import Named, find_game
from scenes.table.generic.kit import MAP_FILE, read_map


class Wanted(NamedTuple):
    """What the command's flags ask for. Any of the first three makes it one deal alone."""

    players: int | None = None
    seed: int | None = None
    house: Mapping[str, str] = {}
    seconds: float | None = None


def game_in_words(game: Named, named: str, wanted: Wanted) -> str:
    """Raises BadFile with the same, if the game has a fault. `named` is what its user typed."""
    rules = find_game(game)
    if not (rules.engine and rules.source):
        return f"{rules.title} loads. It is not written with game.authoring, so nothing more of it can be checked."
    report = check_game(rules, _deal(rules, wanted), wanted.seconds or SECONDS)
    lines = [_in_words("Fault", fault, named) for fault in report.faults]
    lines += [_in_words("Note", note, named) for note in report.notes]
    others = [*rules.warnings, *_about_files(rules, rules.source.folder)]
    lines += [f"Note: {note}" for note in others]
    notes = f", with {counted(count, 'note')}" if (count := len(report.notes) + len(others)) else ""
    if report.faults:
        raise BadFile("\n".join([*lines, f"{rules.title} has {counted(len(report.faults), 'fault')}{notes}."]))
    counts = sorted({deal.players for deal in report.deals})
    players = counted(counts[0], "player") if len(counts) == 1 else f"{counts[0]} to {counts[-1]} players"
    work = f"{counted(len(report.deals), 'game')} for {players}, {report.moves:,} moves in all"
    return "\n".join([*lines, f"{rules.title} is sound{notes}: {work}, and a close look at {report.positions:,}."])


def _deal(rules: Rules[Any], wanted: Wanted) -> Deal | None:
    if wanted.players is None and wanted.seed is None and not wanted.house:
        return None
    players = rules.usual_players if wanted.players is None else wanted.players
    if players not in rules.players:
        new_match(rules, players)  # for its refusal
    return Deal(players, 1 if wanted.seed is None else wanted.seed, checked_choices(rules.house_rules, wanted.house))


def _in_words(kind: str, finding: Finding, named: str) -> str:
    words = f"{kind}: {BadRules(finding.cause, finding.file, finding.line)}"
    if not (deal := finding.deal):
        return words
    command = ["taletop", "check", named, "--players", str(deal.players), "--seed", str(deal.seed)]
    command += [word for key, choice in deal.house.items() for word in ("--rule", f"{key}={spoken(choice)}")]
    when = f"After {counted(finding.moves, 'move')}" if finding.moves else "At the start"
    move = f", with “{finding.move}”" if finding.move else ""
    typed = subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
    return f"{words}\n  {when}{move}. To see it again: {typed}"


def _about_files(rules: Rules[Any], folder: Path) -> Iterator[str]:
    backdrop = rules.engine.blueprint.game.backdrop
    is_ours = backdrop in BACKDROPS or f"scenes/{backdrop}" in BACKDROPS.values()
    if backdrop and "." not in backdrop and not is_ours:
        yield f"There is no backdrop called {backdrop}. Name a picture in the folder, or {listed(BACKDROPS, 'or')}."
    for name, notes_on in (("rules.md", _about_page), (MAP_FILE, _about_map)):
        try:
            yield from notes_on(rules, folder / name) if (folder / name).exists() else ()
        except BadRules:
            pass  # the suite has met it too
        except BadFile as trouble:
            yield str(trouble)


def _about_page(rules: Rules[Any], file: Path) -> Iterator[str]:
    if not read_text(file).strip():
        yield f"{file.name} is empty. Write the rules there, or remove it."


def _about_map(rules: Rules[Any], file: Path) -> Iterator[str]:
    zones = {zone.key: zone.group for zone in new_match(rules, rules.players[-1], seed=1).view().zones}
    names = [*(key.partition(".")[0] for key in zones), *filter(None, zones.values()), *rules.engine.verbs]
    usual = [*dict.fromkeys(name.lower().replace("_", "-") for name in (*names, "seats", "story"))]
    for shape in read_map(file).zones:
        if shape not in (*usual, *(key.lower().replace("_", "-") for key in zones)):
            yield f"{file.name} has a shape called {shape}, which names no zone. It can be {listed(usual, 'or')}."
