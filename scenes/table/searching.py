"""Finding typed words in passages, whatever their case, accents and apostrophes."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

_PLAIN = str.maketrans("‘’“”", "''\"\"")
_IN_OUR_WORDS = {"value": "values?|worth", "values": "values?|worth"}
"""What people look for, where the rulebooks put it another way."""


class Hit(NamedTuple):
    passage: int
    start: int
    end: int


@cache
def _folded(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.translate(_PLAIN)).casefold()
    return "".join(part for part in parts if not unicodedata.combining(part))


def find(wanted: str, passages: Sequence[str]) -> list[Hit]:
    """Each place that holds the phrase. Failing any, each of its words in the passages that hold them all."""
    if not (words := "".join(map(_folded, wanted)).split()):
        return []
    folded = ["".join(map(_folded, passage)) for passage in passages]
    each_word = [_IN_OUR_WORDS.get(word, re.escape(word)) for word in sorted(words, key=len, reverse=True)]
    holding = [index for index, passage in enumerate(folded) if all(re.search(word, passage) for word in each_word)]
    phrase = r"\s+".join(map(re.escape, words))
    pattern = phrase if any(re.search(phrase, folded[index]) for index in holding) else "|".join(each_word)
    hits = []
    for index in holding:
        # Folding can make one letter into several, or into none.
        origins = [place for place, letter in enumerate(passages[index]) for _ in _folded(letter)]
        for found in re.finditer(pattern, folded[index]):
            hits.append(Hit(index, origins[found.start()], origins[found.end() - 1] + 1))
    return hits
