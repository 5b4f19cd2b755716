"""Rendering: the canvas, its display list and caches, text, and sound. It knows no controls and no cards."""
