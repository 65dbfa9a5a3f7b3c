"""The list of pairs: one grid of bits, with an arrow between each input and its output."""

from collections.abc import Collection, Sequence

from rich.segment import Segment
from textual import events
from textual.message import Message as Event

from engine.patterns import Pair, Pattern
from tui.shell import palette
from tui.widgets.bits import BitGrid
from tui.widgets.cells import Cell
from tui.workbench.networks import Network
from tui.workbench.typed import holds_pairs


class PairList(BitGrid):
    """A row is the input, one idle column for the arrow, and the output."""

    _arrow = 0
    _selected = 0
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

    def present(self, network: Network, selected: int, cell_width: int) -> None:
        if network is not self._network:
            self._network, self._arrow = network, network.inputs
            split = network.inputs + 1
            self.rows = tuple(Pattern(str(a.resized(split)) + str(b)) for a, b in network.pairs)
        self._selected, self.cell_width = selected, cell_width
        self.reshape()
        self.place(selected, self.cursor[1])

    def star(self, pairs: Sequence[int]) -> None:
        """Flag the pairs that set the chosen weight."""
        changed, self._starred = set(pairs).symmetric_difference(self._starred), set(pairs)
        self.repaint((row, -1) for row in changed)

    def measure(self) -> None:
        super().measure()
        self.margin_width = len(str(self.row_count)) + 3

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

    def cell(self, row: int, column: int) -> Segment:
        if column == self._arrow:
            text, style = "→", palette.FAINT
        elif self.rows[row][column]:
            text, style = "1", palette.INPUT if column < self._arrow else palette.OUTPUT
        else:
            text, style = "·", palette.FAINT
        return Segment(f"{text:^{self.cell_width}}", style)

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
