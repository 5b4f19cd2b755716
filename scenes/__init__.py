"""Scenes: everything on screen. They hold no rule, and see a match only through its views."""

import gc
import os
import sys


def interrupted(error: BaseException | None) -> bool:
    """Whether Ctrl-C caused it. Python wraps one that lands while a class or an extension is being set up."""
    return error is not None and (isinstance(error, KeyboardInterrupt) or interrupted(error.__context__))


# Ctrl-C is no error, wherever it lands. Every way of launching comes here first, before the slow imports.
_uncaught, _unraisable = sys.excepthook, sys.unraisablehook
sys.excepthook = lambda kind, error, trace: interrupted(error) or _uncaught(kind, error, trace)
sys.unraisablehook = lambda lost: interrupted(lost.exc_value) or _unraisable(lost)

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
gc.set_threshold(10_000)  # at Python's own 700, collecting takes a good part of the launch
