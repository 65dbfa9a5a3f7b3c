"""Which version of the assignment a served class is graded on."""

from dataclasses import replace

import pytest

from grader.assignment.kept import KeptAssignment
from grader.grades.regrade import with_assignment
from grader.submissions.file import File
from grader.submissions.server_folder import ClassFolder
from grader.submissions.snapshot import Snapshot
from tests.exam import WHY, Exam, sit


@pytest.fixture
def served(tmp_path):
    kept = KeptAssignment.of(Exam().write(tmp_path / "exam.yaml"), tmp_path / "class")
    return ClassFolder(tmp_path / "class", {}, kept)


def run(served, earlier=None, chosen=None, files=()):
    results = served.path.with_name("results")
    return with_assignment(Snapshot(list(files)), chosen, earlier, results, served)


def points(snapshot):
    return snapshot.kept.assignment.questions[WHY].points


def test_the_results_follow_an_edit_of_the_servers_assignment(served, tmp_path):
    first = replace(run(served), assignment_id="known")
    Exam(points=5).write(tmp_path / "exam.yaml")
    second = run(served, first)
    assert (points(first), points(second), points(run(served))) == (3, 5, 5)
    assert (run(served).assignment_id, second.assignment_id) == ("", "known")
    assert first.kept.home == second.kept.home == tmp_path.resolve() / "results"


def test_results_that_were_moved_follow_no_edits(served, tmp_path):
    first = run(served)
    Exam(points=5).write(tmp_path / "exam.yaml")
    assert points(with_assignment(Snapshot([]), None, first, tmp_path / "archive", served)) == 3


def test_a_newer_assignment_on_the_server_counts_unless_the_teacher_chose_one(served, tmp_path):
    newer = KeptAssignment.of(Exam(points=5).write(tmp_path / "newer.yaml"), served.path)
    own = run(served, chosen=Exam(points=7).write(tmp_path / "own.yaml"))
    assert points(run(replace(served, kept=newer), run(served))) == 5
    assert points(run(replace(served, kept=newer), own)) == 7


def test_other_problems_count_only_if_the_files_were_given_those(served, tmp_path):
    other = Exam(seed="second", points=5).write(tmp_path / "other.yaml")
    for name, exam, counted in (("al", tmp_path / "exam.yaml", 3), ("bo", other, 5)):
        sit(exam, tmp_path / name, name, "71")
        files = [File("broken", b"\0"), File(name, (tmp_path / name).read_bytes())]
        assert points(run(served, chosen=other, files=files)) == counted
        assert points(run(served, run(served, files=files), other, files)) == counted
