"""The signs for progress, on the map, in the sidebar and in the line above a question."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.message import Message as Event
from textual.widget import Widget

from tui.course.home.stop import State, progress

SIGNS: dict[State, tuple[str, str]] = {
    "open": ("○", "$text-muted"),
    "done": ("✓", "bold $success"),
    "wrong": ("✗", "bold $error"),
    "answered": ("●", "$primary"),
    "earned": ("●", "$success"),
}


def state_sign(state: State) -> Content:
    return Content.styled(*SIGNS[state])


def tally(marks: Sequence[State], most: int) -> Content:
    """A sign for each mark, or a count if they are more than `most`."""
    if len(marks) <= most:
        return Content().join(map(state_sign, marks))
    return Content.styled(f"{progress(marks)}/{len(marks)}", "$text-muted")


class Steps(Widget):
    """A line of steps to click on. If it is too long, the furthest shrink to their signs."""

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
