"""Several named patterns of one length, which the student invents together."""

from engine.patterns import Pattern
from tui.course.model.draft import Draft
from tui.course.presenters.core.grid import GridPresenter
from tui.widgets.bits import BitGrid


class RowsPresenter(GridPresenter):
    def __init__(self) -> None:
        super().__init__()
        self.field: BitGrid = BitGrid()

    def show_rows(self, rows: list[Pattern], draft: Draft) -> None:
        self.field.show(rows, labels=draft.question.row_names(draft.values))

    def on_bit_grid_changed(self, event: BitGrid.Changed) -> None:
        event.stop()
        self.post_edit(self.field.rows)
