"""Small helpers for sentences, and the check on text that people type."""

import unicodedata
from collections.abc import Iterable

from game.core.errors import Refused


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    most = [*words]
    last = most.pop() if most else ""
    return f"{', '.join(most)} {joiner} {last}" if most else last


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def in_letters(number: int) -> str:
    return ("none", "one", "two", "three", "four")[number] if 0 <= number <= 4 else str(number)


def typed(text: object, what: str, longest: int) -> str:
    """One tidy line of somebody's own text."""
    if not isinstance(text, str):
        raise Refused("text.kind", f"{what} must be text, not {text!r}.")
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if not line:
        raise Refused("text.empty", f"{what} cannot be empty. Type at least one letter.")
    if len(line) > longest:
        raise Refused("text.long", f"{what} can have up to {longest} characters, and this has {len(line)}.")
    if not line.isprintable() and any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line):
        raise Refused("text.control", f"{what} holds a character that cannot be printed. Type it again without.")
    return line
