"""Reading a roster or the gradebook export of an LMS, and a list of who is in which group."""

import re
from collections.abc import Iterable
from dataclasses import replace

from grader.common.csv_table import CsvRow, CsvTable, read_table
from grader.common.messages import Message, Refusal
from grader.common.names import squashed
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.lms.roster_headers import (
    GROUP,
    LOGIN,
    NUMBER,
    column,
    find_columns,
    is_gradescope_export,
    is_header,
    is_moodle_export,
)
from grader.submissions.lms.times import read_time

_MANGLED = re.compile(r"\d([.,]\d+)?[eE]\+\d+|['‘’`]\w+|=.+")
_NO_STUDENT = {"pointspossible", "studenttest", "teststudent"}
_GRADESCOPE_STAFF = {"instructor", "ta", "reader"}


def read_roster(data: bytes, check_ids: bool = True) -> Roster:
    """Ids go unchecked in the roster of stored results, which must always open."""
    table = read_table(data, is_header)
    if not table:
        raise Refusal(Message("roster.no_header"))
    columns = find_columns(table)
    system, ids = columns.system, (columns.account, columns.number, columns.login)
    from_gradescope = is_gradescope_export(table.header.cells)
    by_email = from_gradescope or is_moodle_export(table.header.cells)  # the number is optional
    students: dict[str, Student] = {}
    for row in table.rows:
        name = " ".join(word for at in columns.name for word in row[at].split())
        key, own, user = (bare_id(row[at]) for at in ids)
        key = re.sub(r"^\D*", "", key) if system == "Moodle" else key
        id = own or user or key or (row[columns.email] if by_email else "")
        if system == "Canvas" and (not key or squashed(name) in _NO_STUDENT):
            continue
        if from_gradescope and squashed(row[columns.role]) in _GRADESCOPE_STAFF:
            continue
        if not (id or name) or row.cells == table.header.cells or row[0].startswith("```"):
            continue
        if check_ids:
            _check_ids(row, ids)
        if not id:
            raise Refusal(Message("roster.no_id", name=name), row.line)
        name = _with_spilled_cells(name, row, table, columns.name) if not system else name
        if (first := students.get(id.casefold())) and first.name != name:
            raise Refusal(Message("roster.repeated", id=id, first=first.line), row.line)
        aliases = tuple(
            filter(None, (user, row[columns.email], row[columns.email].partition("@")[0]))
        )
        handed_in = read_time(row[columns.time]) if row[columns.time] else None
        numbered = bool(own or not (system or by_email))
        group, status = row[columns.group], row[columns.status]
        student = Student(
            id, name, key or None, aliases, numbered, handed_in, row.line, group, status
        )
        students.setdefault(id.casefold(), student)
    if not students:
        raise Refusal(Message("roster.empty"))
    return Roster(list(students.values()), system, table)


def _check_ids(row: CsvRow, columns: Iterable[int | None]) -> None:
    for at in columns:
        # Without quotation marks, the decimal comma of `2,02701E+11` splits it over two cells.
        for text in () if at is None else (row[at], f"{row[at]},{row[at + 1]}"):
            if _MANGLED.fullmatch(text):
                raise Refusal(Message("roster.mangled_id", id=text), row.line)


def bare_id(id: str) -> str:
    """Brightspace writes `#123`, and a data frame `123.0`."""
    return re.sub(r"^(\d+)\.0$", r"\1", id.lstrip("#"))


def _with_spilled_cells(name: str, row: CsvRow, table: CsvTable, name_columns: list[int]) -> str:
    """A name such as `Vries, Zoë de`, typed without quotes, spills into the next cell."""
    width = len(table.header.cells)
    spilled = [cell.strip() for cell in row.cells[width:] if cell.strip()]
    if spilled and name_columns != [width - 1]:
        raise Refusal(Message("roster.too_many_cells"), row.line)
    return ", ".join([name, *spilled])


_ACCOUNT = ["canvasuserid"]
_IDS = (["userid", *NUMBER], ["loginid", *LOGIN])


def with_groups(roster: Roster, data: bytes) -> Roster:
    """The roster with each student's group. A row for someone who is not on it is ignored."""
    table = read_table(data, _is_header)
    if not table:
        raise Refusal(Message("groups.no_header"))
    headers = [squashed(cell) for cell in table.header.cells]
    group, account = column(headers, GROUP), column(headers, _ACCOUNT)
    ids = [column(headers, names) for names in _IDS]
    groups: dict[Student, str] = {}
    for row in table.rows:
        found = [roster.with_account(bare_id(row[account]))]
        found += [roster.with_id(bare_id(row[at])) for at in ids]
        student = next(filter(None, found), None)
        if student and row[group] and groups.setdefault(student, row[group]) != row[group]:
            raise Refusal(Message("groups.two_groups", name=student.name or student.id), row.line)
    if not groups:
        raise Refusal(Message("groups.nobody"))
    students = [replace(one, group=groups.get(one, one.group)) for one in roster.students]
    return replace(roster, students=students)


def _is_header(cells: list[str]) -> bool:
    headers = {squashed(cell) for cell in cells}
    return bool(headers & {*GROUP} and headers & {*_ACCOUNT, *_IDS[0], *_IDS[1]})
