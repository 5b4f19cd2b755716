"""A match retold in prose, and set as one illustrated page."""
