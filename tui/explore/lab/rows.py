"""A list with a cursor. It asks for the lines that are in view, so its length costs nothing."""

from collections.abc import Callable
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size, clamp
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tui.shell import palette

_UNDER_CURSOR = Style(bgcolor=palette.PANEL_INK)


class RowList(ScrollView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "lab.key_choose", key_display="↑↓"),
        Binding("up", "move(-1)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("home", "move(-100000)", show=False),
        Binding("end", "move(100000)", show=False),
    ]

    cursor = 0
    _source: object = None

    def __init__(
        self, draw: Callable[[int, int], list[Segment]], moved: Callable[[int], None]
    ) -> None:
        """`draw` gets a row and its width. `moved` hears at once where the user put the cursor."""
        super().__init__()
        self._draw, self._moved = draw, moved

    def show(self, count: int, cursor: int, source: object) -> None:
        """The rows are drawn again only if `source`, which stands for all they show, differs."""
        if source != self._source:
            self._source, self.virtual_size = source, Size(0, count)
            self.refresh()
        self._place(cursor)

    def _place(self, row: int) -> None:
        old, self.cursor = self.cursor, clamp(row, 0, self.virtual_size.height - 1)
        if old != self.cursor:
            self.refresh_line(old)
            self.refresh_line(self.cursor)
            self._reveal()

    def _reveal(self) -> None:
        """Half a window at a time, so that few moves repaint it all."""
        window = Region(0, self.scroll_offset.y, 1, self.size.height)
        if window and not window.contains(0, self.cursor):
            self.scroll_to(y=self.cursor - window.height // 2, animate=False, immediate=True)

    def on_resize(self) -> None:
        self.call_after_refresh(self._reveal)

    def action_move(self, by: int) -> None:
        self._place(self.cursor + by)
        self._moved(self.cursor)

    def row_at(self, event: events.Click) -> int | None:
        offset = event.get_content_offset(self)
        row = None if offset is None else offset.y + self.scroll_offset.y
        return row if row is not None and row < self.virtual_size.height else None

    def on_click(self, event: events.Click) -> None:
        if (row := self.row_at(event)) is not None:
            self.action_move(row - self.cursor)

    def render_line(self, y: int) -> Strip:
        row, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        if row >= self.virtual_size.height:
            return Strip.blank(width, palette.PLAIN)
        here = row == self.cursor
        line = Strip([Segment("► " if here else "  ", palette.INPUT), *self._draw(row, width - 2)])
        if line.cell_length > width:
            line = line.crop(0, width - 1) + Strip([Segment("…", palette.FAINT)])
        style = _UNDER_CURSOR if here else palette.PLAIN
        return line.adjust_cell_length(width).apply_style(style).simplify()
