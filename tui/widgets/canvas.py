"""A grid of characters to draw on, with lines finer than a cell, and a widget to show one."""

from collections.abc import Sequence
from itertools import groupby, pairwise, product

from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui.shell import palette
from tui.shell.base_app import BaseApp

Point = tuple[float, float]
"""Column and row, where whole numbers are the middle of a cell."""

_BRAILLE = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # by row and column in a cell


class CharacterCanvas:
    def __init__(self, width: int, height: int, braille: bool) -> None:
        self.width, self.height, self._braille = width, height, braille
        self._characters = [[" "] * width for _ in range(height)]
        self._styles = [[palette.PLAIN] * width for _ in range(height)]
        self._taken: set[tuple[int, int]] = set()  # by markers and words, which no label may cover
        self._curves: set[tuple[int, int]] = set()  # a label covers these only if it must

    def write(self, x: int, y: int, text: str, style: Style, keep: bool = True) -> None:
        for column, character in enumerate(text, x):
            if 0 <= column < self.width and 0 <= y < self.height:
                self._characters[y][column], self._styles[y][column] = character, style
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
            self.write(*cell, glyph, style, keep=False)
        if not dashed:
            self._curves.update(dots)

    def label(self, x: int, y: int, text: str, style: Style, left: int, bottom: int) -> None:
        """Write beside the marker at x, y, in a free place right of `left` and above `bottom`."""
        size = len(text)
        centred = x - size // 2
        near = [(x + 1, y), (x - size, y), (centred, y - 1), (centred, y + 1)]
        corners = [(column, y + down) for down in (1, -1) for column in (x + 1, x - size)]
        if size > 3:  # words need a blank between them and their marker
            near[:2] = (x + 2, y), (x - size - 1, y)
        for avoided, (column, row) in product((self._curves, self._taken), near + corners):
            inside = column > left and column + size <= self.width and 0 <= row < bottom
            needed = {(at, row) for at in range(column - 1, column + size + 1)} - {(x, y)}
            words = {(at, row) for at in range(column, column + size)}
            if inside and self._taken.isdisjoint(needed) and avoided.isdisjoint(words):
                self.write(column, row, text, style)
                return

    def row(self, y: int) -> list[Segment]:
        characters, styles = self._characters[y], self._styles[y]
        segments, start = [], 0
        for _, run in groupby(map(id, styles)):  # comparing the styles themselves is slow
            end = start + len(list(run))
            segments.append(Segment("".join(characters[start:end]), styles[start]))
            start = end
        return segments


class DrawnWidget(Widget):
    """A widget that draws all its lines at once, and repaints only those that differ."""

    app = getters.app(BaseApp)

    _lines: Sequence[list[Segment]] = ()
    _drawn_for = Size()

    def draw_lines(self) -> list[list[Segment]]:
        raise NotImplementedError

    @property
    def room(self) -> Size:
        """Unlike `size`, this holds while it is hidden, so that it comes back ready drawn."""
        return self.outer_size.region.shrink(self.styles.gutter).size

    def redraw(self) -> None:
        old, self._drawn_for = self._lines, self.room
        self._lines = self.draw_lines() if self._drawn_for else []
        if len(old) != len(self._lines):
            self.refresh()
        elif changed := [y for y, line in enumerate(self._lines) if line != old[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def on_resize(self) -> None:
        if self.room != self._drawn_for:
            self.redraw()

    def render_line(self, y: int) -> Strip:
        line = Strip(self._lines[y] if y < len(self._lines) else [])
        return line.adjust_cell_length(self.size.width, palette.PLAIN)


def _plain_stroke(pattern: int) -> str:
    """The ASCII character that is most like these dots."""
    rows = [row for row, dots in enumerate(_DOTS) if pattern & sum(dots)]
    if len(rows) == len(_DOTS):
        return "|"
    return "'--."[round(sum(rows) / len(rows))]
