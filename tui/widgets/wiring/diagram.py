"""What a picture of a network shows, and the largest layout of it that fits its room."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len
from textual.geometry import Size, clamp

from engine.lesions import Damage
from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import LearningTrace, RecallTrace, SignedRecall, Step
from grader.common.messages import Message
from tui.widgets.cells import Cell

Recall = RecallTrace | SignedRecall
Shown = Memory | LearningTrace | Recall
Part = Literal["stem", "wire", "bar", "sum", "output", "names", "target"]
FooterLine = tuple[Part, int]
"""A part, and which of its lines: a bar's from the bottom, a node's from its middle."""

WIDEST_CELL = {1: 6, 2: 8, 3: 10, 4: 12}  # by row height, so that the mesh stays about square
NARROWEST_CELL = {1: 2, 2: 4, 3: 7, 4: 7}
TALLEST_BAR = {1: 3, 2: 6, 3: 6, 4: 8}


@dataclass(frozen=True)
class Names:
    """Words for the nodes, in place of their numbers. `caption` stands beside the output."""

    inputs: Sequence[str | Message] = ()
    outputs: Sequence[str | Message] = ()
    caption: str | Message = ""


@dataclass(frozen=True)
class Diagram:
    shown: Shown
    step: int = Step.COMPARE
    marked: frozenset[Cell] = frozenset()
    damage: Damage = field(default_factory=Damage)
    names: Names = field(default_factory=Names)

    @cached_property
    def recall(self) -> Recall | None:
        return self.shown if isinstance(self.shown, RecallTrace | SignedRecall) else None

    @cached_property
    def learning(self) -> LearningTrace | None:
        return self.shown if isinstance(self.shown, LearningTrace) else None

    @cached_property
    def weights(self) -> NDArray[np.bool_ | np.int_]:
        shown = self.shown
        if isinstance(shown, SignedRecall):
            return np.array(shown.weights)
        if isinstance(shown, LearningTrace):
            return (shown.after if self.step else shown.before).weights
        return (shown.memory if isinstance(shown, RecallTrace) else shown).weights

    @cached_property
    def given(self) -> Pattern | None:
        """The state of the input nodes."""
        if self.learning:
            return self.learning.pair[0]
        return self.recall.cue if self.recall else None

    @cached_property
    def output(self) -> Pattern | None:
        """The state of the output nodes, once it is known."""
        if self.learning:
            return self.learning.pair[1]
        return self.recall.output if self.recall and self.step >= Step.FIRE else None

    @cached_property
    def divides(self) -> bool:
        """Whether sums are written as fractions. A fixed threshold is met by the sum itself."""
        fixed = isinstance(self.shown, SignedRecall) and self.shown.fixed is not None
        return self.recall is not None and not fixed

    @cached_property
    def sources(self) -> list[int | None]:
        """For each column, the first row at which activity enters it."""
        active = self.given.active if self.given else []
        if not active:
            return [None] * self.weights.shape[1]
        if self.learning:
            return [active[0] if taught else None for taught in self.learning.pair[1]]
        entering = self.weights[active] != 0
        firsts = zip(entering.argmax(axis=0).tolist(), entering.any(axis=0).tolist(), strict=True)
        return [active[first] if enters else None for first, enters in firsts]


@dataclass(frozen=True)
class Wording:
    """The diagram's words in the current language."""

    inputs: list[str]
    outputs: list[str]
    caption: str
    labels: dict[str, str]


