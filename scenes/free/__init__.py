"""The free table on screen."""
