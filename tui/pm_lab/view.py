"""What the lab's views have in common."""

from typing import ClassVar

from rich.text import Text
from textual import getters
from textual.message import Message as Event
from textual.widget import Widget

from grader.i18n import Message
from tui.pm_lab.state import Lab
from tui.shell.base import BaseApp


class View(Widget):
    """One way to look at the lab. It is brought up to date only while it is shown."""

    TITLE: ClassVar[Message]

    app = getters.app(BaseApp)

    class Changed(Event):
        """The user changed something that the sentence or the title speaks of."""

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.lab = lab

    def update(self) -> Message:
        """Show the lab as it is now, and give the sentence that goes with it."""
        raise NotImplementedError

    def changed(self) -> None:
        self.post_message(self.Changed())


class Lines(Widget):
    """Text that is already worded and styled."""

    _text = Text()

    def show(self, *lines: Text | str) -> None:
        text = Text("\n").join(Text(line) if isinstance(line, str) else line for line in lines)
        if text != self._text:
            self._text = text
            self.refresh()

    def render(self) -> Text:
        return self._text
