"""Builds the downloads, and checks them as a player would meet them."""
