"""The conformance and secrecy suite for somebody's own game, as `taletop check` runs it."""

from game.checking.findings import Deal, Finding, Report
from game.checking.suite import SECONDS, check_game

__all__ = ["SECONDS", "Deal", "Finding", "Report", "check_game"]
