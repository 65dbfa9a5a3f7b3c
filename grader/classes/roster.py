"""The class list: a table of ids and names, or the gradebook export of an LMS."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from grader.classes.names import id_key, spellings, squashed
from grader.classes.table import Row, Table, read_table
from grader.classes.times import read_time
from grader.wording import Message, Refusal

# Headers, squashed, the most telling first.
_NUMBER = [
    "sisuserid",
    "orgdefinedid",
    "studentid",
    "studentnumber",
    "studentno",
    "studentnummer",
    "studentnr",
    "matrikelnummer",
    "matrikelnr",
    "idnumber",
    "idnummer",
    "id",
    "nummer",
    "number",
]
_LOGIN = ["username", "gebruikersnaam", "benutzername", "anmeldename", "sisloginid", "login"]
_EMAIL = ["emailaddress", "email", "emailadres", "emailadresse"]
_NAME = ["fullname", "volledigenaam", "vollstandigername", "name", "naam", "studentname", "student"]
_FIRST = ["firstname", "givenname", "voornaam", "roepnaam", "vorname"]
_INFIX = ["tussenvoegsel", "tussenvoegsels", "voorvoegsel"]
_LAST = ["lastname", "surname", "familyname", "achternaam", "nachname"]
_PARTICIPANT = ["identifier", "id", "identificatie", "identificatienummer", "kennung"]
_HANDED_IN = re.compile("lastmodifiedsubmission|zuletztgeandertabgabe|laatstewijziging(in|opd).*")
_NO_STUDENT = {"pointspossible", "studenttest", "teststudent"}

MOODLE_MAXIMUM = ["maximumgrade", "maximumcijfer", "maximalecijfer", "bestwertung"]


@dataclass(frozen=True, eq=False, slots=True)
class Student:
    id: str
    name: str
    account: str | None = None  # the key in the names of the LMS's download
    aliases: tuple[str, ...] = ()  # user name, e-mail address
    numbered: bool = True  # whether `id` is a student number, and not just a key within the LMS
    handed_in: datetime | None = None
    line: int = 0


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    system: str | None = None  # the LMS that exported it
    table: Table | None = None

    def with_account(self, account: str) -> Student | None:
        return self._accounts.get(account.casefold())

    def with_id(self, id: str | None) -> Student | None:
        found = self._ids.get(id_key(id or ""), [])
        if len(found) > 1:
            found = [student for student in found if student.id == id]
        return found[0] if len(found) == 1 else None

    def named(self, name: str | None) -> list[Student]:
        return self._names.get(squashed(name or ""), [])

    @cached_property
    def _accounts(self) -> Mapping[str, Student]:
        return {student.account.casefold(): student for student in self.students if student.account}

    @cached_property
    def _ids(self) -> Mapping[str, list[Student]]:
        aliases = _index((one, map(id_key, one.aliases)) for one in self.students)
        return aliases | _index((one, [id_key(one.id)]) for one in self.students if one.numbered)

    @cached_property
    def _names(self) -> Mapping[str, list[Student]]:
        return _index((student, spellings(student.name)) for student in self.students)


def read_roster(data: bytes) -> Roster:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal(Message("roster.workbook"))
    table = read_table(data, _is_header)
    if not table:
        raise Refusal(Message("roster.no_header"))
    headers = [squashed(cell) for cell in table.header.cells]
    system = _system(headers)
    keys = {"Canvas": ["id"], "Moodle": _PARTICIPANT, "Blackboard": _LOGIN}.get(system or "", [])
    account = column(headers, keys)
    number = column(headers, [name for name in _NUMBER if name not in keys])
    login, email = column(headers, _LOGIN), column(headers, _EMAIL)
    time = next((at for at, name in enumerate(headers) if _HANDED_IN.fullmatch(name)), None)
    naming = _name_columns(headers)
    students: dict[str, Student] = {}
    for row in table.rows:
        name = " ".join(word for at in naming for word in row[at].split())
        key, own, user = (_bare(row[at]) for at in (account, number, login))
        key = re.sub(r"^\D*", "", key) if system == "Moodle" else key
        id = own or user or key
        if system == "Canvas" and (not key or squashed(name) in _NO_STUDENT):
            continue
        if not (id or name) or row.cells == table.header.cells or row[0].startswith("```"):
            continue
        if not id:
            raise Refusal(Message("roster.no_id", name=name), row.line)
        name = _whole(name, row, table, naming) if not system else name
        if (first := students.get(id.casefold())) and first.name != name:
            raise Refusal(Message("roster.repeated", id=id, first=first.line), row.line)
        aliases = tuple(filter(None, (user, row[email], row[email].partition("@")[0])))
        handed_in = read_time(row[time]) if row[time] else None
        numbered = bool(own or not system)
        student = Student(id, name, key or None, aliases, numbered, handed_in, row.line)
        students.setdefault(id.casefold(), student)
    if not students:
        raise Refusal(Message("roster.empty"))
    return Roster(list(students.values()), system, table)


def column(headers: list[str], names: list[str]) -> int | None:
    return next((headers.index(name) for name in names if name in headers), None)


def _is_header(cells: list[str]) -> bool:
    headers = [squashed(cell) for cell in cells]
    has_id = column(headers, _NUMBER + _LOGIN) is not None
    return bool(_system(headers) or (has_id and _name_columns(headers)))


def _system(headers: list[str]) -> str | None:
    if "endoflineindicator" in headers:
        return "Brightspace"
    if column(headers, MOODLE_MAXIMUM) and column(headers, _PARTICIPANT) is not None:
        return "Moodle"
    if {"student", "id"} <= set(headers) and column(
        headers, ["section", "sisloginid", "sisuserid"]
    ):
        return "Canvas"
    graded = any(re.search("(totalpts|totaalaantalpunten|gesamtpunkte).*\\d$", h) for h in headers)
    return "Blackboard" if graded and column(headers, _LOGIN) is not None else None


def _name_columns(headers: list[str]) -> list[int]:
    whole, first = column(headers, _NAME), column(headers, _FIRST)
    if whole is not None and (first is None or headers[whole] not in ("name", "naam")):
        return [whole]
    # Beside a first name, `Name` is the family name.
    parts = (first, column(headers, _INFIX), column(headers, [*_LAST, "name", "naam"]))
    return [part for part in parts if part is not None]


def _bare(id: str) -> str:
    """Brightspace writes `#123`, and a data frame `123.0`."""
    return re.sub(r"^(\d+)\.0$", r"\1", id.lstrip("#"))


def _whole(name: str, row: Row, table: Table, naming: list[int]) -> str:
    """A name such as `Vries, Zoë de`, typed without quotes, spills into the next cell."""
    width = len(table.header.cells)
    spilled = [cell.strip() for cell in row.cells[width:] if cell.strip()]
    if spilled and naming != [width - 1]:
        raise Refusal(Message("roster.too_many_cells"), row.line)
    return ", ".join([name, *spilled])


def _index(keyed: Iterable[tuple[Student, Iterable[str]]]) -> dict[str, list[Student]]:
    index = defaultdict(list)
    for student, keys in keyed:
        for key in set(keys):
            index[key].append(student)
    return dict(index)
