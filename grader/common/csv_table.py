"""Reading a CSV file as people save it, with the line on which each row starts."""

import csv
import io
from collections.abc import Callable
from dataclasses import dataclass

from grader.common.messages import Message, Refusal
from grader.common.text import decode

_HEADER_WITHIN = 20  # lines; a title or `sep=;` may stand above the header


@dataclass(frozen=True, slots=True)
class CsvRow:
    line: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class CsvTable:
    header: CsvRow
    rows: list[CsvRow]
    delimiter: str


def read_table(data: bytes, is_header: Callable[[list[str]], bool]) -> CsvTable | None:
    """None if there is no header near the top."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal(Message("roster.workbook"))
    lines = list(io.StringIO(decode(data), newline=""))
    for start, line in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in sorted(",;\t", key=line.count, reverse=True):
            if is_header(_rows([line[:100_000]], delimiter, start, strict=False)[0].cells):
                header, *rows = _rows(lines[start:], delimiter, start, strict=True)
                return CsvTable(header, rows, delimiter)
    return None


def _rows(lines: list[str], delimiter: str, above: int, strict: bool) -> list[CsvRow]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, done = [], 0
    try:
        for cells in reader:
            source = "".join(lines[done : reader.line_num])
            if strict and reader.line_num > done + 1 and source.count('"') % 2:
                raise csv.Error
            rows.append(CsvRow(above + done + 1, cells))
            done = reader.line_num
    except csv.Error:
        raise Refusal(Message("roster.open_quote"), above + done + 1) from None
    return rows
