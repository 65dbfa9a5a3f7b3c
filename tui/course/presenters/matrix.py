"""A matrix of bits, with the pair that is being learned along its sides."""

from engine.patterns import Pattern
from grader.i18n import Message, then
from grader.record import as_grid, spaced
from tui.course.model.draft import Draft
from tui.course.presenters.core.presenter import Edited, Presenter
from tui.widgets.bits import BitGrid


class MatrixPresenter(Presenter):
    def __init__(self) -> None:
        super().__init__()
        self.field: BitGrid = BitGrid()

    @staticmethod
    def instruction(draft: Draft) -> Message:
        layer, turn = draft.question.layer(draft.values), None
        if layer and len(layer.pairs) > 1:
            turn = Message("course.do_turn_cue") if layer.cues else Message("course.do_turn")
        return then(Message("course.do_matrix"), turn)

    def load(self, draft: Draft) -> bool:
        height, width = draft.shape or (1, 1)
        padded = [*draft.grid, *[()] * height][:height]
        rows = [Pattern([cell > 0 for cell in row]).resized(width) for row in padded]
        self.field.show(rows, blank=not draft.grid)
        self.field.place(0, 0)
        return as_grid(rows) == draft.grid

    def decorate(self, draft: Draft) -> Message | None:
        grid, layer, note = self.field, draft.question.layer(draft.values), None
        height, width = draft.shape or (1, 1)
        labels = [f"#{row + 1}" for row in range(height)]
        header = [f"#{column + 1}"[-3:] for column in range(width)]
        # In a second layer, finding the pairs is part of the task, so they are not shown.
        if layer and layer.pairs and not layer.cues:
            at = draft.pair % len(layer.pairs)
            labels, header = (list(str(pattern)) for pattern in layer.pairs[at])
            note = Message("course.margins", given=layer.names[at][0], taught=layer.names[at][1])
        grid.show(
            grid.rows,
            marks=dict.fromkeys(draft.wrong, "wrong"),
            labels=labels,
            header=header,
            blank=grid.blank,
        )
        return note

    def aim(self, draft: Draft) -> None:
        if draft.wrong:
            self.field.place(*draft.wrong[0])

    def on_bit_grid_changed(self, event: BitGrid.Changed) -> None:
        event.stop()
        self.post_message(Edited(spaced(as_grid(event.rows))))
