"""The rulebook in the window, and its glossary."""
