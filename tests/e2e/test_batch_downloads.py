"""Ordinary downloads and rosters that are easy to misread, each with its right grade."""

import csv
import io
import zipfile
from random import Random

import pytest

from assignments import BUILT_IN
from grader.answers import synthetic
from grader.assignment.load import load_assignment
from grader.handmark.review import PointsGiven
from tests.classes import (
    PROSE,
    answers,
    assignment_with,
    batch,
    open_review,
    refusal,
    run_batch,
    write_class,
    zipped,
)

OPTIONS = ("in.zip", "--roster", "roster.csv")


def work(name, id, slip=False, **more):
    """Worth 52 of the 60 points, or 50 with the slip."""
    return answers(name, id, blank=PROSE, changed={"1.1.percent": "50"} if slip else {}, **more)


IDA, JON = work("Ida Berg", "300001"), work("Jon de Haan", "300002", slip=True)
MOODLE = {
    "Ida Berg_21_assignsubmission_file/a.yaml": IDA,
    "Jon de Haan_22_assignsubmission_file/a.yaml": JON,
}
CANVAS = {"bergida_71_801_a.yaml": IDA, "dehaanjon_LATE_72_802_a.yaml": JON}
PLAIN = "id,name\n300001,Ida Berg\n300002,Jon de Haan\n"
CANVAS_ROSTER = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Willshaw (5)\n"
    "    Points Possible,,,,,{}\n"
    '"Berg, Ida",71,300001,ib,A,\n'
    '"de Haan, Jon",72,300002,jh,A,\n'
)


def download(folder, members, roster):
    write_class(folder, {"in.zip": zipped(members), "roster.csv": roster.encode()})


def grade(folder, members, roster, *options):
    download(folder, members, roster)
    return batch(folder, *OPTIONS, *options)


def filled(folder, header):
    with (folder / "in-results/gradebook.csv").open(encoding="utf-8", newline="") as file:
        return [row[header] for row in csv.DictReader(file)]


def standing(records):
    return [(one["id"], one["grade"]) for one in records if one["status"] != "superseded"]


def returned(folder):
    with zipfile.ZipFile(folder / "in-results/feedback.zip") as pages:
        return {name: pages.read(name).decode() for name in pages.namelist()}


@pytest.mark.parametrize("number", ["", "ID-nummer", "id"])
def test_a_dutch_worksheet_gets_its_own_points_and_the_late_penalty(tmp_path, number):
    roster = (
        "Identificatie,Volledige naam,Status,Cijfer,Maximaal cijfer,"
        f"Laatst gewijzigd (inzending),{number}\n"
        'Deelnemer21,Ida Berg,Opdracht ingestuurd om te beoordelen,,"10,00",'
        '"dinsdag, 4 maart 2025, 11:00",300001\n'
        'Deelnemer 22,Jon de Haan,Opdracht ingestuurd om te beoordelen,,"10,00",'
        '"woensdag, 5 maart 2025, 09:05",300002\n'
    )
    policy = "{deadline: 2025-03-04, zone: Europe/Amsterdam, late_penalty: 10%}"
    grade(tmp_path, MOODLE, roster, "--assignment", assignment_with(policy, tmp_path))
    assert filled(tmp_path, "Cijfer") == ["8,67", "7,33"]


def test_a_hand_in_that_is_newer_than_the_worksheet_is_not_final_without_its_penalty(tmp_path):
    roster = (
        "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)\n"
        'Participant 21,Ida Berg,Submitted,,60.00,"Tuesday, 4 March 2025, 11:00 AM"\n'
        "Participant 22,Jon de Haan,Submitted,,60.00,{}\n"
    )
    policy = "{deadline: 2025-03-04, zone: Europe/Amsterdam, late_penalty: 10%}"
    options = ("--assignment", assignment_with(policy, tmp_path))
    grade(tmp_path, MOODLE, roster.format("-"), *options)
    assert filled(tmp_path, "Grade") == ["52"]
    grade(tmp_path, MOODLE, roster.format('"Wednesday, 5 March 2025, 9:05 AM"'), *options)
    assert filled(tmp_path, "Grade") == ["52", "44"]


GROUPS = (
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade\n"
    "Participant 21,Ida Berg,ib@x.test,Submitted,Team: red,,60.00\n"
    "Participant 22,Jon de Haan,jh@x.test,Submitted,Blue,,60.00\n"
    "Participant 23,Kim Loos,kl@x.test,Submitted,Team: red,,60.00\n"
    "Participant 24,Max Noor,mn@x.test,Submitted,Blue,,60.00\n"
    "Participant 25,Oda Pol,op@x.test,No submission,Green,,60.00\n"
)
# Each group's number is that of a participant in another group.
RED, BLUE = "Team red_22_assignsubmission_file", "Blue_25_assignsubmission_file"


