"""Deck files, written as a test needs them."""

import struct
import zipfile
import zlib
from pathlib import Path
from xml.sax.saxutils import escape

from game.files.decks import Choices, read_deck

SAMPLES = Path(__file__).parents[3] / "samples" / "decks"
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def read(folder, content, **choices):
    (folder / "mine.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_deck(folder / "mine.csv", Choices(**choices))


def counts(deck):
    return [(entry.card.name, entry.copies) for entry in deck.entries]


def fields(deck):
    return [{cell.heading: cell.text for cell in entry.card.cells} for entry in deck.entries]


def roles(deck):
    return {column.role: column.heading for column in deck.columns if column.role != "other"}


def png(path, shade=0, size=(5, 7)):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    pixels = zlib.compress((b"\0" + bytes([shade]) * size[0]) * size[1])
    chunks = chunk(b"IHDR", struct.pack(">IIB4x", *size, 8)), chunk(b"IDAT", pixels), chunk(b"IEND", b"")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))


def xlsx(path, sheets, after="", hidden=(), parts=None):
    """A cell is a number, a text, or its own XML."""

    def cell(value):
        if not isinstance(value, str):
            return f"<c><v>{value}</v></c>"
        return value if value.startswith("<c") else f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'

    listing = relations = ""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        for at, (name, rows) in enumerate(sheets.items(), 1):
            state = "hidden" if name in hidden else "visible"
            listing += f'<sheet name="{name}" sheetId="{at}" state="{state}" r:id="r{at}"/>'
            relations += f'<Relationship Id="r{at}" Type="{_RELATION}/worksheet" Target="worksheets/{at}.xml"/>'
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            book.writestr(
                f"xl/worksheets/{at}.xml", f"<worksheet {_MAIN}><sheetData>{data}</sheetData>{after}</worksheet>"
            )
        book.writestr(
            "xl/workbook.xml", f'<workbook {_MAIN} xmlns:r="{_RELATION}"><sheets>{listing}</sheets></workbook>'
        )
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{relations}</Relationships>")
        root = f'<Relationship Id="r" Type="{_RELATION}/officeDocument" Target="xl/workbook.xml"/>'
        book.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
        for name, data in (parts or {}).items():
            book.writestr(name, data)
    return path


def ods(path, rows, repeated=1):
    """Its last row is `repeated`. Like LibreOffice, it pads the sheet with a million empty rows."""

    def cell(value):
        if isinstance(value, str) and value.startswith("<"):
            return value
        if isinstance(value, str):
            lines = "".join(f"<text:p>{line}</text:p>" for line in value.split("\n"))
            return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    def row(cells, times):
        padding = '<table:table-cell table:number-columns-repeated="1000"/>'
        inside = "".join(map(cell, cells)) + padding
        return f'<table:table-row table:number-rows-repeated="{times}">{inside}</table:table-row>'

    spaces = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"' for it in ("office", "table", "text")
    )
    body = "".join(row(cells, 1) for cells in rows[:-1]) + row(rows[-1], repeated) + row([], 1_000_000)
    table = f'<table:table table:name="Cards">{body}</table:table>'
    table = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f"<office:document-content {spaces}>{table}</office:document-content>")
    return path
