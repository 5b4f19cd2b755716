"""The role of each column, from its heading and from what it holds."""

import re
from collections.abc import Callable, Mapping
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from game.core.own_cards import Role
from game.core.words import listed
from game.files.decks import words
from game.files.decks.art import Art, looks_like_picture
from game.files.decks.model import LARGEST_DECK, Question
from game.files.decks.sheets import is_number

# A spreadsheet may write 3 as 3.00, but 3.000 is three thousand in half the world.
_COUNT = re.compile(r"['+x×]? ?(\d{1,9})(?:[.,]00?)? ?(?:[x×]|cop(?:y|ies)|cards?|pcs)?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2}|^[^\W\d_]\D")
"""Unlike a code such as 2G3R."""
_LONGEST_NAME = 40
_MOST_LIKELY_COPIES, _USUAL_COPIES = 60, 5
_SURELY_PICTURES = ("image", "picture", "img")


class Values(NamedTuple):
    heading: str
    given: str
    """The heading as the file has it, which may be empty."""
    cells: list[str]
    """Those that are not empty."""

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in self.cells) / max(len(self.cells), 1)


def count_in(cell: str) -> int | None:
    found = _COUNT.fullmatch(cell)
    return int(found[1]) if found else None


def roles_of(columns: list[Values], chosen: Mapping[str, Role], art: Art) -> dict[Role, str]:
    """The heading of the column that has each role."""
    headings = {column.heading for column in columns}
    roles: dict[Role, str] = {
        role: heading for heading, role in chosen.items() if role != "other" and heading in headings
    }

    def give(role: Role, likely: list[Values]) -> None:
        free = [it.heading for it in likely if it.heading not in chosen and it.heading not in roles.values()]
        if free:
            roles.setdefault(role, free[0])

    for role in words.ROLES:
        named = [it for it in columns if role in words.meanings(it.given) and _suits(it, role, art)]
        give(role, sorted(named, key=lambda it: words.meanings(it.given)[role]))
    pictured = [it for it in columns if it.share(looks_like_picture) > 0.5 or _mentions_pictures(it, art)]
    give("back", [it for it in pictured if words.mentions(it.given, "back")])
    fronts = [it for it in pictured if not words.mentions(it.given, "back")]
    give("image", sorted(fronts, key=lambda it: not words.mentions(it.given, "image")))
    if "name" not in roles:
        unknown = [it for it in columns if it.cells and not words.is_known(it.given) and it not in pictured]
        rows = max((len(it.cells) for it in columns), default=0)
        prose = [it for it in unknown if _words_in(it) > 3.5]
        names = [it for it in unknown if it not in prose and 2 * len(it.cells) > rows and _could_be_names(it)]
        give("name", [it for it in unknown if words.ends_in_name(it.given) and it.share(is_number) <= 0.5])
        give("name", sorted(names, key=lambda it: -round(5 * len(set(it.cells)) / rows)))
        give("text", sorted(prose, key=lambda it: -_words_in(it)))
    return roles


def _suits(column: Values, role: Role, art: Art) -> bool:
    """Nombre is a name in Spain and a count in France; Art may be a brief for the artist, and Back an answer."""
    word = " ".join(words.tokens(column.given))
    match role:
        case "name":
            return word in words.ALWAYS_A_NAME or column.share(is_number) <= 0.5
        case "count":
            is_ambiguous = "name" in words.meanings(column.given)
            return not column.cells or column.share(lambda cell: count_in(cell) is not None) > 0.5 * is_ambiguous
        case "image" | "back":
            unspaced = word in _SURELY_PICTURES and column.share(lambda cell: " " not in cell) > 0.5
            return unspaced or _holds_pictures(column, art)
    return True


def _holds_pictures(column: Values, art: Art) -> bool:
    return any(map(looks_like_picture, column.cells)) or any(map(art.has, column.cells[:20]))


def _mentions_pictures(column: Values, art: Art) -> bool:
    return words.mentions(column.given, "image") and _holds_pictures(column, art)


def _words_in(column: Values) -> float:
    return fmean(len(cell.split()) for cell in column.cells)


def _could_be_names(column: Values) -> bool:
    worded = column.share(lambda cell: 1 < len(cell) <= _LONGEST_NAME and _WORD.search(cell))
    return worded > 0.8 and len(set(column.cells)) > 0.6 * len(column.cells)


def doubts(columns: list[Values], roles: Mapping[Role, str], chosen: Mapping[str, Role]) -> list[Question]:
    """Whether a column that was not taken as the count is the count. At most one is asked about."""
    if roles.get("count") in chosen:
        return []
    free = [it for it in columns if it.heading not in roles.values()]
    likely = [it for it in free if it.cells and "count" in words.meanings(it.given)]
    if "count" not in roles or not next(it for it in columns if it.heading == roles["count"]).cells:
        numeric = [it for it in free if _could_be_counts(it)]
        if {("x",), ("y",)} <= {words.tokens(it.given) for it in columns}:
            numeric = [it for it in numeric if words.tokens(it.given) not in (("x",), ("y",))]
        likely = likely or [it for it in numeric if words.hints_at_count(it.given)]
        likely = likely or _unexplained_counts(numeric, max(len(it.cells) for it in columns))
    else:
        likely = [it for it in likely if _could_be_counts(it)]
    if not likely or likely[0].heading in chosen:
        return []
    first, *others = (it.heading for it in likely)
    meanwhile = f"{roles['count']} is used" if "count" in roles else "each row is one card"
    text = f"Is {first} the number of copies of each card? Until you say so, {meanwhile}."
    return [Question(first, "count", text + f" It could also be {listed(others[:4], 'or')}." * bool(others))]


def _counts(column: Values) -> list[int]:
    return [count for count in map(count_in, column.cells) if count is not None]


def _could_be_counts(column: Values) -> bool:
    counts = _counts(column)
    return len(counts) > len(column.cells) / 2 and set(counts) != {1} and not _is_numbering(counts)


def _is_numbering(numbers: list[int]) -> bool:
    """It may have gaps, or begin again with each suit."""
    steps = [after - before for before, after in pairwise(numbers)]
    if len(numbers) < 8:
        return len(numbers) > 3 and set(steps) == {1}
    return steps.count(1) >= 0.75 * len(steps) or len(set(numbers)) == len(numbers) > 12


def _unexplained_counts(numeric: list[Values], rows: int) -> list[Values]:
    """With no word to go by, the numbers must speak. Several columns with headings that we do not know are stats."""
    unknown = [it for it in numeric if not words.rules_out_count(it.given)]
    if sum(bool(it.given) for it in unknown) > 2:
        return []
    return [it for it in unknown if _looks_like_counts(_counts(it), rows, is_alone=len(unknown) == 1)]


def _looks_like_counts(counts: list[int], rows: int, is_alone: bool) -> bool:
    modest = max(counts) <= _MOST_LIKELY_COPIES and sum(counts) <= LARGEST_DECK
    usual = median(counts) <= _USUAL_COPIES or (is_alone and sum(counts) <= 4 * _MOST_LIKELY_COPIES)
    return modest and usual and len(counts) >= 0.9 * rows and counts.count(0) <= len(counts) / 10