@dataclass(frozen=True)
class Layout:
    row_height: int
    cell_width: int
    label_width: int
    footer: tuple[FooterLine, ...]
    left: int = 0  # empty columns and lines that centre the drawing
    top: int = 0

    @property
    def tall(self) -> bool:
        """Whether nodes and weights are two lines high."""
        return self.row_height > 2

    @property
    def chip_width(self) -> int:
        return 5 if self.tall else 3 if self.cell_width > 3 else 1

    @property
    def lead(self) -> int:
        """The lines of bare wire above the first row, and again under the last."""
        return self.row_height // 2

    @property
    def margin_width(self) -> int:
        return self.left + self.label_width + _node_width(self.tall)

    @property
    def above(self) -> int:
        return self.top + 1 + self.lead

    @property
    def below(self) -> int:
        return self.lead + len(self.footer)

    @property
    def bar_height(self) -> int:
        return sum(part == "bar" for part, _ in self.footer)


def _node_width(tall: bool) -> int:
    """A space, an input node and the start of its wire."""
    return 8 if tall else 5


def lay_out(
    diagram: Diagram, words: Wording, room: Size, *, bars: bool, centred: bool, tallest_row: int
) -> Layout:
    """If not even the densest drawing fits, that one is given, and its weights will scroll."""
    rows, columns = diagram.weights.shape
    in_use = ["input", "output", *(("threshold", "sum", "target") if bars else ())]
    labels = [words.labels[name] for name in in_use]
    for row_height in range(tallest_row, 0, -1):
        tall = row_height > 2
        label_width = max(
            min(max(map(cell_len, words.inputs), default=0), room.width // 3),
            max(map(cell_len, labels)) + 1 + tall - _node_width(tall),
            len(str(rows)),
        )
        across = room.width - label_width - _node_width(tall) - cell_len(words.caption)
        down = room.height - (1 + 2 * (row_height // 2) + (rows - 1) * row_height + 1)
        spare = down - len(_footer(diagram, row_height, 0 if bars else None))
        share = (across - (spare < 0)) // max(1, columns)  # a scrollbar takes a column
        if share >= NARROWEST_CELL[row_height] and spare >= (min(row_height, 3) if bars else 0):
            break
    widest = max(WIDEST_CELL[row_height], max(map(cell_len, words.outputs), default=0) + 1)
    cell_width = max(min(share, widest), _sum_width(diagram))
    spare -= cell_width * columns > across
    height = _bar_height(diagram, spare, room, row_height) if bars else None
    footer = _footer(diagram, row_height, height)
    if row_height == 1 and spare > (height or 0):  # set the weights apart from what is under them
        footer = (("stem", 0), *footer)
    left, top = (across - cell_width * columns) // 2, (down - len(footer)) // 2
    offsets = (max(0, left), max(0, top)) if centred else (0, 0)
    return Layout(row_height, cell_width, label_width, footer, *offsets)


def _sum_width(diagram: Diagram) -> int:
    """The narrowest cell that keeps sums and weights apart."""
    recall = diagram.recall
    numbers = {*recall.sums, int(diagram.weights.min(initial=0))} if recall else ()
    return 1 + max((len(str(number)) for number in numbers), default=1)


def _bar_height(diagram: Diagram, spare: int, room: Size, row_height: int) -> int:
    if spare < 0:  # the weights scroll anyway
        return clamp(room.height // 6, 0, 4)
    height = min(spare - (row_height == 2 and spare > 3), TALLEST_BAR[row_height])
    units = diagram.recall.divisor if diagram.recall else 0
    # A whole number of lines for each input makes a bar easy to count.
    return height - height % units if 1 < units <= height else height


def _footer(diagram: Diagram, row_height: int, bar_height: int | None) -> tuple[FooterLine, ...]:
    lines: list[FooterLine] = []
    if bar_height is not None:
        lines += [("bar", level) for level in reversed(range(bar_height))]
        lines += [("sum", 0)]
        lines += [("wire", 0)] * (row_height == 2 and bar_height > 3)
    lines += [("output", offset) for offset in ((-1, 0, 1) if row_height > 2 else (0,))]
    lines += [("names", 0)] * bool(diagram.names.outputs)
    if diagram.recall and diagram.recall.target is not None:
        lines += [("target", 0)]
    return tuple(lines)
