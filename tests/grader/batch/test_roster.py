import csv

import pytest

from grader.assignment.policy import Policy
from grader.common.messages import Refusal
from grader.reports.gradebook import choose_column, fill
from grader.submissions.lms.roster_file import read_roster


@pytest.mark.parametrize(
    "data",
    [
        'id,name\n007,"Zoë de Vries"\n'.encode(),
        "Class of 2027\r\n\r\n Name ; ID \r\nZoë de Vries;007\r\n;\r\n".encode("cp1252"),
        "```\nid,name\n007.0,Zoë\u00a0de Vries\n```\n".encode(),
        "sep=;\nid;name\n007;Zoë de Vries".encode("utf-8-sig"),
        "Studentnummer\tVoornaam\tTussenvoegsel\tAchternaam\r007\tZoë\tde\tVries".encode("utf-16"),
        "Name,Vorname,Matrikelnummer\nde Vries,Zoë,007\nde Vries,Zoë,007\n".encode(),
    ],
)
def test_a_class_list_however_it_was_saved(data):
    assert [(one.id, one.name) for one in read_roster(data).students] == [("007", "Zoë de Vries")]


def test_a_comma_in_a_name_shifts_nothing():
    [student] = read_roster(b"id,name\n7,Vries, Zoe de\n").students
    assert (student.id, student.name) == ("7", "Vries, Zoe de")


@pytest.mark.parametrize(
    ("data", "reason", "line"),
    [
        (b"a,b\n1,2\n", "no_header", None),
        (b"PK\x03\x04\0", "workbook", None),
        (b"id,name\n", "empty", None),
        (b"id,name\n1,Al\n1,Bo\n", "repeated", 3),
        (b"id,name\n1,Al\n,Bo\n", "no_id", 3),
        (b"name,id\nVries, Zoe,7\n", "too_many_cells", 2),
        (b'id,name\n1,"Al\n2,Bo\n', "open_quote", 2),
    ],
)
def test_an_unclear_roster_is_refused_with_its_line(data, reason, line):
    with pytest.raises(Refusal) as refusal:
        read_roster(data)
    assert (refusal.value.reason.id, refusal.value.line) == (f"roster.{reason}", line)


CANVAS = (
    "Student;ID;SIS User ID;SIS Login ID;Section;Quiz (7);Lab 2 (8);Current Score\r\n"
    "    Points Possible;;;;;10,00;20,00;(read only)\r\n"
    '"Vries; ""Zo"" ë";101;007;zv;"A\nB";3,5;{};35\r\n'
    "Excused, Eve;102;008;ee;A;;EX;\r\n"
    "Absent, Abe;103;009;aa;A;;4;"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_upload_is_utf8_with_commas_and_leaves_an_excusal_alone(encoding):
    roster = read_roster(CANVAS.format("").encode(encoding))
    shares = {student.line: 0.725 for student in roster.students[:2]}
    data, count = fill(roster, choose_column(roster, "lab 2", "Title"), Policy(), shares)
    assert count == 1
    assert data.decode() == (
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab 2 (8)\r\n"
        '"Vries; ""Zo"" ë",101,007,zv,"A\nB","14,5"\r\n'
    )


def test_a_teachers_own_list_stays_whole():
    roster = read_roster("id;name;quiz;lab\n1;Zoë;7\n2;Bo;8;3\n".encode("cp1252"))
    data, _ = fill(roster, choose_column(roster, "lab", "Title"), Policy(), {2: 0.5})
    assert data == "id;name;quiz;lab\r\n1;Zoë;7;50.0\r\n2;Bo;8;3\r\n".encode("utf-8-sig")


def test_a_column_is_never_guessed():
    roster = read_roster(CANVAS.format("").encode())
    assert choose_column(roster, None, "Title").id == "roster.which_column"
    assert choose_column(roster, None, "Lab 2").title == "Lab 2"
    assert choose_column(roster, None, "Title", last="Quiz (7)").title == "Quiz"
    with pytest.raises(Refusal, match="no_such_column"):
        choose_column(roster, "Exam", "Title")
    used = read_roster(b"Student,ID,Section,Quiz (7)\nAl,1,A,9\n")
    assert choose_column(used, None, "Title").id == "roster.which_column"


@pytest.mark.parametrize(
    ("scale", "most", "value"),
    [("dutch", "10,00", "5,5"), ("dutch", "20,00", "10"), ("percent", "1.000,00", "500")],
)
def test_a_gradebook_gets_the_grade_or_a_share_of_its_own_points(scale, most, value):
    text = f"ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in5;Al;{{}};{most}\n"
    roster = read_roster(text.format("").encode())
    assert roster.with_account("5").name == "Al"
    data, _ = fill(roster, choose_column(roster, None, "T"), Policy(scale=scale), {2: 0.5})
    assert list(csv.reader(data.decode().splitlines()))[1:] == [["Teilnehmer/in5", "Al", value]]


@pytest.mark.parametrize("header", ["Grade", "GRADE", "grade", "cijfer", "BEWERTUNG"])
def test_moodles_grade_column_is_found_in_any_case(header):
    text = f"Identifier,Full name,{header},Maximum grade\nParticipant 5,Al,{{}},20.00\n"
    roster = read_roster(text.format("").encode())
    data, count = fill(roster, choose_column(roster, None, "T"), Policy(), {2: 0.5})
    assert (data.decode(), count) == (
        f"Identifier,Full name,{header}\r\nParticipant 5,Al,10\r\n",
        1,
    )


@pytest.mark.parametrize(
    ("scale", "most", "quiz", "value"),
    [
        ("percent", "100", "7", "72.3"),
        ("german", "4", "7", "2.7"),
        ("german", "5", "7", "2.7"),
        ("german", "6", "7", "2.7"),
        ("german", "7", "7", "5.06"),
        ("dutch", '"10,00"', "7", "7,5"),
        ("dutch", "10", '"7,5"', "7,5"),
    ],
)
def test_the_number_that_a_column_gets(scale, most, quiz, value):
    roster = read_roster(
        "Student,ID,SIS User ID,Section,Quiz (1),Lab (2)\n"
        f"Points Possible,,,,10,{most}\nAl,5,9005,A,{quiz},\n".encode()
    )
    data, _ = fill(roster, choose_column(roster, "Lab", "T"), Policy(scale=scale), {3: 0.7234})
    assert list(csv.reader(data.decode().splitlines()))[-1][-1] == value
