"""Phones, from the window: joining, and the pictures that they are sent."""
