"""Replays: a match watched again, on the table that it was played on."""
