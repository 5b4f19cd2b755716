"""Bots for any game that is written with `game.authoring`. They need no code from its author."""
