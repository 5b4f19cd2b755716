"""Menus: the screens before and between games."""
