"""Readers of the values that flags take, for argparse."""

import argparse
import re
from collections.abc import Callable

from game.playtest.plan import above_zero


def levels(words: str) -> list[str]:
    return [level.strip().lower() for level in words.split(",")]


def keys(words: str) -> list[str]:
    if not (found := [key.strip() for key in words.split(",") if key.strip()]):
        raise argparse.ArgumentTypeError("give the key of a figure, such as length")
    return found


def amount(most: int) -> Callable[[str], float]:
    def number(words: str) -> float:
        if (found := above_zero(words, most)) is None:
            raise argparse.ArgumentTypeError(f"give a number above 0 and up to {most}, not {words!r}")
        return found

    return number


def change(words: str) -> tuple[str, str]:
    key, equals, value = words.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"give a house rule as KEY=VALUE, not {words!r}")
    return key.strip().lower().replace("-", "_"), value


def sweep(words: str) -> tuple[str, list[str]]:
    key, values = change(words if "=" in words else f"{words}=")
    return key, [value for value in values.split(",") if value.strip()]


def up_to(most: int) -> Callable[[str], int]:
    def number(words: str) -> int:
        if not (words.isdecimal() and 1 <= int(words) <= most):
            raise argparse.ArgumentTypeError(f"give a number from 1 to {most}, not {words!r}")
        return int(words)

    return number


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[xX×](\d+)", text)
    if not found or not (640 <= int(found[1]) <= 7680 and 360 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"give a size from 640x360 to 7680x4320, such as 1280x720, not {text!r}")
    return int(found[1]), int(found[2])
