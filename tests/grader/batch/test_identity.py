import random

from grader.submissions.file import File
from grader.submissions.identity.owners import identify
from grader.submissions.lms.file_names import origins
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.submission import Claim, Upload

ROSTER = Roster(
    [
        Student("0100001", "Zoë de Vries"),
        Student("0100002", "Jan Smit"),
        Student("0100003", "Jan Smit"),
        Student("0100004", "Robert Okafor"),
    ]
)
NOBODY = Roster([])


def identified(claims, roster=ROSTER):
    """`claims` has a (name, id) for each readable file, and None for the others."""
    uploads = [
        Upload(File(path, path.encode()), origin, Claim(True, *claim) if claim else Claim())
        for (path, claim), origin in zip(claims.items(), origins(list(claims), roster), strict=True)
    ]
    return identify(uploads, roster)


def owners(claims, roster=ROSTER):
    return {
        one.path: (
            one.student and one.student.id,
            one.disputed,
            [flag.id[6:] for flag in one.flags],
        )
        for one in identified(claims, roster)[0]
        if one.upload and not one.superseded
    }


def test_the_lms_name_comes_before_the_files_claim():
    path = "devrieszoë_1_10_a.yaml"
    assert owners({path: ("Robert Okafor", "0100004")}) == {
        path: ("0100001", True, ["id_of_another"])
    }


def test_a_stranger_with_a_copied_file_does_not_become_its_author():
    path = "Eve Other_9_assignsubmission_file/a.yaml"
    stranger = identified({path: ("Robert Okafor", "0100004")})[0][0]
    assert (stranger.name, stranger.id, stranger.student) == ("Eve Other", None, None)


def test_a_nickname_with_the_right_id_is_found():
    path = "Bob Okafor_9_assignsubmission_file/a.yaml"
    assert owners({path: ("Bob Okafor", "100004")}) == {path: ("0100004", False, [])}


def test_namesakes_are_told_apart_by_id_or_not_at_all():
    one, two = "smitjan_1_10_a.yaml", "smitjan_2_11_a.yaml"
    found = owners({one: ("Jan", "0100003"), two: ("Jan", "0100002")})
    assert [found[path][0] for path in (one, two)] == ["0100003", "0100002"]
    found = owners({one: ("Jan", "0100003"), two: ("Jan", "0100003")})
    assert [found[path][:2] for path in (one, two)] == [(None, True)] * 2


def test_loose_files_with_one_id_are_all_kept_and_none_is_final():
    submissions, _ = identified({"a.yaml": ("Al", "7"), "b.yaml": ("Bo", "007")}, NOBODY)
    assert [(one.key, one.disputed, one.superseded) for one in submissions] == [
        ("file a.yaml", True, False),
        ("file b.yaml", True, False),
    ]


def test_a_loose_file_is_placed_by_its_path_and_then_by_its_claim():
    assert owners(
        {
            "0100002/answers.yaml": None,
            "0100002/sketch.pdf": None,
            "x.yaml": ("de vries, zoe", "12"),
            "y.yaml": ("Eve Other", "0100004"),
        }
    ) == {
        "0100002/answers.yaml": ("0100002", False, []),
        "x.yaml": ("0100001", False, ["other_id"]),
        "y.yaml": (None, True, ["id_of_another"]),
    }


def test_the_last_attempt_counts_even_if_it_is_broken():
    early, late, picture = (
        f"1-5 - Al - {day} Oct 2025 900 AM/{name}"
        for day, name in ((9, "a.yaml"), (10, "a.yaml"), (11, "a.png"))
    )
    found = owners({late: None, early: ("Al", "1"), picture: None}, NOBODY)
    assert found == {late: (None, False, ["earlier_readable", "later_file"])}


def test_every_file_and_every_student_is_accounted_for():
    rng = random.Random(5)
    names = [student.name for student in ROSTER.students] + ["Eve Other", None]
    ids = [student.id for student in ROSTER.students] + ["9", None]
    for _ in range(300):
        claims = {}
        for n in range(rng.randint(1, 8)):
            account = rng.randrange(5)
            start = rng.choice(
                ["", f"{ids[account]}/", f"{names[account]}_{account}_assignsubmission_file/"]
            )
            claim = (rng.choice(names), rng.choice(ids)) if rng.random() < 0.8 else None
            claims[f"{start}{n}{rng.choice(['.yaml', '.png', '.pdf'])}"] = claim
        submissions, skipped = identified(claims)
        paths = [one.path for one in submissions if one.upload] + [path for path, _ in skipped]
        assert sorted(paths) == sorted(claims)
        assert {one.student for one in submissions} >= set(ROSTER.students)
        counted = [one for one in submissions if one.upload and not one.superseded]
        assert len({one.key for one in counted}) == len(counted)
        settled = [one.student for one in counted if one.student and not one.disputed]
        assert len(set(settled)) == len(settled)
