"""A designer's deck in the window: its preview, its panel, and following its file."""
