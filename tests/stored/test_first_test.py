"""Answers to the first edition of the built-in test keep their problems and their scores.

`first-test/` was written and marked by the release that had that edition, and must never change.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

from assignments import FIRST_TEST, TEST, assignment_file
from grader.common.results_folder import KEPT
from tests.classes import batch, grade
from tui.course.model.course import Course
from tui.server.handing_in import assignment_to_host
from tui.settings import Settings

HERE = Path(__file__).parent / "first-test"
SCORES = json.loads((HERE / "scores.json").read_text("utf-8"))


def scores(records):
    return {it["id"]: [item["score"] for item in it["items"]] for it in records}


@pytest.mark.parametrize("option", [(), ("--assignment", "test")])
def test_a_batch_gives_the_same_scores(tmp_path, option):
    for _ in range(2):
        assert scores(batch(tmp_path, HERE / "in", "--out", "out", *option)) == SCORES


def test_files_that_have_lost_their_name_are_known_by_their_keys(tmp_path):
    for path in shutil.copytree(HERE / "in", tmp_path / "in").iterdir():
        path.write_text(re.sub("(?m)^assignment: .*", "", path.read_text("utf-8")), "utf-8")
    assert scores(batch(tmp_path, "in", "--assignment", "test")) == SCORES


def test_a_student_goes_on_with_it(tmp_path):
    path = Path(shutil.copy(HERE / "in" / "700.yaml", tmp_path))
    items = json.loads(grade("submit", path, "--assignment", "test", "--json"))["items"]
    assert [it["status"] for it in items] == ["answered"] * 15
    assert Course(Settings(path, assignment=TEST)).progress == 15


@pytest.mark.parametrize("chosen", [None, TEST])
@pytest.mark.parametrize("has_copy", [False, True])
def test_a_server_folder_goes_on_with_it(tmp_path, chosen, has_copy):
    source = assignment_file(FIRST_TEST).read_bytes()
    content = {"format": 1, "assignment": "test", "students": {"700": "Ada"}}
    (tmp_path / "class.json").write_text(json.dumps(content), "utf-8")
    (tmp_path / "students" / "700").mkdir(parents=True)
    shutil.copy(HERE / "in" / "700.yaml", tmp_path / "students" / "700" / "answers.yaml")
    if has_copy:
        (tmp_path / KEPT).write_bytes(source)
    kept, notice = assignment_to_host(tmp_path, chosen)
    assert (kept.source, notice) == (source, None)