def test_every_member_gets_the_grade_of_their_own_group(tmp_path):
    records = grade(tmp_path, {f"{RED}/a.yaml": IDA, f"{BLUE}/a.yaml": JON}, GROUPS)
    assert filled(tmp_path, "Grade") == ["52", "50", "52", "50"]
    assert not any(one["flags"] for one in records)
    pages = returned(tmp_path)
    assert sorted(pages) == [f"{BLUE}_feedback.html", f"{RED}_feedback.html"]
    assert "<h1>Blue</h1>" in pages[f"{BLUE}_feedback.html"]
    printed = run_batch(tmp_path, *OPTIONS).stdout
    assert "No score has changed" in printed
    assert "copied work: 1." in printed  # the two groups, and no pair within one


def test_a_mark_and_an_extension_hold_for_the_whole_group(tmp_path):
    roster = GROUPS.replace("grade\n", "grade,Last modified (submission)\n")
    roster = roster.replace("60.00", '60.00,"5 March 2025, 9:00 AM"')
    policy = "{deadline: 2025-03-01, zone: UTC, late_penalty: 10%, extensions: {mn: 2025-03-09}}"
    options = "--assignment", assignment_with(policy, tmp_path)
    grade(tmp_path, {f"{RED}/a.yaml": IDA, f"{BLUE}/a.yaml": JON}, roster, *options)
    review = open_review(tmp_path / "in-results")
    [jon] = [one for one in review.students if one.name == "Jon de Haan"]
    review.give(
        [one for one in review.answers(jon) if one.mark.key == "1.1.percent"],
        PointsGiven(1, "Fair"),
    )
    batch(tmp_path, *OPTIONS, *options)
    assert filled(tmp_path, "Grade") == ["46", "51", "46", "51"]


def test_a_group_that_the_worksheet_does_not_list_gives_nobody_its_grade(tmp_path):
    records = grade(tmp_path, {f"{BLUE}/a.yaml": JON}, GROUPS.replace("Group", "Other"))
    assert not any(one["final"] for one in records)
    assert filled(tmp_path, "Grade") == []


@pytest.mark.parametrize(
    ("members", "roster", "notice"),
    [
        (CANVAS, CANVAS_ROSTER.format("0.00"), "“Willshaw” is worth 0 points"),
        (CANVAS, CANVAS_ROSTER.format(""), "does not give the maximum"),
        (CANVAS, CANVAS_ROSTER.format("#VALUE!"), "does not give the maximum"),
        (
            CANVAS,
            "OrgDefinedId,Last Name,First Name,Willshaw Points Grade <Numeric MaxPoints:0>,"
            "End-of-Line Indicator\n#300001,Berg,Ida,,#\n#300002,de Haan,Jon,,#\n",
            "is worth 0 points",
        ),
        (
            MOODLE,
            "Identifier,Full name,Status,Grade,Scale\n"
            'Participant 21,Ida Berg,Submitted,,"No\nYes"\n'
            'Participant 22,Jon de Haan,Submitted,,"No\nYes"\n',
            "uses a scale",
        ),
        (
            MOODLE,
            "Identifier,Full name,Status,Grade,Last modified (submission)\n"
            "Participant 21,Ida Berg,Submitted,,-\nParticipant 22,Jon de Haan,Submitted,,-\n",
            "does not give the maximum",
        ),
        (
            MOODLE,
            "First name,Last name,ID number,Email address,Last downloaded from this course\n"
            "Ida,Berg,,ib@x.test,17\nJon,de Haan,,jh@x.test,17\n",
            "download the assignment's grading worksheet",
        ),
    ],
)
def test_a_gradebook_that_cannot_take_the_grades_gets_none(tmp_path, members, roster, notice):
    assert dict(standing(grade(tmp_path, members, roster))) == {"300001": 86.7, "300002": 83.3}
    assert notice in run_batch(tmp_path, *OPTIONS).stdout
    assert not (tmp_path / "in-results/gradebook.csv").exists()


def test_a_canvas_export_with_names_in_two_columns(tmp_path):
    roster = (
        "LastName,FirstName,ID,SIS User ID,Section,Willshaw (5)\n"
        "    Points Possible,,,,,20.00\nBerg,Ida,71,300001,A,\nde Haan,Jon,72,300002,A,\n"
        "Student,Test,79,,A,\n"
    )
    assert len(grade(tmp_path, CANVAS, roster)) == 2
    assert filled(tmp_path, "Willshaw (5)") == ["17.33", "16.67"]


