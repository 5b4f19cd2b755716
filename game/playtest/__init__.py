"""The playtest lab: many matches in, figures and a report out. This package names no game."""
