"""English grammar for sentences: counts, lists and capitals."""

from collections.abc import Iterable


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
