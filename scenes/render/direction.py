"""Unicode's bidirectional algorithm: which parts of a line run right to left, and the order in which they stand."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

_BACKWARDS = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_PROSE_WORD = r"\b[a-z]{2,}\b"
_WORDS_IN_TWO_NAMES = 4
_COUNT_IN_PROSE = r"(?<=\s)[-+−]?[0-9]+(?= [a-z])"
_KINDS = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Stretch(NamedTuple):
    start: int
    end: int
    backwards: bool


def any_backwards(text: str) -> bool:
    return not text.isascii() and re.search(_BACKWARDS, text) is not None


def reads_backwards(paragraph: str) -> bool:
    """Its first letter decides, unless that only begins a name in a sentence of English."""
    if not any_backwards(paragraph):
        return False
    first = next((kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL")), "L")
    words = sum(map(any_backwards, paragraph.split()))
    return first != "L" and words > _WORDS_IN_TWO_NAMES * len(re.findall(_PROSE_WORD, paragraph))


def stretches(line: str, backwards: bool | None = None) -> tuple[Stretch, ...]:
    """From left to right. `backwards` is the way of the paragraph, if the line is only a part of one."""
    if not (backwards or any_backwards(line)):
        return (Stretch(0, len(line), False),)
    return _ordered(line, reads_backwards(line) if backwards is None else backwards)


def mirrored(words: str) -> str:
    """Marks that need no shaping, as they stand in a stretch that runs backwards."""
    from bidi.mirror import MIRRORED  # type: ignore[import-untyped]

    return "".join(MIRRORED.get(letter, letter) for letter in reversed(words))


@lru_cache(maxsize=512)
def _ordered(line: str, backwards: bool) -> tuple[Stretch, ...]:
    """The library's own `get_display` gives only reordered letters, which can no longer be joined."""
    from bidi import algorithm as steps  # type: ignore[import-untyped]

    letters: list[dict[str, Any]] = [
        {"ch": letter, "place": place, "level": int(backwards), "type": kind, "orig": kind}
        for place, (letter, kind) in enumerate(zip(line, map(_kind, line), strict=True))
    ]
    for count in () if backwards else re.finditer(_COUNT_IN_PROSE, line):
        for letter in letters[slice(*count.span())]:
            letter["type"] = "L"  # or the name before it would take it along
    storage = steps.get_empty_storage() | {"base_level": int(backwards), "chars": letters}
    steps.calc_level_runs(storage)
    steps.resolve_weak_types(storage)
    _pair_brackets(letters, "R" if backwards else "L")
    for step in (steps.resolve_neutral_types, steps.resolve_implicit_levels, steps.reorder_resolved_levels):
        step(storage, debug=False)
    found = []
    for level, run in groupby(letters, lambda letter: letter["level"]):
        places = [letter["place"] for letter in run]
        found.append(Stretch(min(places), max(places) + 1, bool(level % 2)))
    return tuple(found)


def _kind(letter: str) -> str:
    """Joiners and controls go with the letter before them, as accents do."""
    kind = unicodedata.bidirectional(letter)
    return kind if kind in _KINDS else "NSM"


def _pair_brackets(letters: list[dict[str, Any]], way: str) -> None:
    """Both brackets of a pair face one way. This is the algorithm's rule N0, which the library lacks."""

    def ways(part: list[dict[str, Any]]) -> list[str]:
        return ["L" if each["type"] == "L" else "R" for each in part if each["type"] in ("L", "R", "EN", "AN")]

    opened, pairs = list[int](), []
    for place, letter in enumerate(letters):
        if letter["ch"] in _CLOSERS:
            opened.append(place)
        elif mates := [start for start in opened if _CLOSERS[letters[start]["ch"]] == letter["ch"]]:
            pairs.append((mates[-1], place))
            del opened[opened.index(mates[-1]) :]
    for start, end in sorted(pairs):
        if inside := ways(letters[start:end]):
            before = [way, *ways(letters[:start])][-1]
            letters[start]["type"] = letters[end]["type"] = way if way in inside else before
