"""Drawing, text, controls and scenes, with no knowledge of cards."""
