"""Epic's bots. They see only the view, and think on a sketch of the game that is quick to play out."""
