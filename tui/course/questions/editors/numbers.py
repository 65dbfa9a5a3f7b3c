"""A row of whole numbers, one for each node."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType

from grader.common.messages import Message, Refusal
from grader.reading.sums import MAX_DIGITS, read_numbers
from tui.course.model.unfinished import OPEN, places, written_row
from tui.course.questions.draft import Draft
from tui.course.questions.editors.form_editor import Edited, FormEditor
from tui.shell import palette
from tui.shell.words import refuse
from tui.widgets.cells import Cell, CellView

_MOST_CHARACTERS = 2 * MAX_DIGITS + 1  # of one number, which may be a fraction


class NumberRow(CellView):
    """The cursor's cell takes a number as typed, until a space or comma. Open places show `_`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"type('{key}')", show=False) for key in "0123456789./-"),
        Binding("space,comma,semicolon", "next_number", "course.key_next_number"),
        Binding("backspace,delete", "rub_out", "course.key_rub_out_number", show=False),
    ]

    row_count, above, cell_width = 1, 2, MAX_DIGITS + 1

    def __init__(self) -> None:
        super().__init__()
        self.numbers: list[str] = []
        self.length = 1
        self.wrong: Sequence[Cell] = ()
        self._typing = False  # whether the next key extends the cursor's number
        self._at_end = False  # whether the last number was just closed with a space

    def show(self, numbers: Sequence[str], cursor: int) -> None:
        self.numbers = list(numbers)
        self.column_count = max(self.length, len(numbers))
        self.cell_width = max([MAX_DIGITS, *map(len, numbers)]) + 1
        self.reshape()
        self.place(0, cursor)

    def place(self, row: int, column: int) -> None:
        self._typing = self._at_end = False
        super().place(row, column)

    def nearest(self, row: int, column: int) -> Cell:
        return 0, max(0, min(column, len(self.numbers), self.column_count - 1))

    def margin(self, row: int) -> list[Segment]:
        return []

    def cell(self, row: int, column: int) -> Segment:
        width = self.cell_width - 1
        if row == -1:
            return Segment("─" * self.cell_width, palette.FAINT)
        if row == -2:
            return Segment(f"{column + 1:>{width}} ", palette.FAINT)
        if column >= len(self.numbers) or self.numbers[column] == OPEN:
            return Segment(f"{'_':>{width}} ", palette.PLAIN)
        sign, style = ("!", palette.BAD) if (0, column) in self.wrong else (" ", palette.STRONG)
        return Segment(f"{self.numbers[column]:>{width}}{sign}", style)

    def action_type(self, character: str) -> None:
        at = min(self.cursor[1], self.length - 1)
        number = self.numbers[at] + character if self._typing else character
        if self._at_end:
            refuse(Message("widgets.at_end"))
        elif len(number) > _MOST_CHARACTERS:
            refuse(Message("course.number_too_long"))
        else:
            self._edit([*self.numbers[:at], number, *self.numbers[at + 1 : self.length]], at)
            self._typing = True

    def action_next_number(self) -> None:
        if self._typing:  # so that a comma and a space together move on only once
            following = self.cursor[1] + 1
            self.place(0, following)
            self._at_end = following == self.length

    def action_rub_out(self) -> None:
        """Take a digit off the number that is being typed, or else the last number off the row."""
        at, numbers = self.cursor[1], self.numbers
        if self._typing and len(numbers[at]) > 1:
            self._edit([*numbers[:at], numbers[at][:-1], *numbers[at + 1 :]], at)
            self._typing = True
        elif self._typing and at < len(numbers) - 1:
            self._edit([*numbers[:at], OPEN, *numbers[at + 1 :]], at)
        elif numbers:
            self._edit(numbers[:-1], len(numbers))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        try:
            numbers = read_numbers(event.text, self.length)
        except Refusal as refusal:
            refuse(refusal.reason)
        else:
            self._edit(list(map(str, numbers)), len(numbers))

    def _edit(self, numbers: Sequence[str], cursor: int) -> None:
        self.show(numbers, cursor)
        self.post_message(Edited(written_row(numbers, self.length)))


class NumbersEditor(FormEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field: NumberRow = NumberRow()

    @staticmethod
    def instruction(draft: Draft) -> Message:
        return Message("course.do_numbers")

    @staticmethod
    def keys_for(text: str) -> list[str]:
        return ["space" if character == " " else character for character in text]

    def load(self, draft: Draft) -> bool:
        self.field.length = length = draft.length or 1
        rows = places(draft.text)  # as they were typed, for the reader makes 2 of `2/3`
        if [len(row) for row in rows] != [length]:
            rows = draft.places
        numbers = list(rows[0]) if len(rows) == 1 else []
        while numbers[-1:] == [OPEN]:
            numbers.pop()
        self.field.show(numbers, 0 if draft.complete else len(draft.typed))
        return bool(numbers)

    def decorate(self, draft: Draft) -> None:
        self.field.wrong = draft.wrong
        self.field.refresh()

    def aim(self, draft: Draft) -> None:
        self.field.place(*draft.wrong[0] if draft.wrong else (0, 0))
