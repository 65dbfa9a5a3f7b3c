"""What the editor of each form of answer offers."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.message import Message as Event
from textual.widget import Widget

from grader.common.messages import Message
from tui.course.questions.attempt import Attempt


class Edited(Event):
    """The student changed the answer. `text` is as it would stand in an answer file."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class NoteChanged(Event):
    """`decorate` has another note to give, though the answer is the same."""


class FormEditor(Widget):
    """Shows an answer in its `field`, and posts `Edited` at each change. It saves nothing."""

    takes_enter: ClassVar[bool] = False  # if so, tab leads to the next question instead
    field: Widget  # made in `__init__`; it gets the focus

    def compose(self) -> ComposeResult:
        yield self.field

    @staticmethod
    def instruction(attempt: Attempt) -> Message:
        """A sentence that says how to answer."""
        raise NotImplementedError

    @staticmethod
    def keys_for(text: str) -> list[str]:
        """The keys that write this answer in an empty field."""
        return [character for character in text if character in "0123456789.-"]

    def load(self, attempt: Attempt) -> bool:
        """Fill the field without posting `Edited`. False if the field cannot hold this text."""
        raise NotImplementedError

    def decorate(self, attempt: Attempt) -> Message | None:
        """Mark the wrong cells, leaving the student's typing alone. Returns a note to show."""
        return None

    def aim(self, attempt: Attempt) -> None:
        """Put the cursor where the student will start to mend a wrong answer."""
