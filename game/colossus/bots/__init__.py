"""The bots of Colossus, for every seat and role."""
