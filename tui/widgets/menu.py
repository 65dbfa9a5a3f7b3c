"""A list to choose from with the arrows and enter."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui.shell import palette

_CHOSEN = palette.INPUT + palette.CURSOR


def _meta_of(part: Segment) -> Style:
    """What tells the list which entry was clicked."""
    return Style.from_meta(part.style.meta if part.style else {})


class Menu(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "course.key_choose", key_display="↑↓"),
        Binding("enter", "select", "course.key_open"),
    ]

    def fill(self, entries: Sequence[tuple[str | None, Content]], at: str | None = None) -> None:
        """An entry with no id is a heading. The cursor goes to `at`, or stays where it is."""
        at, ids = at or self.chosen, [name for name, _ in entries]
        self.set_options(Option(line, name, disabled=not name) for name, line in entries)
        self.highlighted = ids.index(at if at and at in ids else next(filter(None, ids)))

    def render_line(self, y: int) -> Strip:
        """The cursor's line is in one style, because coloured signs would vanish on it."""
        line = super().render_line(y)
        if self.has_focus and y + self.scroll_offset.y == self.highlighted:
            return Strip([Segment(part.text, _CHOSEN + _meta_of(part)) for part in line])
        return line

    @property
    def chosen(self) -> str | None:
        return self.highlighted_option.id if self.highlighted_option else None
