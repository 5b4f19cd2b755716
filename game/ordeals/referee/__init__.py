"""The Referee's adjustments between turns."""
