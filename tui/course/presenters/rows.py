"""Several named patterns of one length, which the student invents together."""

from grader.i18n import Message
from grader.record import as_grid, spaced
from tui.course.model.draft import Draft
from tui.course.presenters.core.presenter import Edited, Presenter
from tui.widgets.bits import BitGrid


class RowsPresenter(Presenter):
    def __init__(self) -> None:
        super().__init__()
        self.field: BitGrid = BitGrid()

    @staticmethod
    def instruction(draft: Draft) -> Message:
        return Message("course.do_matrix")

    def load(self, draft: Draft) -> bool:
        rows = draft.rows
        names = draft.question.row_names(draft.values)
        self.field.show(rows, labels=names, blank=not draft.grid)
        self.field.place(0, 0)
        return as_grid(rows) == draft.grid

    def on_bit_grid_changed(self, event: BitGrid.Changed) -> None:
        event.stop()
        self.post_message(Edited(spaced(as_grid(event.rows))))
