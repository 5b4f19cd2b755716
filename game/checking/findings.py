"""What the suite is asked to play, and what it has to say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.core.house_rules import Choice


class Deal(NamedTuple):
    """It decides every move and every test of one game, so that a finding can be had again."""

    players: int
    seed: int
    house: Mapping[str, Choice] = {}
    """The house rules that are not as usual."""


class Finding(NamedTuple):
    cause: str
    file: Path
    line: int = 0
    deal: Deal | None = None
    moves: int = 0
    """How many had been made."""
    move: str = ""
    """The one that showed it, in a player's words."""


class Flaw(Exception):
    """A test that has failed, at a line of rules.py unless another `file` is named."""

    def __init__(self, cause: str, line: int, file: Path | None = None) -> None:
        super().__init__(cause)
        self.line, self.file = line, file


@dataclass
class Report:
    faults: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    """What may be meant, and may not."""
    deals: list[Deal] = field(default_factory=list)
    moves: int = 0
    positions: int = 0
    """How many were examined closely."""


def add(findings: list[Finding], new: Finding) -> None:
    """One for each line is enough."""
    if all((each.file, each.line) != (new.file, new.line) for each in findings):
        findings.append(new)
