"""The course as a map: a line for each group, with a station for each stop."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message as Event
from textual.widget import Widget

from tui.course.model.stop import Stop, progress
from tui.course.widgets.signs import SIGNS, tally
from tui.shell.words import say

_NARROWEST, _WIDEST = 13, 28  # columns for one station
_ON_A_BROKEN_LINE = 6  # stations; a group that needs several lines anyway gets room for its names
_DOTS = 5  # columns for a skill's dots and their rim
_FILLS = {"done": "$success", "wrong": "$error"}


class CourseMap(Widget, can_focus=True):
    """The track behind a station fills as its questions are answered. A second click opens it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "course.key_open"),
        Binding("right", "along(1)", "course.key_choose", key_display="←↑↓→"),
        Binding("left", "along(-1)", show=False),
        Binding("down", "across(1)", show=False),
        Binding("up", "across(-1)", show=False),
        Binding("home", "jump('learn', 0)", show=False),
        Binding("end", "jump('hand_in', -1)", "hand_in.title", show=False),
    ]

    class Moved(Event):
        pass

    class Opened(Event):
        pass

    def __init__(self, stops: Sequence[Stop]) -> None:
        super().__init__()
        self.stops, self._at = list(stops), 0
        self._coming: str | None = None

    @property
    def chosen(self) -> Stop:
        return self.stops[self._at]

    def show(self, stops: Sequence[Stop], coming: str) -> None:
        """The cursor stays where it is, unless another stop than before comes next."""
        wanted = coming if coming != self._coming else self.chosen.name
        self.stops, self._coming = list(stops), coming
        self._at = next((at for at, stop in enumerate(stops) if stop.holds(wanted)), 0)
        self.refresh(layout=True)

    @property
    def _tall(self) -> bool:
        return self.screen.size.height >= 52

    @property
    def _spaced(self) -> bool:
        return self.screen.has_class("-high")

    def _rows(self, width: int) -> list[list[int]]:
        """The stops on each line, as indices. A group that is too long takes several lines."""
        most = max(1, width // _NARROWEST)
        groups = groupby(range(len(self.stops)), lambda at: self.stops[at].group)
        lines = [list(members) for _, members in groups]
        rows = []
        for line in lines:
            packs = self.stops[line[0]].dotted and sum(self._packed(line)) <= width
            count = len(line) if packs or len(line) <= most else min(most, _ON_A_BROKEN_LINE)
            rows += [line[at : at + count] for at in range(0, len(line), count)]
        return rows

    def _packed(self, row: list[int]) -> list[int]:
        """The least width of each station. Skills have short names, and so fit on one line."""
        return [max(len(say(self.stops[at].title)), _DOTS) + 2 for at in row]

    def _widths(self, row: list[int], width: int) -> list[int]:
        pitch = self._pitch(width)
        if pitch * len(row) <= width:
            return [pitch] * len(row)
        packed = self._packed(row)
        return [it + max(0, width - sum(packed)) // len(row) for it in packed]

    def _height(self, row: list[int]) -> int:
        """A skill's name takes one line, which leaves a low window room for the group below."""
        saved = self.stops[row[0]].dotted and not self._spaced
        return 4 - saved + self._spaced + 3 * self._tall

    def _pitch(self, width: int) -> int:
        counts = [len(row) for row in self._rows(width) if not self.stops[row[0]].dotted]
        return max(2, min(_WIDEST, width // max(counts)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(map(self._height, self._rows(width)))

    def render(self) -> Content:
        lines, group = [], ""
        for row in self._rows(self.size.width):
            before, group = group, self.stops[row[0]].group
            heading = say(f"home.group_{group}").upper() if group != before else ""
            widths = zip(row, self._widths(row, self.size.width), strict=True)
            stations = [self._station(at, width, at == row[-1]) for at, width in widths]
            block = [Content.styled(heading, "bold $text-muted")]
            block += [Content().join(parts) for parts in zip(*stations, strict=True)]
            lines += (block + [Content()] * self._height(row))[: self._height(row)]
        return Content("\n").join(lines)

    def _station(self, at: int, width: int, last: bool) -> list[Content]:
        stop, chosen = self.stops[at], at == self._at
        coming = stop.holds(self._coming)
        sign = "►" if coming else SIGNS[stop.state][0] if stop.marks else "◆"
        dots = "".join(SIGNS[mark][0] for mark in stop.marks) if stop.dotted else ""
        fill = "$primary" if chosen else _FILLS.get(stop.state, "$panel")
        ink = "$background" if fill != "$panel" else "$primary" if coming else "$text-muted"
        ink = "$success" if fill == "$panel" and "earned" in stop.marks else ink
        sign, rim = dots or sign, "  " if self._tall and not dots else " "
        if self.app.current_theme.ansi:
            pill = Content.styled(f"[{rim[1:]}{sign}{rim[1:]}]", "reverse" if chosen else "")
        else:
            pill = Content.styled(f"{rim}{sign}{rim}", f"bold {ink} on {fill}")
        lines = [pill + _track(stop, width - pill.cell_length, last)]
        if self._tall:
            top, bottom = ("", "") if self.app.current_theme.ansi else ("▄" * 5, "▀" * 5)
            lines = [Content.styled(top, fill), *lines, Content.styled(bottom, fill)]
        style = "bold $primary" if chosen else ""
        gap = 1 if width == _NARROWEST else 2
        label = [Content.styled(line, style) for line in _two_lines(say(stop.title), width - gap)]
        counted = self._tall and len(stop.marks) > 1 and not stop.dotted
        label += [tally(stop.marks, width - 2)] if counted else []
        lines += label + [Content()] * (2 + self._tall - len(label))
        return [line.truncate(width, pad=True) for line in lines]

    def _choose(self, at: int) -> None:
        self._at = at
        self.refresh()
        heights = [self._height(row) for row in self._rows(self.size.width) if row[0] <= at]
        if isinstance(self.parent, Widget):
            block = Region(0, sum(heights[:-1]), 1, heights[-1])
            self.parent.scroll_to_region(block, animate=False)
        self.post_message(self.Moved())

    def action_along(self, by: int) -> None:
        self._choose((self._at + by) % len(self.stops))

    def action_across(self, by: int) -> None:
        rows = self._rows(self.size.width)
        y = next(y for y, row in enumerate(rows) if self._at in row)
        other = rows[(y + by) % len(rows)]
        self._choose(other[min(rows[y].index(self._at), len(other) - 1)])

    def action_jump(self, group: str, index: int) -> None:
        if members := [at for at, stop in enumerate(self.stops) if stop.group == group]:
            self._choose(members[index])

    def action_open(self) -> None:
        self.post_message(self.Opened())

    def on_click(self, event: events.Click) -> None:
        x, y = event.get_content_offset_capture(self)
        rows = self._rows(self.size.width)
        for row in rows[bisect(list(accumulate(map(self._height, rows))), y) :][:1]:
            column = bisect(list(accumulate(self._widths(row, self.size.width))), x)
            if column < len(row):
                self.action_open() if row[column] == self._at else self._choose(row[column])


def _track(stop: Stop, width: int, last: bool) -> Content:
    done = width * progress(stop.marks) // len(stop.marks) if stop.marks else 0
    ink = "$primary" if "answered" in stop.marks else "$success"
    track = Content.assemble(("━" * done, ink), ("─" * (width - done), "$wire"))
    return Content() if last else track


def _two_lines(title: str, width: int) -> list[str]:
    """Broken between words. What does not fit ends in an ellipsis."""
    first, *rest = title.split() or [""]
    while rest and len(first) + 1 + len(rest[0]) <= width:
        first += " " + rest.pop(0)
    lines = [first, " ".join(rest)] if rest else [first]
    return [Content(line).truncate(width, ellipsis=True).plain for line in lines]
