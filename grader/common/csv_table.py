"""Reading a CSV file as people save it, with the line on which each row starts."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, tee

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


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_table(data: bytes, is_header: Callable[[list[str]], bool]) -> CsvTable | None:
    """None if there is no header near the top."""
    if is_workbook(data):
        raise Refusal(Message("roster.workbook"))
    lines = list(io.StringIO(decode(data), newline=""))
    for start, line in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in sorted(",;\t", key=line.count, reverse=True):
            if is_header(next(read_rows([line[:100_000]], delimiter, start)).cells):
                header, *rows = read_rows(lines[start:], delimiter, start)
                return CsvTable(header, rows, delimiter)
    return None


def read_rows(
    lines: Iterable[str], delimiter: str, above: int = 0, strict: bool = False
) -> Iterator[CsvRow]:
    """Raises Refusal at an open quotation mark or, if `strict`, at text after a closing one."""
    sources, parsed = tee(lines)
    reader = csv.reader(parsed, delimiter=delimiter, skipinitialspace=True, strict=strict)
    done = 0
    try:
        for cells in reader:
            source = list(islice(sources, reader.line_num - done))
            if len(source) > 1 and "".join(source).count('"') % 2:
                raise csv.Error
            yield CsvRow(above + done + 1, cells)
            done = reader.line_num
    except csv.Error:
        raise Refusal(Message("roster.open_quote"), above + done + 1) from None
