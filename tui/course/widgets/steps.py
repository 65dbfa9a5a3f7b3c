"""A line of steps to click on: a section's questions, or the phases of two layers."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.message import Message as Event
from textual.widget import Widget


class Steps(Widget):
    """If not all names fit, those furthest from the current step shrink to their signs."""

    class Chosen(Event):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    _steps: Sequence[tuple[Content, str]] = ()
    _current = 0

    def show(self, steps: Sequence[tuple[Content, str]], current: int) -> None:
        """Each step is a sign and a name."""
        if (steps, current) != (self._steps, self._current):
            self._steps, self._current = steps, current
            self.refresh()

    def _chips(self) -> list[Content]:
        chips: list[Content] = []
        for reach in range(len(self._steps), -1, -1):
            chips = [self._chip(index, reach) for index in range(len(self._steps))]
            if sum(chip.cell_length for chip in chips) <= self.size.width:
                break
        return chips

    def _chip(self, index: int, reach: int) -> Content:
        sign, name = self._steps[index]
        if index == self._current:
            chip = Content.assemble(" ", sign, " ", (name, "bold"), " ").stylize_before("on $panel")
            return Content(" ") + chip if index and not self._steps[index - 1][1] else chip
        if name and abs(index - self._current) <= reach:
            return Content.assemble(" ", sign, " ", (name, "$text-muted"), " ")
        return Content(" ") + sign

    def render(self) -> Content:
        return Content().join(self._chips())

    def on_click(self, event: events.Click) -> None:
        x = event.get_content_offset_capture(self).x
        for index, chip in enumerate(self._chips()):
            if 0 <= x < chip.cell_length:
                self.post_message(self.Chosen(index))
            x -= chip.cell_length
