"""Students who share a file: as a group in the LMS, or by giving several ids."""

import zipfile
from random import Random

import pytest

from assignments import BUILT_IN
from grader.answers import synthetic
from grader.assignment.load import load_assignment
from grader.reading.header import several_ids
from tests.classes import (
    PROSE,
    answers,
    assignment_with,
    batch,
    mark_explanations,
    open_review,
    refusal,
    write_class,
)

ROSTER = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Willshaw (5)\n"
    '"Berg, Ida",71,300001,ib,A,\n"de Haan, Jon",72,300002,jh,A,\n"Loos, Kim",73,300003,kl,A,\n'
)
IDA, JON, KIM = "bergida_71_801_a.yaml", "dehaanjon_72_802_a.yaml", "looskim_73_803_a.yaml"
WHOLE, SLIPPED = 86.7, 83.3


def work(id="300001, 300002", name="Ida Berg & Jon de Haan", slip=False):
    return answers(name, id, blank=PROSE, changed={"1.1.percent": "50"} if slip else {})


def grade(folder, files, policy="{group_size: 2}", roster=ROSTER, options=()):
    """By id, the final grade, or else why there is none."""
    write_class(folder, {f"in/{name}": data for name, data in files.items()})
    (folder / "roster.csv").write_text(roster)
    options = [*options, "--assignment", assignment_with(policy, folder)]
    records = batch(folder, "in", *options, *["--roster", "roster.csv"] * bool(roster))
    current = [one for one in records if one["status"] != "superseded"]
    assert len({one["id"] for one in current}) == len(current)
    return {one["id"]: one["grade"] or one["status"] for one in current}


def returned(folder):
    return zipfile.ZipFile(folder / "in-results/feedback.zip").namelist()


@pytest.mark.parametrize("between", [", ", ",", "; ", " & ", " en ", " AND ", " ", "/", " + "])
def test_ids_are_told_apart_however_they_are_joined(between):
    assert several_ids(f"0123456{between}s0234567") == ["0123456", "s0234567"]


@pytest.mark.parametrize(
    "id", ["012 3456", "2027/118", "1,234,567", "2,02701E+11", "Berg, Ida", "300001 (was 300009)"]
)
def test_one_id_is_not_taken_for_two(id):
    assert several_ids(id) == []


@pytest.mark.parametrize("roster", [ROSTER, ""], ids=["roster", "no roster"])
@pytest.mark.parametrize(
    "files",
    [[IDA], [JON], [IDA, JON], ["a.yaml"], ["a.yaml", "b.yaml"]],
    ids=" and ".join,
)
def test_partners_share_a_grade_whoever_hands_in(tmp_path, files, roster):
    grades = grade(tmp_path, dict.fromkeys(files, work()), roster=roster)
    assert grades == {"300001": WHOLE, "300002": WHOLE} | ({"300003": "missing"} if roster else {})
    assert "invented patterns" not in (tmp_path / "in-results/report.html").read_text("utf-8")
    if files[0] in (IDA, JON):
        assert returned(tmp_path) == [name.replace("a.yaml", "feedback.txt") for name in files]


@pytest.mark.parametrize(
    "ids",
    [
        "[300002, 300001]",
        "ib, jh",
        "300002 300001",
        "\n  - 300001\n  - 300002",
        "300001 Ida, 300002 (Jon)",
    ],
)
def test_each_partner_may_write_the_ids_their_own_way(tmp_path, ids):
    other = work("XX", "Jon").replace(b"XX", ids.encode())
    grades = grade(tmp_path, {IDA: work(), JON: other})
    assert grades == {"300001": WHOLE, "300002": WHOLE, "300003": "missing"}


@pytest.mark.parametrize(
    ("files", "policy", "expected"),
    [
        ({IDA: work()}, "{}", ["graded", "graded", "missing"]),
        ({IDA: work("300001, 300002, 300003", "")}, "{group_size: 2}", ["graded"] * 3),
        ({IDA: work(), JON: work(slip=True)}, "{group_size: 2}", ["graded", "graded", "missing"]),
        (
            {IDA: work(), JON: work("300002", "Jon de Haan", slip=True)},
            "{group_size: 2}",
            ["graded", SLIPPED, "missing"],
        ),
        (
            {IDA: work(), KIM: work("300003, 300002", "")},
            "{group_size: 2}",
            ["graded", "missing", "graded"],
        ),
        ({IDA: work(), KIM: work()}, "{group_size: 2}", [WHOLE, WHOLE, "graded"]),
        ({IDA: work("300001, 300003")}, "{group_size: 2}", ["graded", "missing", "graded"]),
        (
            {IDA.replace("_71", "_LATE_71"): work()},
            "{group_size: 2, deadline: 2025-03-01, zone: UTC, extensions: {jh: 2025-04-01}}",
            ["graded", "graded", "missing"],
        ),
    ],
    ids=[
        "no group_size",
        "too many",
        "their copies differ",
        "the partner handed in alone",
        "two files name one partner",
        "an outsider hands in their file",
        "a mistyped id is someone else's",
        "a silent partner's extension",
    ],
)
def test_a_doubtful_group_has_no_final_grade_and_harms_nobody(tmp_path, files, policy, expected):
    assert [grade for _, grade in sorted(grade(tmp_path, files, policy).items())] == expected


