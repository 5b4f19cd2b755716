"""XLSX, XLS and ODS, through calamine."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import BadFile
from game.core.words import listed
from game.files.decks.sheets import Row, Sheet, check_size, tidy
from game.files.disk import read_bytes

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

    from game.files.decks.survey import Range

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
LARGEST = 128 * 2**20


class NoSuchSheet(BadFile):
    pass


def read_sheet(path: Path, wanted: str | None) -> Sheet:
    """With none `wanted`, the first that is neither hidden nor empty."""
    import python_calamine as calamine  # a launch should pay for neither of these

    from game.files.decks.survey import surveyed

    data = read_bytes(path, LARGEST)
    with _reading(path):
        survey = surveyed(data, path.name)
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [it for it in book.sheets_metadata if it.typ == calamine.SheetTypeEnum.WorkSheet]
        shown = [it.name for it in sheets if it.visible == calamine.SheetVisibleEnum.Visible]
        names = tuple(it for it in shown if it in survey.extents or _has_cells(book, it))
        if wanted is None and not names:
            return Sheet([])
        name = names[0] if wanted is None else _named(wanted, [it.name for it in sheets], path)
        called = f"{path.name}, sheet {name},"
        check_size(called, *survey.extents.get(name, (0, 0)))
        sheet = book.get_sheet_by_name(name, load_merged_cells=not survey.is_ods)
        check_size(called, *(last + 1 for last in sheet.end or (0, 0)))
        rows, warnings = _rows(sheet, survey.merged.get(name, []) if survey.is_ods else sheet.merged_cell_ranges or [])
    if uncomputed := survey.uncomputed.get(name):
        cells = listed([*uncomputed[:5], f"{len(uncomputed) - 5:,} more"] if uncomputed[5:] else uncomputed)
        warnings.append(f"No result is saved for the formula in {cells}. Open the file in a spreadsheet and save it.")
    if survey.has_pictures:
        warnings.append("Pictures inside a workbook are not read. Put them beside it, and name them in a column.")
    return Sheet(rows, tuple(warnings), name, names)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadFile, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in calamine's Rust is not an Exception
        raise BadFile(f"{path.name} is damaged, half written or locked with a password. Save it again.") from None


def _has_cells(book: "CalamineWorkbook", name: str) -> bool:
    return book.get_sheet_by_name(name, load_merged_cells=False).height > 0


def _named(wanted: str, names: list[str], path: Path) -> str:
    for name in names:
        if tidy(name).casefold() == tidy(wanted).casefold():
            return name
    raise NoSuchSheet(f"{path.name} has no sheet called {wanted}. It has {listed(names)}.")


def _rows(sheet: "CalamineSheet", merged: list["Range"]) -> tuple[list[Row], list[str]]:
    grid = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    banners = set()
    for (top, left), (bottom, right) in merged:
        if top < len(grid) and left < len(grid[top]):
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left]
            if right > left and grid[top][left] and sum(map(bool, grid[top])) == 1:
                banners |= {*range(top, min(bottom + 1, len(grid)))}
    rows = [Row(index + 1, cells) for index, cells in enumerate(grid) if any(cells)]
    kept = [row for row in rows if row.number - 1 not in banners]
    if not any(row.filled[1:] for row in kept):
        return rows, []
    inside = sorted(index + 1 for index in banners if index >= kept[0].number)
    return kept, [f"Row {number} is left out, as it is one merged cell." for number in inside]


def _text(value: object) -> str:
    match value:
        case str():
            return value and tidy(value)
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime():
            return value.isoformat(" ", "minutes")
    return str(getattr(value, "value", value))  # an error holds its text, such as #REF!
