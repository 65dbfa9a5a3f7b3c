"""A row of a matrix whose label is the name of some other question."""

from pathlib import Path

import pytest

from grader.assignment.load import load_assignment
from grader.automark.marked_answers import MarkedAnswers

TEST = load_assignment(Path("test-1"))


def items(text):
    return MarkedAnswers.read(TEST, f"id: 7\n{text}".encode(), None).marks


@pytest.mark.parametrize("block", [" |", ""])
@pytest.mark.parametrize("indent", ["    ", "  ", "\t"])
@pytest.mark.parametrize("labels", [("input", "output"), ("Input", "Output"), ("in", "code")])
def test_the_row_stays_in_its_answer(block, indent, labels):
    rows = f"{indent}{labels[0]}: 1 0 0 1 0 0\n{indent}{labels[1]}: 0 0 0 1 0 0\n"
    read = items(f"T7:\n  pair:{block}\n{rows}T8:\n  output: 1 1 0 0 0\n")
    assert read["T7.pair"].grid == ((1, 0, 0, 1, 0, 0), (0, 0, 0, 1, 0, 0))
    assert read["T8.output"].answer == "1 1 0 0 0"
