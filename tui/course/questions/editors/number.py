"""One number."""

from textual import events
from textual.widgets import Input

from grader.common.messages import Message, plain
from tui.course.questions.draft import Draft
from tui.course.questions.editors.form_editor import Edited, FormEditor
from tui.shell.words import refuse


class NumberInput(Input):
    """Takes what is typed as it is, for the grader to read or refuse.

    A letter stays the page's key, unless it goes on with a word, as in `50 percent`.
    """

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if not character or not character.isprintable() or character == "?":
            return False
        last = self._before_cursor[-1:]
        return not character.isalpha() or last.isalpha() or last == " "

    @property
    def _before_cursor(self) -> str:
        """Nothing while there is a selection, since typing replaces that."""
        return self.value[: self.cursor_position] if self.selection.is_empty else ""

    def on_key(self, event: events.Key) -> None:
        if not event.is_printable or self.check_consume_key(event.key, event.character):
            return
        # A letter that the page has no use for may begin a word after the number, as in `4bits`.
        if not self._before_cursor or event.key in self.screen.active_bindings:
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        event.text = _one_line(event.text)  # or all but its first line would be dropped

    def restricted(self) -> None:
        refuse(Message("course.number_too_long"))


class NumberEditor(FormEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field: NumberInput = NumberInput(max_length=30)
        self.field.cursor_blink = False  # so that an idle app sends nothing

    @staticmethod
    def instruction(draft: Draft) -> Message:
        return Message("course.do_number")

    def load(self, draft: Draft) -> bool:
        with self.prevent(Input.Changed):
            self.field.value = _one_line(draft.text)
            self.field.select_all()
        return True

    def aim(self, draft: Draft) -> None:
        self.field.select_all()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self.post_message(Edited(event.value))


def _one_line(text: str) -> str:
    return plain(" ".join(text.split()))
