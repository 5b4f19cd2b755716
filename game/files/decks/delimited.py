"""CSV and TSV, as spreadsheets and people really save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game.core.errors import BadFile
from game.files.decks import header
from game.files.decks.sheets import MOST_COLUMNS, Row, Sheet, brief, check_size, tidy
from game.files.text import read_text

SUFFIXES = (".csv", ".tsv")
LARGEST = 16 * 2**20
_SEPARATORS = "\t;,|:"
_ONE_COLUMN = "\0"
"""A separator that no text holds."""
_SAMPLE = 2**16
_FENCE = re.compile(r"^```.*", re.MULTILINE)
_DECLARED = re.compile(r'"?sep=([^\w"\n])"?\W*?$', re.MULTILINE | re.IGNORECASE)


def read_sheet(path: Path) -> Sheet:
    text = _FENCE.sub("", read_text(path, largest=LARGEST))
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    separator = declared[1] if declared else _separator_of(text[:_SAMPLE])
    text, unclosed = _requoted(text, separator)
    rows: list[Row] = []
    widest = 0
    try:
        for row in _rows(text, separator):
            widest = max(widest, len(row.cells))
            check_size(path.name, len(rows) + 1, widest)
            rows.append(row)
    except csv.Error:
        most = f"{csv.field_size_limit():,} characters"
        raise BadFile(f"{path.name} has a cell of more than {most}, the most that Taletop reads.") from None
    return Sheet(rows, tuple(f"A quotation mark that is never closed is kept: {brief(it)}" for it in unclosed))


def _rows(text: str, separator: str) -> Iterator[Row]:
    for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1):
        if not "".join(cells[MOST_COLUMNS:]).strip():
            del cells[MOST_COLUMNS:]
        if any(cells) and any(tidied := [cell and tidy(cell) for cell in cells[: MOST_COLUMNS + 1]]):
            yield Row(number, tidied if tidied[-1] else _without_padding(tidied))


def _without_padding(cells: list[str]) -> list[str]:
    return cells[: max(index for index, cell in enumerate(cells, 1) if cell)]


def _requoted(text: str, separator: str) -> tuple[str, list[str]]:
    """A quotation mark that does not enclose its cell is text. The csv module would drop it, or swallow later rows."""
    unclosed = []

    def mended(found: re.Match[str]) -> str:
        if found[1]:
            return found[1]
        if found[2].count('"') == 1:
            unclosed.append(found[2])
        return '"' + found[2].replace('"', '""') + '"'

    between = re.escape(separator)
    cell = rf'(?m)(?:^|(?<={between})) *+(?:("(?:[^"]++|"")*+")[^\S\n\t]*+(?={between}|$)|("[^{between}\n]*+))'
    return re.sub(cell, mended, text) if '"' in text else text, unclosed


def _separator_of(sample: str) -> str:
    """The one that gives the most headings that we know, or else the most even rows."""
    fits = {separator: _fit(sample, separator) for separator in (_ONE_COLUMN, *_SEPARATORS)}
    return max(fits, key=fits.__getitem__)


def _fit(sample: str, separator: str) -> tuple[int, float]:
    rows = list(islice(_rows(_requoted(sample, separator)[0], separator), header.WITHIN))
    known = header.by_its_words(rows)
    roles = 0 if known is None else header.roles_in(rows[known])
    if separator == _ONE_COLUMN or not rows:
        return roles, 0.5
    widths = Counter(len(row.cells) for row in rows[known:])
    if known is not None and len(rows[known].cells) == 1:
        return roles, 0
    if separator == ":" and (len(widths) > 1 or min(widths) < 3 or ": " in sample):
        return 0, 0
    is_prose = separator in ",;" and sample.count(separator) == sample.count(f"{separator} ")
    if known is None and is_prose and len(widths) > 1:
        return 0, 0
    split = [count for width, count in widths.items() if width > 1]
    return roles, (sum(split) + max(split, default=0) / 2) / widths.total()
