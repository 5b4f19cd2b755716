"""Tiled maps, which say where everything on a table goes."""
