"""From each system's zip to the grades and feedback that go back to it."""

import html
import zipfile

import pytest

from tests.classes import (
    PROSE,
    answers,
    assignment_with,
    batch,
    mark_explanations,
    open_review,
    run_batch,
    write_class,
    zipped,
)
from tui.review.app import ReviewApp

ZOE = answers("Zoë de Vries", "0100001", seed=1)
PAT = answers('=Pat "<b>" O\'Neil', "0100002", seed=2)
DRAFT = answers("Zoë de Vries", "0100001", seed=1, blank=["1.1.matrix"])
BROKEN = b"PK\x03\x04 a Word file"
POLICY = "{deadline: 2025-10-10 12:00, zone: Europe/Amsterdam, late_penalty: 10% per day}"

# In each: Zoë has two files, Pat is a day late, Li's file is broken, and Abe handed in nothing.
# The export holds other and older grades, none of which may go back.
SYSTEMS = {
    "canvas": (
        {
            "devrieszoë_11_900_answers.yaml": DRAFT,
            "devrieszoë_11_1002_answers-1.yaml": ZOE,
            "oneilpat_LATE_12_903_my_2_answers.yaml.txt": PAT,
            "oneilpat_LATE_12_904_sketch.png": b"\x89PNG\0",
            "李明_13_905_answers.docx": BROKEN,
        },
        "Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Notes,Quiz (1),Willshaw (2),"
        "Current Score\n"
        ",,,,,,,Manual Posting,,\n"
        "    Points Possible,,,,,,,5.00,20.00,(read only)\n"
        '"de Vries, Zoë",11,0100001,zv,i1,A,Ill,4.00,3.00,80\n'
        '"O\'Neil, Pat",12,0100002,po,i2,A,,,,\n'
        "李明,13,0100003,lm,i3,A,,,7.00,\n"
        '"Absent, Abe",14,0100004,aa,i4,A,,,,\n'
        '"Student, Test",15,,f00,,A,,,,\n',
        "utf-8",
        [
            "Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Willshaw (2)",
            '"de Vries, Zoë",11,0100001,zv,i1,A,20',
            '"O\'Neil, Pat",12,0100002,po,i2,A,18',
        ],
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
        '"Participant 11","Zoë de Vries",z@x.test,"Submitted for grading - Graded",3.00,20.00,'
        '"Friday, 10 October 2025, 12:00 PM",-,"Old, by now"\n'
        '"Participant 12","Pat O\'Neil, Jr.",p@x.test,"Submitted for grading",,20.00,'
        '"Friday, 10 October 2025, 12:01 PM",-,\n'
        '"Participant 13",李明,l@x.test,Submitted,,20.00,"Friday, 10 October 2025, 9:00 AM",-,\n'
        '"Participant 14","Abe Absent",a@x.test,"No submission",,20.00,-,-,\n',
        "utf-8-sig",
        [
            "Identifier,Full name,Grade,Last modified (grade)",
            "Participant 11,Zoë de Vries,20,-",
            'Participant 12,"Pat O\'Neil, Jr.",18,-',
        ],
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
        "OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,"
        "Willshaw Points Grade <Numeric MaxPoints:20 Weight:10>,End-of-Line Indicator\r\n"
        "#0100001,#zv,de Vries,Zoë,4,3,#\r\n"
        "#0100002,#po,O'Neil,Pat,,,#\r\n"
        "#0100003,#lm,李,明,,7,#\r\n"
        "#0100004,#aa,Absent,Abe,,,#\r\n",
        "utf-8",
        [
            "OrgDefinedId,Username,Willshaw Points Grade <Numeric MaxPoints:20 Weight:10>,"
            "End-of-Line Indicator",
            "#0100001,#zv,20,#",
            "#0100002,#po,18,#",
        ],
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
        '"de Vries"\t"Zoë"\t"z_v"\t"0100001"\t""\t"3"\r\n'
        '"O\'Neil"\t"Pat"\t"po"\t"0100002"\t""\t""\r\n'
        '"李"\t"明"\t"lm"\t"0100003"\t"Needs Grading"\t""\r\n'
        '"Absent"\t"Abe"\t"aa"\t"0100004"\t""\t""\r\n',
        "utf-16",
        [
            '"Last Name","First Name","Username","Student ID",'
            '"Willshaw [Total Pts: 20 Score] |1672899"',
            '"de Vries","Zoë","z_v","0100001","20"',
            '"O\'Neil","Pat","po","0100002","18"',
        ],
        "Lab_1_z_v_attempt_2025-10-10-10-22-00_feedback.html",
    ),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_from_the_zip_to_the_filled_gradebook(system, tmp_path):
    members, gradebook, encoding, upload, returned = SYSTEMS[system]
    (tmp_path / "download.zip").write_bytes(zipped(members | {"__MACOSX/._x": b"\0"}))
    (tmp_path / "export.xls").write_bytes(gradebook.encode(encoding))
    options = ["--roster", "export.xls", "--assignment", assignment_with(POLICY, tmp_path)]
    results = tmp_path / "download-results"

    records = batch(tmp_path, "download.zip", *options)
    assert sorted((one["status"], one["score"] is None) for one in records) == [
        ("graded", False),
        ("graded", False),
        ("missing", True),
        ("superseded", True),
        ("unreadable", True),
    ]
    assert (results / "gradebook.csv").read_text("utf-8").splitlines() == upload[:1]

    mark_explanations(results)
    batch(tmp_path, "download.zip", *options)
    assert (results / "gradebook.csv").read_text("utf-8").splitlines() == upload
    with zipfile.ZipFile(results / "feedback.zip") as pages:
        assert len(pages.namelist()) == 3
        assert "Zoë" in pages.read(returned).decode()


@pytest.mark.parametrize(("most", "grade"), [("30.000", "26"), ("10,000", '"8,67"')])
def test_a_moodle_maximum_with_three_decimals_is_not_in_thousands(tmp_path, most, grade):
    roster = f"Identifier;Full name;Status;Grade;Maximum grade\nP 5;Al Ames;Submitted;;{most}\n"
    work = {"in/Al Ames_5_assignsubmission_file/a.yaml": answers("Al Ames", "1", blank=PROSE)}
    write_class(tmp_path, work | {"w.csv": roster.encode()})
    batch(tmp_path, "in", "--roster", "w.csv")
    assert f"Al Ames,{grade}\n" in (tmp_path / "in-results/gradebook.csv").read_text()


AL, BO = answers("Al Ames", "300001", blank=PROSE), answers("Bo Kim", "300002", blank=PROSE)
OPTIONS = ("in.zip", "--roster", "r.csv")
ENGLISH = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade),Feedback comments"
DUTCH = (
    "Identificatie,Volledige naam,Status,Cijfer,Maximaal cijfer,Laatst gewijzigd (beoordeling),x"
)
GERMAN = "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),x"
SUBMITTED, NOT_SUBMITTED = "Submitted for grading", "Draft (not submitted)"
MOODLE = {"Al Ames_1_assignsubmission_file/a.yaml": AL, "Bo Kim_2_assignsubmission_file/a.yaml": BO}


