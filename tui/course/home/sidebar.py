"""The course at the side of every screen that has room for it. A click opens a stop."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap

from textual import events, getters
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui.app import LabApp, LabPage
from tui.course.home.path import course_path, progress_elsewhere
from tui.course.home.stop import Stop, progress
from tui.course.model.course import Course
from tui.course.widgets.signs import state_sign, tally
from tui.shell.words import render_row, say

_WIDTH = 25


class Sidebar(Widget):
    app = getters.app(LabApp)

    def __init__(self, page: LabPage) -> None:
        super().__init__()
        self._page = page
        self._rows: list[tuple[str | None, Content]] = []  # a stop's name, and a line
        self._drawn: object = None

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        course, here = self.app.kept(Course), self._page.stop
        # It follows every edit, but most edits change nothing here.
        if (drawn := (progress_elsewhere(course, here), here, self.app.lang)) != self._drawn:
            self._drawn = drawn
            before, self._rows = self._rows, list(self._draw(course_path(course), here))
            if len(before) != len(self._rows):
                self.refresh(layout=True)
            for y, ((_, old), (_, new)) in enumerate(zip(before, self._rows, strict=False)):
                if not old.is_same(new):
                    self.refresh(Region(0, y, self.size.width, 1))
            self.call_after_refresh(self._reveal)

    def _reveal(self) -> None:
        for y, (name, _) in enumerate(self._rows):
            if name and name == self._page.stop and isinstance(self.parent, Widget):
                self.parent.scroll_to_region(Region(0, y, 1, 2), animate=False)

    def _draw(self, stops: list[Stop], here: str | None) -> Iterator[tuple[str | None, Content]]:
        for group, members in groupby(stops, lambda stop: stop.group):
            yield None, Content()
            yield None, Content.styled(f" {say(f'home.group_{group}').upper()}", "bold $text-muted")
            for stop in members:
                yield from ((stop.name, line) for line in _lines(stop, here, " "))
                for part in stop.parts if stop.includes(here) else ():
                    yield from ((part.name, line) for line in _lines(part, here, "   "))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows)

    def render_line(self, y: int) -> Strip:
        return render_row(self, [line for _, line in self._rows], y)

    def on_click(self, event: events.Click) -> None:
        """Where a stop leads can change with any edit, so that is looked up now."""
        clicked = [name for name, _ in self._rows[event.y : event.y + 1]]
        for stop in course_path(self.app.kept(Course)):
            for it in (stop, *stop.parts):
                if it.name in clicked:
                    self.app.leave_for(*it.opens)


def _lines(stop: Stop, here: str | None, indent: str) -> list[Content]:
    """The stop that is being worked on shows no progress, or guessing would show an answer."""
    chosen, count = stop.name == here, Content()
    if stop.includes(here):
        sign = Content.styled("►" if chosen else "▼", "bold $primary")
    else:
        sign = state_sign(stop.state) if stop.states else Content(" ")
        if stop.state == "open" and progress(stop.states):
            count = Content(" ") + tally(stop.states, 0)
    if stop.is_practice:
        sign, count = sign if chosen else Content(" "), tally(stop.states, len(stop.states))
    room, style = _WIDTH - len(indent) - 2, "bold" if chosen else ""
    first, *rest = wrap(say(stop.title), room - count.cell_length, break_long_words=False) or [""]
    line = Content.assemble(indent, sign, " ", (first, style))
    lines = [line.truncate(_WIDTH - count.cell_length, ellipsis=True, pad=True) + count + " "]
    if rest:
        more = " ".join(rest)  # a long word may reach into the margin
        line = Content.assemble(indent, " " if len(more) > room else "  ", (more, style))
        lines.append(line.truncate(_WIDTH, ellipsis=True, pad=True) + " ")
    return [line.stylize_before("on $panel") if chosen else line for line in lines]
