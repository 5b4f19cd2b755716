"""Colossus on a phone: what each seat reads and does there, built from its view alone."""
