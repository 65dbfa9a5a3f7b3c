"""Who may log in: the roster's students, by their access code or by a public key."""

import csv
import fcntl
import hmac
import io
import os
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from grader.classes.names import id_key
from grader.classes.roster import Student, read_roster
from grader.classes.table import read_table
from grader.hand_ins import ClassFolder, Desk, folder_name, is_class_folder, read_class_folder
from grader.storage import read_limited, write_atomically
from grader.wording import Message, Refusal, plain

CODES_FILE, KEYS_FILE = "access-codes.csv", "keys.pub"
MOST_ROSTER_BYTES = 10_000_000
_HEADER = ["id", "name", "code"]
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread on paper; 12 make 59 bits
_SHORTEST_CODE = 8

Codes = dict[str, tuple[str, str]]
"""The name and the code, by id."""


class Accounts:
    """Follows the roster and the file of codes, so that neither needs a restart."""

    def __init__(self, roster: Path, data: Path, assignment: Path | None) -> None:
        self.roster = roster
        self.folder = ClassFolder(data, {}, assignment)
        self.codes: dict[str, str] = {}  # of the students who are on the roster now
        self._seen: object = None

    def refresh(self) -> int:
        """Take in any change, and count the new codes. After a Refusal, all is as it was."""
        if (versions := self._versions()) == self._seen:
            return 0
        self._seen, data = versions, self.folder.path
        with _about(self.roster):
            students = read_roster(read_limited(self.roster, MOST_ROSTER_BYTES)).students
            (data / "students").mkdir(mode=0o700, parents=True, exist_ok=True)
            known = read_class_folder(data).names if is_class_folder(data) else {}
            names = _enrol(students, known)
        before = ClassFolder(data, known).desks()
        left = {one.id: one.name for one in before if one.id not in names and one.folder.exists()}
        folder = ClassFolder(data, names | left, self.folder.assignment)
        with _editing_codes(folder) as codes:
            folder.save()
            new = [id for id in names if len(_bare(codes.get(id, ("", ""))[1])) < _SHORTEST_CODE]
            for id in new:
                _renew(codes, folder.desk(id))
            codes.update({id: (name, codes[id][1]) for id, name in names.items()})
        self.folder, self.codes = folder, {id: codes[id][1] for id in names}
        return len(new)

    def find(self, user: str) -> Desk | None:
        id = _find(user, self.codes)
        return self.folder.desk(id) if id else None

    def accepts(self, desk: Desk, code: str) -> bool:
        right = self.codes.get(desk.id)
        return right is not None and hmac.compare_digest(_bare(code), _bare(right))

    def _versions(self) -> list[tuple[int, int, int]]:
        files = [path for path in (self.roster, self.folder.path / CODES_FILE) if path.exists()]
        return [(stat.st_ino, stat.st_mtime_ns, stat.st_size) for stat in map(os.stat, files)]


def open_class(data: Path) -> ClassFolder:
    if not is_class_folder(data):
        raise Refusal(Message("server.not_a_class", folder=data))
    return read_class_folder(data)


def reset_code(folder: ClassFolder, user: str) -> tuple[Desk, str]:
    with _editing_codes(folder) as codes:
        if not (id := _find(user, folder.names)):
            raise Refusal(Message("server.no_such_student", id=user))
        _renew(codes, folder.desk(id))
    return folder.desk(id), codes[id][1]


def _renew(codes: Codes, desk: Desk) -> None:
    # Whoever knew the old code could have added a key.
    (desk.folder / KEYS_FILE).unlink(missing_ok=True)
    groups = ("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))
    codes[desk.id] = desk.name, "-".join(groups)


def _bare(code: str) -> bytes:
    return re.sub(r"[\s-]", "", code).casefold().encode()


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
    return {
        one.id if one.id in known else former.pop((id_key(one.id), one.name), one.id): one.name
        for one in students
    }


@contextmanager
def _editing_codes(folder: ClassFolder) -> Iterator[Codes]:
    """The codes on disk, written back if the block changes them; one process at a time."""
    path = folder.path / CODES_FILE
    with (folder.path / ".codes.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with _about(path):
            codes = _read_codes(path.read_bytes(), folder.names) if path.exists() else {}
        before = dict(codes)
        yield codes
        if path.exists():
            path.chmod(0o600)  # an editor may have saved it anew, for all to read
        if codes != before:
            rows = [(_cell(id), _cell(name), code) for id, (name, code) in codes.items()]
            text = io.StringIO()
            csv.writer(text, lineterminator="\n").writerows([_HEADER, *rows])
            write_atomically(path, text.getvalue().encode(), 0o600)


def _read_codes(data: bytes, names: Mapping[str, str]) -> Codes:
    table = read_table(data, lambda cells: [c.strip().lower() for c in cells[:3]] == _HEADER)
    if not table:
        raise Refusal(Message("server.codes_header"))
    # As written, or as a spreadsheet saved it again: without the zeros that lead an id.
    exact = {_cell(id): id for id in names} | {id: id for id in names}
    loose = {(id_key(id), _cell(name)): id for id, name in names.items()}
    codes: Codes = {}
    for row in filter(lambda row: row[0], table.rows):
        id = exact.get(row[0]) or loose.get((id_key(row[0]), row[1]), row[0])
        codes.setdefault(id, (names.get(id, row[1]), row[2]))
    return codes


def _cell(text: str) -> str:
    """Text that a spreadsheet does not take for a formula."""
    return "'" * text.startswith(("=", "+", "-", "@")) + plain(text)


@contextmanager
def _about(file: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if "file" in refusal.reason.values:
            raise
        raise Refusal(Message("common.in_file", file=file, message=refusal.message)) from None
