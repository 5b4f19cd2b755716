"""Rows that are not cards: the header again, comments, units, totals and formulas that were filled down."""

import re

from game.files.decks import words
from game.files.decks.columns import count_in
from game.files.decks.sheets import Row, brief, is_number

_COMMENT = re.compile(r"#+(\s|$)|//|[-=]{3}")
_IDLE = re.compile(r"0([.,]0+)?%?|FALSE|#[A-Z/0]+[!?]?")
"""What a formula or a tick box gives in a row that has nothing else."""


def without_comments(rows: list[Row], top: list[str], warnings: list[str]) -> list[Row]:
    kept, headings = [], [cell.casefold() for cell in top if cell]
    for row in rows:
        if _COMMENT.match(row.at(0)) and not any(map(is_number, row.filled)) and row.cells != top:
            warnings.append(f"Row {row.number} is left out, as it is a comment: {brief(row.cells[0])}")
        elif row.cells != top and (len(headings) < 2 or [cell.casefold() for cell in row.filled] != headings):
            kept.append(row)
    return kept


def without_units(rows: list[Row], name: int | None, count: int | None, warnings: list[str]) -> list[Row]:
    """A second row of headings names no card, and has words where the count should be."""
    if (
        name is None
        or count is None
        or not rows[1:]
        or rows[0].at(name)
        or count_in(rows[0].at(count) or "1") is not None
    ):
        return rows
    warnings.append(f"Row {rows[0].number} is left out, as it has neither a name nor a count.")
    return rows[1:]


def without_spares(rows: list[Row], name: int | None, warnings: list[str]) -> list[Row]:
    """Formulas are often filled down past the last card."""
    end = len(rows)
    while name is not None and end and not rows[end - 1].at(name) and all(map(_IDLE.fullmatch, rows[end - 1].filled)):
        end -= 1
    if end == 0 or not rows[end + 1 :]:
        return rows
    warnings.append(f"Rows {rows[end].number} to {rows[-1].number} are left out, as they hold nothing but noughts.")
    return rows[:end]


def doubted(rows: list[Row], count: int | None) -> list[str]:
    """A lone cell among rows that are full and counted may be a card, or the title of those below it."""
    lone, full = [row for row in rows if not row.filled[1:]], [row for row in rows if row.filled[1:]]
    if count is None or len(full) < max(3, len(lone)) or not all(row.at(count) and row.filled[3:] for row in full):
        return []
    advice = "is taken as a card. If it is a title or a note, begin it with “# ”."
    return [f"Row {row.number}, “{brief(row.filled[0])}”, has only one cell, and {advice}" for row in lone]


def without_totals(rows: list[Row], name: int | None, count: int | None, warnings: list[str]) -> list[Row]:
    """`name` and `count` are the places of those columns."""
    kept: list[Row] = []
    since = 0
    for row in rows:
        named_by_number = name is not None and is_number(row.at(name))
        if kept and not named_by_number and _is_total(row, kept, since, count, is_last=row is rows[-1]):
            warnings.append(f"Row {row.number} is left out, as it is a total.")
            since = len(kept)
        else:
            kept.append(row)
    return kept


def _is_total(row: Row, above: list[Row], since: int, count: int | None, is_last: bool) -> bool:
    labels = [cell for cell in row.filled if not is_number(cell)]
    if not labels:
        # A row of numbers is a card too, in a deck that is all numbers.
        unlike = is_last and len(above) > 1 and all(not all(map(is_number, it.filled)) for it in above)
        return unlike and any(_adds_up(row, above, at) for at in range(len(row.cells)) if count in (None, at))
    if " ".join(words.tokens(labels[0])) not in words.TOTALS:
        return False
    if count is None:
        sums = (_adds_up(row, above, at) for at in range(len(row.cells)))
        return not labels[1:] and (any(sums) or (is_last and str(len(above)) in row.cells))
    if _adds_up(row, above, count) or _adds_up(row, above[since:], count):
        return True
    # One that was typed, and is out of date.
    most = max(count_in(it.at(count)) or 1 for it in above)
    return is_last and not labels[1:] and len(above) > 1 and (count_in(row.at(count)) or 0) > most + 1


def _adds_up(row: Row, above: list[Row], column: int) -> bool:
    total, counts = count_in(row.at(column)) or 0, [count_in(it.at(column)) for it in above]
    stated = sum(filter(None, counts))
    return total > 1 and total in (stated, stated + counts.count(None))
