"""A CSV file as rows of cells, and what one cell says."""

import csv
import io
import math
import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from engine.pm.codes import MOST_CELLS, MOST_INPUTS, MOST_PATTERNS
from grader.i18n import Message, Refusal
from grader.reading.text import decode

TOP_ROWS = 30  # these show the delimiter and the width of the table
_SPARE_COLUMNS = 2  # for a name and a probability
_TRUTH = {"true": 1, "waar": 1, "wahr": 1, "false": 0, "onwaar": 0, "falsch": 0}


class SheetRow(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]  # less the empty ones at the end

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def refusal(self, column: int, problem: Message) -> Refusal:
        where = {"row": self.number, "column": column + 1, "letters": _column_letters(column)}
        return Refusal(Message("pm_data.at_cell", **where, problem=problem))


def read_rows(data: bytes) -> list[SheetRow]:
    """The rows that are not empty. Reading stops as soon as there is too much."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal(Message("pm_data.workbook"))
    try:
        text = io.StringIO(decode(data), newline="")
    except Refusal:
        raise Refusal(Message("pm_data.not_text")) from None
    top = list(islice(filter(str.strip, text), TOP_ROWS))
    # A comma comes after the semicolon, because with a tie it is a decimal comma.
    delimiter = max(";\t, ", key=lambda mark: _bit_cells(top, mark))
    text.seek(0)
    rows: list[SheetRow] = []
    number = size = 0
    try:
        reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, raw in enumerate(reader, 1):
            cells = list(map(str.strip, raw))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append(SheetRow(number, cells))
                size += len(cells) - _SPARE_COLUMNS
            if len(rows) > MOST_PATTERNS + TOP_ROWS or size > MOST_CELLS + TOP_ROWS * MOST_INPUTS:
                raise too_much()
    except csv.Error:
        raise Refusal(Message("pm_data.quote", row=number + 1)) from None
    return rows


def too_much() -> Refusal:
    limits = {"patterns": MOST_PATTERNS, "inputs": MOST_INPUTS, "cells": MOST_CELLS}
    return Refusal(Message("pm_data.too_much", **limits))


@lru_cache(256)
def as_bit(cell: str) -> int | None:
    """Also from 1.0 or TRUE, as spreadsheets and numpy write them."""
    value = _TRUTH.get(cell.lower(), as_number(cell))
    is_digits = len(cell) > 1 and cell.isdigit()  # 01 is two bits, not the number 1
    return int(value) if value is not None and value in (0, 1) and not is_digits else None


def as_number(cell: str) -> float | None:
    """From 0.25 or 0,25 or 25% or 1/4."""
    text = cell.replace(",", ".")
    above, slash, below = (text[:-1] + "/100" if text.endswith("%") else text).partition("/")
    try:
        value = float(above) / (float(below) if slash else 1)
    except (ValueError, ZeroDivisionError):
        return None
    return value if math.isfinite(value) else None


def holds_bits(cell: str) -> bool:
    """One bit, or a whole pattern such as 0110."""
    return as_bit(cell) is not None or bool(re.fullmatch("[01]+", cell))


def _bit_cells(lines: list[str], delimiter: str) -> int:
    cells = (cell for line in lines for cell in line.split(delimiter, MOST_INPUTS))
    return sum(holds_bits(cell.strip().strip('"')) for cell in cells)


def _column_letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (_column_letters(before - 1) if before else "") + chr(ord("A") + last)
