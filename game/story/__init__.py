"""Stories: a match as prose and as one illustrated page. This package names no game."""
