"""The builder of an Ordeal, which is laid out like its table."""
