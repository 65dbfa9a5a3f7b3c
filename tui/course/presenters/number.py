"""One number."""

from textual import events
from textual.widgets import Input

from grader.i18n import Message, plain
from tui.course.model.draft import Draft
from tui.course.presenters.core.presenter import Edited, Presenter


class NumberInput(Input):
    """Leaves letters to the page's keys."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character) and str(character) in "0123456789.,% -"

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()


class NumberPresenter(Presenter):
    def __init__(self) -> None:
        super().__init__()
        self.field: NumberInput = NumberInput(max_length=30)
        self.field.cursor_blink = False  # so that an idle app sends nothing

    @staticmethod
    def instruction(draft: Draft) -> Message:
        return Message("course.do_number")

    def load(self, draft: Draft) -> bool:
        with self.prevent(Input.Changed):
            self.field.value = plain(" ".join(draft.text.split()))
            self.field.select_all()
        return True

    def aim(self, draft: Draft) -> None:
        self.field.select_all()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self.post_message(Edited(event.value))
