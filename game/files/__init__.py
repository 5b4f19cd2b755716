"""Files: saves and their journal, content, and the safe reading and writing beneath them."""
