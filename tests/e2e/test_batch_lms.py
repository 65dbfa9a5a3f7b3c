"""From each system's zip to its filled gradebook."""

import zipfile

import pytest

from tests.classes import (
    PROSE,
    answers,
    assignment_with,
    batch,
    mark_explanations,
    write_class,
    zipped,
)

ZOE = answers("Zoë de Vries", "0100001", seed=1)
PAT = answers('=Pat "<b>" O\'Neil', "0100002", seed=2)
DRAFT = answers("Zoë de Vries", "0100001", seed=1, blank=["1.1.matrix"])
BROKEN = b"PK\x03\x04 a Word file"
POLICY = "{deadline: 2025-10-10 12:00, zone: Europe/Amsterdam, late_penalty: 10% per day}"

# In each: Zoë has two files, Pat is a day late, Li's file is broken, and Abe handed in nothing.
SYSTEMS = {
    "canvas": (
        {
            "devrieszoë_11_900_answers.yaml": DRAFT,
            "devrieszoë_11_1002_answers-1.yaml": ZOE,
            "oneilpat_LATE_12_903_my_2_answers.yaml.txt": PAT,
            "oneilpat_LATE_12_904_sketch.png": b"\x89PNG\0",
            "李明_13_905_answers.docx": BROKEN,
        },
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Willshaw (2),Current Score\n"
        ",,,,,Manual Posting,,\n"
        "    Points Possible,,,,,5.00,20.00,(read only)\n"
        '"de Vries, Zoë",11,0100001,zv,A,4.00,{},80\n'
        '"O\'Neil, Pat",12,0100002,po,A,,{},\n'
        "李明,13,0100003,lm,A,,,\n"
        '"Absent, Abe",14,0100004,aa,A,,,\n'
        '"Student, Test",15,,f00,A,,,\n',
        "utf-8",
        "devrieszoë_11_1002_feedback.txt",
    ),
    "moodle": (
        {
            "Zoë de Vries_11_assignsubmission_file/answers.yaml": DRAFT,
            "Zoë de Vries_11_assignsubmission_file/answers (1).yaml": ZOE,
            "Pat O'Neil, Jr._12_assignsubmission_file_/work.zip": zipped({"w/a.yml": PAT}),
            "李明_13_assignsubmission_file_answers.docx": BROKEN,
        },
        'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade",'
        '"Last modified (submission)","Last modified (grade)","Feedback comments"\n'
        '"Participant 11","Zoë de Vries",z@x.test,Submitted,{},20.00,'
        '"Friday, 10 October 2025, 12:00 PM",-,"Kept, as is"\n'
        '"Participant 12","Pat O\'Neil, Jr.",p@x.test,Submitted,{},20.00,'
        '"Friday, 10 October 2025, 12:01 PM",-,\n'
        '"Participant 13",李明,l@x.test,Submitted,,20.00,"Friday, 10 October 2025, 9:00 AM",-,\n'
        '"Participant 14","Abe Absent",a@x.test,"No submission",,20.00,-,-,\n',
        "utf-8-sig",
        "Zoë de Vries_11_assignsubmission_file_feedback.html",
    ),
    "brightspace": (
        {
            "Lab/index.html": b"<html></html>",
            "Lab/11-500 - Zoë de Vries - Oct 9, 2025 930 PM/answers.yaml": DRAFT,
            "Lab/11-500 - Zoë de Vries - Oct 10, 2025 1022 AM/answers.yaml": ZOE,
            "Lab/12-500 - Pat O'Neil - 10 October 2025 310 PM/antwoorden": PAT,
            "Lab/13-500 - 明 李 - Oct 9, 2025 900 AM/answers.yaml": BROKEN,
        },
        "OrgDefinedId,Username,Last Name,First Name,"
        "Lab Points Grade <Numeric MaxPoints:20 Weight:10>,End-of-Line Indicator\r\n"
        "#0100001,#zv,de Vries,Zoë,{},#\r\n"
        "#0100002,#po,O'Neil,Pat,{},#\r\n"
        "#0100003,#lm,李,明,,#\r\n"
        "#0100004,#aa,Absent,Abe,,#\r\n",
        "utf-8",
        "11-500 - Zoë de Vries - Oct 10, 2025 1022 AM/feedback.html",
    ),
    "blackboard": (
        {
            "Lab_1_z_v_attempt_2025-10-09-21-30-00.txt": b"Name: Zoe de Vries (z_v)",
            "Lab_1_z_v_attempt_2025-10-09-21-30-00_answers.yaml": DRAFT,
            "Lab_1_z_v_attempt_2025-10-10-10-22-00_answers.yaml": ZOE,
            "Lab_1_po_poging_2025-10-11-11-00-00_answers.txt": PAT,
            "Lab_1_lm_attempt_2025-10-09-09-00-00_answers.yaml": BROKEN,
        },
        '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t'
        '"Willshaw [Total Pts: 20 Score] |1672899"\t"Total [Total Pts: up to 40 Score] |1"\r\n'
        '"de Vries"\t"Zoë"\t"z_v"\t"0100001"\t"{}"\t"3"\r\n'
        '"O\'Neil"\t"Pat"\t"po"\t"0100002"\t"{}"\t""\r\n'
        '"李"\t"明"\t"lm"\t"0100003"\t"Needs Grading"\t""\r\n'
        '"Absent"\t"Abe"\t"aa"\t"0100004"\t""\t""\r\n',
        "utf-16",
        "Lab_1_z_v_attempt_2025-10-10-10-22-00_feedback.html",
    ),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_from_the_zip_to_the_filled_gradebook(system, tmp_path):
    members, gradebook, encoding, returned = SYSTEMS[system]
    (tmp_path / "download.zip").write_bytes(zipped(members | {"__MACOSX/._x": b"\0"}))
    (tmp_path / "export.csv").write_bytes(gradebook.format("", "").encode(encoding))
    options = ["--roster", "export.csv", "--assignment", assignment_with(POLICY, tmp_path)]
    results = tmp_path / "download-results"

    records = batch(tmp_path, "download.zip", *options)
    assert sorted((one["status"], one["score"] is None) for one in records) == [
        ("graded", False),
        ("graded", False),
        ("missing", True),
        ("superseded", True),
        ("unreadable", True),
    ]
    assert (results / "gradebook.csv").read_bytes() == (tmp_path / "export.csv").read_bytes()

    mark_explanations(results)
    batch(tmp_path, "download.zip", *options)
    assert (results / "gradebook.csv").read_bytes() == gradebook.format(20, 18).encode(encoding)
    with zipfile.ZipFile(results / "feedback.zip") as pages:
        assert len(pages.namelist()) == 3
        assert "Zoë" in pages.read(returned).decode()


@pytest.mark.parametrize(("most", "grade"), [("30.000", "26"), ("10,000", "8,67")])
def test_a_moodle_maximum_with_three_decimals_is_not_in_thousands(tmp_path, most, grade):
    worksheet = f"Identifier;Full name;Grade;Maximum grade\nParticipant 5;Al Ames;;{most}\n"
    work = {"in/Al Ames_5_assignsubmission_file/a.yaml": answers("Al Ames", "1", blank=PROSE)}
    write_class(tmp_path, work | {"w.csv": worksheet.encode()})
    batch(tmp_path, "in", "--roster", "w.csv")
    assert f"Al Ames;{grade};" in (tmp_path / "in-results/gradebook.csv").read_text()