@pytest.mark.parametrize("start", ["willshaw3_LATE", "answerers", "3musketeers", "lab_b_LATE"])
def test_a_canvas_group_may_have_any_name(tmp_path, start):
    members = {f"{start}_72_802_a.yaml": JON}
    jon = grade(tmp_path, members, CANVAS_ROSTER.format(60))[1]
    assert (jon["grade"], jon["days_late"]) == (83.3, int("LATE" in start))
    assert list(returned(tmp_path)) == [f"{start}_72_802_feedback.txt"]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (IDA, work("Ida Berg", "300001", slip=True), None),
        (IDA, answers("Ida Berg", "300001", blank=[*PROSE, "1.1.matrix"]), 86.7),
        (IDA, IDA, 86.7),
        (b"\xff\0\xfe", IDA, None),
    ],
    ids=["they disagree", "one is part of the other", "equal", "one is broken"],
)
def test_two_canvas_attachments_are_one_hand_in(tmp_path, first, second, expected):
    members = {"bergida_71_801_a.yaml": first, "bergida_71_802_b.yaml": second}
    assert standing(grade(tmp_path, members, PLAIN))[0] == ("300001", expected)


def test_a_blank_template_beside_a_document_is_no_final_zero(tmp_path):
    blank = answers("Ida Berg", "300001", blank=load_assignment().questions)
    members = {"bergida_71_801_a.yaml": blank, "bergida_71_802_work.pdf": b"%PDF-1"}
    assert standing(grade(tmp_path, members, PLAIN))[0] == ("300001", None)


def test_canvas_gets_feedback_that_reads_as_plain_text(tmp_path):
    wrong = answers("Ida Berg", "300001", blank=PROSE, changed={"1.1.recall": "1 1 1 1 1"})
    grade(tmp_path, CANVAS | {"bergida_71_801_a.yaml": wrong}, PLAIN)
    texts = returned(tmp_path)
    jon = texts["dehaanjon_LATE_72_802_feedback.txt"]
    assert "Grade 83.3%\n50 of 60 points" in jon and "1.1.percent: wrong, 0 / 2" in jon
    assert "Your answer:\n      50\n    Right answer:\n      100" in jon
    assert not any("<" in text or "&#" in text for text in texts.values())
    assert max(len(line) for text in texts.values() for line in text.splitlines()) <= 80


@pytest.mark.parametrize(
    "label",
    [
        "jhaan Jon de Haan ",
        "jh02 Jon de Haan ",
        "300002 - Jon de Haan",
        "Jon de Haan - 300002 ",
        "Jon de Haan (300002) ",
    ],
)
@pytest.mark.parametrize("roster", [PLAIN, "id,username,name\n300002,jh02,J. de Haan\n"])
def test_a_user_name_or_number_in_a_brightspace_name(tmp_path, label, roster):
    members = {f"41-9 - {label}- Mar 5, 2025 905 AM/a.yaml": work("", "300002" * ("J." in roster))}
    policy = "{deadline: 2025-03-04, zone: UTC}"
    jon = grade(tmp_path, members, roster, "--assignment", assignment_with(policy, tmp_path))[-1]
    assert (jon["id"], jon["grade"], jon["days_late"], jon["flags"]) == ("300002", 86.7, 1, [])


@pytest.mark.parametrize(
    ("listed", "typed"),
    [("Jörg Müller", "Joerg Mueller"), ("Mueller", "Müller"), ("Søren Bø", "Soeren Boe")],
)
@pytest.mark.parametrize("path", ["a.yaml", "{}_21_assignsubmission_file/a.yaml"])
def test_a_name_typed_without_its_accents_is_the_same_name(tmp_path, listed, typed, path):
    [one] = grade(tmp_path, {path.format(typed): work(typed, "7")}, f"id,name\n7,{listed}\n")
    assert (one["name"], one["grade"], one["flags"]) == (listed, 86.7, [])


@pytest.mark.parametrize(
    ("header", "name"),
    [
        *(
            (header, "Jon de Haan")
            for header in ("Voorvoegsels", "Tussenv.", "Prefix", "Middle name", "Namenszusatz")
        ),
        ("Something else", "Jon Haan"),
    ],
)
def test_a_particle_in_a_column_of_its_own(tmp_path, header, name):
    members = {"Jon de Haan_22_assignsubmission_file/a.yaml": work("", "")}
    [jon] = grade(tmp_path, members, f"id,Last name,{header},First name\n7,Haan,de,Jon\n")
    assert (jon["id"], jon["name"], jon["grade"]) == ("7", name, 86.7)


def test_another_particle_is_another_person(tmp_path):
    members = {"Jon van Haan_22_assignsubmission_file/a.yaml": work("", "")}
    assert ("300002", None) in standing(grade(tmp_path, members, PLAIN))


