"""Small questions on top of a page.

    self.app.push_screen(Ask(question, read=count, text="6"), self.resize)
    self.app.push_screen(Confirm(question), self.delete)

The callback gets what `read` made of the text (None after escape), or True or False.
"""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from grader.common.messages import Message, Refusal
from tui.shell.keys import KeyLine
from tui.shell.words import Words

T = TypeVar("T")


class Dialog(ModalScreen[T]):
    """A centred box. Compose one `Vertical` and a `KeyLine`."""

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Only once: the second half of a double click would close the page underneath."""
        return super().dismiss(result) if self in self.app.screen_stack else AwaitComplete()


class Ask(Dialog[T | None]):
    """Ask for one line. While `read` raises a `Refusal`, the dialog shows it and stays open."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "shell.key_accept", priority=True),
        Binding("escape", "dismiss(None)", "shell.key_cancel"),
    ]

    def __init__(self, question: Message, read: Callable[[str], T], text: str = "") -> None:
        super().__init__()
        self._question, self._read, self._text = question, read, text

    def compose(self) -> ComposeResult:
        field = Input(self._text, max_length=10_000)
        field.cursor_blink = False  # an idle app sends nothing
        yield Vertical(Words(self._question), field, Words(id="problem"))
        yield KeyLine()

    def action_accept(self) -> None:
        try:
            answer = self._read(self.query_one(Input).value)
        except Refusal as refusal:
            self.query_one("#problem", Words).show(refusal.reason)
        else:
            self.dismiss(answer)


class Confirm(Dialog[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,y,j", "dismiss(True)", "common.yes"),
        Binding("escape,n", "dismiss(False)", "common.no"),
    ]

    def __init__(self, question: Message) -> None:
        super().__init__()
        self._question = question

    def compose(self) -> ComposeResult:
        yield Vertical(Words(self._question))
        yield KeyLine()
