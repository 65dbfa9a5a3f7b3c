"""From automatic marks, a person's marks and the policy to one student's grade."""

from datetime import UTC, datetime

import pytest

from grader.assignment.load import load_assignment
from grader.assignment.policy import Policy
from grader.automark.record import Record
from grader.common.messages import verbatim
from grader.grades.student_grade import assess, whole_mark
from grader.journal.hand_marks import LATENESS_WAIVED, HandMark, StudentDecisions
from grader.questions.core.mark import Mark
from grader.submissions.file import File
from grader.submissions.lms.roster import Student
from grader.submissions.submission import Claim, Submission, Upload
from tests.classes import built_in
from tests.exam import Exam, sit

FILE = File("al.yaml")
LATE = Policy(deadline=datetime(2027, 3, 1, 23, 59, tzinfo=UTC), late_penalty=0.1, per_day=True)


def handed_in(file=FILE, **fields):
    upload = Upload(file, None, Claim())
    return Submission("al", "Al", "7", upload, time=datetime(2027, 3, 3, 12), **fields)


def by_hand(score, answer="It is so.", out_of=4, overrules=False, **fields):
    return HandMark(None, answer, score, out_of, "", overrules, **fields)


def assessed(marks=None, policy=None, notes=(), status="review", submission=None, disputed=False):
    """The grader gave 3 of 6 points for `sum`, and `why` is worth the other 4."""
    items = (
        Mark("sum", "partial", 3, 6, verbatim(""), answer="1 0"),
        Mark("why", status, 0, 4, verbatim(""), automatic=status != "review", answer="It is so."),
    )
    decided = StudentDecisions(marks or {}, dict.fromkeys(notes, ""), disputed)
    record = Record("al.yaml", "graded", marks=items)
    return assess(built_in(), policy or Policy(), submission or handed_in(), decided, record)


@pytest.mark.parametrize("status", ["review", "unreadable"])
def test_a_grade_is_not_final_while_an_answer_waits_for_a_person(status):
    _, grade = assessed(status=status)
    assert (grade.standing, grade.value, grade.final_grade) == ("provisional", 30, None)
    assert (grade.unmarked, grade.scores, grade.total) == (1, (3, None), 10)


@pytest.mark.parametrize(
    ("score", "status", "final"), [(0, "wrong", 30), (1, "partial", 40), (4, "correct", 70)]
)
def test_a_persons_mark_makes_the_grade_final(score, status, final):
    record, grade = assessed({"why": [by_hand(score)]})
    assert (record.marks[1].status, grade.final_grade) == (status, final)
    assert (grade.score, grade.max_score, grade.weighted) == (3 + score, 10, (3 + score, 10, 10))


@pytest.mark.parametrize(
    ("marks", "final"),
    [
        ({"why": [by_hand(2, "It  is\nso.")]}, 50),
        ({"why": [by_hand(2, "It was so.")]}, None),
        ({"why": [by_hand(1, out_of=2)]}, 50),
        ({"why": [by_hand(0.5, out_of=1)]}, 50),
        ({"why": [by_hand(0, out_of=0)]}, 30),
        ({"why": [by_hand(2), by_hand(2)]}, 50),
        ({"why": [by_hand(2), by_hand(3)]}, None),
        ({"why": [by_hand(2), by_hand(3, "It was so.")]}, 50),
        ({"why": [by_hand(2, rubric_disputed=True)]}, None),
    ],
)
def test_a_mark_counts_only_for_its_own_answer_and_if_nobody_disagrees(marks, final):
    assert assessed(marks)[1].final_grade == final


@pytest.mark.parametrize(
    ("marks", "final"),
    [
        ([by_hand(1, "1 0", 6, overrules=True)], 10),
        ([by_hand(1, "1 1", 6, overrules=True)], None),
        ([by_hand(1, "1 0", 6, overrules=True), by_hand(2, "1 0", 6, overrules=True)], None),
        ([by_hand(1, "1 0", 6)], 30),
        ([by_hand(5, "1 0", 6)], 50),
        ([by_hand(5, "1 1", 6)], 30),
        ([by_hand(3, "1 0", 6), by_hand(5, "1 0", 6)], 50),
    ],
)
def test_only_an_override_can_lower_what_the_grader_judged(marks, final):
    assert assessed({"sum": marks}, status="missing")[1].final_grade == final


