"""The weights within a table, without the input and output that may be drawn beside them."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from grader.i18n import Message, Refusal
from grader.reading.rows import MAX_NODES
from grader.reading.tables import EMPTY, Table, read_tables
from grader.record import Grid, as_grid

MAX_MARGIN = 5  # rows or columns beside the weights: four patterns and the nodes' numbers

Digits = tuple[str, ...]
"""Rows with one digit to a cell, such as `("1001", "0000")`."""

Margins = Callable[[], Collection[str]]
"""The patterns that a student might draw beside this matrix."""

_NODE_NUMBERS = "".join(map(str, range(MAX_NODES + 1)))
_PLAIN = re.compile(r"\d(?: \d)*+|\d+", re.ASCII)


class Crop(NamedTuple):
    """A part of a table that could be the weights."""

    grid: Digits
    drawn_apart: bool  # by bars and rules, which set it apart whatever its size is
    as_in_course: bool  # with known patterns at its left and top, and nothing else around it
    unclear: bool  # only a pattern that could as well be a row or column of weights too many


def read_grid(
    text: str,
    shape: tuple[int, int] | None = None,
    margins: Margins = tuple,
    labels: Sequence[Message] = (),
) -> Grid:
    """`shape` only ever decides between readings; which of them is right plays no part."""
    return as_grid(_read_digits(text, shape, margins, labels))


def _read_digits(
    text: str, shape: tuple[int, int] | None, margins: Margins, labels: Sequence[Message]
) -> Digits:
    lines = text.split("\n")
    grid = tuple([line.replace(" ", "") for line in lines])
    size = len(grid), len(grid[0])
    # Bare digits of the right size, even if turned on their side, leave no room for a margin.
    if shape in (size, size[::-1]) and all(map(_PLAIN.fullmatch, lines)):
        return _rectangle(grid)
    tables = read_tables(text, MAX_NODES, labels)
    known = margins()
    crops = [crop for table in tables for crop in _crops(table, known)]
    if found := _with_shape(crops, shape):
        return found
    if not re.search("[0.·_-]", text) and re.search(r"1(?:\t|   )[\t ]*1|[|,;] *[|,;]", text):
        raise Refusal(Message("reading.empty_cells"))
    grid = _with_shape(crops, shape and (shape[1], shape[0])) or _innermost(crops, tables[0])
    if max(len(grid), len(grid[0])) > MAX_NODES:
        raise Refusal(Message("reading.too_long", limit=MAX_NODES))
    return grid


def _with_shape(crops: list[Crop], shape: tuple[int, int] | None) -> Digits | None:
    fits = [crop for crop in crops if (len(crop.grid), len(crop.grid[0])) == shape]
    clear = [crop for crop in fits if not crop.unclear]
    grids = {crop.grid for crop in clear if crop.as_in_course} or {crop.grid for crop in clear}
    if len(grids) > 1:
        raise Refusal(Message("reading.two_matrices"))
    if fits and not grids:
        raise Refusal(Message("reading.unclear_margin"))
    return next(iter(grids), None)


def _innermost(crops: list[Crop], table: Table) -> Digits:
    """For a matrix of the wrong or an unknown size: what its bars and rules set apart."""
    apart = [crop.grid for crop in crops if crop.drawn_apart]
    if apart:
        return max(apart, key=lambda grid: len(grid) * len(grid[0]))
    return _rectangle(tuple(row.replace(EMPTY, "0") for row in table.rows))


def _rectangle(grid: Digits) -> Digits:
    widths = [len(row) for row in grid]
    if min(widths) != max(widths):
        usual = max(widths, key=widths.count)
        row, width = next(odd for odd in enumerate(widths, 1) if odd[1] != usual)
        raise Refusal(Message("reading.ragged", row=row, width=width, usual=usual))
    return grid


def _crops(table: Table, known: Collection[str]) -> Iterator[Crop]:
    height = len(table.rows)
    rules, gaps = _dividers(table.rules, height), _dividers(table.gaps, height)
    tops = {*range(min(MAX_MARGIN + 1, height)), *rules, *gaps}
    for top, bottom in product(tops, {height, *rules, *gaps}):
        body = table.rows[top:bottom]
        if len(set(map(len, body))) != 1:
            continue
        width, columns = len(body[0]), list(map("".join, zip(*body, strict=True)))
        bars = _dividers(set.intersection(*table.bars[top:bottom]), width)
        spaces = bars | _dividers(set.intersection(*table.spaces[top:bottom]), width)
        lefts = {*range(min(MAX_MARGIN + 1, width)), *spaces}
        for left, right in product(lefts, {width, *spaces}):
            if left >= right:
                continue
            above, size = table.rows[:top], right - left
            beside = [column for column in columns[:left] if column.strip()]
            # The course leaves the corner open, so the rows above are as short as the weights.
            corner = bool(above and beside) and all(_fills(row, size) for row in above)
            top_marked = not top or top in rules | gaps or corner or all(map(_counts, above))
            left_marked = not beside or left in spaces or corner or all(map(_counts, beside))
            top_known = all(_is_known(row[-size:], known) or _counts(row) for row in above)
            left_known = all(_is_known(column, known) or _counts(column) for column in beside)
            if not ((top_marked or top_known) and (left_marked or left_known)):
                continue
            whole = (bottom, right) == (height, width)
            divided = {place for place in rules if top < place < bottom} or {
                place for place in bars if left < place < right
            }
            top_drawn = not top or top in rules or (corner and left in bars)
            left_drawn = not left or left in bars
            yield Crop(
                tuple(row[left:right].replace(EMPTY, "0") for row in body),
                drawn_apart=top_drawn and left_drawn and whole and not divided,
                as_in_course=whole and top_known and left_known,
                unclear=not (top_marked and left_marked) and not (above and beside),
            )


def _dividers(places: set[int], size: int) -> set[int]:
    """The places that set a margin apart. Lines around every cell set nothing apart."""
    inner = {place for place in places if 0 < place < size}
    everywhere = len(inner) == size - 1 and size > 2
    return set() if everywhere or len(inner) > MAX_MARGIN else inner


def _fills(row: str, size: int) -> bool:
    return len(row) == size or not row[:-size].strip()


def _counts(cells: str) -> bool:
    """Whether these cells are the numbers of the nodes."""
    digits = cells.strip()
    return "2" in digits and _NODE_NUMBERS.startswith(digits, 1 if digits[0] == "1" else 0)


def _is_known(cells: str, known: Collection[str]) -> bool:
    return cells.replace(EMPTY, "0") in known
