"""Cards on screen: their faces, their places and their sprites."""
