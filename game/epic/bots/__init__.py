"""Epic's bots. They see only the view, and search on a forward model of the game."""
