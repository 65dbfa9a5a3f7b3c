"""Stored files hold fingerprints, so how one is made must never change."""

from dataclasses import replace

import pytest

from grader.assignment.fingerprints import assignment_id, changed_problems, recorded
from grader.assignment.load import load_assignment
from tests.exam import Exam

RECORD = "q2pbgxdwkwmog5g5mjobjsc3vy3ehtvyfb5tvyrtvk"


def test_the_fingerprints_of_an_exam_stay_as_they_are(tmp_path):
    exam = load_assignment(Exam().write(tmp_path / "exam.yaml"))
    assert (recorded(exam, "71"), assignment_id(exam)) == (RECORD, "7juf5h24")
    assert recorded(exam, "82", RECORD, stale=exam.questions) == RECORD


@pytest.mark.parametrize(
    ("edit", "changed"),
    [
        ({"points": 5, "title": "Quiz"}, []),
        ({"seed": "second"}, ["drawn.weights"]),
        ({"cue": "0 1 0"}, ["fixed.weights", "fixed.output", "fixed.why"]),
        ({"options": "[down, up]"}, ["last.way"]),
    ],
)
def test_which_problems_an_edit_changes(tmp_path, edit, changed):
    before = load_assignment(Exam().write(tmp_path / "before.yaml"))
    after = load_assignment(replace(Exam(), **edit).write(tmp_path / "after.yaml"))
    assert changed_problems(before, after) == changed


def test_an_option_is_known_by_its_english_words(tmp_path):
    exam = Exam(options="[{en: up, nl: op, de: auf}, {nl: neer, de: ab, en: down}]")
    path = exam.write(tmp_path / "exam.yaml")
    path.write_text(path.read_text("utf-8").replace("right: b", "right: a"), "utf-8")
    assert recorded(load_assignment(path), "71") == RECORD


def test_a_change_in_how_a_problem_is_drawn_counts_though_one_draw_may_not_show_it(tmp_path):
    def drawn(name, condition):
        path = Exam().write(tmp_path / name)
        text = path.read_text("utf-8").replace("size: 6, ones: 3", f"size: 7, ones: 3{condition}")
        path.write_text(text, "utf-8")
        return load_assignment(path)

    before, after = drawn("before.yaml", ""), drawn("after.yaml", ", differs_from: x")
    assert recorded(before, "trial") == recorded(after, "trial")
    assert changed_problems(before, after) == ["drawn.weights"]
