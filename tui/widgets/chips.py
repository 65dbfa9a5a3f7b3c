"""The filled cells that stand for nodes and weights, so that a bit looks the same everywhere."""

from functools import cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from tui.shell import palette


class Chip(NamedTuple):
    texts: tuple[str, ...]  # the first one that fits is shown
    style: Style


OFF = Style(color=palette.MUTED_INK, bgcolor=palette.PANEL_INK)
RESTING = Style(color=palette.TEXT_INK, bgcolor=palette.WEIGHT_INK)
LIVE = palette.filled(palette.TEXT_INK)
AT_CURSOR = palette.filled(palette.CURSOR_INK)
WRONG = palette.filled(palette.BAD_INK)

LEARNED = Chip(("0→1", "→1"), palette.NEW)
DEAD = Chip(("×",), WRONG)
CUT = Chip(("╸×╺", "×"), palette.BAD)


@cache
def node(bit: int | None, ink: str) -> Chip:
    """`None` is a node whose state is not known yet."""
    if bit is None:
        return Chip(("·",), OFF)
    return Chip(("1",), palette.filled(ink)) if bit else Chip(("0",), OFF)


@cache
def weight(value: int, live: bool) -> Chip | None:
    """A weight of 0 is no connection, and has no chip."""
    if value < 0:
        return Chip((str(value),), palette.filled(palette.NOTICE_INK) if live else OFF)
    return Chip((str(value),), LIVE if live else RESTING) if value else None


def bit_cell(bit: int, ink: str, width: int) -> Segment:
    """A bit in a grid. Narrow cells are coloured digits, since a fill would sit off centre."""
    if width < 3:
        return Segment(str(bit).ljust(width), Style(color=ink, bold=True) if bit else palette.FAINT)
    return Segment(str(bit).center(width), node(bit, ink).style)


def wrong(value: int) -> Chip:
    return Chip((f"{value:>2}✗", f"{value}✗"), WRONG)


def under_cursor(chip: Chip) -> Chip:
    """Between pointers, so that the cursor shows without colour. A flagged chip stays red."""
    text = chip.texts[-1]
    pointed = (f"▸{text}◂", f"{text}◂", text)
    if chip.style is WRONG:
        return Chip(pointed, WRONG + Style(underline=True))
    return Chip(pointed, AT_CURSOR)
