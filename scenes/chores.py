"""What the window does in frames with nothing to draw, so that the screens to come open sooner."""

from collections.abc import Iterator
from importlib import import_module

from scenes.ui import fonts


def chores() -> Iterator[None]:
    """Each step is short."""
    yield from fonts.warm_up()
    import_module("scenes.lab.lab")
