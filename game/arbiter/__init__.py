"""The arbiter: a match, and what plays, saves or replays one. It names no game."""
