"""One axis of a chart: where a value lies, and round ticks that are equally many cells apart."""

from dataclasses import dataclass
from math import ceil, floor, log10

_DIGITS = 1, 2, 2.5, 5
_FEW_CELLS, _MORE_DIGITS = 7, (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8)  # a low chart has no row to spare
_MOST_TICKS = 8
_SLACK = 1e-9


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
