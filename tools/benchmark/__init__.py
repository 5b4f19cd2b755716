"""Measures Taletop against its targets for speed and memory. docs/speed.md gives the method of each figure."""
