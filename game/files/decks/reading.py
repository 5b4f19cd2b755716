"""From a file or a folder to a deck."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.core.errors import BadFile
from game.core.own_cards import INCHES, OwnCard, Role, Size
from game.core.words import listed
from game.files import pictures
from game.files.decks import columns, delimited, folders, header, rows, words, workbooks
from game.files.decks.art import Art
from game.files.decks.cards import card_of, cell_of, colour_of
from game.files.decks.columns import Values, count_in
from game.files.decks.model import LARGEST_DECK, LONGEST_NAME, Choices, Column, DeckFile, Entry, called
from game.files.decks.sheets import Row, Sheet, brief, tidy

_NOT_ON_A_WHOLE_FACE: tuple[Role, ...] = ("name", "count", "image", "back")


class _Table(NamedTuple):
    rows: list[Row]
    """Those of cards."""
    values: dict[int, Values]
    """By their place in a row. A column with no heading and no cells is not among them."""
    roles: dict[Role, str]
    has_header: bool

    def place_of(self, role: Role) -> int | None:
        return next((at for at, it in self.values.items() if it.heading == self.roles.get(role)), None)

    def cells(self, role: Role) -> list[str]:
        place = self.place_of(role)
        return ["" if place is None else row.at(place) for row in self.rows]

    @property
    def columns(self) -> dict[int, Column]:
        role_of = {heading: role for role, heading in self.roles.items()}
        return {at: Column(it.heading, role_of.get(it.heading, "other")) for at, it in self.values.items()}


def read_deck(path: Path, choices: Choices | None = None) -> DeckFile:
    """One sheet of a spreadsheet, or a folder of pictures. Raises BadFile, which names the cause."""
    choices, art = choices or Choices(), Art(path)
    sheet = _sheet(path, choices.sheet, art)
    warnings = list(sheet.warnings)
    table = _table(sheet, replace(choices, header=True) if path.is_dir() else choices, art, warnings)
    if sheet.names[1:] and choices.sheet is None and not table.has_header:
        warnings.append(f"The sheet {sheet.name} has no headings. The cards may be on {listed(sheet.names[1:], 'or')}.")
    entries = list(_entries(table, path, warnings))
    if not entries:
        advice = "Every count is 0." if table.rows else "Add a row for each one."
        raise BadFile(f"{path.name} has no cards. {advice}")

    back = folders.back_for(path, art.folder) if choices.back is None else choices.back
    art.load([back, *(named for entry in entries for named in (entry.image, entry.back))])
    whole_face = _only_pictures(table) if choices.whole_face is None else choices.whole_face
    faces = [art.keys[entry.image] for entry in entries if entry.image in art.keys]
    size = choices.size or (_size_of(faces[0]) if whole_face and faces else "poker")
    if back in art.faults:
        warnings.append(f"The deck's back: {art.faults[back]}")
    for entry in entries:
        faults = [art.faults[named] for named in (entry.image, entry.back) if named in art.faults]
        warnings += [f"{called(entry.card)}: {fault}" for fault in faults]

    distinct, order = _gathered([_pictured(entry, art, back, whole_face, size) for entry in entries])
    name = sheet.name if sheet.name and len(sheet.names) > 1 else path.resolve().name if path.is_dir() else path.stem
    return DeckFile(
        name=" ".join(tidy(name).split())[:LONGEST_NAME] or "Own deck",
        path=path,
        sheet=sheet.name,
        sheets=sheet.names,
        entries=distinct,
        order=order,
        columns=tuple(table.columns.values()),
        header=table.has_header,
        size=size,
        whole_face=whole_face,
        back=back,
        questions=tuple(columns.doubts(list(table.values.values()), table.roles, choices.roles)),
        warnings=tuple(dict.fromkeys(warnings)),
        files=tuple(dict.fromkeys([path, *art.files])),
    )


def _sheet(path: Path, wanted: str | None, art: Art) -> Sheet:
    if path.suffix.lower() in workbooks.SUFFIXES and not path.is_dir():
        return workbooks.read_sheet(path, wanted)
    if wanted is not None:
        raise workbooks.NoSuchSheet(f"{path.name} is not a workbook, so it has no sheet called {wanted}.")
    return folders.read_sheet(path, art.folder) if path.is_dir() else delimited.read_sheet(path)


def _table(sheet: Sheet, choices: Choices, art: Art, warnings: list[str]) -> _Table:
    at = None if choices.header is False else header.find(sheet.rows)
    if at is None and choices.header and sheet.rows:
        at = 0
    top, body = ([], sheet.rows) if at is None else (sheet.rows[at].cells, sheet.rows[at + 1 :])
    for row in sheet.rows[: at or 0]:
        if len(row.filled) >= max(2, len(sheet.rows[at or 0].filled)):
            warnings.append(f"Row {row.number} is left out, as it is above the headings.")
    if top and body and (tiers := header.in_two_tiers(Row(0, top), body[0])):
        top, body = tiers, body[1:]
    body = rows.without_comments(body, top, warnings)

    def guessed(cards: list[Row]) -> _Table:
        values = _values(top, cards)
        return _Table(cards, values, columns.roles_of(list(values.values()), choices.roles, art), bool(top))

    table = guessed(body)
    name, count = table.place_of("name"), table.place_of("count")
    cards = rows.without_totals(rows.without_units(body, name, count, warnings), name, count, warnings)
    cards = rows.without_spares(cards, name, warnings)
    warnings += rows.doubted(cards, count)
    if longer := [str(row.number) for row in cards if top and len(row.cells) > len(top)]:
        where = f"row {longer[0]}" + f" and {len(longer) - 1:,} more" * (len(longer) > 1)
        warnings.append(f"In {where}, there are more cells than headings. Each is kept under its column's letter.")
    return table if len(cards) == len(body) else guessed(cards)


def _values(top: list[str], cards: list[Row]) -> dict[int, Values]:
    found = {}
    for at, heading in enumerate(header.headings(top, max((len(row.cells) for row in cards), default=0))):
        column = Values(heading, Row(0, top).at(at), [cell for row in cards if (cell := row.at(at))])
        if column.given or column.cells:
            found[at] = column
    return found


def _entries(table: _Table, path: Path, warnings: list[str]) -> Iterator[Entry]:
    """Their cards have no pictures yet."""
    colours, placed, total = table.cells("colour"), table.columns, 0
    as_words = any(cell and not colour_of(cell) for cell in colours)
    each = zip(table.rows, colours, table.cells("count"), table.cells("image"), table.cells("back"), strict=True)
    for row, colour, count, image, back in each:
        card = card_of([cell_of(it.heading, row.at(at), it.role, as_words) for at, it in placed.items()], colour)
        copies = count_in(count or "1")
        if copies is None:
            copies = 1
            warnings.append(f"{called(card)}: the count in row {row.number} is “{brief(count)}”, so it has one copy.")
        if (total := total + copies) > LARGEST_DECK:
            most = f"{LARGEST_DECK:,} cards, the most that one can have"
            raise BadFile(f"{path.name}, row {row.number}: this takes the deck past {most}.")
        if copies:
            yield Entry(card, copies, image, back)


def _only_pictures(table: _Table) -> bool:
    """With nothing else to show, a picture is taken for the whole face."""
    shown = [table.values[at] for at, column in table.columns.items() if column.role not in _NOT_ON_A_WHOLE_FACE]
    return "image" in table.roles and not any(it.cells and not words.is_a_key(it.given) for it in shown)


def _size_of(face: str) -> Size:
    found = pictures.header(face)
    shapes: tuple[Size, ...] = ("bridge", "tarot", "square")
    fitting = (it for it in shapes if abs(found.width / found.height - INCHES[it][0] / INCHES[it][1]) < 0.015)
    return next(fitting, "poker")


def _pictured(entry: Entry, art: Art, back: str, whole_face: bool, size: Size) -> Entry:
    image, back_key = art.keys.get(entry.image, ""), art.keys.get(entry.back) or art.keys.get(back, "")
    card = replace(entry.card, image=image, back=back_key, whole_face=whole_face, size=size)
    return Entry(card, entry.copies, entry.image, entry.back or back)


def _gathered(entries: list[Entry]) -> tuple[tuple[Entry, ...], tuple[int, ...]]:
    """Rows that are alike as one entry; and the entry of each copy."""
    firsts: dict[OwnCard, tuple[int, Entry]] = {}
    order: list[int] = []
    for entry in entries:
        order += [firsts.setdefault(entry.card, (len(firsts), entry))[0]] * entry.copies
    copies = Counter(order)
    return tuple(entry._replace(copies=copies[index]) for index, entry in firsts.values()), tuple(order)
