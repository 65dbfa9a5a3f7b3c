"""Drawing what a question is worked out from. Its kind has chosen the content."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import assert_never

from textual.containers import ScrollableContainer
from textual.content import Content

from engine.patterns import Pattern, rows_of
from engine.traces import RecallTrace
from engine.xor import position_kinds
from grader.i18n import Message
from grader.questions.core.material import (
    FourKinds,
    Material,
    PairsToLearn,
    RecallResults,
    ValueTable,
    WeightMatrices,
)
from grader.questions.core.scene import Layer
from tui.course.widgets.middles import RecalledMiddles
from tui.course.widgets.text import GOOD, INPUT, OUTPUT, Block, Part, bits, headed, styled, table
from tui.widgets.narration import numbered
from tui.widgets.network import NetworkView


class MaterialView(ScrollableContainer, can_focus=False):
    """A single matrix is drawn as wiring. Several stand side by side as digits, to fit."""

    def __init__(self) -> None:
        self.middles, self._text = RecalledMiddles(), Block()
        self._network = NetworkView(roomy=True)
        super().__init__(self.middles, self._text, self._network)

    def show(self, material: Iterable[Material], second: Layer | None = None) -> bool:
        """False if there is nothing to show. The pairs of a `second` layer are to be worked out."""
        self.middles.display, self._network.display = second is not None, False
        if second:
            self.middles.show(second)
        drawn = []
        for part in material:
            if isinstance(part, WeightMatrices) and len(part.matrices) == 1:
                [(name, memory)] = part.matrices
                cue = part.cue and part.cue.resized(memory.inputs)
                self._network.show(RecallTrace(memory, cue) if cue else memory, 0)
                self._network.display = True
                drawn.append(styled(name, "bold"))
            elif not (second and isinstance(part, PairsToLearn)):
                drawn.append(_draw(part))
        self._text.show(text := Content("\n\n").join(filter(None, drawn)))
        return bool(text or second)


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
    # Cells are too wide for two patterns on a line, and would not stand under their numbers.
    patterns = (sum(isinstance(cell, Pattern) for cell in row) for row in values.rows)
    draw = _digits if values.column_names or max(patterns, default=0) > 1 else bits
    rows: list[list[Part]] = [
        [draw(cell) if isinstance(cell, Pattern) else cell for cell in row] for row in values.rows
    ]
    if rows and values.column_names:
        rows.insert(0, [styled(name, "bold") for name in values.column_names])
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
