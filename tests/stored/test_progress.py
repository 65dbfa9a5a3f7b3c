"""A student's progress in lessons and in practice.

`progress/` was written by the app's own code, and must never be changed.
"""

import shutil
from pathlib import Path

import pytest

from grader.answers.practice_problems import problem_types
from tui.course.model.progress import Mastery, Notes, SkillProgress


@pytest.fixture
def answers(tmp_path):
    return shutil.copytree(Path(__file__).parent / "progress", tmp_path / "own") / "answers.yaml"


def test_practice_is_read_and_outlasts_a_save(answers):
    Mastery(answers).record("xor", problem_types("xor")[0], right=True)
    mastery = Mastery(answers)
    assert mastery.problem is None and mastery["xor"].tried == 1
    assert mastery["learning"] == SkillProgress(3, True, ["T1.weights"] * 3, [])
    assert mastery["recall"] == SkillProgress(2, False, ["T3.output"], ["P9.sums"] * 2)
    assert "P9.sums" in problem_types("recall")  # so the missed type can still come back


def test_the_steps_of_a_lesson_are_read_and_outlast_a_save(answers):
    Notes(answers).pass_step("memory", "wire_ada")
    assert Notes(answers).passed("memory") == ["half", "rub_out", "wire_ada"]
