"""A run kept in a file, with every match, so that more can be added to it later."""

import gzip
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec

from game.core.errors import BadFile
from game.core.house_rules import Choice
from game.core.rules import Source
from game.files.disk import read_bytes, write_whole
from game.files.outputs import Output
from game.playtest.edition import Edition, Version
from game.playtest.match_result import MatchResult
from game.playtest.plan import Goal, Plan
from game.playtest.results import Results
from game.registry import GAMES, examples, rules_from

SUFFIX = ".run"
_NEW_FILE = Output("a kept run", rb"(?!)")
_LARGEST = 500_000_000


class _Kept(msgspec.Struct):
    edition: Edition
    game: str
    players: int
    bots: dict[str, str]
    sets: tuple[dict[str, Choice], ...]
    scenario: str | None
    move_cap: int
    foretold: tuple[str, ...]
    goal: Goal | None
    extended: bool
    shown: dict[str, bool]
    matches: list[list[MatchResult]]
    skill: bool = False
    digests: tuple[str, ...] = ()
    """Of each version of somebody's own game. No folder is kept, so the file can have no code run."""


def check_new(path: Path) -> None:
    """A new run replaces no file, least of all another run. Raises BadFile."""
    if path.is_file() and path.stat().st_size:
        raise BadFile(f"{path} is there already. Give another name or, if it is a run, add to it with --more.")
    _NEW_FILE.check(path)


def write(results: Results, path: Path) -> None:
    rest = {"digests": [version.digest for version in results.plan.versions], "matches": results.matches}
    plan = {name: getattr(results.plan, name) for name in _Kept.__struct_fields__ if name not in rest}
    write_whole(path, gzip.compress(msgspec.json.encode(plan | rest), 3))


def read(
    path: Path, content_of: Callable[[str], Path | None], sources: Sequence[Source] = ()
) -> tuple[Plan, list[list[MatchResult]]]:
    """`content_of` gives a game's content file as it is today. `sources` are those that the user named.

    Raises BadFile."""
    try:
        kept = msgspec.json.decode(gzip.decompress(read_bytes(path, _LARGEST)), type=_Kept)
        seeds = range(first := kept.matches[0][0].seed, first + len(kept.matches[0]))
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, IndexError):
        raise BadFile(f"{path} is not a run that this version of Taletop kept, or it is damaged.") from None
    if kept.game not in GAMES and not kept.digests:
        raise BadFile(f"{path} is a run of {kept.game}, which is not one of the games here.")
    fields = msgspec.structs.asdict(kept)
    matches, digests = fields.pop("matches"), fields.pop("digests")
    if not digests:
        return Plan(**fields, content=content_of(kept.game), seeds=seeds), matches
    if not sources and kept.game in examples():
        sources = [Source(examples()[kept.game])]
    if len(sources) != len(digests):
        wanted = "its folder" + ", and its second version with --against" * (len(digests) > 1)
        raise BadFile(f"{path} is a run of {kept.game}. To add to it, name {wanted}, as when it began.")
    versions = tuple(Version.of(rules_from(source)) for source in sources)
    if tuple(version.digest for version in versions) != digests:
        raise BadFile(f"No games can be added to {path}: it was played with other rules or cards. Start a new run.")
    return Plan(**fields, content=None, seeds=seeds, versions=versions), matches
