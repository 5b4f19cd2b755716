"""Many matches in, figures and a report out. It names no game."""
