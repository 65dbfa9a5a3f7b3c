"""What the headers of a roster mean, in English, Dutch and German, and which LMS wrote them."""

import re
from dataclasses import dataclass

from grader.common.csv_table import CsvRow, CsvTable
from grader.common.names import is_particle, squashed

# Headers as `squashed` gives them. Where a file has several of one list, the first one wins.
NUMBER = [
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
    "sid",
    "id",
    "nummer",
    "number",
]
LOGIN = ["username", "gebruikersnaam", "benutzername", "anmeldename", "sisloginid", "login"]
_EMAIL = ["emailaddress", "email", "emailadres", "emailadresse"]
_NAME = ["fullname", "volledigenaam", "vollstandigername", "name", "naam", "studentname", "student"]
_FIRST = ["firstname", "givenname", "voornaam", "roepnaam", "vorname", "voorletters"]
_INFIX = re.compile("tussenv.*|voorv.*|tv|infix|particles?|.*nameprefix|namenszusatz|vorsatzwort")
_MAYBE_INFIX = ["middlename", "prefix", "zweitervorname"]  # may hold `Maria` or `Dr` as well
_LAST = ["lastname", "surname", "familyname", "achternaam", "nachname"]
_PARTICIPANT = ["identifier", "identificatie", "kennung", "id", "identificatienummer"]
GROUP = ["group", "groep", "gruppe", "team", "groupname"]
_HANDED_IN = re.compile(
    "lastmodifiedsubmission|zuletztgeandertabgabe|(laatstewijziging|laatstgewijzigd)(in|opd).*"
)
_MOODLE_EXPORT = re.compile("lastdownloadedfrom.*|laatste?(ge)?download.*cursus|zuletztausdiesem.*")
MOODLE_MAXIMUM = [
    "maximumgrade",
    "maximaalcijfer",
    "maximumcijfer",
    "maximalecijfer",
    "bestwertung",
]
MOODLE_SCALE = ["scale", "schaal", "skala"]
_OURS = "*"  # the column of our grades; `squashed` gives no header this name
# What an upload holds, in order. A system would take any other column for new values.
_UPLOADED = {
    # Canvas counts these columns up to `Section`, and refuses a file without that one.
    "Canvas": [
        *["student", "lastname", "firstname", "id", "sisuserid", "sisloginid"],
        *["integrationid", "rootaccount", "section", _OURS],
    ],
    # Moodle refuses a worksheet without the time at which each grade last changed.
    "Moodle": [
        *_PARTICIPANT,
        *_NAME,
        _OURS,
        *["lastmodifiedgrade", "zuletztgeandertbewertung", "laatstgewijzigdbeoordeling"],
        *["laatstgewijzigdcijfer", "laatstewijzigingbeoordeling", "laatstewijzigingcijfer"],
    ],
    # Brightspace's manual says to leave names out.
    "Brightspace": [*NUMBER, *LOGIN, _OURS, "endoflineindicator"],
    "Blackboard": [*_LAST, *_FIRST, *LOGIN, *NUMBER, _OURS],
}


@dataclass(frozen=True)
class RosterColumns:
    """The index of each column that we read, or None if the file does not have it."""

    system: str | None  # the LMS that exported the file
    account: int | None  # the LMS's own key
    number: int | None  # the student number
    login: int | None
    email: int | None
    time: int | None  # of handing in
    status: int | None  # of the hand-in
    group: int | None
    role: int | None  # in the course
    name: list[int]  # the parts of the name, in reading order


def find_columns(table: CsvTable) -> RosterColumns:
    headers = [squashed(cell) for cell in table.header.cells]
    system = _system(headers)
    keys = {"Canvas": ["id"], "Moodle": _PARTICIPANT, "Blackboard": LOGIN}.get(system or "", [])
    account = column(headers, keys)
    return RosterColumns(
        system=system,
        account=account,
        number=column(headers, [name for name in NUMBER if column(headers, [name]) != account]),
        login=column(headers, LOGIN),
        email=column(headers, _EMAIL),
        time=next((at for at, name in enumerate(headers) if _HANDED_IN.fullmatch(name)), None),
        status=column(headers, ["status"]),
        group=column(headers, GROUP),
        role=column(headers, ["role"]),
        name=_name_columns(headers, table.rows),
    )


def uploaded_columns(table: CsvTable, system: str | None, ours: int) -> list[int] | None:
    """Our column, among those by which an LMS knows its students. None for a mere class list."""
    if system:
        names = _UPLOADED[system]
    elif is_moodle_export(table.header.cells):
        names = [*_FIRST, *_LAST, *NUMBER, *LOGIN, *_EMAIL, _OURS]
    else:
        return None
    headers = [squashed(cell) for cell in table.header.cells]
    headers[ours] = _OURS
    return [headers.index(name) for name in names if name in headers]


def column(headers: list[str], names: list[str]) -> int | None:
    return next((headers.index(name) for name in names if name in headers), None)


def is_header(cells: list[str]) -> bool:
    headers = [squashed(cell) for cell in cells]
    has_id = column(headers, NUMBER + LOGIN) is not None or is_moodle_export(cells)
    return bool(_system(headers) or (has_id and _name_columns(headers, [])))


def is_moodle_export(cells: list[str]) -> bool:
    return any(_MOODLE_EXPORT.fullmatch(squashed(cell)) for cell in cells)


def is_gradescope_export(cells: list[str]) -> bool:
    return {"sid", "email"} <= set(map(squashed, cells))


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
    return "Blackboard" if graded and column(headers, LOGIN) is not None else None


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
