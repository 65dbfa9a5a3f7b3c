"""A row of bits."""

from engine.patterns import Pattern
from grader.i18n import Message, then
from grader.reading.values import says_none
from grader.record import as_grid, is_binary, spaced
from tui.course.model.draft import Draft
from tui.course.presenters.core.presenter import Edited, Presenter
from tui.course.widgets.row import TypedRow


class PatternPresenter(Presenter):
    def __init__(self) -> None:
        super().__init__()
        self.field: TypedRow = TypedRow()

    @staticmethod
    def instruction(draft: Draft) -> Message:
        if draft.question.stepped:
            return Message("course.do_predict")
        how = Message("course.do_pattern") if draft.length else Message("course.do_invent")
        return then(how, Message("course.do_none") if draft.question.optional else None)

    def load(self, draft: Draft) -> bool:
        binary = bool(draft.grid) and is_binary(draft.grid)
        self.field.start(Pattern(draft.grid[0]) if binary else Pattern.zeros(0), draft.length)
        return binary or _is_none(draft)

    def decorate(self, draft: Draft) -> Message | None:
        self.field.show(self.field.rows, marks=dict.fromkeys(draft.wrong, "wrong"))
        return Message("course.answered_none") if _is_none(draft) else None

    def aim(self, draft: Draft) -> None:
        if draft.length:
            self.field.place(0, 0)

    def on_bit_grid_changed(self, event: TypedRow.Changed) -> None:
        event.stop()
        self.post_message(Edited(spaced(as_grid(event.rows))))


def _is_none(draft: Draft) -> bool:
    return draft.question.optional and says_none(draft.text)
