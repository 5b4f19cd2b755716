"""The benchmark of speed and memory. docs/speed.md gives the method of each figure."""
