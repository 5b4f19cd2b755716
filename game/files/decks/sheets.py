"""A spreadsheet file as rows of text."""

import csv
import io
from pathlib import Path

from game.files.text import read_text

SUFFIXES = (".csv", ".tsv")


def read_rows(path: Path) -> list[list[str]]:
    text = read_text(path)
    separator = max(",;\t|", key=text.partition("\n")[0].count)
    return [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text), delimiter=separator) if any(row)]
