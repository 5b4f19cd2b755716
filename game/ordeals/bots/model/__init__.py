"""A forward model of an Ordeal, with no words and no checks, on which bots try moves out."""
