"""Checks that are too long for the test command. Run one with `python -m tools.NAME`."""
