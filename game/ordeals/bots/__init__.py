"""Bots for Card Ordeals. Each works on a forward model that is built from one seat's view."""
