"""A progress bar of one line that rewrites itself. It shows only on a terminal."""

import sys

_WIDTH = 78


def show(share: float, words: str) -> None:
    _rewrite(f"[{'#' * int(20 * share):20}] {words}")


def clear() -> None:
    _rewrite("")


def _rewrite(line: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{line:{_WIDTH}}\r", end="", file=sys.stderr, flush=True)