def worksheet(al, bo, header=ENGLISH):
    return f"{header}\nP 1,Al Ames,{al},,60,-,Old\nP 2,Bo Kim,{bo},,60,-,Old\n"


def grade(folder, members, roster, *options):
    write_class(folder, {"in.zip": zipped(members), "r.csv": roster.encode()})
    return batch(folder, *OPTIONS, *options)


def uploaded(folder):
    return (folder / "in-results/gradebook.csv").read_text("utf-8").splitlines()[1:]


def sent_by_hand(folder):
    """What the summary says, what the report says, and the names in the zip."""
    printed = run_batch(folder, *OPTIONS).stdout.partition("cannot take the feedback")[2]
    report = (folder / "in-results/report.html").read_text("utf-8")
    card = report.partition("Feedback to send by hand")[2].partition("</table>")[0]
    with zipfile.ZipFile(folder / "in-results/feedback.zip") as pages:
        return printed.partition("\n")[0], card, pages.namelist()


@pytest.mark.parametrize(
    ("header", "submitted", "other"),
    [
        (ENGLISH, f"{SUBMITTED} - 2 hours late - Graded", NOT_SUBMITTED),
        (ENGLISH, SUBMITTED, "Reopened - Graded"),
        (ENGLISH, SUBMITTED, "No submission"),
        (ENGLISH, SUBMITTED, "Remis pour évaluation"),
        (ENGLISH, SUBMITTED, ""),
        (DUTCH, "Opdracht ingestuurd om te beoordelen", "Kladwerk (nog niet ingestuurd)"),
        (GERMAN, "Zur Bewertung abgegeben - Bewertet", "Entwurf (nicht abgegeben)"),
    ],
)
def test_only_work_that_moodle_calls_submitted_is_final(tmp_path, header, submitted, other):
    al, bo = grade(tmp_path, MOODLE, worksheet(submitted, other, header))
    assert (al["grade"], al["flags"], bo["grade"]) == (86.7, [], None)
    assert "may be a draft" in bo["flags"][0] and other in bo["flags"][0]
    assert uploaded(tmp_path) == ["P 1,Al Ames,52,-"]


