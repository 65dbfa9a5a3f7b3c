from datetime import datetime

import pytest

from grader.assignment.load import load_assignment
from grader.batch.grading.policy import Policy, read_policy
from grader.batch.identity.submission import Submission
from grader.i18n import Refusal
from grader.marking.automatic import grade
from tests.classes import answers, assignment_with, built_in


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


def test_weights_multiply_a_sections_points(policy):
    items = grade(built_in(), answers("A", "1", changed={"1.1.percent": "50"}), "a").items
    items = [item for item in items if item.key in ("1.1.percent", "1.2.A")]
    lost, earned = (item.points for item in items)
    assert policy("{weights: {1.1: 3}}").weigh(items).share == earned / (3 * lost + earned)
    assert policy("{weights: {1.1: 0}}").weigh(items).share == 1


@pytest.mark.parametrize(
    ("id", "time", "days"),
    [
        ("1", "2027-03-27 23:59:59", 0),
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
    assert course.days_late(submission) == (days, None)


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
