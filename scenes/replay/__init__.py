"""Watching a match again, on the table that it was played on."""