@pytest.mark.parametrize(
    "row", ["2,02701E+11,Jon", '"2,02701E+11",Jon', "2.02701E+11,Jon", "'0300002,Jon", '="03",Jon']
)
def test_an_id_that_a_spreadsheet_changed_is_a_fault_of_the_roster(tmp_path, row):
    download(tmp_path, CANVAS, f"id,name\n300001,Ida Berg\n{row}\n")
    said = refusal(tmp_path, *OPTIONS)
    assert (
        "roster.csv" in said
        and "line 3" in said.lower()
        and "A spreadsheet has changed the id" in said
    )
    assert not (tmp_path / "in-results").exists()


@pytest.mark.parametrize("path", ["bergida_71_801_a.yaml", "Ida Berg/a.yaml"])
def test_a_file_with_someone_elses_id_is_not_final(tmp_path, path):
    ida, _ = grade(tmp_path, {path: work("Ida Berg", "300002")}, PLAIN)
    assert (ida["id"], ida["final"]) == ("300001", False)
    assert "belongs to Jon de Haan" in ida["flags"][0]


def test_a_copied_file_is_not_final_where_the_roster_has_no_numbers(tmp_path):
    roster = GROUPS.replace("Group", "Other")
    grade(tmp_path, dict.fromkeys(MOODLE, IDA), roster)
    assert filled(tmp_path, "Identifier") == ["Participant 21"]


def test_a_mistyped_id_that_is_nobodys_is_flagged_but_final(tmp_path):
    ida, _ = grade(tmp_path, {"bergida_71_801_a.yaml": work("Ida Berg", "30001")}, PLAIN)
    assert (ida["grade"], ida["flags"]) == (86.7, ["The file gives another id: 30001."])


@pytest.mark.parametrize("roster", [PLAIN, "id,name,username\n300001,Ida Berg,s300001\n"])
def test_personal_patterns_under_a_user_name_wait_for_the_teacher(tmp_path, roster):
    course = tmp_path / "course.yaml"
    course.write_text(BUILT_IN.read_text("utf-8").replace("personal: no", "personal: yes"), "utf-8")
    personal = load_assignment(course)
    assert personal.given("s300001") != personal.given("300001")
    typed = synthetic.student(personal, Random(0), "Ida Berg", "s300001").encode()
    ida = grade(tmp_path, {"a.yaml": typed}, roster, "--assignment", course)[0]
    assert ida["score"] < ida["max_score"]
    assert any("saw the patterns of s300001" in flag for flag in ida["flags"])

    review = open_review(tmp_path / "in-results")
    assert review.waits(review.students[0])
    review.rule(review.students[0], "s300001")
    assert not review.waits(review.students[0])
    ida = batch(tmp_path, *OPTIONS, "--assignment", course)[0]
    assert (ida["id"], ida["score"]) == ("300001", ida["max_score"])


def test_a_cut_off_download_is_refused_wherever_it_ends(tmp_path):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("bergida_71_801_work.zip", zipped({"a.yaml": IDA}))
        archive.writestr("dehaanjon_72_802_a.yaml", JON)
    whole = data.getvalue()
    for end in (40, whole.index(b"dehaanjon"), len(whole) - 500, len(whole) - 5):
        (tmp_path / "in.zip").write_bytes(whole[:end])
        assert "cut off" in refusal(tmp_path, "in.zip")
    (tmp_path / "in.zip").write_bytes(whole)
    assert [one["grade"] for one in batch(tmp_path, "in.zip")] == [86.7, 83.3]


def test_another_class_does_not_replace_these_results(tmp_path):
    write_class(tmp_path, {"in.zip": zipped(MOODLE)})
    batch(tmp_path, "in.zip")
    before = (tmp_path / "in-results/grades.csv").read_bytes()
    other = {"Uma Wolf_21_assignsubmission_file/a.yaml": work("Uma Wolf", "9")}
    write_class(tmp_path, {"in (1).zip": zipped(other), "in (2).zip": zipped(other | CANVAS)})
    assert "another class" in refusal(tmp_path, "in (1).zip")
    assert (tmp_path / "in-results/grades.csv").read_bytes() == before
    assert len(batch(tmp_path, "in (2).zip")) == 3


def test_one_shared_name_does_not_make_two_classes_one(tmp_path):
    def download(*names, first):
        files = {
            f"{name}_{number}_assignsubmission_file/a.yaml": answers(name, str(number))
            for number, name in enumerate(names, first)
        }
        write_class(tmp_path, {"in.zip": zipped(files)})

    download("Jan Smit", "Alda Berg", "Bram Cools", first=10)
    batch(tmp_path, "in.zip")
    download("Jan Smit", "Uma Wolf", "Vera Young", "Wim Zand", first=20)
    assert "another class" in refusal(tmp_path, "in.zip")
    download("Jan Smit", "Alda Berg", "Uma Wolf", "Vera Young", "Wim Zand", first=30)
    assert len(batch(tmp_path, "in.zip")) == 5
