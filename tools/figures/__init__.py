"""Plays many games: at random, to see that they all end, and with a game's bot, to see that the odds are sane."""
