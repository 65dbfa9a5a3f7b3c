"""Words side by side, of which one is chosen."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.message import Message as Event
from textual.strip import Strip
from textual.widget import Widget

from grader.common.messages import Message
from tui.shell import palette
from tui.shell.words import say

_RESTING = Style(bgcolor=palette.PANEL_INK)


class OptionRow(Widget):
    class Clicked(Event):
        def __init__(self, options: "OptionRow", index: int) -> None:
            super().__init__()
            self.options, self.index = options, index

    def __init__(self, labels: Sequence[Message], chosen: int | None = None) -> None:
        super().__init__()
        self._labels, self._chosen = labels, chosen

    def choose(self, index: int | None) -> None:
        self._chosen = index
        self.refresh()

    def redraw(self) -> None:
        self.refresh()

    def _texts(self) -> list[str]:
        return [f" {say(label)} " for label in self._labels]

    def render_line(self, y: int) -> Strip:
        segments = []
        for index, text in enumerate(self._texts()):
            style = palette.filled(palette.INPUT_INK) if index == self._chosen else _RESTING
            segments += [Segment(text, style), Segment(" ", palette.PLAIN)]
        return Strip([] if y else segments).adjust_cell_length(self.size.width, palette.PLAIN)

    def on_click(self, event: events.Click) -> None:
        x = event.get_content_offset_capture(self).x
        for index, text in enumerate(self._texts()):
            if 0 <= x < len(text):
                self.post_message(self.Clicked(self, index))
            x -= len(text) + 1
