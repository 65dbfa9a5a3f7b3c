"""Small files with one habit or slip each, through `grade submit`."""

import json

import pytest

from tests.marked import run_grade

MATRIX = "1.1:\n  matrix: |\n    1001\n    0000\n    1001\n    1001\n    0000\n"
XOR = "1.2:\n  A: 0110\n  B: 0011\n  disjunction: 0111\n  negation: 1000\n  C: 0 1\n  D: 1 0\n"
LAYERS = XOR + "1.3:\n  C: 10\n  D: 01\n  middle_disjunction: none\n"


def drawn(*lines):
    return "1.1:\n  matrix: |\n" + "".join(f"    {line}\n" for line in lines)


def submit(tmp_path, text):
    (tmp_path / "answers.yaml").write_text(text, "utf-8")
    record = json.loads(run_grade("submit", "answers.yaml", "--json", cwd=tmp_path).stdout)
    return {item["key"]: item for item in record["items"]}, record["notices"]


CASES = {
    "course figure": (
        drawn("   1001", "1| 1001", "0| 0000", "1| 1001", "1| 1001", "0| 0000"),
        {"1.1.matrix": 3},
    ),
    "table": (
        drawn(
            "| |a|b|c|d|", "|-|-|-|-|-|", *(f"|x{i}|{b}|0|0|{b}|" for i, b in enumerate("10110"))
        ),
        {"1.1.matrix": 3},
    ),
    "dots": (drawn("1..1", "....", "1..1", "1..1", "...."), {"1.1.matrix": 3}),
    "blank cells": (drawn(*(f"{b}\t\t\t{b}" for b in ["1", "", "1", "1", ""])), {"1.1.matrix": 3}),
    "leading dash": (
        XOR.replace("D: 1 0", "D: - 1 1").replace("C: 0 1", "C: 1 0 0")
        + "1.2c:\n  recall_negation: 011",
        {"1.2.D": 0.5, "1.2c.recall_negation": 1},
    ),
    "no space": ("1.1:\n  recall:1001\n  percent:100\n", {"1.1.recall": 2, "1.1.percent": 2}),
    "by name": (
        XOR + "1.2a:\n  recall_A: C\n  recall_B: 0 1 (C)\n",
        {"1.2a.recall_A": 1, "1.2a.recall_B": 1},
    ),
    "words around": (
        XOR + "1.1:\n  percent: 100% (2 of 2)\n1.2c:\n  solves_xor: Nee, want B geeft ook D\n"
        "pm:\n  entropy: H = 4,34 bits\n",
        {"1.1.percent": 2, "1.2c.solves_xor": 1, "pm.entropy": 1},
    ),
    "silence": (
        LAYERS
        + "  middle_A: 100\n  middle_B: 010\n  middle_negation: 001\n  output_disjunction: none",
        {"1.3.output_disjunction": 1},
    ),
    "digit dropped": (
        XOR.replace("A: 0110", "A: 011") + "1.2a:\n  matrix: 00; 01; 01; 01\n  recall_A: 01\n",
        {"1.2.A": 0, "1.2.B": 1, "1.2.negation": 1, "1.2a.matrix": 2, "1.2a.recall_A": 1},
    ),
    "last row missing": (drawn("1001", "0000", "1001", "1001"), {"1.1.matrix": 2.5}),
    "charged once": (
        MATRIX + "  recall: 0000\n  percent: 0\n",
        {"1.1.recall": 0, "1.1.percent": 2},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_points_are_those_that_a_tutor_would_give(tmp_path, case):
    text, points = CASES[case]
    marks, notices = submit(tmp_path, text)
    assert ({key: marks[key]["score"] for key in points}, notices) == (points, [])


@pytest.mark.parametrize(
    ("lines", "line"),
    [("  # Which output does it give? 1001\n  recall:\n", 8), ("  recall: # 1 0 0 1\n", 8)],
)
def test_an_answer_in_a_comment_gets_a_notice_with_its_line(tmp_path, lines, line):
    marks, notices = submit(tmp_path, MATRIX + lines)
    assert (marks["1.1.recall"]["status"], marks["1.1.recall"]["line"]) == ("unreadable", line)
    assert f"Line {line}" in notices[0] and "comment" in notices[0]


def test_an_input_that_was_not_taught_is_not_said_to_be_taught_zeros(tmp_path):
    middles = "  middle_A: 01\n  middle_B: 01\n  middle_negation: 10\n"
    marks, _ = submit(tmp_path, LAYERS + middles + "  matrix_1: 10; 01; 01; 01\n  matrix_2: 01; 10")
    assert marks["1.3.matrix_2"]["diagnosis"] == "taught-middle"
    assert "taught no middle node" in marks["1.3.matrix_2"]["message"]
    assert "00" not in marks["1.3.matrix_2"]["message"]


def test_a_figure_that_one_trained_run_can_give_is_not_called_untrained(tmp_path):
    marks, _ = submit(tmp_path, "pm12:\n  information: 4.17\npm14:\n  information: 4.1\n")
    figures = [marks["pm12.information"], marks["pm14.information"]]
    assert [(m["status"], m["diagnosis"]) for m in figures] == [
        ("wrong", None),
        ("wrong", "untrained"),
    ]
