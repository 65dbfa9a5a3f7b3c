"""A pattern that is typed bit by bit."""

from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType

from engine.patterns import Pattern
from grader.common.messages import Refusal
from grader.reading.patterns import MAX_NODES, read_pattern
from tui.shell import palette
from tui.shell.words import refuse
from tui.widgets import chips
from tui.widgets.bits import BitGrid
from tui.widgets.cells import Cell


class TypedRow(BitGrid):
    """Open places show `_`, so nothing counts as an answer that the student did not type.

    With no `length` there is always one more place. Backspace takes the last bit off.
    A pattern that is too long stays so until it is typed in. Typing straight over one of free
    length replaces it; after an arrow or a click, typing changes single bits.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("0,full_stop", "write(0)", "course.key_bits", key_display="0/1"),
        Binding("1", "write(1)", show=False),
        Binding("space", "flip", "widgets.key_flip", show=False),
        Binding("backspace,delete", "rub_out", "course.key_rub_out", show=False),
    ]

    length: int | None = None
    _replacing = False

    def __init__(self) -> None:
        super().__init__([Pattern.zeros(0)])

    @property
    def pattern(self) -> Pattern:
        return self.rows[0]

    def start(self, pattern: Pattern, length: int | None) -> None:
        self.length = length
        self.show([pattern])
        self.await_typing()

    def await_typing(self) -> None:
        """Go to the first open place, or else be ready to have the pattern typed anew."""
        size = self.pattern.size
        self.place(0, 0 if size >= (self.length or 0) else size)
        self._replacing = self.length is None

    def move_to(self, row: int, column: int) -> None:
        self._replacing = False
        super().move_to(row, column)

    def measure(self) -> None:
        size = self.pattern.size
        places = max(size, self.length or min(size + 1, MAX_NODES))
        self.header = [str((place + 1) % 100) for place in range(places)]
        super().measure()
        self.column_count = places

    def nearest(self, row: int, column: int) -> Cell:
        return 0, max(0, min(column, self.pattern.size, self.column_count - 1))

    def cell(self, row: int, column: int) -> Segment:
        if row == -2:
            return Segment(self.header[column].center(self.cell_width), palette.FAINT)
        if row == 0 and column >= self.pattern.size:
            return Segment("_".center(self.cell_width), chips.OFF)
        return super().cell(row, column)

    def leave(self, direction: int) -> None:
        """Up and down lead nowhere from a single row."""

    def action_write(self, bit: int) -> None:
        if self._replacing:
            self._become(str(bit), 1)
        elif self.has_room():
            self._put(self.cursor[1], str(bit))

    def action_flip(self) -> None:
        at = self.cursor[1]
        if self.has_room():
            self._put(at, "0" if at < self.pattern.size and self.pattern[at] else "1")
            self.place(0, at)

    def action_rub_out(self) -> None:
        self._become(str(self.pattern)[:-1], max(0, self.pattern.size - 1))

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        try:
            pasted = read_pattern(event.text, self.length, most=self.length or MAX_NODES)
        except Refusal as refusal:
            refuse(refusal.reason)
        else:
            self._become(str(pasted), pasted.size)

    def _put(self, at: int, digit: str) -> None:
        old = str(self.pattern)
        self._become((old[:at] + digit + old[at + 1 :])[: self.length], at + 1)

    def _become(self, digits: str, cursor: int) -> None:
        self._replacing = False
        self.show([Pattern(digits)])
        self.place(0, cursor)
        self.at_end = cursor >= self.column_count
        self.post_message(self.Changed(self))
