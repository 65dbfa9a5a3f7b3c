"""The title line and the sentence of a page."""

import textwrap
from typing import Literal

from rich.segment import Segment
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from grader.i18n import Message
from tui.shell import palette
from tui.shell.words import say

Tone = Literal["plain", "good", "bad", "notice"]
_STYLES = {
    "plain": palette.PLAIN,
    "good": palette.GOOD,
    "bad": palette.BAD,
    "notice": palette.NOTICE,
}


class TitleLine(Widget):
    """The program and the page on the left; where the user is in it on the right."""

    heading: Message | None = None
    place: Message | None = None

    def show(self, heading: Message | None, place: Message | None) -> None:
        if (heading, place) != (self.heading, self.place):
            self.heading, self.place = heading, place
            self.refresh()

    def reword(self) -> None:
        self.refresh()

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        heading = f" · {say(self.heading)}" if self.heading else ""
        place = f"  {say(self.place)} " if self.place else ""
        left = Strip([Segment(" Willshaw Lab", palette.INPUT), Segment(heading, palette.STRONG)])
        right = Strip([Segment(place, palette.STRONG)])
        room = max(0, width - right.cell_length)
        return (left.adjust_cell_length(room, palette.PLAIN) + right).crop(0, width)


class Sentence(Widget):
    """A few wrapped lines. It grows past its `min-height` for a long message."""

    message: Message | None = None
    tone: Tone = "plain"
    _lines: tuple[str, ...] = ()

    def show(self, message: Message | None, tone: Tone = "plain") -> None:
        if tone != self.tone:
            self.refresh()
        self.message, self.tone = message, tone
        self.reword()

    def reword(self) -> None:
        """Lay the page out again only if the height changes, since that repaints all of it."""
        old, self._lines = self._lines, self._wrapped(self.size.width)
        least = self.styles.min_height.value if self.styles.min_height else 0
        if max(len(self._lines), least) != max(len(old), least) or not self.size.width:
            self.clear_cached_dimensions()
            self.refresh(layout=True)
        elif self._lines != old:
            self.refresh()

    def on_resize(self) -> None:
        self._lines = self._wrapped(self.size.width)
        self.refresh()

    def _wrapped(self, width: int) -> tuple[str, ...]:
        paragraphs = say(self.message).splitlines() if self.message else []
        return tuple(line for part in paragraphs for line in textwrap.wrap(part, max(1, width - 2)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._lines = self._wrapped(width)
        return len(self._lines)

    def render_line(self, y: int) -> Strip:
        text = self._lines[y] if y < len(self._lines) else ""
        line = Strip([Segment(f" {text}", _STYLES[self.tone])])
        return line.adjust_cell_length(self.size.width, palette.PLAIN)