def test_lateness_is_taken_off_the_share_unless_it_is_waived():
    _, late = assessed({"why": [by_hand(2)]}, LATE)
    assert (late.days_late, late.penalty, late.share, late.final_grade) == (2, 0.2, 0.3, 30)
    _, waived = assessed({"why": [by_hand(2)]}, LATE, [LATENESS_WAIVED])
    assert (waived.days_late, waived.penalty, waived.share, waived.final_grade) == (0, 0, 0.5, 50)


def test_a_penalty_never_takes_a_grade_below_zero():
    marks = {"sum": [by_hand(1, "1 0", 6, overrules=True)]}
    assert assessed(marks, LATE, status="missing")[1].final_grade == 0


def test_a_dispute_keeps_a_fully_marked_grade_provisional():
    for dispute in ({"disputed": True}, {"submission": handed_in(disputed=True)}):
        assert assessed(status="missing", **dispute)[1].standing == "provisional"


def test_an_excused_student_has_no_grade_and_waits_for_nothing():
    _, grade = assessed(notes=["excused"], disputed=True)
    assert (grade.standing, grade.final_grade) == ("excused", None)
    assert (grade.unmarked, grade.disputed, grade.flags) == (0, False, ())


@pytest.mark.parametrize(
    ("note", "standing"), [("excused 7", "excused"), ("excused 8", "final"), ("excused", "final")]
)
def test_a_member_of_a_group_is_excused_alone(note, standing):
    member = handed_in(members=(Student("7", "Al"), Student("8", "Bo")))
    assert assessed(notes=[note], status="missing", submission=member)[1].standing == standing


@pytest.mark.parametrize(
    ("submission", "answer", "standing"),
    [
        (handed_in(File("al.yaml", problem="large")), "e3b0c44298fc1c14", "unreadable"),
        (Submission("al", "Al", "7", reason=verbatim("No file.")), "", "missing"),
    ],
)
def test_a_student_without_a_readable_file_has_no_grade_until_marked_as_a_whole(
    submission, answer, standing
):
    def given(*marks):
        return assess(built_in(), Policy(), submission, StudentDecisions({"total": marks}))

    for record, grade in (given(), given(by_hand(45, "another file", 60))):
        assert (record.name, record.id, grade.standing, grade.value) == ("Al", "7", standing, None)
        assert grade.reason
    _, grade = given(by_hand(45, answer, 60))
    assert (grade.score, grade.total, grade.final_grade, grade.scores) == (45, 60, 75, ())
    assert given(by_hand(0, answer, 60))[1].final_grade == 0


def test_an_earlier_attempt_has_no_grade():
    _, grade = assess(built_in(), Policy(), handed_in(superseded=True), StudentDecisions())
    assert (grade.standing, grade.value) == ("superseded", None)


def test_a_file_is_marked_on_the_problems_of_the_id_that_was_settled(tmp_path):
    exam, path = Exam().write(tmp_path / "exam.yaml"), tmp_path / "al.yaml"
    sit(exam, path, "Al", "71", why="")
    file = File("al.yaml", path.read_bytes())
    own, other = (
        assess(load_assignment(exam), Policy(), handed_in(file, drawn_for=id), StudentDecisions())
        for id in ("71", "82")
    )
    assert (own[1].score, own[1].standing) == (8, "final")
    assert (other[1].score, other[1].standing) == (4, "provisional")
    assert other[1].stale == ("drawn.weights",)


def test_an_unreadable_file_starts_with_no_points():
    record = Record("al.yaml", "unreadable", message=verbatim("Not text."))
    assert whole_mark(built_in(), handed_in(), record).score == 0
