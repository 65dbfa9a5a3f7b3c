"""What the lab's views have in common, and the line that names them."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import events, getters
from textual.message import Message as Event
from textual.widget import Widget

from grader.i18n import Message
from tui.pm_lab.state import Lab
from tui.shell import palette
from tui.shell.base import BaseApp
from tui.shell.words import say


class View(Widget):
    """One way to look at the lab. It is brought up to date only while it is shown."""

    DEFAULT_CSS = "View { height: 1fr; layout: horizontal; }"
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

    DEFAULT_CSS = "Lines { height: 1fr; }"

    _text = Text()

    def show(self, *lines: Text | str) -> None:
        text = Text("\n").join(Text(line) if isinstance(line, str) else line for line in lines)
        if text != self._text:
            self._text = text
            self.refresh()

    def render(self) -> Text:
        return self._text


class ViewLine(Widget):
    DEFAULT_CSS = "ViewLine { height: 1; }"

    def __init__(self, titles: Sequence[Message]) -> None:
        super().__init__()
        self._titles, self.current = titles, 0

    def _labels(self) -> list[str]:
        return [f" {number} {say(title)} " for number, title in enumerate(self._titles, 1)]

    def render(self) -> Text:
        line = Text(no_wrap=True)
        for index, label in enumerate(self._labels()):
            if index == self.current:
                line.append(f"[{label[1:-1]}]", palette.INPUT + palette.CURSOR)
            else:
                line.append(label)
        return line

    async def on_click(self, event: events.Click) -> None:
        owners = [index for index, label in enumerate(self._labels()) for _ in label]
        if event.x < len(owners):
            await self.screen.run_action(f"view({owners[event.x]})")
