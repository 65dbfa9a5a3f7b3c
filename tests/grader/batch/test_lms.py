from datetime import datetime

import pytest

from grader.submissions.lms.file_names import origins
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.lms.times import read_time

NOBODY = Roster([])


@pytest.mark.parametrize(
    ("path", "system", "account", "name"),
    [
        ("devrieszoë_101_9001_answers.yaml", "Canvas", "101", "devrieszoë"),
        ("wrap/李明_LATE_102_9002_my_1_2.yaml", "Canvas", "102", "李明"),
        ("LATE_anon_x7Gh2_9003_answers-1.yaml", "Canvas", "anon_x7Gh2", None),
        ("doejo_103_9004_work.zip/inner/a.yaml", "Canvas", "103", "doejo"),
        ("Zoë de Vries_55_assignsubmission_file/a.yaml", "Moodle", "55", "Zoë de Vries"),
        ("O'Neil, Pat_56_assignsubmission_file_/a.yaml", "Moodle", "56", "O'Neil, Pat"),
        ("Al_57_assignsubmission_file_x_1_2_a.yaml", "Moodle", "57", "Al"),
        ("Participant_58_assignsubmission_file/a.yaml", "Moodle", "58", None),
        (
            "w/10001-5 - Ann Lee-Wu - Oct 10, 2025 1022 AM/a.yaml",
            "Brightspace",
            "10001",
            "Ann Lee-Wu",
        ),
        ("10002-5 - Bo - 13 September 2025 310 PM - a.yaml", "Brightspace", "10002", "Bo"),
        ("Week_1_s123_attempt_2025-10-10-10-22-00_a.yaml", "Blackboard", "s123", None),
        ("Week 1_s124_poging_2025-10-10-10-22-00_a_b.yaml", "Blackboard", "s124", None),
    ],
)
def test_a_name_gives_the_account(path, system, account, name):
    [origin] = origins([path], NOBODY)
    assert (origin.system, origin.account, origin.name) == (system, account, name)
    assert origin.late == ("LATE" in path)
    [returned] = origins([f"{origin.prefix}feedback.html"], NOBODY)
    assert returned.account == account


def test_a_blackboard_user_name_may_hold_an_underscore():
    paths = [f"Week_1_{user}_attempt_2025-10-10-10-22-00.txt" for user in ("j_doe", "k_doe")]
    assert [(one.account, one.sidecar) for one in origins(paths, NOBODY)] == [
        ("j_doe", 1),
        ("k_doe", 1),
    ]


@pytest.mark.parametrize(
    "paths",
    [
        ["anna_2025_10_work.yaml", "bob_2025_10_work.yaml"],
        ["answers_20251010_1030_anna.yaml", "answers_20251010_1145_bob.yaml"],
        ["IMG_2025_10_1.png", "anna_0123456_2_final.yaml", "answers (1).yaml"],
    ],
)
def test_names_that_only_look_like_canvas_give_no_account(paths):
    assert not any(origins(paths, NOBODY))


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("Oct 10, 2025 1022 AM", (2025, 10, 10, 10, 22)),
        ("13 September 2025 310 PM", (2025, 9, 13, 15, 10)),
        ("Jan 2, 2026 1205 AM", (2026, 1, 2, 0, 5)),
        ("Friday, 10 October 2025, 12:22\u202fPM", (2025, 10, 10, 12, 22)),
        ("Montag, 3. März 2025, 09:05", (2025, 3, 3, 9, 5)),
        ("maandag, 3 maart 2025, 23:59", (2025, 3, 3, 23, 59)),
        ("10 okt. 2025 2210", (2025, 10, 10, 22, 10)),
        ("01/02/2025 10:00", None),
        ("31 February 2025 10:00", None),
        ("-", None),
    ],
)
def test_times(text, time):
    assert read_time(text) == (time and datetime(*time))


def test_a_lone_blackboard_user_is_not_taken_for_the_end_of_their_name():
    roster = Roster([Student("1", "J", aliases=("j_doe",)), Student("2", "K", aliases=("doe",))])
    [origin] = origins(["Lab_1_j_doe_attempt_2025-10-09-21-30-00_a.yaml"], roster)
    assert origin.account == "j_doe"
