"""Storage: the user's own folder, settings and content."""
