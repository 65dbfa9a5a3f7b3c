"""An answer file names its assignment, and is never marked or written as one for another."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from grader.answers.answer_file import AnswerFile
from grader.answers.template import template
from grader.assignment.load import load_assignment
from grader.common.messages import Refusal
from grader.submissions.server_folder import ClassFolder
from tests.classes import batch, refusal, write_class
from tests.marked import BUILT_IN, CLEAN, mark, run_grade
from tui.server.handing_in import assignment_to_host, hand_in

TEST = load_assignment(Path("test"))
OLD = (Path(__file__).parents[1] / "stored/format-1/student/answers.yaml").read_text("utf-8")


def blank_test(id="7"):
    return template(TEST, "en", {"name": f"Student {id}", "id": id})


def test_a_new_file_chooses_its_own_assignment(tmp_path):
    made = ["template", "--assignment", "test", "--id", "7", "--out", "é.yaml"]
    assert run_grade(*made, cwd=tmp_path).returncode == 0
    again = run_grade("template", "--out", "é.yaml", cwd=tmp_path)
    assert again.returncode == 2 and "exists already" in again.stderr
    record = json.loads(run_grade("submit", "é.yaml", "--json", cwd=tmp_path).stdout)
    assert [item["key"] for item in record["items"]] == list(TEST.questions)


@pytest.mark.parametrize(
    ("text", "assignment"),
    [
        (blank_test(), BUILT_IN),
        (json.dumps(yaml.safe_load(blank_test())), BUILT_IN),
        (f"Assignment: week3\n{CLEAN}", BUILT_IN),
        (template(BUILT_IN, "nl"), TEST),
        (template(replace(BUILT_IN, name=""), "nl"), TEST),
        (CLEAN, TEST),
        (OLD, TEST),
        ("name: Ada\nid: 7\n1.1:\n  recall: 1 0 0 1\n  percent: 100\n", TEST),
    ],
    ids=range(8),
)
def test_a_file_for_another_assignment_is_told_so_and_left_alone(tmp_path, text, assignment):
    record = mark(text, assignment)
    assert record.status == "unreadable" and "assignment" in record.message.text("en")
    folder = ClassFolder(tmp_path, {"7": "Ada"})
    student = folder.student("7")
    write_class(student.folder, {"answers.yaml": text.encode()})
    folder.save()
    for overwrite in (
        lambda: AnswerFile(student.answers, assignment, "en").save({"name": "Bo"}),
        lambda: hand_in(student, assignment, text.encode()),
        lambda: assignment_to_host(tmp_path, assignment.path),
    ):
        with pytest.raises(Refusal):
            overwrite()
    assert student.answers.read_text("utf-8") == text and not student.history()


@pytest.mark.parametrize("top", ["", "Assignment: week 3\n", "assignment: 'Practical' # yes\n"])
def test_files_that_name_nothing_else_are_marked(top):
    assert mark(top + CLEAN).score == mark(CLEAN).score > 30


@pytest.mark.parametrize("name", ["week3", 'Week 3: "XOR"', "3", "Übung"])
def test_any_name_reads_back_and_a_nameless_assignment_takes_any_file(name):
    text = template(replace(BUILT_IN, name=name), "en")
    for taker, status in (name, "graded"), ("", "graded"), ("other", "unreadable"):
        assert mark(text, replace(BUILT_IN, name=taker)).status == status


def test_a_batch_follows_the_files_if_they_agree(tmp_path):
    write_class(tmp_path / "in", {"1.yaml": blank_test("1").encode(), "old.yaml": OLD.encode()})
    assert "test-2 (1)" in refusal(tmp_path, "in")
    write_class(tmp_path / "in", {f"{n}.yaml": blank_test(n).encode() for n in "23"})
    records = {record["file"]: record for record in batch(tmp_path, "in")}
    assert [item["key"] for item in records["2.yaml"]["items"]] == list(TEST.questions)
    assert records["old.yaml"]["status"] == "unreadable"
