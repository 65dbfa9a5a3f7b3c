"""Letter images, to look at or to draw on."""

from collections.abc import Container, Iterable
from functools import cache
from typing import cast

from rich.segment import Segment
from rich.style import Style
from textual import events

from assignments.letters import HEIGHT, WIDTH
from engine.patterns import Pattern
from tui.shell import palette
from tui.shell.base_app import BaseApp
from tui.widgets.bitmap import Pen, pixel_pair
from tui.widgets.bits import BitGrid
from tui.widgets.cells import Cell

_NO_PAPER = Pen(paper=None)


@cache
def _paper(shaded: bool, width: int) -> Segment:
    blank = pixel_pair(None, None, Pen(dotted=not shaded))
    return Segment(f"{blank.text} " * (width // 2), blank.style)


class Picture(BitGrid):
    """Takes and gives an image as one pattern, row by row from the top.

    Dragging draws, or rubs out if it starts on ink. `zoom(2)` doubles the size of the pixels.
    """

    solid_rows = True

    def __init__(self, *, editable: bool = False, ink: str | None = None) -> None:
        usual = palette.INPUT_INK if editable else palette.TEXT_INK
        super().__init__(editable=editable, ink=ink or usual, cell_width=2)
        self._gaps: Container[int] = ()  # the columns between images that stand side by side
        self._stroke: tuple[int, Cell] | None = None  # what the mouse writes, and where it was last

    @property
    def image(self) -> Pattern:
        return Pattern("".join(map(str, self.rows)))

    def draw(self, *images: Pattern, wrong: Iterable[int] = ()) -> None:
        """Side by side, with the `wrong` pixels of the first one marked."""
        bits = [str(image) for image in images]
        starts = range(0, WIDTH * HEIGHT, WIDTH)
        self._gaps = range(WIDTH, len(images) * (WIDTH + 1), WIDTH + 1)
        self.show(
            [Pattern("0".join(one[start : start + WIDTH] for one in bits)) for start in starts],
            marks={divmod(pixel, WIDTH): "wrong" for pixel in wrong},
        )

    def zoom(self, times: int) -> None:
        self.cell_width, self.row_height = 2 * times, times
        self.reshape()

    def cell(self, row: int, column: int) -> Segment:
        width = self.cell_width
        if column in self._gaps or column >= self.rows[row].size:  # a last row may be shorter
            return Segment(" " * width, palette.PLAIN)
        if self.rows[row][column]:
            ink = palette.BAD_INK if (row, column) in self.marks else self.ink
            return pixel_pair(ink, ink, _NO_PAPER, width)
        return _paper(cast(BaseApp, self.app).look.shaded, width)

    def under_cursor(self, cell: Segment) -> Segment:
        """A frame, since a filled square would pass for ink."""
        row, column = self.cursor
        empty = Style(color=palette.CURSOR_INK, bgcolor=palette.PANEL_INK, bold=True)
        style = palette.filled(self.ink) if self.rows[row][column] else empty
        return Segment("[" + " " * (self.cell_width - 2) + "]", style)

    def clicked(self, row: int, column: int) -> None:
        """Pressing the button has already drawn."""
        self.move_to(row, column)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.editable and (cell := self.cell_at(event)):
            row, column = cell = self.nearest(*cell)
            self._stroke = 1 - self.rows[row][column], cell
            self.capture_mouse()
            self._stroke_to(cell)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if cell := self.cell_at(event):
            self._stroke_to(cell)

    def on_mouse_up(self) -> None:
        self._stroke = None
        self.release_mouse()

    def _stroke_to(self, end: Cell) -> None:
        """A quick hand skips pixels, so the line to the last one is filled in."""
        if self._stroke is None:
            return
        bit, (row, column) = self._stroke
        down, across = end[0] - row, end[1] - column
        steps = max(abs(down), abs(across), 1)
        shares = (step / steps for step in range(steps + 1))
        self._stroke = bit, end
        self.write({(row + round(down * it), column + round(across * it)): bit for it in shares})
        self.move_to(*end)
