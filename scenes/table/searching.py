"""Finding typed words in passages, whatever their case, accents and apostrophes."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

_PLAIN = str.maketrans("‘’“”", "''\"\"")


class Hit(NamedTuple):
    passage: int
    start: int
    end: int


@cache
def _folded(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.translate(_PLAIN)).casefold()
    return "".join(part for part in parts if not unicodedata.combining(part))


def find(wanted: str, passages: Sequence[str]) -> list[Hit]:
    if not (words := "".join(map(_folded, wanted)).split()):
        return []
    pattern, hits = re.compile(r"\s+".join(map(re.escape, words))), []
    for index, passage in enumerate(passages):
        # Folding can make one letter into several, or into none.
        origins = [place for place, letter in enumerate(passage) for _ in _folded(letter)]
        for found in pattern.finditer("".join(map(_folded, passage))):
            hits.append(Hit(index, origins[found.start()], origins[found.end() - 1] + 1))
    return hits
