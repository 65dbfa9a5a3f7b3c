"""Pictures of square pixels. `pixel_pair` draws every one of them, two pixels to a character."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from engine.memory import Memory
from grader.common.messages import Message
from tui.shell import palette
from tui.shell.base_app import BaseApp
from tui.shell.words import say

Pixels = NDArray[np.int_]
"""Rows of the numbers below."""

PAPER, INPUT, OUTPUT, FALSE, WEIGHT = range(5)
_INKS = (None, palette.INPUT_INK, palette.OUTPUT_INK, palette.BAD_INK, palette.MUTED_INK)
_GAP = 5  # columns between two pictures, with an arrow in the middle
_LARGEST = 4


class Pen(NamedTuple):
    """How to draw on this terminal."""

    ascii: bool = False  # which has no half blocks
    paper: str | None = palette.PANEL_INK
    dotted: bool = False  # where the paper's shade cannot be seen
    hatched: bool = True  # false pixels are, so that red is not all that tells


@cache
def pixel_pair(upper: str | None, lower: str | None, pen: Pen, width: int = 1) -> Segment:
    """One pixel above another, each in an ink of the palette or, for None, left blank."""
    behind = pen.paper
    if upper is None and lower is None:
        glyph = "·" if pen.dotted else " "
    elif upper == lower:
        glyph = "▒" if upper == palette.BAD_INK and pen.hatched else "█"
    elif upper is None:
        glyph = "," if pen.ascii else "▄"
    else:
        glyph, behind = '"' if pen.ascii else "▀", lower or behind
    return Segment(glyph * width, Style(color=upper or lower or palette.WIRE_INK, bgcolor=behind))


def bitmap_lines(pixels: Pixels, pen: Pen) -> list[list[Segment]]:
    """A line of text for every two rows."""
    rows = pixels.tolist() + [[PAPER] * pixels.shape[1]] * (len(pixels) % 2)
    return [
        [
            pixel_pair(_INKS[upper], _INKS[lower], pen, len(list(run)))
            for (upper, lower), run in groupby(zip(top, bottom, strict=True))
        ]
        for top, bottom in zip(rows[::2], rows[1::2], strict=True)
    ]


class _BitmapView(Widget):
    """A subclass gives its `lines`. Only those that differ from before are painted again."""

    app = getters.app(BaseApp)
    _drawn: Sequence[list[Segment]] = ()

    def lines(self) -> list[list[Segment]]:
        raise NotImplementedError

    def redraw(self) -> None:
        old, self._drawn = self._drawn, self.lines() if self.size else ()
        if len(old) != len(self._drawn):
            self.refresh()
        elif changed := [y for y, line in enumerate(self._drawn) if line != old[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        line = Strip(self._drawn[y] if y < len(self._drawn) else [])
        return line.adjust_cell_length(self.size.width, palette.PLAIN)


class WeightMap(_BitmapView):
    """As much of the top left corner of a very large memory as there is room for."""

    _memory = Memory.blank(0, 0)

    def show(self, memory: Memory) -> None:
        self._memory = memory
        self.redraw()

    def lines(self) -> list[list[Segment]]:
        corner = self._memory.weights[: 2 * self.size.height, : self.size.width]
        return bitmap_lines(WEIGHT * corner, Pen(self.app.ascii))


@dataclass(frozen=True)
class Bitmap:
    title: Message
    pixels: Pixels
    note: Message | None = None  # under the picture


class BitmapRow(_BitmapView, can_focus=True):
    """Pictures as large as their room allows, each leading to the next by an arrow."""

    _bitmaps: Sequence[Bitmap] = ()

    def show(self, *bitmaps: Bitmap) -> None:
        self._bitmaps = bitmaps
        self.redraw()

    def _height(self) -> int:
        """In half lines. All pictures get the height of the first, whose pixels stay equal."""
        rows = len(self._bitmaps[0].pixels)
        across = sum(it.pixels.shape[1] * rows / len(it.pixels) for it in self._bitmaps)
        room = self.size.width - _GAP * (len(self._bitmaps) - 1)
        return rows * int(max(1, min(_LARGEST, room / across, 2 * (self.size.height - 2) / rows)))

    def lines(self) -> list[list[Segment]]:
        if not self._bitmaps:
            return []
        height = self._height()
        lines, *others = (self._captioned(bitmap, height) for bitmap in self._bitmaps)
        for other in others:
            for y, line in enumerate(lines):
                arrow = "→" if y == len(lines) // 2 else ""
                line += [Segment(arrow.center(_GAP), palette.FAINT), *other[y]]
        left = " " * ((self.size.width - Segment.get_line_length(lines[0])) // 2)
        top = (self.size.height - len(lines)) // 2
        return [[]] * top + [[Segment(left, palette.PLAIN), *line] for line in lines]

    def _captioned(self, bitmap: Bitmap, height: int) -> list[list[Segment]]:
        rows, columns = bitmap.pixels.shape
        width = columns * height // rows
        down = np.minimum(np.arange(height + height % 2) * rows // height, rows - 1)
        scaled = bitmap.pixels[np.ix_(down, np.arange(width) * columns // width)]
        # A pixel that fills only half of a line cannot be hatched, so colour then does it alone.
        dotted = not self.app.look.shaded
        pen = Pen(self.app.ascii, dotted=dotted, hatched=dotted or height // rows % 2 == 0)
        title = _centred(bitmap.title, width, palette.STRONG)
        return [title, *bitmap_lines(scaled, pen), _centred(bitmap.note, width, palette.FAINT)]


def _centred(words: Message | None, width: int, style: Style) -> list[Segment]:
    text = say(words) if words else ""
    left = " " * ((width - cell_len(text)) // 2)
    return Segment.adjust_line_length([Segment(left + text, style)], width, style)
