"""What every game shares: cards, moves, events, the arbiter and saves. It names no game."""
