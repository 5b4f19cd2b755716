"""Data that a designer edits without code: art, table layouts, story content and rules pages."""
