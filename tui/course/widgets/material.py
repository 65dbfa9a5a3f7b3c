"""Drawing what a question is worked out from. Its kind has chosen the content."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import assert_never

from textual.content import Content

from engine.patterns import Pattern, rows_of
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
from tui.course.widgets.text import GOOD, INPUT, OUTPUT, Part, bits, headed, styled, table
from tui.widgets.narration import numbered


def draw_material(material: Iterable[Material]) -> Content:
    return Content("\n\n").join(filter(None, map(_draw, material)))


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


def _values(values: ValueTable) -> Content:
    rows: list[list[Part]] = [
        [bits(cell) if isinstance(cell, Pattern) else cell for cell in row] for row in values.rows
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
