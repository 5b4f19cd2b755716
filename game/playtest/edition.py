"""Edition of a game: all that decides its matches besides a plan. Games of two editions must not be added together."""

import hashlib
import inspect
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec

from game.core.rules import Rules, Source
from game.playtest.workers import Breakdown
from game.registry import rules_from


class Edition(NamedTuple):
    version: str
    rules: str
    content: str

    @classmethod
    def of(cls, rules: Rules[Any], content: Path | None) -> Self:
        """The download holds no source, and there the version stands for the rules. Raises BadFile."""
        source = sorted(Path(inspect.getfile(rules.meter)).parent.rglob("*.py"))
        loaded = msgspec.json.encode(rules.content and rules.content.load(content), order="deterministic")
        return cls(version(), _digest(b"".join(path.read_bytes() for path in source)), _digest(loaded))

    def change_to(self, now: Self) -> str:
        """In words, or nothing if they are the same."""
        if self.version != now.version:
            return f"it was played with Taletop {self.version}, and this is {now.version}"
        if self.rules != now.rules:
            return "the game's rules or bots have changed since it was played"
        return "the game's content has changed since it was played" * (self.content != now.content)


class Version(NamedTuple):
    """Somebody's own game, as its files were when a run was planned."""

    source: Source
    digest: str

    @classmethod
    def of(cls, rules: Rules[Any]) -> Self:
        assert rules.source
        if rules.engine:
            return cls(rules.source, rules.engine.design.digest)
        return cls(rules.source, _digest(b"".join(file.read_bytes() for file in rules.files)))

    @property
    def is_current(self) -> bool:
        """Runs the folder's code if it has changed. Raises BadFile."""
        return Version.of(rules_from(self.source)).digest == self.digest


@lru_cache(maxsize=64)
def rules_in(version: Version) -> Rules[Any]:
    """Each process loads it once, so that saving a file cannot change a run that is under way."""
    rules = rules_from(version.source)
    if Version.of(rules).digest != version.digest:
        raise Breakdown(f"The rules or cards in {version.source.folder.name} have changed. Run the lab again.")
    return rules


def version() -> str:
    from importlib import metadata  # slow to load, and the workers never need it

    try:
        return metadata.version("taletop")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
