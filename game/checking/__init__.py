"""The conformance and secrecy suite for somebody's own game, as `taletop check` runs it."""

from game.checking.findings import Deal, Finding, Report
from game.checking.suite import check_game

__all__ = ["Deal", "Finding", "Report", "check_game"]
