"""The class list: a table of ids and names, or the gradebook export of an LMS."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from grader.batch.lms.csv_table import CsvRow, CsvTable, read_table
from grader.batch.lms.times import read_time
from grader.batch.names import (
    id_key,
    is_particle,
    spellings,
    squashed,
    typings,
    without_particles,
    words,
)
from grader.i18n import Message, Refusal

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
_FIRST = ["firstname", "givenname", "voornaam", "roepnaam", "vorname", "voorletters"]
_INFIX = re.compile("tussenv.*|voorv.*|tv|infix|particles?|.*nameprefix|namenszusatz|vorsatzwort")
_MAYBE_INFIX = ["middlename", "prefix", "zweitervorname"]  # may hold `Maria` or `Dr` as well
_LAST = ["lastname", "surname", "familyname", "achternaam", "nachname"]
_PARTICIPANT = ["identifier", "identificatie", "kennung", "id", "identificatienummer"]
_GROUP = ["group", "groep", "gruppe", "team"]
_HANDED_IN = re.compile(
    "lastmodifiedsubmission|zuletztgeandertabgabe|(laatstewijziging|laatstgewijzigd)(in|opd).*"
)
_MOODLE_EXPORT = re.compile("lastdownloadedfrom.*|laatste?(ge)?download.*cursus|zuletztausdiesem.*")
_MANGLED = re.compile(r"\d([.,]\d+)?[eE]\+\d+|['‘’`]\w+|=.+")
_NO_STUDENT = {"pointspossible", "studenttest", "teststudent"}

MOODLE_MAXIMUM = [
    "maximumgrade",
    "maximaalcijfer",
    "maximumcijfer",
    "maximalecijfer",
    "bestwertung",
]
MOODLE_SCALE = ["scale", "schaal", "skala"]


@dataclass(frozen=True, eq=False, slots=True)
class Student:
    id: str
    name: str
    account: str | None = None  # the key in the names of the LMS's download
    aliases: tuple[str, ...] = ()  # user name, e-mail address
    numbered: bool = True  # whether `id` is a student number, and not just a key within the LMS
    handed_in: datetime | None = None
    line: int = 0
    group: str = ""


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    system: str | None = None  # the LMS that exported it
    table: CsvTable | None = None

    def with_account(self, account: str) -> Student | None:
        return self._accounts.get(account.casefold())

    def with_id(self, id: str | None) -> Student | None:
        key = id_key(id or "")
        found = self._ids.get(key, [])
        if not found and re.fullmatch(r"[a-z]\d{5,}", key):  # `s0270061`, as in a user name
            found = self._ids.get(id_key(key[1:]), [])
        if len(found) > 1:
            found = [student for student in found if student.id == id]
        return found[0] if len(found) == 1 else None

    def named(self, name: str | None) -> list[Student]:
        """Those with this name or, failing that, with this name as it is also typed or listed."""
        if not name:
            return []
        if found := self._names.get(squashed(name)):
            return found
        typed = typings(name)
        tries = [
            *((self._typed_names, one) for one in typed),
            *((self._bare_names, one) for one in typed),
            *((self._typed_names, without_particles(one)) for one in typed),
        ]
        return next(filter(None, (index.get(squashed(one)) for index, one in tries)), [])

    def find(self, text: str | None) -> Student | None:
        """Whom a teacher means. Some exports have no ids, so a name or the LMS's key will do."""
        if not text:
            return None
        named = self.named(text)
        return self.with_id(text) or (named[0] if len(named) == 1 else self.with_account(text))

    def members(self, group: str) -> list[Student]:
        """Of the group with this name, less the punctuation that a file name cannot hold."""
        found = self._groups.get(squashed(group), [])
        if len({one.group for one in found}) > 1:
            found = [one for one in found if words(one.group) == words(group)]
        if len({one.group for one in found}) > 1:
            found = [one for one in found if one.group == group]
        return found

    @property
    def is_moodle_export(self) -> bool:
        """The export of a whole Moodle course, which is not the assignment's worksheet."""
        return bool(self.table and _is_moodle_export(self.table.header.cells))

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

    @cached_property
    def _typed_names(self) -> Mapping[str, list[Student]]:
        return _index((one, _all_spellings(typings(one.name))) for one in self.students)

    @cached_property
    def _bare_names(self) -> Mapping[str, list[Student]]:
        return _index(
            (one, _all_spellings(map(without_particles, typings(one.name))))
            for one in self.students
        )

    @cached_property
    def _groups(self) -> Mapping[str, list[Student]]:
        return _index((one, [squashed(one.group)]) for one in self.students if one.group)


