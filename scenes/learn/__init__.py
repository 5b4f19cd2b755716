"""Lessons: a guided first match of each game, played on the real table."""
