"""Rows of bits to read or edit: a pattern, several patterns, a matrix or a picture."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.binding import Binding, BindingType
from textual.message import Message as Event

from engine.patterns import Pattern
from grader.common.messages import Message, plain
from tui.shell import palette
from tui.shell.words import say
from tui.widgets import chips
from tui.widgets.cells import Cell
from tui.widgets.typed_cells import TypedCells

Highlight = Literal["wrong", "right", "new"]
_MARKS = {"wrong": ("✗", chips.WRONG), "right": ("✓", palette.NEW), "new": ("*", palette.NEW)}


class BitGrid(TypedCells):
    """Arrows move; space or a click flips a bit; `0`, `1` or a paste write bits and move on.

    Rows may differ in length. `labels` stand left of the rows and `header` above the columns, so a
    matrix gets its input and output as `labels=list(str(given)), header=list(str(taught))`.
    A 1 is filled with `ink`. With `resizable`, `+` and `-` post `Resized`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "flip", "widgets.key_flip", tooltip="widgets.do_flip"),
        Binding("0,full_stop", "write(0)", "widgets.key_write", show=False, key_display="0"),
        Binding("1", "write(1)", "widgets.key_write", show=False),
        Binding("backspace", "rub_out", show=False),
        Binding("plus,equals_sign", "resize(1)", "widgets.key_length", key_display="+/-"),
        Binding("minus", "resize(-1)", show=False),
    ]

    class Changed(Event):
        """The user edited the bits. The grid already shows them."""

        def __init__(self, grid: "BitGrid") -> None:
            super().__init__()
            self.grid, self.rows = grid, grid.rows

    class Resized(Event):
        """The user wants the cursor's row longer or shorter `by` one bit; the owner decides."""

        def __init__(self, grid: "BitGrid", by: int) -> None:
            super().__init__()
            self.grid, self.row, self.by = grid, grid.cursor[0], by

    def __init__(
        self,
        rows: Sequence[Pattern] = (),
        *,
        labels: Sequence[str | Message] = (),
        header: Sequence[str] = (),
        editable: bool = True,
        resizable: bool = False,
        ink: str = palette.INPUT_INK,
        cell_width: int = 3,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.rows, self.labels, self.header = tuple(rows), labels, header
        self.editable = self.can_focus = editable
        self.resizable, self.ink, self.cell_width = resizable, ink, cell_width
        self.marks: Mapping[Cell, Highlight] = {}
        self.output_rows = 0  # so many of the last rows are outputs, and get their ink

    def on_mount(self) -> None:
        self.reshape()

    def show(
        self,
        rows: Sequence[Pattern],
        *,
        marks: Mapping[Cell, Highlight] | None = None,
        labels: Sequence[str | Message] | None = None,
        header: Sequence[str] | None = None,
    ) -> None:
        """Labels and header stay unless given."""
        self.rows, self.marks = tuple(rows), marks or {}
        self.labels = self.labels if labels is None else labels
        self.header = self.header if header is None else header
        self.reshape()

    def reshape(self) -> None:
        self.measure()
        super().reshape()

    def measure(self) -> None:
        self._labels = [say(it) if isinstance(it, Message) else plain(it) for it in self.labels]
        self.row_count = len(self.rows)
        self.column_count = max((row.size for row in self.rows), default=0)
        self.margin_width = max((cell_len(label) + 2 for label in self._labels), default=0)
        self.above = 2 if self.header else 0

    def nearest(self, row: int, column: int) -> Cell:
        row, column = super().nearest(row, column)
        return row, max(0, min(column, self.rows[row].size - 1)) if self.rows else 0

    def margin(self, row: int) -> list[Segment]:
        if not self.margin_width:
            return []
        label = self._labels[row] if 0 <= row < len(self._labels) else ""
        is_output = row >= self.row_count - self.output_rows
        rule = " " if not self.header or row == -2 else "┌" if row == -1 else "│"
        text = set_cell_size(label, self.margin_width - 1)
        return [
            Segment(text, palette.OUTPUT if is_output else palette.INPUT),
            Segment(rule, palette.WIRE),
        ]

    def cell(self, row: int, column: int) -> Segment:
        width = self.cell_width
        if row == -1:
            return Segment("─" * width, palette.WIRE)
        if row == -2:
            return Segment("".join(self.header[column : column + 1]).center(width), palette.OUTPUT)
        if column >= self.rows[row].size:
            return Segment(" " * width, palette.PLAIN)
        bit = self.rows[row][column]
        if mark := self.marks.get((row, column)):
            sign, style = _MARKS[mark]
            return Segment((" " * ((width - 1) // 2) + f"{bit}{sign}").ljust(width)[:width], style)
        if (row, column) in self.open_cells:
            return Segment("_".center(width), chips.OFF)
        ink = self.ink if row < self.row_count - self.output_rows else palette.OUTPUT_INK
        return chips.bit_cell(bit, ink, width)

    def under_cursor(self, cell: Segment) -> Segment:
        chip = chips.under_cursor(chips.Chip((cell.text.strip(),), cell.style or palette.PLAIN))
        text = next((it for it in chip.texts if len(it) <= self.cell_width), cell.text)
        return Segment(text.ljust(self.cell_width), chip.style)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "resize":
            return self.resizable
        return action not in ("flip", "write", "rub_out") or (self.editable and bool(self.rows))

    def action_move(self, rows: int, columns: int) -> None:
        """Up from the top row, or down from the bottom one, goes on to the next widget."""
        if abs(rows) == 1 and not 0 <= self.cursor[0] + rows < self.row_count:
            self.leave(rows)
        else:
            super().action_move(rows, columns)

    def leave(self, direction: int) -> None:
        (self.screen.focus_next if direction > 0 else self.screen.focus_previous)()

    def clicked(self, row: int, column: int) -> None:
        self.move_to(row, column)
        if self.editable and self.cursor == (row, column):
            self.action_flip()

    def action_flip(self) -> None:
        row, column = self.cursor
        if self.has_room():
            self.write({self.cursor: 1 - self.rows[row][column]})

    def action_resize(self, by: int) -> None:
        self.post_message(self.Resized(self, by))

    def after(self, cell: Cell) -> Cell | None:
        row, column = cell
        return super().after(cell if column + 1 < self.rows[row].size else (row, self.column_count))

    def store(self, values: Mapping[Cell, int], changed: bool) -> None:
        rows = list(self.rows)
        for (row, column), bit in values.items():
            if column < rows[row].size and rows[row][column] != bit:
                rows[row] = rows[row].flipped(column)
        if changed or tuple(rows) != self.rows:
            self.show(rows, marks={at: mark for at, mark in self.marks.items() if at not in values})
            self.post_message(self.Changed(self))
