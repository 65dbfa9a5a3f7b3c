from datetime import datetime

import pytest

from grader.assignment.load import load_assignment
from grader.assignment.policy import SCALES, Points, Policy, read_policy
from grader.automark.marked_answers import grade
from grader.common.messages import Refusal
from grader.grades.student_grade import days_late
from grader.submissions.file import File
from grader.submissions.submission import Claim, Submission, Upload
from tests.classes import answers, assignment_with, built_in
from tests.exam import Exam


@pytest.fixture
def policy(tmp_path):
    return lambda text: read_policy(load_assignment(assignment_with(text, tmp_path)))


@pytest.mark.parametrize(
    ("scale", "grades"),
    [
        ("percent", {0: 0, 0.12345: 12.3, 1: 100}),
        ("dutch", {0: 1, 4.45 / 9: 5.5, 0.49: 5.4, 1: 10}),
        ("german", {0: 5, 0.499: 5, 0.5: 4, 0.55: 3.7, 0.7: 2.7, 0.949: 1.3, 0.95: 1, 1: 1}),
    ],
)
def test_scales(scale, grades):
    assert {share: Policy(scale=scale).grade(share) for share in grades} == grades


def test_every_step_of_the_german_scale():
    grades = [Policy(scale="german").grade(percent / 100) for percent in range(45, 101, 5)]
    assert grades == [5, 4, 3.7, 3.3, 3, 2.7, 2.3, 2, 1.7, 1.3, 1, 1]


def test_the_lowest_pass():
    assert [SCALES["dutch"].passes(grade) for grade in (5.4, 5.5)] == [False, True]
    assert [SCALES["german"].passes(grade) for grade in (5, 4)] == [False, True]


def test_no_points_to_earn_is_no_share():
    assert Points(0, 0, 0).share == 0


def test_weights_multiply_a_sections_points(policy):
    items = grade(built_in(), answers("A", "1", changed={"1.1.percent": "50"}), "a").marks
    items = [item for item in items if item.key in ("1.1.percent", "1.2.A")]
    lost, earned = (item.points for item in items)
    assert policy("{weights: {1.1: 3}}").weigh(items).share == earned / (3 * lost + earned)
    assert policy("{weights: {1.1: 0}}").weigh(items).share == 1


@pytest.mark.parametrize(
    ("id", "time", "days"),
    [
        ("1", "2027-03-27 23:59:59", 0),
        ("1", "2027-03-27 23:59:59.5", 0),
        ("1", "2027-03-27 23:00:00Z", 1),
        ("1", "2027-03-28 21:59:00Z", 1),  # the clocks went forward that night
        ("1", "2027-03-28 22:00:00Z", 2),
        ("07", "2027-04-01 12:00:00", 0),
        ("07", "2027-04-01 12:01:00", 1),
    ],
)
def test_days_late(policy, id, time, days):
    course = policy(
        "{deadline: 2027-03-27, zone: Europe/Berlin, extensions: {7: 2027-04-01 12:00}}"
    )
    submission = Submission("key", "Al", id, time=datetime.fromisoformat(time))
    assert days_late(course, submission) == (days, None)


def test_a_deadline_with_its_own_offset_is_put_on_the_courses_clock(policy):
    course = policy("{deadline: 2027-03-27 22:59Z, zone: Europe/Berlin}")
    times = (datetime(2027, 3, 27, 23, 59), datetime(2027, 3, 28, 0, 0))
    assert [days_late(course, Submission("key", "Al", "1", time=at))[0] for at in times] == [0, 1]
    course = policy("{deadline: 2027-10-30 21:59Z, zone: Europe/Berlin}")
    after_a_long_day = Submission("key", "Al", "1", time=datetime(2027, 10, 31, 23, 59))
    assert days_late(course, after_a_long_day)[0] == 1


@pytest.mark.parametrize(
    ("last_hand_in", "days"),
    [(None, 1), (datetime(2027, 3, 20), 1), (datetime(2027, 3, 30, 12), 3)],
)
def test_saved_work_is_at_least_as_late_as_the_last_hand_in(policy, last_hand_in, days):
    course = policy("{deadline: 2027-03-27, zone: UTC, late_penalty: 10% per day}")
    saved = Upload(File("answers.yaml", login="1"), None, Claim(), saved_after=last_hand_in)
    found, note = days_late(course, Submission("key", "Al", "1", saved))
    assert (found, note.id) == (days, "policy.saved_work_is_late")


@pytest.mark.parametrize("text", ["2.5%", "'2,5 %'"])
def test_a_penalty_may_have_decimals(policy, text):
    assert policy(f"{{deadline: 2027-03-27, zone: UTC, late_penalty: {text}}}").penalty(1) == 0.025


@pytest.mark.parametrize(
    ("text", "size"), [("scale: dutch", 1), ("group_size: 1", 1), ("group_size: 12", 12)]
)
def test_how_many_may_share_a_file(policy, text, size):
    assert policy(f"{{{text}}}").group_size == size


def test_a_penalty_is_taken_once_or_by_the_day(policy):
    start = "{deadline: 2027-03-27, zone: UTC, late_penalty: "
    assert [policy(start + "25%}").penalty(days) for days in (0, 1, 9)] == [0, 0.25, 0.25]
    assert [policy(start + "25% per day}").penalty(days) for days in (0, 2, 9)] == [0, 0.5, 1]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("scale: french", "policy.bad_scale"),
        ("scael: dutch", "reading.did_you_mean"),
        ("weights: {9.9: 1}", "reading.unknown"),
        ("weights: {1.1: 1001}", "authoring.want_number"),
        ("group_size: 0", "groups.bad_size"),
        ("group_size: 13", "groups.bad_size"),
        ("deadline: 2027-03-27", "policy.no_zone"),
        ("zone: ../Mars", "policy.bad_zone"),
        ("deadline: 01/02/2027\n  zone: UTC", "policy.bad_time"),
        ("late_penalty: 10%", "policy.no_deadline"),
        ("late_penalty: 0.1\n  zone: UTC\n  deadline: 2027-03-27", "policy.bad_penalty"),
    ],
)
def test_a_mistake_has_its_line(policy, tmp_path, text, reason):
    with pytest.raises(Refusal) as refusal:
        policy(f"\n  {text}")
    lines = (tmp_path / "course.yaml").read_text("utf-8").split("\n")
    assert refusal.value.reason.id == reason
    assert lines[refusal.value.line - 1].strip() == text.split("\n")[0]


def test_weights_must_leave_some_points_to_earn(tmp_path):
    def read(weights):
        exam = Exam(points=0, policy=f"{{weights: {weights}}}").write(tmp_path / "exam.yaml")
        return read_policy(load_assignment(exam))

    assert read("{drawn: 0, fixed: 0}").weights["last.way"] == 1
    with pytest.raises(Refusal) as refusal:
        read("{drawn: 0, fixed: 0, last: 0}")
    assert refusal.value.reason.id == "policy.no_weight"
