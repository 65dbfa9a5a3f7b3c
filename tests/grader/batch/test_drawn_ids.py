"""A grade is final only if the file was given the student's own problems."""

import pytest

from grader.assignment.load import load_assignment
from grader.grades.drawn_ids import settle_drawn_ids
from grader.submissions.file import File
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.submission import Claim, Submission, Upload
from tests.exam import Exam, sit


@pytest.fixture(scope="module")
def sat(tmp_path_factory):
    """An exam, and right answers to the problems of id 71."""
    folder = tmp_path_factory.mktemp("exam")
    exam = Exam().write(folder / "exam.yaml")
    sit(exam, folder / "al.yaml", "Al", "71")
    return load_assignment(exam), (folder / "al.yaml").read_bytes()


def line(id, given, data=b"", superseded=False, login=None, **rulings):
    upload = Upload(File(id, data, login=login), None, Claim(id=id, drawn_for=given), **rulings)
    return Submission(id, "Al", id, upload, superseded=superseded)


def doubts(exam, *lines, roster=()):
    settle_drawn_ids(list(lines), exam, Roster([Student(id, "Bo") for id in roster]))
    return [one.disputed for one in lines]


def test_the_problems_of_a_classmate_leave_the_grade_in_doubt(sat):
    exam, data = sat
    absent = Submission("9", "Cy", "9")
    assert doubts(exam, absent, line("71", "71"), line("82", "71", data)) == [False, False, True]
    assert doubts(exam, line("82", "71", data), roster=["71"]) == [True]
    assert doubts(exam, line("82", "71", data)) == [False]


@pytest.mark.parametrize(
    "settled", [{"owner": "82"}, {"agreed": True}, {"login": "82"}, {"superseded": True}]
)
def test_a_file_whose_owner_is_settled_is_not_doubted(sat, settled):
    assert doubts(sat[0], line("82", "71", **settled), roster=["71"]) == [False]


def test_an_earlier_attempt_holds_no_problems(sat):
    lines = line("82", "71"), line("93", "71", superseded=True)
    assert doubts(sat[0], *lines) == [False, False]


def test_answers_that_fit_the_typed_id_better_than_the_recorded_one_are_in_doubt(sat):
    exam, data = sat
    assert doubts(exam, line("71", "82", data)) == [True]
    assert doubts(exam, line("71", "82", b"name: Al\nid: 71\n")) == [False]
    assert doubts(exam, line("71", "82", b"\0")) == [False]


def test_a_groups_file_that_records_no_id_is_not_marked_on_one_members_problems(sat):
    alone, shared = line("71", None), line("82", None)
    alone.student, shared.student = Student("71", "Al"), Student("82", "Bo")
    shared.members = (shared.student, Student("93", "Cy"))
    doubts(sat[0], alone, shared)
    assert (alone.drawn_for, shared.drawn_for) == ("71", None)
