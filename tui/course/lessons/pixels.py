"""Pictures of square pixels side by side, as large as their room allows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.strip import Strip
from textual.widget import Widget

from grader.common.messages import Message
from tui.shell import palette
from tui.shell.base_app import BaseApp
from tui.shell.words import say

PAPER, INPUT, OUTPUT, FALSE, WEIGHT = range(5)
_INKS = (
    palette.PANEL_INK,
    palette.INPUT_INK,
    palette.OUTPUT_INK,
    palette.BAD_INK,
    palette.MUTED_INK,
)
_GAP = 5  # columns between two pictures, with an arrow in the middle
_LARGEST = 4


@dataclass(frozen=True)
class Bitmap:
    title: Message
    pixels: NDArray[np.int_]  # of the inks above
    note: Message | None = None  # under the picture


class PixelRow(Widget):
    """Each picture leads to the next by an arrow. All get the height of the first."""

    app = getters.app(BaseApp)
    _bitmaps: Sequence[Bitmap] = ()

    def show(self, *bitmaps: Bitmap) -> None:
        self._bitmaps = bitmaps
        self.refresh()

    def _scale(self) -> int:
        """The columns, and the half lines, that a pixel of the first picture takes."""
        rows = len(self._bitmaps[0].pixels)
        across = sum(it.pixels.shape[1] * rows / len(it.pixels) for it in self._bitmaps)
        room = self.size.width - _GAP * (len(self._bitmaps) - 1)
        return int(max(1, min(_LARGEST, room / across, 2 * (self.size.height - 2) / rows)))

    def render_line(self, y: int) -> Strip:
        if not self._bitmaps:
            return Strip.blank(self.size.width, palette.PLAIN)
        halves = self._scale() * len(self._bitmaps[0].pixels)
        lines = (halves + 1) // 2
        y -= (self.size.height - lines) // 2
        segments: list[Segment] = []
        for at, bitmap in enumerate(self._bitmaps):
            arrow = "→" if y == lines // 2 else ""
            segments += [Segment(arrow.center(_GAP), palette.FAINT)] if at else []
            segments += self._line(bitmap, y, halves)
        margin = (self.size.width - Segment.get_line_length(segments)) // 2
        strip = Strip([Segment(" " * margin, palette.PLAIN), *Segment.simplify(segments)])
        return strip.adjust_cell_length(self.size.width, palette.PLAIN)

    def _line(self, bitmap: Bitmap, y: int, halves: int) -> list[Segment]:
        rows, columns = bitmap.pixels.shape
        width, lines = columns * halves // rows, (halves + 1) // 2
        if not 0 <= y < lines:
            words = bitmap.title if y == -1 else bitmap.note if y == lines else None
            text = say(words) if words else ""
            style = palette.STRONG if y < 0 else palette.FAINT
            left = " " * ((width - cell_len(text)) // 2)
            return Segment.adjust_line_length([Segment(left + text, style)], width, style)
        upper, lower = (
            bitmap.pixels[min(half * rows // halves, rows - 1), np.arange(width) * columns // width]
            for half in (2 * y, 2 * y + 1)
        )
        # False pixels are hatched as well as red, unless some of them fill only half of a line.
        hatched = halves // rows % 2 == 0 or not self.app.look.shaded
        return [self._cell(top, bottom, hatched) for top, bottom in zip(upper, lower, strict=True)]

    def _cell(self, upper: int, lower: int, hatched: bool) -> Segment:
        if self.app.ascii:  # which has no half blocks
            lower = upper
        if upper == lower == PAPER:
            dots = Style(color=palette.WIRE_INK, bgcolor=palette.PANEL_INK)
            return Segment(" " if self.app.look.shaded else "·", dots)
        if upper == lower:
            glyph = "▒" if upper == FALSE and hatched else "█"
        else:
            glyph, upper, lower = ("▄", lower, upper) if upper == PAPER else ("▀", upper, lower)
        behind = palette.PANEL_INK if upper == lower else _INKS[lower]
        return Segment(glyph, Style(color=_INKS[upper], bgcolor=behind))
