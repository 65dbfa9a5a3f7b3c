"""Reading who is in which group, from Canvas's export of a group set or any like table."""

from dataclasses import replace

from grader.batch.lms.csv_table import read_table
from grader.batch.lms.roster import Roster, Student
from grader.batch.lms.roster_file import bare_id
from grader.batch.lms.roster_headers import GROUP, LOGIN, NUMBER, column
from grader.batch.names import squashed
from grader.i18n import Message, Refusal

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
