"""Epic, by Jens Alfke: a Decktet timeline. The Journey is our own completion of it."""
