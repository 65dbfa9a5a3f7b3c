"""The course at the side of every screen that has room for it. A click opens a stop."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap

from textual import events, getters
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from tui.app import LabApp, LabPage
from tui.course.home.path import course_path
from tui.course.home.stop import Stop, progress
from tui.course.model.course import Course
from tui.course.widgets.signs import state_sign, tally
from tui.shell.words import say

_WIDTH = 25


class Sidebar(Widget):
    app = getters.app(LabApp)

    def __init__(self, page: LabPage) -> None:
        super().__init__()
        self._page = page
        self._rows: list[tuple[Stop | None, Content]] = []
        self._drawn: object = None

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        stops, here = course_path(self.app.kept(Course)), self._page.stop
        # It follows every edit, but most edits change nothing here.
        if (drawn := (stops, here, self.app.lang)) != self._drawn:
            count, self._drawn = len(self._rows), drawn
            self._rows = list(self._draw(stops, here))
            self.refresh(layout=count != len(self._rows))
            self.call_after_refresh(self._reveal)

    def _reveal(self) -> None:
        for y, (stop, _) in enumerate(self._rows):
            if stop and stop.name == self._page.stop and isinstance(self.parent, Widget):
                self.parent.scroll_to_region(Region(0, y, 1, 2), animate=False)

    def _draw(self, stops: list[Stop], here: str | None) -> Iterator[tuple[Stop | None, Content]]:
        for group, members in groupby(stops, lambda stop: stop.group):
            yield None, Content()
            yield None, Content.styled(f" {say(f'home.group_{group}').upper()}", "bold $text-muted")
            for stop in members:
                yield from ((stop, line) for line in _lines(stop, here, " "))
                for part in stop.parts if stop.holds(here) else ():
                    yield from ((part, line) for line in _lines(part, here, "   "))

    def render(self) -> Content:
        return Content("\n").join(line for _, line in self._rows)

    def on_click(self, event: events.Click) -> None:
        if event.y < len(self._rows) and (stop := self._rows[event.y][0]):
            self.app.go_to(*stop.opens)


def _lines(stop: Stop, here: str | None, indent: str) -> list[Content]:
    """The stop that is being worked on shows no progress, or guessing would show an answer."""
    chosen, count = stop.name == here, Content()
    if stop.holds(here):
        sign = Content.styled("►" if chosen else "▼", "bold $primary")
    else:
        sign = state_sign(stop.state) if stop.marks else Content(" ")
        if stop.state == "open" and progress(stop.marks):
            count = Content(" ") + tally(stop.marks, 0)
    if stop.dotted:
        sign, count = sign if chosen else Content(" "), tally(stop.marks, len(stop.marks))
    room, style = _WIDTH - len(indent) - 2, "bold" if chosen else ""
    first, *rest = wrap(say(stop.title), room - count.cell_length, break_long_words=False) or [""]
    line = Content.assemble(indent, sign, " ", (first, style))
    lines = [line.truncate(_WIDTH - count.cell_length, ellipsis=True, pad=True) + count + " "]
    if rest:
        more = " ".join(rest)  # a long word may reach into the margin
        line = Content.assemble(indent, " " if len(more) > room else "  ", (more, style))
        lines.append(line.truncate(_WIDTH, ellipsis=True, pad=True) + " ")
    return [line.stylize_before("on $panel") if chosen else line for line in lines]
