"""A table of equal cells with a cursor. It draws only what is in view, so size costs nothing."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size, clamp
from textual.message import Message as Event
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tui.shell import palette

Cell = tuple[int, int]
"""Row and column, from 0."""


class Window(NamedTuple):
    """The first line and column of the cells in view, and how many of each there are."""

    top: int
    left: int
    lines: int
    columns: int


class CellView(ScrollView, can_focus=True):
    """Cells scroll between a margin on the left, `above` lines on top and `below` lines underneath.

    A subclass sets the shape, calls `reshape`, and draws with `margin` and `cell`. Lines on top are
    rows -`above` to -1, and those underneath count on from `row_count`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1, 0)", "widgets.key_move", show=False, priority=True),
        Binding("down", "move(1, 0)", "widgets.key_move", show=False, priority=True),
        Binding("left", "move(0, -1)", "widgets.key_move", show=False, priority=True),
        Binding("right", "move(0, 1)", "widgets.key_move", show=False, priority=True),
        Binding("pageup", "move(-10, 0)", show=False),
        Binding("pagedown", "move(10, 0)", show=False),
        Binding("home", "move(0, -100000)", show=False),
        Binding("end", "move(0, 100000)", show=False),
    ]

    row_count = column_count = margin_width = tail_width = above = below = 0
    cell_width = 2
    row_height = 1
    solid_rows = False  # whether a row fills all of its lines, or only the first
    cursor: Cell = (0, 0)
    open_cells: frozenset[Cell] = frozenset()  # those that have yet to be filled in

    class Moved(Event):
        """The user moved the cursor."""

        def __init__(self, view: "CellView") -> None:
            super().__init__()
            self.view = view
            self.row, self.column = view.cursor

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._drawn: dict[int, list[Segment]] = {}
        self._window: Window | None = None  # held only while `repaint_changes` runs

    def margin(self, row: int) -> list[Segment]:
        """What stands left of a row: `margin_width` characters."""
        raise NotImplementedError

    def cell(self, row: int, column: int) -> Segment:
        """One cell: `cell_width` characters."""
        raise NotImplementedError

    def tail(self, row: int) -> list[Segment]:
        """What stands right of a row: `tail_width` characters."""
        return []

    def nearest(self, row: int, column: int) -> Cell:
        """The closest cell on which the cursor may stand."""
        last_row, last_column = max(0, self.row_count - 1), max(0, self.column_count - 1)
        return clamp(row, 0, last_row), clamp(column, 0, last_column)

    def clicked(self, row: int, column: int) -> None:
        """A click on a row; column -1 is its margin."""
        self.move_to(row, column)

    def extent(self) -> Size:
        """The room that all of it takes. The page is laid out again whenever this changes."""
        return Size(
            self.margin_width + self.column_count * self.cell_width + self.tail_width,
            self.above + self._body_height + self.below,
        )

    def reshape(self) -> None:
        """Take up a new shape or new content."""
        self.cursor = self.nearest(*self.cursor)
        size = self.extent()
        changed, self.virtual_size = size != self.virtual_size, size
        if changed:
            self.refresh(layout=True)
        else:
            self.repaint_changes()

    def repaint_changes(self, among: slice = slice(None)) -> None:
        """Working out a line costs far less than painting it, so only those that differ are."""
        width, height = self.size
        if not height or not self._drawn:
            self.refresh()
            return
        self._window = self.window()
        changed = [y for y in range(height)[among] if self.line(y) != self._drawn.get(y)]
        self._window = None
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def repaint(self, cells: Iterable[Cell]) -> None:
        """Draw just these cells again; column -1 is a row's margin."""
        room = self.size.region
        if regions := [it for cell in cells if (it := self.region_of(*cell)).overlaps(room)]:
            self.refresh(*regions)

    def action_move(self, rows: int, columns: int) -> None:
        self.move_to(self.cursor[0] + rows, self.cursor[1] + columns)

    def move_to(self, row: int, column: int) -> None:
        """Move as the user would: `Moved` is posted."""
        old = self.cursor
        self.place(row, column)
        if self.cursor != old:
            self.post_message(self.Moved(self))

    def place(self, row: int, column: int) -> None:
        """Put the cursor on a cell and bring it into view."""
        old, self.cursor = self.cursor, self.nearest(row, column)
        self.reveal(*self.cursor)
        if self.cursor != old:
            self.repaint([old, self.cursor])

    def reveal(self, row: int, column: int) -> None:
        """Scroll a cell into view. Half a window at a time, so that few moves repaint it all."""
        top, left, lines, columns = self.window()
        line = row * self.row_height
        if lines and not top <= line < top + lines:
            self.scroll_to(y=line - lines // 2, animate=False, immediate=True)
        if columns and column >= 0 and not left <= column < left + columns:
            x = (column - columns // 2) * self.cell_width
            self.scroll_to(x=x, animate=False, immediate=True)

    @property
    def _body_height(self) -> int:
        if self.solid_rows:
            return self.row_count * self.row_height
        return max(0, (self.row_count - 1) * self.row_height + 1)

    def window(self) -> Window:
        if self._window:
            return self._window
        width, height = self.size
        width -= self.scrollbar_size_vertical + self.margin_width
        height -= self.scrollbar_size_horizontal + self.above + self.below
        x, y = self.scroll_offset
        lines = clamp(height, 0, self._body_height)
        return Window(y, -(-x // self.cell_width), lines, max(0, width // self.cell_width))

    def more(self) -> str:
        """An arrow for each direction in which cells are out of view."""
        top, left, lines, columns = self.window()
        hidden = left, top, top + lines < self._body_height, left + columns < self.column_count
        return "".join(arrow for arrow, cut in zip("←↑↓→", hidden, strict=True) if cut)

    def region_of(self, row: int, column: int) -> Region:
        top, left, _, _ = self.window()
        y = self.above + row * self.row_height - top
        if column < 0:
            return Region(0, y, self.margin_width, 1)
        x = self.margin_width + (column - left) * self.cell_width
        return Region(x, y, self.cell_width, self.row_height if self.solid_rows else 1)

    def _row_at(self, y: int, top: int, lines: int) -> int | None:
        y -= self.above
        if y < 0:
            return y
        if y >= lines:
            return self.row_count + y - lines
        row, between = divmod(y + top, self.row_height)
        return None if between and not self.solid_rows else row

    def render_line(self, y: int) -> Strip:
        self._drawn[y] = segments = self.line(y)
        line = Strip(Segment.simplify(part for part in segments if part.text))
        return line.adjust_cell_length(self.size.width, palette.PLAIN)

    def line(self, y: int) -> list[Segment]:
        top, left, lines, columns = self.window()
        row = self._row_at(y, top, lines)
        if row is None or row >= self.row_count + self.below:
            return []
        shown = range(left, min(left + columns, self.column_count))
        cells = [self.cell(row, column) for column in shown]
        if self.has_focus and row == self.cursor[0] and self.cursor[1] in shown:
            cells[self.cursor[1] - left] = self.under_cursor(cells[self.cursor[1] - left])
        return (
            self.margin(row) + cells + (self.tail(row) if shown.stop == self.column_count else [])
        )

    def under_cursor(self, cell: Segment) -> Segment:
        return Segment(cell.text, (cell.style or palette.PLAIN) + palette.CURSOR)

    def cell_at(self, event: events.MouseEvent) -> Cell | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        top, left, lines, _ = self.window()
        row, x = self._row_at(offset.y, top, lines), offset.x - self.margin_width
        column = -1 if x < 0 else left + x // self.cell_width
        if row is not None and 0 <= row < self.row_count and column < self.column_count:
            return row, column
        return None

    def on_click(self, event: events.Click) -> None:
        if cell := self.cell_at(event):
            self.clicked(*cell)

    def redraw(self) -> None:
        self.reshape()
