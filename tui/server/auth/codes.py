"""The file of access codes, which both the server and the teacher edit."""

import csv
import fcntl
import io
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from grader.common.csv_table import read_table
from grader.common.messages import Message, Refusal, plain
from grader.common.names import id_key, squashed
from grader.common.storage import blaming, write_atomically
from grader.reports.grade_list import text_cell
from grader.submissions.server_folder import ClassFolder, StudentFolder

CODES_FILE, KEYS_FILE = "access-codes.csv", "keys.pub"
SHORTEST_CODE = 8
_HEADER = ["id", "name", "code"]
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread on paper; 12 make 59 bits

Codes = dict[str, tuple[str, str]]
"""The name and the code, by id."""


def bare(code: str) -> bytes:
    return re.sub(r"[\s-]", "", code).casefold().encode()


def renew(codes: Codes, student: StudentFolder) -> None:
    # Whoever knew the old code could have added a key.
    (student.folder / KEYS_FILE).unlink(missing_ok=True)
    codes[student.id] = student.name, random_code(groups=3, letters=4)


def random_code(groups: int, letters: int) -> str:
    parts = ("".join(secrets.choice(_LETTERS) for _ in range(letters)) for _ in range(groups))
    return "-".join(parts)


@contextmanager
def editing_codes(folder: ClassFolder) -> Iterator[Codes]:
    """The codes on disk, written back if the block changes them; one process at a time."""
    # A file that was moved away to be handed out must not cost the class its codes.
    path, spare = folder.path / CODES_FILE, folder.path / ".codes.spare"
    with (folder.path / ".codes.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with blaming(spare):
            last_good = _read_spare(spare.read_bytes(), folder.names) if spare.exists() else {}
        with blaming(path):
            in_file = _read(path.read_bytes(), folder.names, last_good) if path.exists() else {}
        # Only an emptied cell asks for a new code. A student whose row is gone keeps theirs.
        kept = {id: row for id, row in last_good.items() if id in folder.names or not in_file}
        codes = kept | in_file
        yield codes
        data = _written(codes)
        if codes != in_file or not path.exists():
            write_atomically(path, data, 0o600)
        path.chmod(0o600)  # an editor may have saved it anew, for all to read
        if not spare.exists() or spare.read_bytes() != data:
            write_atomically(spare, data, 0o600)


def _read_spare(data: bytes, names: Mapping[str, str]) -> Codes:
    """The server's own copy, in which every row has been accepted before."""
    ids = {_cell(id): id for id in names}
    rows = [(ids.get(id, id), name, code) for _, id, name, code in _rows(data)]
    return {id: (names.get(id, name), code) for id, name, code in rows}


def _read(data: bytes, names: Mapping[str, str], last_good: Codes) -> Codes:
    """Raises Refusal at the first row that is in doubt, so that no code changes on a guess."""
    names = {id: name for id, (name, _) in last_good.items()} | dict(names)
    # As written, or as a spreadsheet saved it again: without the zeros that lead an id, or with a
    # long id rounded. The name goes first: 007 without its zeros must not give its code to 7.
    cells = {id: (_cell(id), _cell(name)) for id, name in names.items()}
    exact = {row: id for id, row in cells.items()}
    loose = {(id_key(id), name): id for id, (_, name) in cells.items()}
    renamed = {cell: id for id, (cell, _) in cells.items()}
    by_code = {bare(code): id for id, (_, code) in last_good.items() if code}
    codes: Codes = {}
    strangers: dict[str, int] = {}  # the line of each id that is nobody's
    for line, typed, name, code in _rows(data):
        id = exact.get((typed, name)) or loose.get((id_key(typed), name)) or renamed.get(typed)
        id = id or by_code.get(bare(code), typed)
        if id not in names:
            strangers.setdefault(id, line)
        if code and not _is_whole(code, last_good[id][1] if id in last_good else ""):
            raise Refusal(Message("server.bad_code", shortest=SHORTEST_CODE), line)
        if bare(codes.setdefault(id, (names.get(id, name), code))[1]) != bare(code):
            raise Refusal(Message("server.two_codes", id=typed), line)
    for id, line in strangers.items():
        if not id or last_good.keys() - codes.keys():  # it may be meant for one who lacks a row
            raise Refusal(Message("server.whose_code", id=id), line)
    return codes


def _rows(data: bytes) -> Iterator[tuple[int, str, str, str]]:
    """The line, id, name and code of each row that is not empty."""
    table = read_table(data, lambda cells: set(_HEADER) <= set(map(squashed, cells)))
    if not table:
        raise Refusal(Message("server.codes_header"))
    header = [squashed(cell) for cell in table.header.cells]
    columns = [header.index(name) for name in _HEADER]
    for row in table.rows:
        cells = [cell.strip() for cell in row.cells]
        if not any(cells):
            continue
        if not any(cells[1:]) and cells[0].count(",") >= max(columns):
            # A spreadsheet that expects semicolons takes a whole row for one cell, and quotes it.
            cells = [cell.strip() for cell in next(csv.reader([" ".join(cells[0].splitlines())]))]
        if len(cells) <= max(columns) or any(cells[len(header) :]):
            raise Refusal(Message("server.bad_code_row"), row.line)
        id, name, code = (cells[at] for at in columns)
        yield row.line, id, name, code


def _is_whole(code: str, old: str) -> bool:
    """False of a code that is too short, was cut off, or has part of another cell in it."""
    if bare(code) == bare(old) and old:
        return True
    cut_off = bare(old).startswith(bare(code))
    return len(bare(code)) >= SHORTEST_CODE and not cut_off and not re.search('[,;"\t]', code)


def _written(codes: Codes) -> bytes:
    rows = [(_cell(id), _cell(name), code) for id, (name, code) in codes.items()]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_HEADER, *rows])
    return text.getvalue().encode()


def _cell(text: str) -> str:
    return text_cell(plain(text))
