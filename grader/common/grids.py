"""Rows of whole numbers, which is how an answer's pattern, matrix or sums are held."""

from collections.abc import Iterable
from functools import lru_cache

from engine.memory import Memory

Grid = tuple[tuple[int, ...], ...]
"""Rows of whole numbers, such as `((1, 0, 0), (0, 0, 1))`. A pattern, or its sums, is one row."""


def as_grid(rows: Iterable[Iterable[int | str]]) -> Grid:
    """From patterns, lists of numbers, or strings with one digit to a cell."""
    return tuple([tuple(map(int, row)) for row in rows])


def is_binary(grid: Grid) -> bool:
    return all(max(row, default=0) <= 1 for row in grid)


def spaced(grid: Grid) -> str:
    """As it is written in an answer file."""
    return "\n".join([" ".join(map(str, row)) for row in grid])


@lru_cache(maxsize=1024)
def compact(row: tuple[int, ...]) -> str:
    """`1001`, with spaces only if a number has more than one digit."""
    return (" " if max(row, default=0) > 9 else "").join(map(str, row))


def cell_width(grid: Grid) -> int:
    """The number of digits in the widest cell."""
    return len(str(max(map(max, grid))))


def grid_of(memory: Memory) -> Grid:
    return tuple(map(tuple, memory.weights.astype(int).tolist()))


def differing(answer: Grid, right: Grid) -> tuple[tuple[int, int], ...]:
    """The cells in which two grids of one shape differ."""
    return tuple(
        (i, j)
        for i, (mine, theirs) in enumerate(zip(answer, right, strict=True))
        if mine != theirs
        for j in range(len(mine))
        if mine[j] != theirs[j]
    )


def turned(grid: Grid) -> Grid:
    return tuple(zip(*grid, strict=True))


def is_constant(grid: Grid) -> bool:
    return len(set().union(*grid)) == 1