def read_roster(data: bytes, check_ids: bool = True) -> Roster:
    """Ids go unchecked in the roster of stored results, which must always open."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal(Message("roster.workbook"))
    table = read_table(data, _is_header)
    if not table:
        raise Refusal(Message("roster.no_header"))
    headers = [squashed(cell) for cell in table.header.cells]
    system = _system(headers)
    keys = {"Canvas": ["id"], "Moodle": _PARTICIPANT, "Blackboard": _LOGIN}.get(system or "", [])
    account = column(headers, keys)
    number = column(headers, [name for name in _NUMBER if column(headers, [name]) != account])
    login, email = column(headers, _LOGIN), column(headers, _EMAIL)
    time = next((at for at, name in enumerate(headers) if _HANDED_IN.fullmatch(name)), None)
    naming, group = _name_columns(headers, table.rows), column(headers, _GROUP)
    by_email = _is_moodle_export(table.header.cells)  # many sites leave `ID number` empty
    students: dict[str, Student] = {}
    for row in table.rows:
        name = " ".join(word for at in naming for word in row[at].split())
        key, own, user = (_bare(row[at]) for at in (account, number, login))
        key = re.sub(r"^\D*", "", key) if system == "Moodle" else key
        id = own or user or key or (row[email] if by_email else "")
        if system == "Canvas" and (not key or squashed(name) in _NO_STUDENT):
            continue
        if not (id or name) or row.cells == table.header.cells or row[0].startswith("```"):
            continue
        if check_ids:
            _check_ids(row, (account, number, login))
        if not id:
            raise Refusal(Message("roster.no_id", name=name), row.line)
        name = _whole(name, row, table, naming) if not system else name
        if (first := students.get(id.casefold())) and first.name != name:
            raise Refusal(Message("roster.repeated", id=id, first=first.line), row.line)
        aliases = tuple(filter(None, (user, row[email], row[email].partition("@")[0])))
        handed_in = read_time(row[time]) if row[time] else None
        numbered = bool(own or not (system or by_email))
        student = Student(id, name, key or None, aliases, numbered, handed_in, row.line, row[group])
        students.setdefault(id.casefold(), student)
    if not students:
        raise Refusal(Message("roster.empty"))
    return Roster(list(students.values()), system, table)


def column(headers: list[str], names: list[str]) -> int | None:
    return next((headers.index(name) for name in names if name in headers), None)


def _is_header(cells: list[str]) -> bool:
    headers = [squashed(cell) for cell in cells]
    has_id = column(headers, _NUMBER + _LOGIN) is not None or _is_moodle_export(cells)
    return bool(_system(headers) or (has_id and _name_columns(headers, [])))


def _is_moodle_export(cells: list[str]) -> bool:
    return any(_MOODLE_EXPORT.fullmatch(squashed(cell)) for cell in cells)


def _check_ids(row: CsvRow, columns: Iterable[int | None]) -> None:
    for at in columns:
        # Without quotation marks, the decimal comma of `2,02701E+11` splits it over two cells.
        for text in () if at is None else (row[at], f"{row[at]},{row[at + 1]}"):
            if _MANGLED.fullmatch(text):
                raise Refusal(Message("roster.mangled_id", id=text), row.line)


def _system(headers: list[str]) -> str | None:
    if "endoflineindicator" in headers:
        return "Brightspace"
    present = set(headers)
    if present.intersection(_PARTICIPANT) and (
        present.intersection(MOODLE_MAXIMUM)
        or any(map(_HANDED_IN.fullmatch, headers))
        or ("status" in present and present.intersection(MOODLE_SCALE))
    ):
        return "Moodle"
    sis = present & {"sisloginid", "sisuserid"}
    if {"student", "id"} <= present and (sis or "section" in present):
        return "Canvas"
    if {"lastname", "firstname", "id"} <= present and (sis or "currentscore" in present):
        return "Canvas"
    graded = any(re.search("(totalpts|totaalaantalpunten|gesamtpunkte).*\\d$", h) for h in headers)
    return "Blackboard" if graded and column(headers, _LOGIN) is not None else None


def _name_columns(headers: list[str], rows: list[CsvRow]) -> list[int]:
    whole, first = column(headers, _NAME), column(headers, _FIRST)
    if whole is not None and (first is None or headers[whole] not in ("name", "naam")):
        return [whole]
    # Beside a first name, `Name` is the family name.
    last = column(headers, [*_LAST, "name", "naam"])
    if first is None and last is None:
        return []
    return [part for part in (first, _infix_column(headers, rows), last) if part is not None]


def _infix_column(headers: list[str], rows: list[CsvRow]) -> int | None:
    """The column that holds the `de` of `Bram de Wit`."""
    for at, name in enumerate(headers):
        if _INFIX.fullmatch(name) or (
            name in _MAYBE_INFIX and all(is_particle(row[at]) for row in rows)
        ):
            return at
    return None


def _all_spellings(names: Iterable[str]) -> set[str]:
    return {spelling for name in names for spelling in spellings(name)}


def _bare(id: str) -> str:
    """Brightspace writes `#123`, and a data frame `123.0`."""
    return re.sub(r"^(\d+)\.0$", r"\1", id.lstrip("#"))


def _whole(name: str, row: CsvRow, table: CsvTable, naming: list[int]) -> str:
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
