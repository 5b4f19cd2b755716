"""Widgets: scenes, their manager, controls and overlays. They know no cards."""
