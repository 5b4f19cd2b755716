"""Scenes for Card Ordeals: its table and its editors."""
