"""What must be known of a zipped workbook before calamine has it, or that calamine does not tell.

Calamine sets memory aside for every cell up to the furthest, and ends the process if there is too little.
"""

import io
import re
import zipfile
from dataclasses import dataclass, field
from xml.etree import ElementTree

from game.core.errors import BadFile
from game.files.decks.sheets import MOST_CELLS, letters_of

LARGEST_UNPACKED = 64 * 2**20
_MOST_ODS_CELLS = 10 * MOST_CELLS
"""Of all its sheets, which calamine reads at once."""
_MEDIA = ("xl/media/", "Pictures/")
_REFERENCE = re.compile(r"([A-Z]+)(\d+)")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"

Range = tuple[tuple[int, int], tuple[int, int]]
"""Its first and last cell, each as a row and a column that count from 0."""


@dataclass
class Survey:
    extents: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The rows and columns of each sheet that is not empty."""
    uncomputed: dict[str, list[str]] = field(default_factory=dict)
    """The cells of each sheet that have a formula and no result."""
    merged: dict[str, list[Range]] = field(default_factory=dict)
    """Of an ODS file only."""
    has_pictures: bool = False
    is_ods: bool = False

    def reach(self, sheet: str, row: int, column: int) -> None:
        rows, columns = self.extents.get(sheet, (0, 0))
        self.extents[sheet] = max(rows, row), max(columns, column)

    def lacks_result(self, sheet: str, row: int, column: int) -> None:
        self.uncomputed.setdefault(sheet, []).append(f"{letters_of(column - 1)}{row}")


def surveyed(data: bytes, called: str) -> Survey:
    survey = Survey()
    if not data.startswith(b"PK"):
        return survey
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        survey.has_pictures = any(it.filename.startswith(_MEDIA) and it.file_size for it in book.infolist())
        parts = [it for it in book.infolist() if it.filename.endswith(".xml") or not it.filename.startswith(_MEDIA)]
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            most = f"{LARGEST_UNPACKED // 2**20} MiB"
            raise BadFile(f"{called} unpacks to more than {most}, the most that Taletop reads.")
        for part in parts:  # which fails for one that is larger than it says
            with book.open(part) as stream:
                while stream.read(2**20):
                    pass
        survey.is_ods = "content.xml" in book.namelist()
        if survey.is_ods:
            _survey_ods(book, survey)
            if sum(rows * columns for rows, columns in survey.extents.values()) > _MOST_ODS_CELLS:
                raise BadFile(f"{called} has more than {_MOST_ODS_CELLS:,} cells in all, the most that Taletop reads.")
        else:
            _survey_xlsx(book, survey)
    return survey


def _survey_xlsx(book: zipfile.ZipFile, survey: Survey) -> None:
    targets = {it.get("Id"): it.get("Target", "") for it in ElementTree.XML(book.read("xl/_rels/workbook.xml.rels"))}
    for sheet in ElementTree.XML(book.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        target = targets[next(value for key, value in sheet.items() if key.endswith("}id"))]
        name, number = sheet.get("name", ""), 0
        with book.open(target[1:] if target.startswith("/") else f"xl/{target}") as stream:
            for _, row in ElementTree.iterparse(stream):
                if row.tag.endswith("}row"):
                    number = int(row.get("r", number + 1))
                    _survey_xlsx_row(row, name, number, survey)
                    row.clear()


def _survey_xlsx_row(row: ElementTree.Element, sheet: str, number: int, survey: Survey) -> None:
    column = 0
    for cell in row:
        column += 1
        if reference := _REFERENCE.fullmatch(cell.get("r", "").upper()):
            column = sum((ord(it) - ord("A") + 1) * 26**place for place, it in enumerate(reversed(reference[1])))
            number = int(reference[2])
        if len(cell):
            survey.reach(sheet, number, column)
            if cell[0].tag.endswith("}f") and cell.get("t") != "str" and not cell.findtext("{*}v"):
                survey.lacks_result(sheet, number, column)


def _survey_ods(book: zipfile.ZipFile, survey: Survey) -> None:
    name, number = "", 0
    with book.open("content.xml") as stream:
        for event, element in ElementTree.iterparse(stream, ("start", "end")):
            if event == "start" and element.tag == f"{_TABLE}table":
                name, number = element.get(f"{_TABLE}name", ""), 0
            elif event == "end" and element.tag == f"{_TABLE}table-row":
                number += int(element.get(f"{_TABLE}number-rows-repeated", 1))
                _survey_ods_row(element, name, number, survey)
                element.clear()


def _survey_ods_row(row: ElementTree.Element, sheet: str, number: int, survey: Survey) -> None:
    column = 0
    for cell in row:
        column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if len(cell) or cell.get(_VALUE_TYPE):
            survey.reach(sheet, number, column)
            down, across = (int(cell.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
            if down * across > 1:
                corners = (number - 1, column - 1), (number + down - 2, column + across - 2)
                survey.merged.setdefault(sheet, []).append(corners)
        elif cell.get(f"{_TABLE}formula"):
            survey.reach(sheet, number, column)
            survey.lacks_result(sheet, number, column)
