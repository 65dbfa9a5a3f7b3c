"""What the editors of a matrix and of several rows share: a cell is open until it is typed."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType

from engine.patterns import Pattern
from grader.common.messages import Message
from tui.course.model.unfinished import OPEN, written
from tui.course.questions.draft import Draft
from tui.course.questions.editors.form_editor import Edited, FormEditor
from tui.widgets.bits import BitEditor


class GridEditor(FormEditor):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("equals_sign", "fill", "course.key_fill", show=False)
    ]

    field: BitEditor

    @staticmethod
    def instruction(draft: Draft) -> Message:
        return Message("course.do_rest" if draft.unfinished else "course.do_matrix")

    def show_rows(self, rows: list[Pattern], draft: Draft) -> None:
        raise NotImplementedError

    def load(self, draft: Draft) -> bool:
        height, width = draft.shape or (1, 1)
        given = {
            (row, column): place
            for row, places in enumerate(draft.places)
            for column, place in enumerate(places)
        }
        rows = [[(row, column) for column in range(width)] for row in range(height)]
        cells = {cell for row in rows for cell in row}
        unknown = frozenset(cell for cell in cells if given.get(cell) not in ("0", "1"))
        self.field.is_answer, self.field.open_cells = True, unknown
        self.show_rows([Pattern([given.get(cell) == "1" for cell in row]) for row in rows], draft)
        self.field.place(*min(unknown, default=(0, 0)))
        return given.keys() == cells and all(given[cell] == OPEN for cell in unknown)

    def aim(self, draft: Draft) -> None:
        self.field.place(*min(draft.wrong or self.field.open_cells, default=(0, 0)))

    def post_edit(self, rows: Iterable[Iterable[int]]) -> None:
        unknown = self.field.open_cells
        places = [
            [OPEN if (row, column) in unknown else str(bit) for column, bit in enumerate(bits)]
            for row, bits in enumerate(rows)
        ]
        self.post_message(Edited(written(places)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "fill" or bool(self.field.open_cells)

    def action_fill(self) -> None:
        self.field.write(dict.fromkeys(self.field.open_cells, 0))
