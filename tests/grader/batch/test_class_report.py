import re
from random import Random

import numpy as np
import pytest

from grader.batch.grading.analysis import analyse_items, histogram
from grader.batch.grading.student_grade import Grade
from grader.marking.tally import CommonMistake, commonest_mistakes
from tests.classes import answers, batch, built_in, write_class

PROSE = [key for key, question in built_in().questions.items() if question.form == "prose"]


def test_difficulty_and_discrimination_agree_with_numpy():
    scores = np.random.default_rng(3).integers(0, 3, (40, 4))
    graded = [Grade("graded", score=sum(row), scores=(*row, None, 0)) for row in scores.tolist()]
    *varied, unmarked, constant = analyse_items(dict.fromkeys("abcdef", 2), graded)
    for item, own in zip(varied, scores.T, strict=True):
        assert item.difficulty == pytest.approx(own.mean() / 2)
        assert item.discrimination == pytest.approx(np.corrcoef(own, scores.sum(1) - own)[0, 1])
    assert (unmarked.marked, unmarked.difficulty, constant.discrimination) == (0, None, None)


def test_a_student_counts_once_in_the_histogram_and_for_each_misconception():
    graded = [
        Grade("graded", share=0.3, diagnoses=(("a", "summed"), ("b", "summed"))),
        Grade("graded", share=1, diagnoses=(("b", "summed"), ("c", "untrained"))),
    ]
    assert histogram(graded) == [0, 0, 0, 1, 0, 0, 0, 0, 0, 1]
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


def test_only_rare_things_in_common_are_hinted_at(tmp_path):
    def student(n, patterns, prose, ending=""):
        rng = Random(prose)
        text = {key: " ".join(f"w{rng.randrange(60)}" for _ in range(40)) + ending for key in PROSE}
        return answers(f"S{n}", str(n), patterns, changed=text | {"1.1.percent": "50"})

    files = {f"{n}.yaml": student(n, n, n) for n in range(20)}
    files |= {f"{n}.yaml": student(n, 99, n) for n in range(20, 28)}  # as in the lecture
    files |= {"30.yaml": student(30, 1, 30), "31.yaml": student(31, 31, 2, " So I think.")}
    write_class(tmp_path / "in", files)
    batch(tmp_path, "in")
    report = (tmp_path / "in-results/report.html").read_text("utf-8")
    hints = report.split("Rare things in common")[1].split("<h2")[0].split("<tr>")[2:]
    assert [
        (re.findall(r">S(\d+)", hint), "patterns" in hint, "wording" in hint) for hint in hints
    ] == [
        (["2", "31"], False, True),
        (["1", "30"], True, False),
    ]
