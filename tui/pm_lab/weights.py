"""Hinton diagrams: each code unit's 10 × 15 weights, with its bias as one cell below."""

from typing import ClassVar

import numpy as np
from rich.segment import Segment
from rich.style import Style
from textual.binding import Binding, BindingType
from textual.strip import Strip

from assignments.letters import HEIGHT, WIDTH
from grader.i18n import Message
from tui.pm_lab.figures import names
from tui.pm_lab.thesis import LETTERS
from tui.pm_lab.view import View
from tui.shell import palette
from tui.shell.words import say

ACROSS, DOWN = 2 * WIDTH + 2, HEIGHT + 3  # the room that one diagram takes
# Fixed colours: in many themes the terminal's own black hardly differs from its grey.
_WHITE, _BLACK = (Style(color=ink, bgcolor="grey46") for ink in ("grey100", "grey0"))
_SIZES = ["  ", "· ", "▪ ", "■ ", "██"]
# By strength from −4 to 4, where negative indices count from the end.
SQUARES = [Segment(s, _WHITE) for s in _SIZES] + [Segment(s, _BLACK) for s in _SIZES[:0:-1]]
SIGNS = [Segment(s, palette.STRONG) for s in ("  ", "+ ", "++", "#+", "##")] + [
    Segment(s, palette.PLAIN) for s in ("==", "=-", "--", "- ")
]


class Weights(View, can_focus=True):
    TITLE = Message("lab.weights")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,down", "unit(1)", "lab.key_unit", key_display="←→"),
        Binding("left,up", "unit(-1)", show=False),
    ]

    unit = 0
    _strengths: tuple[list[int], ...] = ()  # [unit][pixel or bias], from −4 to 4

    @property
    def _plain(self) -> bool:
        """Without colours or squares, the sign has to be written."""
        return bool(self.app.glyph_filter or self.app.no_color)

    def update(self) -> Message:
        weights = self.lab.weights.T
        self.unit %= len(weights)
        # Each unit has its own scale. A large bias would flatten it, so the bias is clipped.
        largest = np.abs(weights[:, :-1]).max(axis=1, keepdims=True)
        sides = np.sign(weights) * np.sqrt(np.abs(weights) / largest)  # area shows strength
        self._strengths = tuple(np.trunc(4.5 * sides).clip(-4, 4).astype(int).tolist())
        self.refresh()
        fires = self.lab.code[:, self.unit]
        return Message(
            "lab.about_unit",
            key=Message("lab.signs" if self._plain else "lab.squares"),
            largest=round(float(largest[self.unit, 0]), 2),
            unit=self.unit + 1,
            units=len(weights),
            share=f"{LETTERS.probabilities @ fires:.0%}",
            letters=names(np.flatnonzero(fires).tolist(), self.app.lang, 8) or "–",
        )

    def action_unit(self, by: int) -> None:
        self.unit = (self.unit + by) % self.lab.recipe.units
        self.changed()

    def render_line(self, y: int) -> Strip:
        across, down = max(1, self.size.width // ACROSS), max(1, self.size.height // DOWN)
        band, line = divmod(y, DOWN)
        first = self.unit - self.unit % (across * down) + band * across
        units = range(first, min(first + across, len(self._strengths))) if band < down else ()
        segments: list[Segment] = []
        for unit in units:
            segments += Strip([Segment(" "), *self._line(unit, line)]).adjust_cell_length(ACROSS)
        return (
            Strip(segments)
            .apply_style(palette.PLAIN)
            .adjust_cell_length(self.size.width, palette.PLAIN)
            .simplify()
        )

    def _line(self, unit: int, line: int) -> list[Segment]:
        cells, strengths = SIGNS if self._plain else SQUARES, self._strengths[unit]
        if line == 1:
            label = say("lab.unit", unit=unit + 1)
            return [Segment(f"> {label}", palette.INPUT) if unit == self.unit else Segment(label)]
        if line == 0:
            return []
        row = [cells[strength] for strength in strengths[(line - 2) * WIDTH : (line - 1) * WIDTH]]
        return row if line < DOWN - 1 else [*row, Segment(f" {say('lab.bias')}", palette.FAINT)]
