"""Reliability, skills and who is near the pass mark."""

import numpy as np
import pytest

from grader.assignment.policy import Policy
from grader.grades.reliability import cronbach_alpha, reliability
from grader.grades.student_grade import Grade
from grader.handmark.adjusting import GRANTED
from grader.journal.adjustments import PASS_MARK
from tests.classes import built_in, open_review, run_batch
from tests.quiz import Quiz, sheet


def hoyt(table):
    """The same coefficient by another road: a two-way analysis of variance."""
    rows, columns = table.shape
    means = table.mean(1, keepdims=True)
    residuals = table - means - table.mean(0) + table.mean()
    between = columns * ((means - table.mean()) ** 2).sum() / (rows - 1)
    return 1 - (residuals**2).sum() / ((rows - 1) * (columns - 1)) / between


def test_alpha_is_that_of_a_published_example():
    """Shrout and Fleiss (1979) give 0.91 for ICC(3, 4), which is alpha."""
    table = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
    assert round(cronbach_alpha(table), 2) == 0.91


def test_a_batch_gives_the_alpha_of_the_weighted_points_that_are_at_stake(tmp_path):
    rng = np.random.default_rng(1)
    right = rng.random((30, 3)) < rng.random((30, 1))
    files = {
        f"in/{id}.yaml": sheet(id, "a" if pet else "b", 4 * legs, 8 * bits)
        for id, (pet, legs, bits) in enumerate(right.tolist(), 1)
    }
    quiz = Quiz(tmp_path, files, "{weights: {two: 2}}")
    open_review(quiz.results).adjust("two.why", GRANTED)
    table = right * [2.0, 3, 8]
    found, alpha = quiz.records()[0]["class"]["reliability"], hoyt(table)
    assert (found["alpha"], found["parts"]) == (round(alpha, 2), 3)
    error = 100 * table.sum(1).std(ddof=1) * (1 - alpha) ** 0.5 / 15
    assert found["error"] == pytest.approx(error, abs=0.05)
    assert f"(Cronbach&#39;s alpha) is {found['alpha']}" in quiz.text("report.html")


def test_the_interval_holds_the_true_value_19_times_in_20(tmp_path):
    assignment = open_review(Quiz(tmp_path).results).batch.assignment
    rng, hits = np.random.default_rng(2), 0
    for _ in range(600):  # four parts with as much noise as ability have a reliability of 0.8
        table = rng.normal(size=(40, 1)) + rng.normal(size=(40, 4))
        work = [Grade("graded", scores=tuple(row)) for row in table.tolist()]
        found = reliability(assignment, Policy(), work)
        hits += found.low <= 0.8 <= found.high
    assert 0.92 < hits / 600 < 0.98


def test_questions_that_build_on_each_other_are_one_part_and_equal_scores_give_no_figure():
    practical = built_in()
    found = reliability(
        practical, Policy(), [Grade("graded", scores=(1,) * len(practical.questions))] * 30
    )
    assert found.alpha is None and 1 < found.parts < len(practical.questions) - 10


def test_a_small_class_gets_skills_and_near_misses_but_no_alpha(tmp_path):
    quiz = Quiz(tmp_path)
    open_review(quiz.results).adjust(PASS_MARK, {"percent": 75})
    records = quiz.records()
    # With 9, 3, 5 and 4 points, one problem brings them to 5, 7, 9 and 7.
    assert [one["near_pass_mark"] for one in records] == [True, False, True, False]
    assert records[1]["skills"]["recall"] == {"score": 3, "points": 5}
    summary = run_batch(tmp_path, "in").stdout
    assert "too small" in summary and "Codes 40%, Recall 65%" in summary
    assert "1 below it and 1 at or above it" in summary
    report = quiz.text("report.html")
    assert "too small" in report and "Fails with 50%" in report and "Passes with 90%" in report
