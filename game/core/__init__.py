"""What every game is written with: cards, moves, events, views and rules. It names no game."""
