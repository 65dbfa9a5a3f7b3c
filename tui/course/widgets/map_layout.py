"""Where the stations of the course map stand, so that every name can be read whole."""

from collections.abc import Sequence
from dataclasses import dataclass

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
