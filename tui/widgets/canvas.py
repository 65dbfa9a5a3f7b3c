"""A grid of characters to draw a chart on. Lines are drawn finer than a cell."""

from collections.abc import Sequence
from itertools import pairwise, product

from rich.segment import Segment
from rich.style import Style

Point = tuple[float, float]
"""Column and row, where whole numbers are the middle of a cell."""

_BRAILLE = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # by row and column in a cell
_BLANK = Segment(" ")


class CharacterCanvas:
    def __init__(self, width: int, height: int, braille: bool) -> None:
        self.width, self.height, self._braille = width, height, braille
        self._cells: dict[tuple[int, int], Segment] = {}
        self._taken: set[tuple[int, int]] = set()  # by marks and words, which no label may cover
        self._curves: set[tuple[int, int]] = set()  # a label covers these only if it must

    def write(self, x: int, y: int, text: str, style: Style, keep: bool = True) -> None:
        for column, character in enumerate(text, x):
            self._cells[column, y] = Segment(character, style)
            if keep:
                self._taken.add((column, y))

    def line(self, points: Sequence[Point], style: Style, dashed: bool) -> None:
        fine = [(2 * x + 0.5, 4 * y + 1.5) for x, y in points]
        dots: dict[tuple[int, int], int] = {}
        for (x0, y0), (x1, y1) in pairwise(fine if len(fine) > 1 else fine * 2):
            count = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
            for step in range(0, count + 1, 4 if dashed else 1):
                column, across = divmod(int(x0 + (x1 - x0) * step / count + 0.5), 2)
                row, down = divmod(int(y0 + (y1 - y0) * step / count + 0.5), 4)
                dots[column, row] = dots.get((column, row), 0) | _DOTS[down][across]
        for cell, pattern in dots.items():
            glyph = chr(_BRAILLE + pattern) if self._braille else _plain_stroke(pattern)
            self._cells[cell] = Segment(glyph, style)
        if not dashed:
            self._curves.update(dots)

    def label(self, x: int, y: int, text: str, style: Style, left: int, bottom: int) -> None:
        """Write beside the mark at x, y, in a free place right of `left` and above `bottom`."""
        size = len(text)
        centred = x - size // 2
        near = [(x + 1, y), (x - size, y), (centred, y - 1), (centred, y + 1)]
        corners = [(column, y + down) for down in (1, -1) for column in (x + 1, x - size)]
        if size > 3:  # words need a blank between them and their mark
            near[:2] = (x + 2, y), (x - size - 1, y)
        for avoided, (column, row) in product((self._curves, self._taken), near + corners):
            inside = column > left and column + size <= self.width and 0 <= row < bottom
            needed = {(at, row) for at in range(column - 1, column + size + 1)} - {(x, y)}
            words = {(at, row) for at in range(column, column + size)}
            if inside and self._taken.isdisjoint(needed) and avoided.isdisjoint(words):
                self.write(column, row, text, style)
                return

    def row(self, y: int) -> list[Segment]:
        return list(Segment.simplify(self._cells.get((x, y), _BLANK) for x in range(self.width)))


def _plain_stroke(pattern: int) -> str:
    """The ASCII character that is most like these dots."""
    rows = [row for row, dots in enumerate(_DOTS) if pattern & sum(dots)]
    if len(rows) == len(_DOTS):
        return "|"
    return "'--."[round(sum(rows) / len(rows))]
