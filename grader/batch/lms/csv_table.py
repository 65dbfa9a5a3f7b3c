"""A CSV file whose cells can be changed while every other byte stays as it was."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from grader.i18n import Message, Refusal
from grader.reading.text import decode

_HEADER_WITHIN = 20  # lines; a title or `sep=;` may stand above the header


@dataclass(frozen=True, slots=True)
class CsvRow:
    line: int
    cells: list[str]
    source: str  # as it stands in the file, with its line end

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class CsvTable:
    preamble: str
    header: CsvRow
    rows: list[CsvRow]
    delimiter: str
    bom: bytes
    encoding: str

    def filled(self, column: int, values: Mapping[int, str]) -> bytes:
        """The file, with the rows that start on these lines given these values."""
        rows = [
            self._with(row, column, values[row.line]) if row.line in values else row.source
            for row in self.rows
        ]
        text = "".join([self.preamble, self.header.source, *rows])
        return self.bom + text.encode(self.encoding)

    def _with(self, row: CsvRow, column: int, value: str) -> str:
        body = row.source.rstrip("\r\n")
        mark = self.delimiter
        cells = re.findall(f'( *"(?:[^"]|"")*"[^{mark}]*|[^{mark}]*){mark}', body + mark)
        cells += [""] * (column + 1 - len(cells))
        cells[column] = f'"{value}"' if cells[column].startswith('"') or mark in value else value
        return mark.join(cells) + row.source[len(body) :]


def read_table(data: bytes, is_header: Callable[[list[str]], bool]) -> CsvTable | None:
    """None if there is no header near the top."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal(Message("roster.workbook"))
    text = decode(data)
    lines = list(io.StringIO(text, newline=""))
    for start, line in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in sorted(",;\t", key=line.count, reverse=True):
            if is_header(_rows([line[:100_000]], delimiter, start, strict=False)[0].cells):
                header, *rows = _rows(lines[start:], delimiter, start, strict=True)
                preamble = "".join(lines[:start])
                return CsvTable(preamble, header, rows, delimiter, *_encoding(data, text))
    return None


def _rows(lines: list[str], delimiter: str, above: int, strict: bool) -> list[CsvRow]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, done = [], 0
    try:
        for cells in reader:
            source = "".join(lines[done : reader.line_num])
            if strict and reader.line_num > done + 1 and source.count('"') % 2:
                raise csv.Error
            rows.append(CsvRow(above + done + 1, cells, source))
            done = reader.line_num
    except csv.Error:
        raise Refusal(Message("roster.open_quote"), above + done + 1) from None
    return rows


def _encoding(data: bytes, text: str) -> tuple[bytes, str]:
    """How to write `text` so that it is `data` again."""
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "cp1252"):
        body = text.encode(encoding, errors="replace")
        if data.endswith(body) and len(data) - len(body) <= len(codecs.BOM_UTF8):
            return data[: len(data) - len(body)], encoding
    return b"", "utf-8"
