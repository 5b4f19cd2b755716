"""Autoplay: a program that plays the real scenes, for the self-test, the screenshots and the tests."""
