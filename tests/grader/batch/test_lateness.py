"""When the deadline leaves a grade to the teacher."""

from datetime import UTC, datetime

import pytest

from grader.assignment.policy import Policy
from grader.grades.lateness import doubt_lateness
from grader.submissions.file import File
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.submission import Claim, Partner, Submission, Upload
from tests.classes import PROSE, answers, built_in

DEADLINE = datetime(2027, 3, 1, 23, 59, tzinfo=UTC)
RIGHT = answers("Al", "7", blank=PROSE)
SLIP = answers("Al", "7", blank=PROSE, changed={"1.1.percent": "50"})  # costs 2 of 60 points
EXPLAINED = answers("Al", "7", blank=PROSE[1:], changed={PROSE[0]: "It is so."})
REWORDED = answers("Al", "7", blank=PROSE[1:], changed={PROSE[0]: "So it is."})


def doubts(submissions, penalty=0.02, roster=(), **policy):
    course = Policy(deadline=DEADLINE, late_penalty=penalty, per_day=True, **policy)
    doubt_lateness(submissions, built_in(), course, Roster(list(roster)))
    return [one.disputed for one in submissions]


def attempts(*handed_in):
    """From days of March and files. The last counts."""
    found = []
    for day, data in handed_in:
        upload = Upload(File("al.yaml", data), None, Claim())
        time = datetime(2027, 3, day, 12)
        found.append(Submission("al", "Al", "7", upload, superseded=True, time=time))
    found[-1].superseded = False
    return found


@pytest.mark.parametrize(
    ("handed_in", "penalty", "is_doubted"),
    [
        ([(1, RIGHT), (2, RIGHT)], 0.02, True),
        ([(1, RIGHT), (2, RIGHT)], 0, False),
        ([(1, SLIP), (2, RIGHT)], 0.02, False),
        ([(1, SLIP), (3, RIGHT)], 0.02, True),
        ([(2, RIGHT), (2, SLIP)], 0.02, False),
        ([(1, RIGHT), (1, SLIP), (2, RIGHT)], 0.02, False),
        ([(1, SLIP), (2, RIGHT), (3, RIGHT)], 0.01, True),
        ([(1, EXPLAINED), (2, EXPLAINED)], 0, False),
        ([(1, EXPLAINED), (2, REWORDED)], 0, True),
        ([(1, RIGHT), (2, EXPLAINED)], 0.02, True),
        ([(1, b"\0"), (2, RIGHT)], 0, True),
        ([(2, RIGHT), (3, SLIP)], 1, False),
    ],
)
def test_a_late_attempt_is_in_doubt_if_an_earlier_may_earn_more(handed_in, penalty, is_doubted):
    assert doubts(attempts(*handed_in), penalty)[-1] is is_doubted


@pytest.mark.parametrize(
    ("extended", "agreed", "is_doubted"),
    [("8", False, True), ("8", True, False), ("7", False, False), ("9", False, False)],
)
def test_the_extension_of_a_partner_who_sent_nothing_needs_consent(extended, agreed, is_doubted):
    partners = (Partner("7", "Al", None), Partner("8", "Bo", None))
    upload = Upload(File("al.yaml", RIGHT), None, Claim(), partners=partners, agreed=agreed)
    shared = {"time": datetime(2027, 3, 2), "members": tuple(one.as_member for one in partners)}
    lines = [
        Submission("pair", "Al", "7", upload, sent=upload, **shared),
        Submission("pair", "Bo", "8", upload, place=1, **shared),
    ]
    extensions = {extended: datetime(2027, 3, 9, tzinfo=UTC)}
    assert doubts(lines, extensions=extensions) == [is_doubted] * 2


@pytest.mark.parametrize(
    ("others_time", "penalty", "is_doubted"),
    [(DEADLINE, 0.02, True), (DEADLINE, 0, False), (None, 0.02, False)],
)
def test_a_file_without_a_time_is_in_doubt_if_others_have_one(others_time, penalty, is_doubted):
    al, bo = Student("7", "Al"), Student("8", "Bo", handed_in=others_time)
    upload = Upload(File("answers.yaml", RIGHT), None, Claim())
    lines = [
        Submission("al", "Al", "7", upload, al),
        Submission("bo", "Bo", "8", upload, bo, time=others_time),
        Submission("cy", "Cy", "9", None, Student("9", "Cy")),
    ]
    assert doubts(lines, penalty, [al, bo]) == [is_doubted, False, False]


def test_attempts_are_taken_in_the_order_of_their_times():
    first, second, late = attempts((1, SLIP), (1, RIGHT), (2, RIGHT))
    first.time = datetime(2027, 3, 1, 9)
    assert doubts([second, first, late]) == [False, False, True]


def test_the_late_attempt_of_every_student_is_looked_at():
    al, bo = (attempts((1, RIGHT), (2, RIGHT)) for _ in range(2))
    for one in bo:
        one.key = "bo"
    assert doubts(al + bo) == [False, True, False, True]


def test_saved_work_is_no_earlier_attempt():
    saved, late = attempts((1, RIGHT), (3, RIGHT))
    saved.upload = Upload(File("al.yaml", RIGHT, login="7"), None, Claim())
    assert doubts([saved, late]) == [False, False]


def test_a_file_that_the_teacher_gave_to_a_student_needs_no_time():
    al, bo = Student("7", "Al"), Student("8", "Bo", handed_in=DEADLINE)
    upload = Upload(File("answers.yaml", RIGHT), None, Claim(), owner="7")
    assert doubts([Submission("al", "Al", "7", upload, al)], roster=[al, bo]) == [False]