def test_without_a_worksheet_the_teacher_is_told_of_drafts(tmp_path):
    grade(tmp_path, MOODLE, "id,name\n300001,Al Ames\n300002,Bo Kim\n")
    assert "also holds drafts" in run_batch(tmp_path, *OPTIONS).stdout


@pytest.mark.parametrize(
    ("keys", "rows"), [(["e", "enter"], ["P 2,Bo Kim,52,-"]), (["d"], [])], ids=["counts", "aside"]
)
async def test_a_draft_is_settled_in_the_review(drive, tmp_path, keys, rows):
    grade(tmp_path, MOODLE, worksheet(SUBMITTED, NOT_SUBMITTED))
    async with drive(ReviewApp(open_review(tmp_path / "in-results"))) as user:
        await user.press("end", "enter")
        assert "may be a draft" in user.prose
        for key in keys:
            await user.press(key)
    assert "Waiting for you" not in run_batch(tmp_path, *OPTIONS).stdout
    assert uploaded(tmp_path)[1:] == rows


PAIR = answers("Al Ames, Bo Kim", "300001, 300002", blank=PROSE)


@pytest.mark.parametrize(
    ("folder", "work", "keys"),
    [("Red_7", AL, ["e", "enter"]), ("Al Ames_1", PAIR, ["space"])],
    ids=["Moodle's group", "partners"],
)
async def test_a_shared_draft_is_settled_for_all(drive, tmp_path, folder, work, keys):
    roster = worksheet(NOT_SUBMITTED, NOT_SUBMITTED).replace("Feedback comments", "Group")
    options = "--assignment", assignment_with("{group_size: 2}", tmp_path)
    members = {f"{folder}_assignsubmission_file/a.yaml": work}
    records = grade(tmp_path, members, roster.replace("Old", "Red"), *options)
    assert [(one["status"], one["grade"]) for one in records] == [("graded", None)] * 2
    async with drive(ReviewApp(open_review(tmp_path / "in-results"))) as user:
        for key in ["end", "enter", *keys]:
            await user.press(key)
    assert [one["grade"] for one in batch(tmp_path, *OPTIONS, *options)] == [86.7, 86.7]


def test_a_partners_spare_draft_holds_nobody_up(tmp_path):
    options = "--assignment", assignment_with("{group_size: 2}", tmp_path)
    for statuses in [(SUBMITTED, NOT_SUBMITTED), (NOT_SUBMITTED, SUBMITTED)]:
        records = grade(tmp_path, dict.fromkeys(MOODLE, PAIR), worksheet(*statuses), *options)
        assert [one["grade"] for one in records] == [86.7, 86.7]


@pytest.mark.parametrize("separator", ["/", "_/", "_"])
@pytest.mark.parametrize(("status", "expected"), [(SUBMITTED, 86.7), (NOT_SUBMITTED, None)])
def test_moodles_default_group_gets_its_pages_by_hand(tmp_path, separator, status, expected):
    members = {
        "Red_7_assignsubmission_file/a.yaml": AL,
        f"Default group_assignsubmission_file{separator}a.yaml": BO,
    }
    roster = worksheet(SUBMITTED, status).replace("Feedback comments", "Group")
    roster = roster.replace("Old", "Red", 1).replace("Old", "Default group")
    assert [one["grade"] for one in grade(tmp_path, members, roster)] == [86.7, expected]
    printed, card, names = sent_by_hand(tmp_path)
    assert "Bo Kim" in printed and "in-results" in printed and "Al Ames" not in printed
    assert "<div>feedback/bo-kim-300002.html" in card and "Al Ames" not in card
    assert (tmp_path / "in-results/feedback/bo-kim-300002.html").exists()
    assert names == ["Red_7_assignsubmission_file_feedback.html"]


