"""What the editor of each form of answer offers, and how it is found."""

from functools import cache
from importlib import import_module
from typing import ClassVar

from textual.app import ComposeResult
from textual.message import Message as Event
from textual.widget import Widget

from grader.common.messages import Message
from tui.course.questions import editors
from tui.course.questions.draft import Draft

FORMS = ["choice", "matrix", "number", "numbers", "pattern", "prose", "rows", "verdict"]


class Edited(Event):
    """The student changed the answer. `text` is as it would stand in an answer file."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class NoteChanged(Event):
    """`decorate` has another note to give, though the answer is the same."""


class FormEditor(Widget):
    """Shows a draft in its `field`, and posts `Edited` at each change. It saves nothing itself."""

    takes_enter: ClassVar[bool] = False  # if so, tab leads to the next question instead
    field: Widget  # made in `__init__`; it gets the focus

    def compose(self) -> ComposeResult:
        yield self.field

    @staticmethod
    def instruction(draft: Draft) -> Message:
        """A sentence that says how to answer."""
        raise NotImplementedError

    @staticmethod
    def keys_for(text: str) -> list[str]:
        """The keys that write this answer in an empty field."""
        return [character for character in text if character in "0123456789.-"]

    def load(self, draft: Draft) -> bool:
        """Fill the field without posting `Edited`. False if the field cannot hold this text."""
        raise NotImplementedError

    def decorate(self, draft: Draft) -> Message | None:
        """Mark the wrong cells, leaving the student's typing alone. Returns a note to show."""
        return None

    def aim(self, draft: Draft) -> None:
        """Put the cursor where the student will start to mend a wrong answer."""


@cache
def editor_for(form: str) -> type[FormEditor]:
    module = import_module(f"{editors.__name__}.{'choice' if form == 'verdict' else form}")
    editor: type[FormEditor] = getattr(module, f"{form.title().replace('_', '')}Editor")
    return editor
