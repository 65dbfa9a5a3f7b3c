"""What a question makes of earlier answers, and how far the marking goes to mend them."""

from pathlib import Path

import pytest

from grader.assignment.load import load_assignment
from grader.automark.marked_answers import MarkedAnswers
from grader.automark.marking_run import MarkingRun, _with_length, best_mending
from grader.common.messages import verbatim
from grader.reading.sheet import Field, Sheet
from tests.marked import BUILT_IN, CLEAN, mark

THREE_RECALLS = b"""\
format: 1
title: Three recalls
sections:
  one:
    title: One matrix
    given: {w: {kind: matrix, rows: [11000, 01100, 00110]}, a: 011, b: 111, c: 110, y: 11100}
    questions:
      usual: {kind: recall, cue: a, through: w, points: 1, ask: Recall.}
      lowered: {kind: recall, cue: b, through: w, threshold: 2, points: 1, ask: Recall.}
      last: {kind: recall, cue: c, through: w, target: y, points: 1, ask: Recall.}
"""


def run(fields, mended=None):
    return MarkingRun(BUILT_IN, Sheet(fields), BUILT_IN.given(""), mended or {})


def misplaced(text):
    return Field(text, 1, problem=verbatim("Misplaced."), evident=text)


def test_an_answer_has_a_shape_once_the_answers_before_it_are_there():
    questions = [BUILT_IN.questions[f"1.1.{name}"] for name in ("matrix", "recall", "percent")]
    given, solved = BUILT_IN.given(""), MarkedAnswers.read(BUILT_IN, CLEAN.encode()).values
    assert [it.is_ready(given) for it in questions] == [True, False, False]
    assert [it.shape(given) for it in questions] == [(5, 4), None, None]
    assert [it.is_ready(solved) for it in questions] == [True, True, True]
    assert [it.shape(solved) for it in questions] == [(5, 4), (1, 4), None]


@pytest.mark.parametrize(
    ("earlier", "diagnosis"),
    [("", "expected-target"), ("usual: 01110", "any-input"), ("lowered: 11110", "any-input")],
)
def test_of_two_misconceptions_that_fit_the_one_shown_before_is_named(earlier, diagnosis):
    assignment = load_assignment(Path("three.yaml"), THREE_RECALLS)
    record = mark(f"one:\n  {earlier}\n  last: 11100\n", assignment)
    assert record.marks[-1].diagnosis == diagnosis


def test_a_file_gets_64_trials_however_many_patterns_could_be_mended():
    whole, short = "01" * 12, "01" * 11 + "0"
    texts = {"1.2.A": whole, "1.2.B": short, "1.3.middle_A": whole, "1.3.middle_B": short}
    trials = []

    def counted(mended):
        trials.append(mended)
        return run({key: Field(text, 1) for key, text in texts.items()}, mended)

    best_mending(counted)
    assert len([mended for mended in trials if mended]) == 64


def test_a_pattern_is_mended_in_one_place_and_from_its_end():
    assert _with_length("0110", 3) == ["011", "010", "110"]
    assert _with_length("01101", 3) == ["011", "001", "101"]
    assert _with_length("01", 3) == ["010", "011", "001", "101"]


def test_later_answers_build_on_one_that_is_misplaced_but_clear():
    matrix = Field("1 1 0 1\n0 0 0 0\n1 0 0 1\n1 0 0 1\n0 0 0 0", 1)
    fields = {"1.1.matrix": matrix, "1.1.recall": misplaced("1 0 0 0")}
    marks = run(fields | {"1.1.percent": Field("50", 1)}).marks
    assert (marks["1.1.recall"].status, marks["1.1.percent"].status) == ("unreadable", "carried")


@pytest.mark.parametrize("text", ["no idea", ""])
def test_later_answers_build_on_the_right_one_if_the_misplaced_one_is_unclear(text):
    marks = run({"1.1.recall": misplaced(text), "1.1.percent": Field("100", 1)}).marks
    assert (marks["1.1.recall"].status, marks["1.1.percent"].status) == ("unreadable", "correct")


def test_a_misplaced_explanation_waits_for_a_person():
    field = Field("", 1, problem=verbatim("Misplaced."), evident="It is so.")
    assert not run({"1.3.explanation": field}).marks["1.3.explanation"].automatic


def test_what_an_answer_rests_on_and_what_is_built_on_it():
    assert BUILT_IN.rests_on("1.1.percent") == ["1.1.matrix", "1.1.recall"]
    assert BUILT_IN.rests_on("1.2.negation") == ["1.2.A", "1.2.B", "1.2.disjunction"]
    assert BUILT_IN.built_on("1.1.matrix") == ["1.1.recall", "1.1.percent"]
    assert BUILT_IN.rests_on("1.1.matrix") == BUILT_IN.built_on("1.1.percent") == []
