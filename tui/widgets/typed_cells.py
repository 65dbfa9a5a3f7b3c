"""Typing into a table of cells, one after another."""

from collections.abc import Mapping

from textual import events

from grader.common.messages import Message, Refusal
from grader.reading.patterns import read_pattern
from tui.shell.words import refuse
from tui.widgets.cells import Cell, CellView


class TypedCells(CellView):
    """A digit or a paste writes at the cursor, and moves on. An open cell shows `_` until then.

    In a grid that `is_answer`, backspace opens a cell again, and typing stops after the last cell.
    """

    is_answer = False
    at_end = False  # whether the last cell was just typed, and the cursor has not moved since

    def store(self, values: Mapping[Cell, int], changed: bool) -> None:
        """Show these values, and tell the owner if any is new or if the grid `changed` anyway."""
        raise NotImplementedError

    def write(self, values: Mapping[Cell, int]) -> None:
        before, self.open_cells = self.open_cells, self.open_cells.difference(values)
        self.store(values, self.open_cells != before)

    def after(self, cell: Cell) -> Cell | None:
        """Where typing goes on."""
        row, column = cell
        if column + 1 < self.column_count:
            return row, column + 1
        return (row + 1, 0) if row + 1 < self.row_count else None

    def place(self, row: int, column: int) -> None:
        self.at_end = False
        super().place(row, column)

    def has_room(self) -> bool:
        """If not, the user is told. One digit too many would else replace the last one."""
        if self.at_end:
            refuse(Message("widgets.at_end"))
        return not self.at_end

    def _type(self, values: Mapping[Cell, int]) -> None:
        if self.has_room():
            self.write(values)
            following = self.after(last := max(values))
            self.move_to(*following or last)
            self.at_end = self.is_answer and following is None

    def action_write(self, value: int) -> None:
        self._type({self.cursor: value})

    def action_rub_out(self) -> None:
        row, column = self.cursor
        if not self.is_answer:
            self.move_to(row, max(0, column - 1))
            self.write({self.cursor: 0})
            return
        typed_last = row * self.column_count + column - (not self.at_end)
        self.move_to(*divmod(max(0, typed_last), self.column_count))
        self.open_cells |= {self.cursor}
        self.store({self.cursor: 0}, True)

    def on_paste(self, event: events.Paste) -> None:
        """Bits are written as if typed. Anything else is not guessed at."""
        if not self.check_action("write", (0,)):
            return
        event.stop()
        cells = [(self.cursor[0], max(0, self.cursor[1]))]
        while following := self.after(cells[-1]):
            cells.append(following)
        try:
            pasted = read_pattern(event.text, len(cells), most=len(cells))
        except Refusal:
            refuse(Message("widgets.paste_refused"))
        else:
            self._type(dict(zip(cells, pasted, strict=False)))
