"""The story of a match as prose and as one illustrated page. It names no game."""
