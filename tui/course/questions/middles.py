"""Room to work out what a second layer learns: the middle pattern that each input recalls."""

from itertools import product

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from engine.patterns import Pattern
from grader.common.messages import Message
from grader.questions.core.scene import Layer
from tui.course.widgets.text import GOOD, OUTPUT, Block, Part, bits, styled, table
from tui.shell.words import Words
from tui.widgets.bits import BitGrid


class RecalledMiddles(Vertical):
    """A row to fill in for each input, ticked when it is what the student's own layer 1 gives.

    This is scrap paper: it earns no points, and is not saved.
    """

    def __init__(self) -> None:
        super().__init__()
        self.grid, self._outputs = BitGrid(), Block()
        self._layer: Layer | None = None
        self._names: list[Message] = []

    def compose(self) -> ComposeResult:
        yield Words(Message("course.middles"))
        yield Horizontal(self.grid, self._outputs)

    def show(self, layer: Layer) -> None:
        if self._layer is None or self._layer.pairs != layer.pairs:
            blanks = [Pattern.zeros(middle.size) for middle, _ in layer.pairs]
            self.grid.open_cells = frozenset(product(range(len(blanks)), range(blanks[0].size)))
            self.grid.show(blanks, labels=[given for given, _ in layer.names])
        self._layer = layer
        self._show_outputs()

    def fill_in(self) -> None:
        if self._layer:
            self.grid.open_cells = frozenset()
            self.grid.show([middle for middle, _ in self._layer.pairs])
            self._show_outputs()

    def on_bit_grid_changed(self, event: BitGrid.Changed) -> None:
        event.stop()
        self._show_outputs()

    def _show_outputs(self) -> None:
        assert self._layer
        # An empty row may just be one that the student has not come to, so its tick waits.
        all_right = self.grid.rows == tuple(middle for middle, _ in self._layer.pairs)
        rows: list[list[Part]] = [
            [
                styled("✓", GOOD) if row == middle and (row.count or all_right) else " ",
                "→",
                bits(output, OUTPUT, ""),
                name,
            ]
            for row, (middle, output), (_, name) in zip(
                self.grid.rows, self._layer.pairs, self._layer.names, strict=True
            )
        ]
        self._outputs.show(table(rows, gap=1))
