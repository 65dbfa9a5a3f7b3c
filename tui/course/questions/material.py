"""Drawing what a question is worked out from. Its kind has chosen the content."""

from collections.abc import Iterable
from itertools import product, zip_longest
from typing import assert_never

from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer, Vertical
from textual.content import Content

from engine.patterns import Pattern, rows_of
from engine.traces import RecallTrace
from engine.xor import position_kinds
from grader.common.messages import Message
from grader.questions.core.material import (
    FourKinds,
    GivenNetwork,
    Material,
    PairsToLearn,
    RecallResults,
    ValueTable,
    WeightMatrices,
)
from grader.questions.core.scene import Layer
from tui.course.widgets.text import GOOD, INPUT, OUTPUT, Block, Part, bits, headed, styled, table
from tui.shell.words import Words, say
from tui.widgets.bits import BitGrid
from tui.widgets.narration import numbered
from tui.widgets.network import NetworkView

_WIRING_MARGIN = 9  # columns, for the labels and the input nodes
_WIRING_CELL = 3  # columns for each output; in fewer, digits are easier to read


class RecalledMiddles(Vertical):
    """A row to fill in for each input, ticked when it is what the student's own layer 1 gives.

    This is scrap paper: it earns no points, and is not saved.
    """

    def __init__(self) -> None:
        super().__init__()
        self.grid, self._outputs = BitGrid(), Block()
        self._layer: Layer | None = None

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


class MaterialView(ScrollableContainer, can_focus=False):
    """A single matrix is drawn as wiring. Several stand side by side as digits, to fit.

    A given matrix stays a table of digits where its wiring would not fit whole.
    """

    def __init__(self) -> None:
        self.middles, self._text = RecalledMiddles(), Block()
        self._network = NetworkView(roomy=True)
        self._parts: list[Material] = []
        self._second: Layer | None = None
        self._is_empty = True
        super().__init__(self.middles, self._text, self._network)

    def show(self, material: Iterable[Material], second: Layer | None = None) -> bool:
        """False if there is nothing to show. The pairs of a `second` layer are to be worked out."""
        parts = [it for it in material if not (second and isinstance(it, PairsToLearn))]
        self.middles.display = second is not None
        if (parts, second) != (self._parts, self._second):  # most edits change neither
            self._parts, self._second = parts, second
            self.redraw()
        return not self._is_empty

    def redraw(self) -> None:
        if self._second:
            self.middles.show(self._second)
        self._is_empty = not (self._arrange() or self._second)

    def on_resize(self) -> None:
        self._arrange()

    def _arrange(self) -> Content:
        """Show the parts, and give the text that stands above any wiring."""
        wired = [(part, found) for part in self._parts if (found := _network_of(part))]
        if len(wired) == 1:
            [(part, (name, network))] = wired
            rest = [_draw(other) for other in self._parts if other is not part]
            text = _joined([*rest, styled(name, "bold")])
            given = isinstance(part, ValueTable)
            if not given or self._fits(network, text):
                memory, cue = network.memory, network.cue
                self._network.display = True
                self._network.sums_up = not (given or self.middles.display)
                shown = RecallTrace(memory, cue) if cue else memory
                self._network.show(shown, 0, damage=network.damage)
                self._text.show(text)
                return text
        self._network.display = False
        self._text.show(text := _joined(map(_draw, self._parts)))
        return text

    def _fits(self, network: GivenNetwork, above: Content) -> bool:
        """The wiring has a line for each input, one for the outputs and one for their numbers."""
        width, height = self.content_size
        inputs, outputs = network.memory.shape
        lines = len(above.plain.splitlines()) + inputs + 2
        return lines <= height and _WIRING_MARGIN + _WIRING_CELL * outputs <= width


def _network_of(part: Material) -> tuple[Message, GivenNetwork] | None:
    if isinstance(part, ValueTable) and part.heading and part.network:
        return part.heading, part.network
    if isinstance(part, WeightMatrices) and len(part.matrices) == 1:
        [(name, memory)] = part.matrices
        return name, GivenNetwork(memory, part.cue and part.cue.resized(memory.inputs))
    return None


def _joined(parts: Iterable[Content]) -> Content:
    return Content("\n\n").join(filter(None, parts))


def _draw(part: Material) -> Content:
    match part:
        case ValueTable():
            return _values(part)
        case WeightMatrices():
            return _weights(part)
        case PairsToLearn():
            return _pairs(part)
        case FourKinds():
            return _checklist(part)
        case RecallResults():
            return _results(part)
    assert_never(part)


def _digits(pattern: Pattern) -> Content:
    return Content(" ").join(styled(str(bit), "bold" if bit else "dim") for bit in pattern)


def _values(values: ValueTable) -> Content:
    cells = values.cells(say)
    # Cells are too wide for two patterns on a line, and would not stand under their numbers.
    patterns = (sum(it.role == "pattern" for it in row) for row in cells)
    draw = _digits if values.column_names or max(patterns, default=0) > 1 else bits
    rows = [
        [
            draw(it.pattern) if it.pattern else styled(it.text, "bold" if it.names_column else "")
            for it in row
        ]
        for row in cells
    ]
    return headed(values.heading, rows) if values.heading else table(rows)


def _weights(weights: WeightMatrices) -> Content:
    columns: list[list[Part]] = []
    for name, memory in weights.matrices:
        rows = [bits(row) for row in rows_of(memory.weights)]
        if weights.cue and not columns:
            cue = weights.cue.resized(len(rows))
            sides = [styled("1 → ", INPUT) if bit else styled("0   ", "dim") for bit in cue]
            rows = [side + "│ " + row for side, row in zip(sides, rows, strict=True)]
        columns.append([styled(name, "bold"), *rows])
    return table(list(zip_longest(*columns, fillvalue="")), gap=3)


def _pairs(to_learn: PairsToLearn) -> Content:
    rows: list[list[Part]] = [
        [
            styled("►" if pair.current else " ", INPUT) + styled(pair.given_name),
            bits(pair.given, INPUT, ""),
            "→",
            bits(pair.taught, OUTPUT, ""),
            pair.taught_name or "",
        ]
        for pair in to_learn.pairs
    ]
    return headed(Message("course.to_learn"), rows, gap=1)


def _checklist(kinds: FourKinds) -> Content:
    (a, b), (first, second) = kinds.patterns, kinds.names
    size = min(a.size, b.size)
    rows: list[list[Part]] = []
    for kind, where in position_kinds(a.resized(size), b.resized(size)).items():
        name = Message(f"marking.kind_{kind}", first=first, second=second)
        at = Message("course.at", positions=numbered(where.active)) if where.count else ""
        rows.append([styled("[✓]", GOOD) if where.count else "[ ]", name, styled(at, "dim")])
    return headed(Message("course.four_kinds"), rows, gap=1)


def _results(recalls: RecallResults) -> Content:
    heads = [styled(Message("course.wanted"), "dim"), styled(Message("course.yours"), "dim")]
    rows: list[list[Part]] = [
        [
            result.cue_name,
            styled(result.target_name) + " " + bits(result.target, OUTPUT, ""),
            bits(result.output, gap=""),
        ]
        for result in recalls.results
    ]
    return table([["", *heads], *rows]) if rows else Content()
