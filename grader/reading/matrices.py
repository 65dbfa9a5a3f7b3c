"""The weights within a table, without the input and output that may be drawn beside them."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from grader.common.grids import Grid, as_grid
from grader.common.messages import Message, Refusal
from grader.reading.patterns import MAX_NODES
from grader.reading.tables import EMPTY, Table, read_tables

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
    drawn_apart: bool  # bars and rules show that these are the weights, whatever their size
    as_in_course: bool  # it has known patterns at its left and top, and nothing else around it
    unclear: bool  # the pattern beside it could as well be one row or column of weights too many


class _Band(NamedTuple):
    """Rows of equal length that could hold the weights, and what lies above and between them."""

    rows: list[str]
    columns: list[str]
    above: list[str]  # the table's rows before these
    bars: set[int]  # the places where every row has a bar
    spaces: set[int]  # the places where every row has a bar or a wide space
    under_rule: bool
    under_gap: bool
    has_inner_rule: bool
    reaches_bottom: bool


def read_grid(
    text: str,
    shape: tuple[int, int] | None = None,
    margins: Margins = tuple,
    labels: Sequence[Message] = (),
) -> Grid:
    """`shape` only ever decides between readings; which of them is right plays no part.

    `labels` are the names that may stand beside the rows, apart from the usual words.
    """
    return as_grid(_read_digits(text, shape, margins, labels))


def _read_digits(
    text: str, shape: tuple[int, int] | None, margins: Margins, labels: Sequence[Message]
) -> Digits:
    lines = text.split("\n")
    grid = tuple([line.replace(" ", "") for line in lines])
    size = len(grid), len(grid[0])
    # Plain digits that already have the right size, even if transposed, are all weights.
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
    """Where no part has the size asked for: the largest one framed by lines, or else all of it."""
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
    """Every part of the table that could be the weights: first the rows, then the columns."""
    for band in _bands(table):
        for left, right in _spans(len(band.columns), band.spaces):
            if crop := _crop(band, left, right, known):
                yield crop


def _spans(size: int, dividers: Collection[int]) -> Iterator[tuple[int, int]]:
    """Where the weights could start and stop, along one side of the table.

    They start after a small margin or at a divider, and stop at the edge or at a divider.
    """
    starts = {*range(min(MAX_MARGIN + 1, size)), *dividers}
    return ((start, stop) for start, stop in product(starts, {size, *dividers}) if start < stop)


def _bands(table: Table) -> Iterator[_Band]:
    height = len(table.rows)
    rules, gaps = _dividers(table.rules, height), _dividers(table.gaps, height)
    for top, bottom in _spans(height, [*rules, *gaps]):
        rows = table.rows[top:bottom]
        width = len(rows[0])
        if any(len(row) != width for row in rows):
            continue
        bars = _dividers(set.intersection(*table.bars[top:bottom]), width)
        spaces = _dividers(set.intersection(*table.spaces[top:bottom]), width)
        yield _Band(
            rows,
            columns=list(map("".join, zip(*rows, strict=True))),
            above=table.rows[:top],
            bars=bars,
            spaces=bars | spaces,
            under_rule=top in rules,
            under_gap=top in gaps,
            has_inner_rule=any(top < place < bottom for place in rules),
            reaches_bottom=bottom == height,
        )


def _crop(band: _Band, left: int, right: int, known: Collection[str]) -> Crop | None:
    """These columns of the band, unless what lies above or to their left cannot be a margin."""
    width, above = right - left, band.above
    beside = [column for column in band.columns[:left] if column.strip()]
    has_both_margins = bool(above and beside)
    # The course leaves the top left corner empty, so the rows above span only the weights.
    open_corner = has_both_margins and all(_fits_within(row, width) for row in above)

    # A margin is recognised by how it is laid out, or by the known patterns that it holds.
    top_laid_out = band.under_rule or band.under_gap or open_corner or _are_node_numbers(above)
    left_laid_out = left in band.spaces or open_corner or _are_node_numbers(beside)
    top_known = all(_is_known(row[-width:], known) or _counts_nodes(row) for row in above)
    left_known = all(_is_known(column, known) or _counts_nodes(column) for column in beside)
    if not (top_laid_out or top_known) or not (left_laid_out or left_known):
        return None

    reaches_end = band.reaches_bottom and right == len(band.columns)
    return Crop(
        tuple(row[left:right].replace(EMPTY, "0") for row in band.rows),
        drawn_apart=reaches_end and _is_framed(band, left, right, open_corner),
        as_in_course=reaches_end and top_known and left_known,
        unclear=not (top_laid_out and left_laid_out) and not has_both_margins,
    )


def _is_framed(band: _Band, left: int, right: int, open_corner: bool) -> bool:
    """Whether lines part these columns from their margins, and no line runs through them."""
    at_top = not band.above or band.under_rule or (open_corner and left in band.bars)
    at_left = left == 0 or left in band.bars
    is_divided = band.has_inner_rule or any(left < place < right for place in band.bars)
    return at_top and at_left and not is_divided


def _dividers(places: set[int], size: int) -> set[int]:
    """The places that set a margin apart. A grid with lines around every cell has none."""
    inner = {place for place in places if 0 < place < size}
    everywhere = len(inner) == size - 1 and size > 2
    return set() if everywhere or len(inner) > MAX_MARGIN else inner


def _fits_within(row: str, width: int) -> bool:
    """Whether the row is no wider than this, apart from empty cells at its start."""
    return len(row) == width or not row[:-width].strip()


def _are_node_numbers(margin: list[str]) -> bool:
    """Whether a margin holds nothing else, which is also so if it is empty."""
    return all(map(_counts_nodes, margin))


def _counts_nodes(cells: str) -> bool:
    """Whether these cells are the numbers of the nodes: 1, 2, 3, … or 0, 1, 2, …"""
    digits = cells.strip()
    return "2" in digits and _NODE_NUMBERS.startswith(digits, 1 if digits[0] == "1" else 0)


def _is_known(cells: str, known: Collection[str]) -> bool:
    return cells.replace(EMPTY, "0") in known
