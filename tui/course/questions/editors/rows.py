"""Several named patterns of one length, which the student invents together."""

from engine.patterns import Pattern
from tui.course.questions.draft import Draft
from tui.course.questions.editors.grid import GridEditor
from tui.widgets.bits import BitGrid


class RowsEditor(GridEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field: BitGrid = BitGrid()

    def show_rows(self, rows: list[Pattern], draft: Draft) -> None:
        self.field.show(rows, labels=draft.question.row_names(draft.values))

    def on_bit_grid_changed(self, event: BitGrid.Changed) -> None:
        event.stop()
        self.post_edit(self.field.rows)
