"""Curves and points, drawn by plotext in the terminal's own colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from rich.text import Text
from textual.widget import Widget
from textual_plotext.plot import Plot as Figure

from grader.i18n import Message, number
from tui.shell.base import BaseApp
from tui.shell.words import say

Limits = tuple[float, float]


@dataclass(frozen=True)
class Series:
    """Give each series of a plot its own `marker`, so that colour is not all that tells them apart.

    With none, it is a fine line of quarter blocks, or of stars where the terminal lacks those.
    """

    x: Sequence[float]
    y: Sequence[float]
    label: Message | None = None
    colour: str = "cyan"  # or magenta, green, red, blue, yellow, default
    marker: str | None = None  # one character
    joined: bool = True  # False: points only


class Plot(Widget):
    """The legend stands under the plot, where it hides no data. Later series cover earlier ones."""

    _series: Sequence[Series] = ()
    _limits: tuple[Limits | None, Limits | None] = (None, None)
    _labels: tuple[Message | None, Message | None] = (None, None)

    def show(
        self,
        *series: Series,
        x_label: Message | None = None,
        y_label: Message | None = None,
        x_limits: Limits | None = None,
        y_limits: Limits | None = None,
        x_ticks: dict[float, str] | None = None,  # labels by position, for a scale of your own
    ) -> None:
        self._x_ticks = x_ticks
        self._series = [one for one in series if len(one.x)]
        self._labels, self._limits = (x_label, y_label), (x_limits, y_limits)
        self.refresh()

    def reword(self) -> None:
        self.refresh()

    def render(self) -> Text:
        app, (width, height) = cast(BaseApp, self.app), self.size
        fine = "*" if app.glyph_filter else "hd"
        caption = self._caption("*" if app.glyph_filter else "▄", width)
        height -= len(caption)
        if width < 12 or height < 4 or not self._series:
            return Text()
        figure = Figure()
        figure.theme("clear")
        figure.plotsize(width, height)
        # Otherwise plotext keeps to the size of the terminal, and it has no public way to say so.
        figure._set_size(width, height)  # noqa: SLF001
        for one in self._series:
            draw = figure.plot if one.joined else figure.scatter
            colour = "orange" if one.colour == "yellow" else one.colour  # plotext's name for it
            draw(list(one.x), list(one.y), marker=one.marker or fine, color=colour)
        xs, ys = ([v for one in self._series for v in getattr(one, axis)] for axis in "xy")
        for limits, values, most, set_limits, set_ticks in (
            (self._limits[0], xs, width // 10, figure.xlim, figure.xticks),
            (self._limits[1], ys, height // 2, figure.ylim, figure.yticks),
        ):
            low, high = limits or (min(values), max(values))
            high = high if high > low else low + 1
            ticks = _round_ticks(low, high, max(2, min(most, 6)))
            set_limits(low, high)
            set_ticks(ticks, [number(tick, app.lang) for tick in ticks])
        if self._x_ticks:
            figure.xticks(list(self._x_ticks), list(self._x_ticks.values()))
        lines = Text.from_ansi(figure.build()).split()[:height]
        return Text("\n", no_wrap=True).join([*lines, *caption])

    def _caption(self, fine: str, width: int) -> list[Text]:
        x_label, y_label = self._labels
        axes = [(f"↑ {say(y_label)}" if y_label else ""), (f"→ {say(x_label)}" if x_label else "")]
        entries = [Text(axis, "dim") for axis in axes if axis] + [
            Text.assemble((one.marker or fine, one.colour), " ", say(one.label))
            for one in self._series
            if one.label
        ]
        lines = entries[:1] or [Text()]
        for entry in entries[1:]:  # a marker stays on one line with its label
            if len(lines[-1]) + 2 + len(entry) <= width:
                lines[-1] = Text.assemble(lines[-1], "  ", entry)
            else:
                lines.append(entry)
        return lines


def _round_ticks(low: float, high: float, most: int) -> list[float]:
    """Up to `most` + 1 multiples of 1, 2 or 5 times a power of ten."""
    steps = (digit * 10.0**power for power in range(-4, 16) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    first = int(-((-low + step * 1e-9) // step))
    return [
        tick for n in range(first, first + most + 1) if (tick := n * step) <= high + step * 1e-9
    ]
