"""English grammar for sentences: counts, lists, capitals and names."""

from collections.abc import Iterable
from itertools import count


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    most = [*words]
    last = most.pop() if most else ""
    return f"{', '.join(most)} {joiner} {last}" if most else last


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def mid_sentence(name: str) -> str:
    article, _, rest = name.partition(" ")
    return f"{article.lower()} {rest}" if rest and article in ("A", "An", "The") else name


def unused_name(wanted: str, taken: Iterable[str], longest: int) -> str:
    """`wanted`, or the same with a number if it is taken in any letter case."""
    known = {name.casefold() for name in taken}
    endings = (f" {number}" * (number > 1) for number in count(1))
    names = (wanted[: longest - len(ending)] + ending for ending in endings)
    return next(name for name in names if name.casefold() not in known)
