"""Who may log in: the students on the roster, each with their own access code."""

import hmac
import os
from collections.abc import Mapping
from pathlib import Path

from grader.assignment.kept import KeptAssignment
from grader.common.messages import Message, Refusal
from grader.common.names import id_key, squashed
from grader.common.storage import blaming, read_limited
from grader.grades.batch import MAX_ROSTER_BYTES
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.lms.roster_file import read_roster
from grader.submissions.server_folder import (
    ClassFolder,
    StudentFolder,
    folder_name,
    is_class_folder,
    read_class_folder,
)
from tui.server.auth.codes import CODES_FILE, bare, editing_codes, renew

_SECTION_HEADERS = ("section", "sections", "labgroup", "sectie", "werkgroep", "abschnitt")


class Accounts:
    """Follows the roster and the file of codes, so that neither needs a restart."""

    def __init__(self, roster: Path, data: Path, kept: KeptAssignment) -> None:
        self.roster = roster
        self.folder = ClassFolder(data, {}, kept)
        self.codes: dict[str, str] = {}  # of the students who are on the roster now
        self._listed: list[str] = []
        self._seen: object = None

    def refresh(self) -> int:
        """Take in any change, and count the new codes. A file that is refused changes nothing."""
        if (versions := self._versions()) == self._seen:
            return 0
        self._seen = versions
        try:
            try:
                self._follow_roster()
            finally:  # a reset holds even while the roster is broken
                new = self._follow_codes() if self._listed else 0
        except OSError:
            self._seen = (
                None  # try again later: a full disk may clear while both files stay the same
            )
            raise
        return new

    def find(self, user: str) -> StudentFolder | None:
        id = _find(user, self.codes)
        return self.folder.student(id) if id and self.is_enrolled(id) else None

    def is_enrolled(self, id: str) -> bool:
        return id in self._listed and id in self.codes

    def accepts(self, student: StudentFolder, code: str) -> bool:
        right = self.codes.get(student.id)
        return right is not None and hmac.compare_digest(bare(code), bare(right))

    def _follow_roster(self) -> None:
        content, data = read_limited(self.roster, MAX_ROSTER_BYTES), self.folder.path
        (data / "students").mkdir(parents=True, exist_ok=True)
        known = read_class_folder(data) if is_class_folder(data) else self.folder
        with blaming(self.roster):
            roster = read_roster(content)
            names = _enrol(roster.students, known.names)
        left = {d.id: d.name for d in known.students() if d.id not in names and d.folder.exists()}
        folder = ClassFolder(data, names | left, self.folder.kept, _lab_groups(roster, names))
        folder.save()
        self.folder, self._listed = folder, list(names)

    def _follow_codes(self) -> int:
        with editing_codes(self.folder) as codes:
            new = [id for id in self._listed if id not in codes or not codes[id][1]]
            for id in new:
                renew(codes, self.folder.student(id))
        self.codes = {id: codes[id][1] for id in self._listed}
        return len(new)

    def _versions(self) -> list[tuple[int, int, int]]:
        files = [path for path in (self.roster, self.folder.path / CODES_FILE) if path.exists()]
        return [(stat.st_ino, stat.st_mtime_ns, stat.st_size) for stat in map(os.stat, files)]


def open_class(data: Path) -> ClassFolder:
    if not is_class_folder(data):
        raise Refusal(Message("server.not_a_class", folder=data))
    return read_class_folder(data)


def reset_code(folder: ClassFolder, user: str) -> tuple[StudentFolder, str]:
    id = known_id(folder, user)
    with editing_codes(folder) as codes:
        renew(codes, folder.student(id))
    return folder.student(id), codes[id][1]


def known_id(folder: ClassFolder, user: str) -> str:
    if not (id := _find(user, folder.names)):
        raise Refusal(Message("server.no_such_student", id=user))
    return id


def _lab_groups(roster: Roster, ids: Mapping[str, str]) -> dict[str, str]:
    """By id. Where the roster has no column for the section, its groups stand in."""
    headers = list(map(squashed, roster.table.header.cells)) if roster.table else []
    column = next((headers.index(it) for it in _SECTION_HEADERS if it in headers), None)
    sections = {row.line: row[column] for row in roster.table.rows} if roster.table else {}
    listed = {id: one for id in ids if (one := roster.with_id(id))}
    return {
        id: group for id, one in listed.items() if (group := sections.get(one.line) or one.group)
    }


def _find(user: str, ids: Mapping[str, str]) -> str | None:
    found = [user] if user in ids else [id for id in ids if id_key(id) == id_key(user)]
    return found[0] if len(found) == 1 else None


def _enrol(students: list[Student], known: Mapping[str, str]) -> dict[str, str]:
    """Names by id. Someone whose id lost its zeros in a spreadsheet keeps it, and their work."""
    listed = {student.id for student in students}
    former = {(id_key(id), name): id for id, name in known.items() if id not in listed}
    for student in students:
        if len(folder_name(student.id)) > 200 or not student.id.isprintable():
            raise Refusal(Message("server.bad_id"), student.line)
        if student.id not in known and any(mark in student.id for mark in ",;"):
            raise Refusal(Message("server.row_in_id"), student.line)
    names = {}
    for one in students:
        unchanged = known.get(one.id) == one.name
        names[one.id if unchanged else former.pop((id_key(one.id), one.name), one.id)] = one.name
    return names
