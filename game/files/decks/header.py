"""Which row holds the headings, if any does, and what each column is called."""

from collections import Counter

from game.files.decks import words
from game.files.decks.art import looks_like_picture
from game.files.decks.sheets import Row, is_number, letters_of

WITHIN = 50
_LONGEST_TITLE = 4
"""In rows."""


def find(rows: list[Row]) -> int | None:
    ways = by_its_words, _by_its_shape, _by_standing_alone
    return next((found for way in ways if (found := way(rows[:WITHIN])) is not None), None)


def roles_in(row: Row) -> int:
    return len({next(iter(found)) for cell in row.filled if (found := words.meanings(cell))})


def by_its_words(rows: list[Row]) -> int | None:
    likely = [index for index in range(len(rows)) if _reads_as_header(rows, index)]
    return max(likely, key=lambda index: (roles_in(rows[index]), len(rows[index].filled) > 1), default=None)


def _reads_as_header(rows: list[Row], index: int) -> bool:
    row, roles = rows[index], roles_in(rows[index])
    if roles == 0:
        return False
    below_title = all(len(above.filled) < len(row.filled) for above in rows[:index])
    has_name = any("name" in words.meanings(cell) for cell in row.filled)
    has_numbers = any(map(is_number, row.filled))
    if roles > 1:
        return below_title or (has_name and not has_numbers)
    # One such word may be a card's: a Type called Effect, or Back in a list of words.
    column = next(at for at, cell in enumerate(row.cells) if words.meanings(cell))
    recurs = any(other.at(column) == row.cells[column] and other.cells != row.cells for other in rows)
    if has_numbers:
        return below_title and not recurs and " ".join(words.tokens(row.cells[column])) in words.ALWAYS_A_NAME
    if has_name:
        return index <= _LONGEST_TITLE or (below_title and len(row.filled) > 1)
    return index <= _LONGEST_TITLE and below_title and not recurs


def _by_its_shape(rows: list[Row]) -> int | None:
    """A header of words that we do not know is unlike what stands under it."""
    index = next((index for index, row in enumerate(rows[: _LONGEST_TITLE + 1]) if row.filled[1:]), None)
    if index is None or not rows[index + 1 :] or any(map(is_number, rows[index].filled)):
        return None
    top, below = rows[index], rows[index + 1 :]
    if 2 * sum(words.is_known(cell) or words.ends_in_name(cell) for cell in top.filled) > len(top.filled):
        return index
    columns = ((cell, [row.at(at) for row in below if row.at(at)]) for at, cell in enumerate(top.cells) if cell)
    return index if any(_stands_out(cell, under) for cell, under in columns if under) else None


def _by_standing_alone(rows: list[Row]) -> int | None:
    """A lone cell over rows of several is no card."""
    stands_alone = len(rows) > 3 and not rows[0].filled[1:] and all(row.filled[1:] for row in rows[1:])
    return 0 if stands_alone and not rows[0].at(0).startswith("# ") else None


def _stands_out(top: str, under: list[str]) -> bool:
    if top in under or len(top.split()) > 3 or looks_like_picture(top):
        return False
    if sum(is_number(cell) or looks_like_picture(cell) for cell in under) >= 0.8 * len(under):
        return len(top) > 1 or top == "#"
    return " " not in top and len(under) > 2 and all(len(cell.split()) > 3 for cell in under)


def in_two_tiers(top: Row, below: Row) -> list[str] | None:
    """The headings, if the row below divides one of them, as Attack and Health do under a merged Stats."""
    columns = range(max(len(top.cells), len(below.cells)))
    lower = [at for at in columns if below.at(at) not in ("", top.at(at))]
    divides = any(not top.at(at) and at - 1 in lower for at in lower)
    has_a_role = any(words.meanings(top.at(at)).keys() & {"name", "text", "count"} for at in lower)
    is_named = any("name" in words.meanings(cell) for cell in top.filled)
    if not (divides and is_named) or has_a_role or any(map(is_number, below.filled)):
        return None
    return [below.at(at) or top.at(at) for at in columns]


def headings(top: list[str], width: int) -> list[str]:
    """One for each column, and no two the same."""
    given = [" ".join(cell.split()) for cell in top] + [""] * (width - len(top))
    taken, seen, found = set(given), Counter[str](), []
    for column, cell in enumerate(given):
        heading = plain = cell or f"Column {letters_of(column)}"
        while heading in found or (heading != cell and heading in taken):
            seen[plain] += 1
            heading = f"{plain} {seen[plain] + 1}"
        found.append(heading)
    return found