CANVAS_PAGE = """<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN">
<html>
<head>
  <meta http-equiv="Content-Type" content="text/html;charset=utf-8" />
  <title>Name: Zoë O'Neil</title>
</head>
<body>
<h1>Name: Zoë O'Neil</h1>
<div style="width: 600px;">
  {}
</div>
</body>
</html>
"""
EDITORS = {
    "breaks": lambda lines: f"<p>{'<br />'.join(lines).replace('  ', '&nbsp; ')}</p>",
    "paragraphs": lambda lines: "\r\n".join(f"<p>{line or '&nbsp;'}</p>" for line in lines),
    "code": lambda lines: "<pre>{}</pre>".format("\n".join(lines)),
    "coloured": lambda lines: "\n".join(f"<div><span>{line}</span></div>" for line in lines),
}


@pytest.mark.parametrize("editor", EDITORS)
def test_a_canvas_text_entry_is_marked_as_the_same_file_would_be(tmp_path, editor):
    work = answers("Bo O'Kim", "300002", changed={PROSE[0]: 'Sums < 3 & "quiet" nodes, à la <b>.'})
    page = CANVAS_PAGE.format(EDITORS[editor](html.escape(work.decode()).splitlines()))
    roster = "id,name\n300001,Al Ames\n300002,Bo O'Kim\n"
    found = []
    for name, data in [("okimbo_502_901_a.yaml", work), ("okimbo_502_text.html", page)]:
        _, bo = grade(tmp_path, {"amesal_501_900_a.yaml": AL, name: data}, roster)
        [answer] = [
            one.mark.answer
            for written in open_review(tmp_path / "in-results").explanations.values()
            for one in written
            if one.mark.key == PROSE[0]
        ]
        found.append((bo["score"], bo["flags"], answer))
    assert found == [(52, [], 'Sums < 3 & "quiet" nodes, à la <b>.')] * 2
    printed, card, names = sent_by_hand(tmp_path)
    assert "Bo O'Kim" in printed and "feedback/bo-o-kim-300002.html" in card
    assert names == ["amesal_501_900_feedback.txt"]


def test_moodles_online_text_is_read_too(tmp_path):
    body = EDITORS["breaks"](html.escape(AL.decode()).splitlines())
    page = f"<!DOCTYPE html><html><body>{body}</body></html>"
    members = {"Al Ames_1_assignsubmission_onlinetext/onlinetext.html": page}
    grade(tmp_path, members, worksheet(SUBMITTED, "No submission"))
    assert uploaded(tmp_path) == ["P 1,Al Ames,52,-"]


def test_a_gradescope_roster_lists_its_students_and_not_its_staff(tmp_path):
    roster = (
        "First Name,Last Name,SID,Email,Role\nAl,Ames,300001,al@x.test,Student\n"
        "Bo,Kim,,bo@x.test,Student\nCy,Roe,300003,cy@x.test,Student\n"
        "Di,Prof,,di@x.test,Instructor\nEd,Help,300009,ed@x.test,TA\n"
    )
    records = grade(tmp_path, {"a.yaml": AL, "b.yaml": BO}, roster)
    assert [(one["name"], one["id"], one["grade"]) for one in records] == [
        ("Al Ames", "300001", 86.7),
        ("Bo Kim", "300002", 86.7),
        ("Cy Roe", "300003", None),
    ]


def test_columns_that_a_teacher_moved_go_back_in_the_order_that_canvas_needs(tmp_path):
    roster = "Willshaw (2),Section,ID,Student\n30.00,,,Points Possible\n,A,501,Al Ames\n"
    grade(tmp_path, {"amesal_501_900_a.yaml": AL}, roster)
    assert uploaded(tmp_path) == ["Al Ames,501,A,26"]
