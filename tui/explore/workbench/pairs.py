"""The list of pairs: one grid of bits, with an arrow between each input and its output."""

from collections.abc import Collection, Sequence

from rich.segment import Segment
from textual import events
from textual.geometry import clamp
from textual.message import Message as Event

from engine.patterns import Pair, Pattern, stacked
from tui.explore.workbench.networks import Network
from tui.explore.workbench.typed import holds_pairs
from tui.shell import palette
from tui.widgets import chips
from tui.widgets.bits import BitGrid
from tui.widgets.cells import Cell


def _recalled_exactly(network: Network) -> list[bool]:
    if not network.pairs:
        return []
    inputs, outputs = map(stacked, zip(*network.pairs, strict=True))
    return list((network.memory.recall(inputs) == outputs).all(axis=1))


class PairList(BitGrid):
    """A row is the input, one idle column for the arrow, and the output.

    A sign after it says whether the network recalls that pair exactly.
    """

    tail_width = 2
    _arrow = 0
    _selected = 0
    _exact: Sequence[bool] = ()
    _starred: Collection[int] = ()
    _network: Network | None = None
    _grabbed: int | None = None

    class Dragged(Event):
        """A pair was dragged by its number to another row."""

        def __init__(self, source: int, place: int) -> None:
            super().__init__()
            self.source, self.place = source, place

    class Pasted(Event):
        """Whole pairs were pasted."""

        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    @property
    def pair(self) -> Pair:
        """The pair under the cursor."""
        row, split = self.rows[self.cursor[0]], self._arrow + 1
        return row.resized(self._arrow), Pattern(row.bits[split:])

    def present(self, network: Network, selected: int) -> None:
        if network is not self._network:
            self._network, self._arrow = network, network.inputs
            split = network.inputs + 1
            self.rows = tuple(Pattern(str(a.resized(split)) + str(b)) for a, b in network.pairs)
            self._exact = _recalled_exactly(network)
        self._selected = selected
        self.reshape()
        self.place(selected, self.cursor[1])

    def star(self, pairs: Sequence[int]) -> None:
        """Flag the pairs that set the chosen weight."""
        changed, self._starred = set(pairs).symmetric_difference(self._starred), set(pairs)
        self.repaint((row, -1) for row in changed)

    def measure(self) -> None:
        super().measure()
        self.margin_width = len(str(self.row_count)) + 3
        room = self.size.width - self.margin_width - self.tail_width
        self.cell_width = clamp(room // max(1, self.column_count), 1, 3)

    def on_resize(self) -> None:
        self.reshape()

    def nearest(self, row: int, column: int) -> Cell:
        if column == self._arrow:
            column += -1 if self.cursor[1] > column and row == self.cursor[0] else 1
        return super().nearest(row, column)

    def after(self, cell: Cell) -> Cell | None:
        """Typing stops at the end of a pair, so that the network shows what was just typed."""
        row, column = cell
        column += 2 if column + 1 == self._arrow else 1
        return (row, column) if column < self.column_count else None

    def leave(self, direction: int) -> None:
        """The cursor stays in the list."""

    def margin(self, row: int) -> list[Segment]:
        chosen, starred = row == self._selected, row in self._starred
        number = f"{'►' if chosen else ' '}{row + 1:>{self.margin_width - 3}}"
        return [
            Segment(number, palette.STRONG if chosen else palette.FAINT),
            Segment("* " if starred else "  ", palette.GOOD if starred else palette.PLAIN),
        ]

    def tail(self, row: int) -> list[Segment]:
        return [Segment(" ✓", palette.GOOD) if self._exact[row] else Segment(" ✗", palette.BAD)]

    def cell(self, row: int, column: int) -> Segment:
        if column == self._arrow:
            return Segment(f"{'→':^{self.cell_width}}", palette.FAINT)
        ink = palette.INPUT_INK if column < self._arrow else palette.OUTPUT_INK
        return chips.bit_cell(self.rows[row][column], ink, self.cell_width)

    def clicked(self, row: int, column: int) -> None:
        """The first click chooses a pair; only then does a click flip one of its bits."""
        if row == self.cursor[0]:
            super().clicked(row, column)
        else:
            self.move_to(row, column)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        cell = self.cell_at(event)
        self._grabbed = cell[0] if cell else None

    def on_mouse_up(self, event: events.MouseUp) -> None:
        cell, source, self._grabbed = self.cell_at(event), self._grabbed, None
        if cell and source is not None and cell[0] != source:
            self.post_message(self.Dragged(source, cell[0]))

    def on_paste(self, event: events.Paste) -> None:
        if holds_pairs(event.text) or not self.rows:
            event.prevent_default().stop()
            self.post_message(self.Pasted(event.text))
