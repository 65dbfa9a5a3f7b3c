"""A marker's file with adjustments, as it was first written."""

import shutil
from pathlib import Path

from tests.classes import open_review

HERE = Path(__file__).parent


def test_every_adjustment_is_there(tmp_path):
    review = open_review(shutil.copytree(HERE / "format-3", tmp_path / "results"))
    policy = review.batch.policy
    assert {key: (one.rule, one.options) for key, one in policy.adjustments.items()} == {
        "one.pet": ("accepted", {"b": "dog"}),
        "one.legs": ("granted", {}),
        "two.why": ("dropped", {}),
    }
    grades = [review.grade(student).final_grade for student in review.students]
    assert policy.pass_mark == 62.5 and grades == [100, 44.4, 55.6, 77.8]
