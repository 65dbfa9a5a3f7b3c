"""The course as a map: a line for each group, with a station for each stop."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, zip_longest
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message as Event
from textual.widget import Widget

from tui.course.home.stop import Stop, progress
from tui.course.widgets.signs import SIGNS, tally
from tui.shell.words import say

_NARROWEST, _WIDEST = 6, 28  # columns for one station
_SQUEEZES = ((1, 2), (2, 2), (2, 1))  # lines for a name, and blanks after it; the roomiest first


@dataclass(frozen=True)
class Station:
    at: int  # its place among all stops
    width: int
    label: list[str]


def lay_out(groups: Sequence[Sequence[str]], width: int) -> list[list[Station]]:
    """The rows for these groups of names. A group takes one row, unless it cannot fit on one."""
    rows, start = [], 0
    for names in groups:
        rows += _rows(names, start, width)
        start += len(names)
    pitch = min(_WIDEST, width // min(map(len, groups), default=1))
    return [_spread(row, pitch, width) for row in rows]


def _rows(names: Sequence[str], start: int, width: int) -> list[list[Station]]:
    for lines, gap in _SQUEEZES:
        rows: list[list[Station]] = [[]]
        for at, name in enumerate(names, start):
            label = [name] if lines == 1 else _halves(name)
            station = Station(at, max(_NARROWEST, max(map(len, label)) + gap), label)
            if rows[-1] and sum(it.width for it in rows[-1]) + station.width - gap > width:
                rows.append([])
            rows[-1].append(station)
        if len(rows) == 1:
            break
    return rows


def _halves(name: str) -> list[str]:
    """Broken between the words that leave the longer line shortest."""
    words = name.split()
    ways = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(len(words) - 1, 0, -1)]
    return min(ways, key=lambda lines: max(map(len, lines)), default=[name])


def _spread(row: list[Station], pitch: int, width: int) -> list[Station]:
    """As evenly as the names allow. A name that then has room stands on one line again."""
    while pitch and sum(max(pitch, it.width) for it in row) > width:
        pitch -= 1
    spread = []
    for it in row:
        room, whole = max(pitch, it.width), " ".join(it.label)
        spread.append(Station(it.at, room, [whole] if len(whole) + 2 <= room else it.label))
    return spread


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
        self.call_after_refresh(self._reveal)

    @property
    def _tall(self) -> bool:
        return self.screen.size.height >= 48

    def _rows(self, width: int) -> list[list[Station]]:
        groups = groupby(self.stops, lambda stop: stop.group)
        return lay_out([[say(stop.title) for stop in members] for _, members in groups], width)

    def _blocks(self, width: int) -> list[list[Content]]:
        """The lines of each row: its group's name, the track, and the names of its stops."""
        blocks, group, rows = [], "", self._rows(width)
        for row in rows:
            before, group = group, self.stops[row[0].at].group
            heading = Content.styled(say(f"home.group_{group}").upper(), "bold $text-muted")
            block = [heading] if group != before else []
            for parts in zip_longest(*(self._station(it, it is row[-1]) for it in row)):
                *cells, last = (part or Content() for part in parts)
                padded = (
                    it.truncate(of.width, pad=True) for it, of in zip(cells, row, strict=False)
                )
                block.append(Content().join([*padded, last]).truncate(width, ellipsis=True))
            blanks = self.screen.has_class("-high") + (self._tall and row is not rows[-1])
            blocks.append(block + [Content()] * blanks)
        return blocks

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(map(len, self._blocks(width)))

    def render(self) -> Content:
        return Content("\n").join(line for block in self._blocks(self.size.width) for line in block)

    def _station(self, station: Station, last: bool) -> list[Content]:
        stop, chosen, width = self.stops[station.at], station.at == self._at, station.width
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
        lines += [Content(line).stylize(style) for line in station.label]
        if self._tall and len(stop.marks) > 1 and not stop.dotted:
            lines.append(tally(stop.marks, width - 2))
        return lines

    def _choose(self, at: int) -> None:
        self._at = at
        self.refresh()
        self._reveal()
        self.post_message(self.Moved())

    def _place(self) -> tuple[int, int]:
        """The cursor's row, and its place in that row."""
        rows = self._rows(self.size.width)
        y = next(y for y, row in enumerate(rows) if self._at <= row[-1].at)
        return y, self._at - rows[y][0].at

    def _reveal(self) -> None:
        heights, (y, _) = [len(block) for block in self._blocks(self.size.width)], self._place()
        if isinstance(self.parent, Widget):
            self.parent.scroll_to_region(Region(0, sum(heights[:y]), 1, heights[y]), animate=False)

    def action_along(self, by: int) -> None:
        self._choose((self._at + by) % len(self.stops))

    def action_across(self, by: int) -> None:
        rows, (y, column) = self._rows(self.size.width), self._place()
        other = rows[(y + by) % len(rows)]
        self._choose(other[min(column, len(other) - 1)].at)

    def action_jump(self, group: str, index: int) -> None:
        if members := [at for at, stop in enumerate(self.stops) if stop.group == group]:
            self._choose(members[index])

    def action_open(self) -> None:
        self.post_message(self.Opened())

    def on_click(self, event: events.Click) -> None:
        x, y = event.get_content_offset_capture(self)
        line = bisect(list(accumulate(map(len, self._blocks(self.size.width)))), y)
        for row in self._rows(self.size.width)[line : line + 1]:
            column = bisect(list(accumulate(it.width for it in row)), x)
            for it in row[column : column + 1]:
                self.action_open() if it.at == self._at else self._choose(it.at)


def _track(stop: Stop, width: int, last: bool) -> Content:
    done = width * progress(stop.marks) // len(stop.marks) if stop.marks else 0
    ink = "$primary" if "answered" in stop.marks else "$success"
    track = Content.assemble(("━" * done, ink), ("─" * (width - done), "$wire"))
    return Content() if last else track
