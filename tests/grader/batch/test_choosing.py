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


def test_files_that_name_a_built_in_assignment_are_graded_on_it(tmp_path):
    files = [File("al.yaml", b"assignment: test\nname: Al\nid: 71\n")]
    assert with_assignment(Snapshot(files), None, None, tmp_path).kept.assignment.name == "test"


def test_the_teacher_is_told_only_once_that_their_choice_replaced_the_servers(served, tmp_path):
    other = Exam(seed="second").write(tmp_path / "other.yaml")
    sit(other, tmp_path / "al", "Al", "71")
    files = [File("al", (tmp_path / "al").read_bytes())]
    first = run(served, chosen=other, files=files)
    assert [notice.id for notice in first.notices] == ["kept.replaced"]
    assert run(served, first, files=files).notices == []


def test_results_follow_no_edits_after_the_teachers_choice_was_turned_down(served, tmp_path):
    first = run(served, chosen=Exam(seed="second").write(tmp_path / "other.yaml"))
    assert first.kept == served.kept
