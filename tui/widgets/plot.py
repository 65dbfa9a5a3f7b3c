"""Curves and labelled points on two axes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, log10

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import clamp
from textual.message import Message as Event

from grader.common.messages import Language, Message, number
from tui.shell import palette
from tui.shell.words import say
from tui.training.figures import fixed
from tui.widgets.canvas import CharacterCanvas, DrawnWidget, Point

_DIGITS = 1, 2, 2.5, 5
_FEW_CELLS, _MORE_DIGITS = 7, (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8)  # a low chart has no row to spare
_MOST_TICKS = 8
_SLACK = 1e-9
Limits = tuple[float, float]
_RULES = {"-": "╌", "|": "╎"}
_MARKER_GAP = 5  # columns between two markers on a line


@dataclass(frozen=True)
class Axis:
    origin: float  # the value in the middle of the first cell
    scale: float  # cells for each unit of value
    ticks: tuple[float, ...]

    def place(self, value: float) -> float:
        """In cells. A whole number is the middle of a cell."""
        return (value - self.origin) * self.scale

    def value(self, place: float) -> float:
        return self.origin + place / self.scale


def even_axis(low: float, high: float, cells: int, least_gap: int) -> Axis:
    """An axis from `low` to at least `high`, with ticks at least `least_gap` cells apart.

    Ticks that fall between cells would be rounded to uneven gaps. So the scale shrinks a little,
    until a step from tick to tick is a whole number of cells.
    """
    span = high - low
    power = floor(log10(span))
    digits = _DIGITS if cells > _FEW_CELLS else _MORE_DIGITS
    fitting = []
    for step in (digit * 10.0**exponent for exponent in (power - 1, power) for digit in digits):
        first = ceil(low / step - _SLACK)
        below = first - low / step  # in steps
        for gap in range(floor((cells - 1) * step / span + _SLACK), least_gap - 1, -1):
            offset = ceil(below * gap - _SLACK)
            if offset + (high / step - first) * gap <= cells - 1 + _SLACK:
                count = floor(high / step + _SLACK) - first + 1
                ticks = tuple(round((first + n) * step, 12) for n in range(count))
                if 2 <= count <= _MOST_TICKS:
                    fitting.append(Axis((first - offset / gap) * step, gap / step, ticks))
                break
    # The one that fills the room best, with a bonus for each tick up to five.
    plain = Axis(low, (cells - 1) / span, (low, high))
    return max(fitting, key=lambda axis: axis.scale * (4 + min(len(axis.ticks), 5)), default=plain)


@dataclass(frozen=True)
class Series:
    """Give each series its own `marker`, so that colour is not all that tells them apart.

    The markers `-` and `|` draw a dashed rule, for a level or a limit.
    """

    x: Sequence[float]
    y: Sequence[float]
    label: Message | None = None  # in the legend
    colour: str = palette.INPUT_INK  # an ink of the palette, or a name such as "cyan"
    marker: str | None = None  # one character
    joined: bool = True  # False: points only
    names: Sequence[Message | str] = ()  # written beside the points, where there is room


@dataclass(frozen=True)
class _Chart:
    series: Sequence[Series] = ()
    x_label: Message | None = None
    y_label: Message | None = None
    x_limits: Limits | None = None
    y_limits: Limits | None = None
    x_ticks: dict[float, str] | None = None


class Plot(DrawnWidget):
    """The legend stands under the plot, where it hides no data. Later series cover earlier ones."""

    class Clicked(Event):
        def __init__(self, x: float) -> None:
            super().__init__()
            self.x = x

    _chart = _Chart()
    _across: tuple[int, Axis] | None = None  # the first column of the data, and its axis

    def show(
        self,
        *series: Series,
        x_label: Message | None = None,
        y_label: Message | None = None,
        x_limits: Limits | None = None,
        y_limits: Limits | None = None,
        x_ticks: dict[float, str] | None = None,  # labels by position, for a scale of your own
    ) -> None:
        # The points are copied, because a caller may add to its lists and show them again.
        drawn = [replace(one, x=tuple(one.x), y=tuple(one.y)) for one in series if len(one.x)]
        chart = _Chart(drawn, x_label, y_label, x_limits, y_limits, x_ticks)
        if chart != self._chart:
            self._chart = chart
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if self._across and (offset := event.get_content_offset(self)) is not None:
            left, axis = self._across
            self.post_message(self.Clicked(axis.value(offset.x - left)))

    def draw_lines(self) -> list[list[Segment]]:
        chart, (width, height) = self._chart, self.room
        heading = [[Segment(f"↑ {say(chart.y_label)}", palette.FAINT)]] if chart.y_label else []
        legend = self._legend(width)
        rows = height - len(heading) - len(legend) - 2
        if width < 16 or rows < 2 or not chart.series:
            return []
        # Terminals with 16 colours are the old ones, whose fonts seldom have Braille.
        braille = not self.app.glyph_filter and self.app.look.depth != "16"
        canvas = CharacterCanvas(width, rows + 2, braille)
        left, across, up = self._draw_axes(canvas, rows)
        self._across = left, across

        def place(x: float, y: float) -> Point:
            column, row = left + across.place(x), rows - 1 - up.place(y)
            return clamp(column, left, width - 1), clamp(row, 0, rows - 1)

        placed = [(one, list(map(place, one.x, one.y))) for one in chart.series]
        for one, points in placed:
            if one.joined:
                canvas.line(points, Style(color=one.colour), dashed=one.marker in _RULES)
        for one, points in placed:
            _draw_markers(canvas, one, points)
        for one, points in reversed(placed):
            for name, (x, y) in zip(one.names, points, strict=False):
                text = name if isinstance(name, str) else say(name)
                if text:
                    canvas.label(round(x), round(y), text, Style(color=one.colour), left - 1, rows)
        return [*heading, *map(canvas.row, range(canvas.height)), *legend]

    def _draw_axes(self, canvas: CharacterCanvas, rows: int) -> tuple[int, Axis, Axis]:
        """Returns the first column of the data, and the two axes."""
        chart, lang = self._chart, self.app.lang
        low, high = _span(chart.y_limits, [one.y for one in chart.series])
        up = even_axis(low, high, rows, 2 if rows > 7 else 1)
        numbers = _y_numbers(up.ticks, lang)
        edge = max(map(len, numbers)) + 1
        for row in range(rows):
            canvas.write(edge, row, "│", palette.WIRE, keep=False)
        for tick, text in zip(up.ticks, numbers, strict=True):
            row = rows - 1 - round(up.place(tick))
            canvas.write(edge - 1 - len(text), row, text, palette.FAINT, keep=False)
            canvas.write(edge, row, "┤", palette.WIRE, keep=False)

        left, columns = edge + 1, canvas.width - edge - 1
        low, high = _span(chart.x_limits, [one.x for one in chart.series])
        if chart.x_ticks:
            across, ticks = Axis(low, (columns - 1) / (high - low), ()), chart.x_ticks
        else:
            across = even_axis(low, high, columns, max(3, len(str(round(high)))) + 3)
            ticks = {tick: number(tick, lang) for tick in across.ticks}
        canvas.write(edge, rows, "└" + "─" * columns, palette.WIRE)
        free = 0
        for tick, text in ticks.items():
            column = left + round(across.place(tick))
            start = min(column - len(text) // 2, canvas.width - len(text))
            if left <= column < canvas.width and start >= free:
                canvas.write(column, rows, "┬", palette.WIRE)
                canvas.write(start, rows + 1, text, palette.FAINT)
                free = start + len(text) + 1
        return left, across, up

    def _legend(self, width: int) -> list[list[Segment]]:
        """Its entries flow from the left, and the name of the x axis stands at the right."""
        chart = self._chart
        lines: list[list[Segment]] = []

        def room() -> int:
            return width - Segment.get_line_length(lines[-1]) if lines else 0

        for one in chart.series:
            if one.label:
                sign = _RULES.get(one.marker or "", one.marker or "─")
                words = f" {say(one.label)}"
                if len(sign + words) > room():
                    lines.append([])
                lines[-1].append(Segment(sign, Style(color=one.colour)))
                lines[-1].append(Segment(words + "   ", palette.PLAIN))
        if chart.x_label:
            words = f"{say(chart.x_label)} →"
            if len(lines) == 1 and len(words) <= room():
                lines[0].append(Segment(words.rjust(room()), palette.FAINT))
            else:
                lines.insert(0, [Segment(words.rjust(width), palette.FAINT)])
        return lines


def _span(limits: Limits | None, values: list[Sequence[float]]) -> Limits:
    low, high = limits or (min(map(min, values)), max(map(max, values)))
    return low, high if high > low else low + 1


def _y_numbers(ticks: Sequence[float], lang: Language) -> list[str]:
    """With equally many decimals, so that they line up."""
    decimals = next((n for n in range(3) if all(round(tick, n) == tick for tick in ticks)), 3)
    return [fixed(tick, lang, decimals) for tick in ticks]


def _draw_markers(canvas: CharacterCanvas, series: Series, points: list[Point]) -> None:
    if series.joined and (not series.marker or series.marker in _RULES):
        return
    style, last = Style(color=series.colour, bold=True), None
    for x, y in points:
        crowded = series.joined and not series.names and last and x - last < _MARKER_GAP
        if not crowded:
            canvas.write(round(x), round(y), series.marker or "•", style)
            last = x
