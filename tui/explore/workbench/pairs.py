"""The list of pairs: one grid of bits, with an arrow between each input and its output."""

from collections.abc import Collection, Mapping, Sequence

from rich.segment import Segment
from textual import events
from textual.geometry import clamp
from textual.message import Message as Event

from engine.patterns import Pair, stacked
from tui.explore.workbench.networks import Network, holds_pairs
from tui.shell import palette
from tui.widgets import chips
from tui.widgets.bits import BitEditor
from tui.widgets.cells import Cell


def _recalled_exactly(network: Network) -> list[bool]:
    if not network.pairs:
        return []
    inputs, outputs = map(stacked, zip(*network.pairs, strict=True))
    return list((network.memory.recall(inputs) == outputs).all(axis=1))


class PairList(BitEditor):
    """A row is the input, one idle column for the arrow, and the output.

    A sign after it says whether the network recalls that pair exactly.
    """

    tail_width = 2
    _arrow = 0
    _selected = 0
    _exact: Sequence[bool] = ()
    _starred: Collection[int] = ()
    _pairs: Sequence[Pair] = ()
    _grabbed: int | None = None

    class Changed(Event):
        def __init__(self, index: int, pair: Pair) -> None:
            super().__init__()
            self.index, self.pair = index, pair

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

    def present(self, network: Network, selected: int, row_height: int) -> None:
        old, self._selected = self._selected, selected
        if network.pairs is not self._pairs or row_height != self.row_height:
            self._pairs, self._exact = network.pairs, _recalled_exactly(network)
            self._arrow, self.row_height = network.inputs, row_height
            self.row_count = len(network.pairs)
            self.column_count = network.inputs + 1 + network.outputs if network.pairs else 0
            self.reshape()
        if selected != old:
            self.repaint([(old, -1), (selected, -1)])
        self.place(selected, self.cursor[1])

    def star(self, pairs: Sequence[int]) -> None:
        """Flag the pairs that set the chosen weight."""
        changed, self._starred = set(pairs).symmetric_difference(self._starred), set(pairs)
        self.repaint((row, -1) for row in changed)

    def reshape(self) -> None:
        self.margin_width = len(str(self.row_count)) + 3
        room = self.size.width - self.margin_width - self.tail_width
        self.cell_width = clamp(room // max(1, self.column_count), 1, 3)
        super().reshape()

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

    def value(self, cell: Cell) -> int:
        (given, taught), column = self._pairs[cell[0]], cell[1]
        return given[column] if column < self._arrow else taught[column - self._arrow - 1]

    def store(self, values: Mapping[Cell, int]) -> None:
        row = self.cursor[0]
        given, taught = self._pairs[row]
        for column in (cell[1] for cell, bit in values.items() if bit != self.value(cell)):
            if column < self._arrow:
                given = given.flipped(column)
            else:
                taught = taught.flipped(column - self._arrow - 1)
        self._pairs = (*self._pairs[:row], (given, taught), *self._pairs[row + 1 :])
        self.post_message(self.Changed(row, (given, taught)))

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
        return chips.bit_cell(self.value((row, column)), ink, self.cell_width)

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
        if holds_pairs(event.text) or not self._pairs:
            event.prevent_default().stop()
            self.post_message(self.Pasted(event.text))
