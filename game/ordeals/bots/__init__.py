"""The bots. Each works on a sketch of the Ordeal, which is drawn from one seat's view."""
