"""The file of access codes, which both the server and the teacher edit."""

import csv
import fcntl
import io
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from grader.assignment.load import blaming
from grader.classes.names import id_key, squashed
from grader.classes.table import read_table
from grader.hand_ins import ClassFolder, Desk
from grader.reports.grade_list import inert
from grader.storage import write_atomically
from grader.wording import Message, Refusal, plain

CODES_FILE, KEYS_FILE = "access-codes.csv", "keys.pub"
SHORTEST_CODE = 8
_HEADER = ["id", "name", "code"]
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread on paper; 12 make 59 bits

Codes = dict[str, tuple[str, str]]
"""The name and the code, by id."""


def bare(code: str) -> bytes:
    return re.sub(r"[\s-]", "", code).casefold().encode()


def renew(codes: Codes, desk: Desk) -> None:
    # Whoever knew the old code could have added a key.
    (desk.folder / KEYS_FILE).unlink(missing_ok=True)
    groups = ("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))
    codes[desk.id] = desk.name, "-".join(groups)


@contextmanager
def editing_codes(folder: ClassFolder) -> Iterator[Codes]:
    """The codes on disk, written back if the block changes them; one process at a time."""
    # A file that was moved away to be handed out must not cost the class its codes.
    path, spare = folder.path / CODES_FILE, folder.path / ".codes.spare"
    with (folder.path / ".codes.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        source = next((file for file in (path, spare) if file.exists()), None)
        with blaming(path):
            codes = _read(source.read_bytes(), folder.names) if source else {}
        before = dict(codes)
        yield codes
        data = _written(codes)
        if codes != before or source != path:
            write_atomically(path, data, 0o600)
        path.chmod(0o600)  # an editor may have saved it anew, for all to read
        if not spare.exists() or spare.read_bytes() != data:
            write_atomically(spare, data, 0o600)


def _read(data: bytes, names: Mapping[str, str]) -> Codes:
    table = read_table(data, lambda cells: set(_HEADER) <= set(map(squashed, cells)))
    if not table:
        raise Refusal(Message("server.codes_header"))
    # As written, or as a spreadsheet saved it again: without the zeros that lead an id.
    # The name goes first: 007 without its zeros must not give its code to another student, 7.
    cells = {id: (_cell(id), _cell(name)) for id, name in names.items()}
    exact = {row: id for id, row in cells.items()}
    loose = {(id_key(id), name): id for id, (_, name) in cells.items()}
    renamed = {cell: id for id, (cell, _) in cells.items()}
    codes: Codes = {}
    columns = list(map([squashed(cell) for cell in table.header.cells].index, _HEADER))
    for id, name, code in ([row[at] for at in columns] for row in table.rows):
        if id := exact.get((id, name)) or loose.get((id_key(id), name)) or renamed.get(id, id):
            codes.setdefault(id, (names.get(id, name), code))
    return codes


def _written(codes: Codes) -> bytes:
    rows = [(_cell(id), _cell(name), code) for id, (name, code) in codes.items()]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_HEADER, *rows])
    return text.getvalue().encode()


def _cell(text: str) -> str:
    return inert(plain(text))
