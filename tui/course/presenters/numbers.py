"""A row of whole numbers, one for each node."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType

from grader.i18n import Message, Refusal
from grader.reading.number_rows import MAX_DIGITS, read_numbers
from grader.record import spaced
from tui.course.model.draft import Draft
from tui.course.presenters.core.presenter import Edited, Presenter
from tui.shell import palette
from tui.shell.words import say
from tui.widgets.cells import Cell, CellView


class NumberRow(CellView):
    """Digits go into the cursor's cell until a space or comma. Open places show `_`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(digit, f"digit({digit})", show=False) for digit in "0123456789"),
        Binding("space,comma,semicolon", "next_number", "course.key_next_number"),
        Binding("backspace,delete", "rub_out", "course.key_rub_out_number", show=False),
    ]

    row_count, above, cell_width = 1, 2, MAX_DIGITS + 1

    def __init__(self) -> None:
        super().__init__()
        self.numbers: list[int] = []
        self.length = 1
        self.wrong: Sequence[Cell] = ()
        self._typing = False  # whether the next digit extends the cursor's number

    def show(self, numbers: Sequence[int], cursor: int) -> None:
        self.numbers = list(numbers)
        self.column_count = max(self.length, len(numbers))
        self.reshape()
        self.place(0, cursor)

    def place(self, row: int, column: int) -> None:
        self._typing = False
        super().place(row, column)

    def nearest(self, row: int, column: int) -> Cell:
        return 0, max(0, min(column, len(self.numbers), self.column_count - 1))

    def margin(self, row: int) -> list[Segment]:
        return []

    def cell(self, row: int, column: int) -> Segment:
        if row == -1:
            return Segment("─" * self.cell_width, palette.FAINT)
        if row == -2:
            return Segment(f"{column + 1:>{MAX_DIGITS}} ", palette.FAINT)
        if column >= len(self.numbers):
            return Segment(f"{'_':>{MAX_DIGITS}} ", palette.PLAIN)
        sign, style = ("!", palette.BAD) if (0, column) in self.wrong else (" ", palette.STRONG)
        return Segment(f"{self.numbers[column]:>{MAX_DIGITS}}{sign}", style)

    def action_digit(self, digit: int) -> None:
        at = min(self.cursor[1], self.length - 1)
        number = 10 * self.numbers[at] + digit if self._typing else digit
        if len(str(number)) <= MAX_DIGITS:
            self._edit([*self.numbers[:at], number, *self.numbers[at + 1 : self.length]], at)
            self._typing = True

    def action_next_number(self) -> None:
        if self._typing:  # so that a comma and a space together move on only once
            self.place(0, self.cursor[1] + 1)

    def action_rub_out(self) -> None:
        """Take a digit off the number that is being typed, or else the last number off the row."""
        at, numbers = self.cursor[1], self.numbers
        if self._typing and numbers[at] > 9:
            self._edit([*numbers[:at], numbers[at] // 10, *numbers[at + 1 :]], at)
            self._typing = True
        elif self._typing and at < len(numbers) - 1:
            self._edit([*numbers[:at], 0, *numbers[at + 1 :]], at)
        elif numbers:
            self._edit(numbers[:-1], len(numbers))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        try:
            numbers = read_numbers(event.text, self.length)
        except Refusal as refusal:
            self.notify(say(refusal.reason), severity="warning", markup=False)
        else:
            self._edit(numbers, len(numbers))

    def _edit(self, numbers: Sequence[int], cursor: int) -> None:
        self.show(numbers, cursor)
        text = spaced((tuple(numbers),))
        # Without a comma, a first number such as 13 would be read as the two numbers 1 and 3.
        lone = len(numbers) == 1 < self.length and numbers[0] > 9
        self.post_message(Edited(f"{text}," if lone else text))


class NumbersPresenter(Presenter):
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
        numbers = draft.grid[0] if draft.grid else ()
        self.field.length = draft.length or 1
        self.field.show(numbers, 0 if draft.complete else len(numbers))
        return bool(numbers)

    def decorate(self, draft: Draft) -> None:
        self.field.wrong = draft.wrong
        self.field.refresh()

    def aim(self, draft: Draft) -> None:
        self.field.place(*draft.wrong[0] if draft.wrong else (0, 0))