def test_a_late_spare_copy_makes_nobody_late(tmp_path):
    policy = "{group_size: 2, deadline: 2025-03-01, zone: UTC, late_penalty: 10%}"
    grades = grade(tmp_path, {IDA.replace("_71", "_LATE_71"): work(), JON: work()}, policy)
    assert grades["300001"] == grades["300002"] == WHOLE


def test_a_canvas_group_is_found_in_the_export_of_its_group_set(tmp_path):
    (tmp_path / "groups.csv").write_text(
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
        '"Berg, Ida",71,,,A,Team: Red,9,\n"de Haan, Jon",72,,,A,Team: Red,9,\n'
        '"Loos, Kim",73,,,A,,,\n'
    )
    files = {"teamred_72_802_a.yaml": work("300001", "Ida Berg"), KIM: work("300003", "", True)}
    grades = grade(tmp_path, files, "{}", options=["--groups", "groups.csv"])
    assert grades == {"300001": WHOLE, "300002": WHOLE, "300003": SLIPPED}
    assert returned(tmp_path) == ["teamred_72_802_feedback.txt", "looskim_73_803_feedback.txt"]
    assert "--roster" in refusal(tmp_path, "in", "--groups", "groups.csv", "--out", "new")


@pytest.mark.parametrize("began_as", ["300001, 300002", "300001", "300002"])
def test_partners_are_marked_on_the_personal_problems_that_they_saw(tmp_path, began_as):
    source = BUILT_IN.read_text("utf-8").replace("personal: no", "personal: yes", 1)
    (tmp_path / "own.yaml").write_text(f"{source}\npolicy: {{group_size: 2}}\n", "utf-8")
    assignment = load_assignment(tmp_path / "own.yaml")
    assert assignment.personal
    texts = synthetic.answers(assignment, Random(0), began_as) | dict.fromkeys(PROSE, "")
    file = synthetic.answer_file(assignment, texts | {"id": "300001, 300002"})
    write_class(tmp_path, {f"in/{IDA}": file.encode()})
    assert [one["grade"] for one in batch(tmp_path, "in", "--assignment", "own.yaml")] == [
        WHOLE
    ] * 2


def test_the_teacher_agrees_to_a_pair_or_gives_the_file_to_one_of_them(tmp_path):
    def after(decide):
        review = open_review(tmp_path / "in-results")
        decide(review, next(one for one in review.batch.submissions if one.upload))
        return [it for _, it in sorted(grade(tmp_path, {IDA: work()}, "{}").items())][:2]

    grade(tmp_path, {IDA: work()}, "{}")
    assert after(lambda review, file: review.agree_to_group(file, True)) == [WHOLE, WHOLE]
    assert after(lambda review, file: review.agree_to_group(file, False)) == ["graded"] * 2
    assert after(lambda review, file: review.rule(file, "300001")) == [WHOLE, "missing"]


def test_partners_work_is_marked_once_and_keeps_its_marks_when_a_copy_arrives(tmp_path):
    joint = answers("Ida Berg", "300001, 300002")
    grade(tmp_path, {"b.yaml": joint})
    assert "<b>3</b> Answers to mark" in (tmp_path / "in-results/report.html").read_text("utf-8")
    mark_explanations(tmp_path / "in-results", comment="Clear.")
    grades = grade(tmp_path, {"a.yaml": joint})
    assert grades == {"300001": 100, "300002": 100, "300003": "missing"}
    ida, jon = (
        page.read_text("utf-8").split("<main")[1]
        for page in (tmp_path / "in-results/feedback").iterdir()
    )
    assert ida == jon and "Clear." in ida and "joint work" in ida


def test_a_worksheet_without_numbers_finds_the_partner_by_name_and_returns_to_both(tmp_path):
    worksheet = (
        "Identifier,Full name,Status,Grade,Maximum grade\n"
        "Participant 21,Ida Berg,No submission,,100\nParticipant 22,Jon de Haan,Submitted,,100\n"
    )
    files = {"Jon de Haan_22_assignsubmission_file/a.yaml": work()}
    assert grade(tmp_path, files, roster=worksheet) == {"300001": WHOLE, "300002": WHOLE}
    assert [name.split("_")[1] for name in returned(tmp_path)] == ["21", "22"]
    assert (tmp_path / "in-results/gradebook.csv").read_text().count(str(WHOLE)) == 2
