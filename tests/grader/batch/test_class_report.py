import numpy as np
import pytest

from grader.assignment.policy import Policy
from grader.automark.record import CommonMistake, commonest_mistakes
from grader.grades.analysis import analyse_questions, distribution
from grader.grades.student_grade import Grade


def test_difficulty_and_discrimination_agree_with_numpy():
    scores = np.random.default_rng(3).integers(0, 3, (40, 4))
    graded = [Grade("graded", score=sum(row), scores=(*row, None, 0)) for row in scores.tolist()]
    *varied, unmarked, constant = analyse_questions(dict.fromkeys("abcdef", 2), graded)
    for item, own in zip(varied, scores.T, strict=True):
        assert item.difficulty == pytest.approx(own.mean() / 2)
        assert item.discrimination == pytest.approx(np.corrcoef(own, scores.sum(1) - own)[0, 1])
    assert (unmarked.marked, unmarked.difficulty, constant.discrimination) == (0, None, None)


def test_a_student_counts_once_in_the_histogram_and_for_each_misconception():
    graded = [
        Grade("graded", value=30, diagnoses=(("a", "summed"), ("b", "summed"))),
        Grade("graded", value=100, diagnoses=(("b", "summed"), ("c", "untrained"))),
    ]
    bands = distribution(graded, Policy()).bands
    assert [band.count for band in bands] == [0, 0, 0, 1, 0, 0, 0, 0, 0, 1]
    assert commonest_mistakes(grade.diagnoses for grade in graded) == [
        CommonMistake("summed", 2, ["b", "a"]),
        CommonMistake("untrained", 1, ["c"]),
    ]


def test_mistakes_without_a_name_are_counted_by_question():
    students = [[("a", None), ("b", None)], [("b", None), ("c", "summed")]]
    assert commonest_mistakes(students) == [
        CommonMistake(None, 2, ["b"]),
        CommonMistake("summed", 1, ["c"]),
        CommonMistake(None, 1, ["a"]),
    ]
