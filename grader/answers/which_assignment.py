"""Which built-in assignment answer files are for, so that nobody needs `--assignment`."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from assignments import BUILT_IN, BUILT_IN_NAMES
from grader.common.messages import Message, Refusal
from grader.common.storage import read_limited
from grader.common.text import MAX_BYTES, excerpt, fold, read_lines, top_of
from grader.reading.header import OtherAssignment, named_assignment
from grader.reading.sheet import read_sheet

if TYPE_CHECKING:
    from grader.assignment.model import Assignment

_CLEAR_SHARE = 2 / 3


def assignment_of(path: Path) -> Path | None:
    """The built-in assignment that this file names, as `--assignment` takes it."""
    with suppress(Refusal):  # whoever goes on to read the file says what is wrong with it
        return _built_in(_name(read_limited(path, MAX_BYTES)))
    return None


def refuse_other(path: Path, assignment: "Assignment") -> None:
    """Raises Refusal if this file holds answers to another assignment."""
    try:
        read_sheet(read_lines(read_limited(path, MAX_BYTES)), assignment.keys, True)
    except OtherAssignment as other:
        raise Refusal(Message("store.other", file=path.name, reason=other.reason)) from other
    except Refusal:
        return  # the app says what else is wrong with it, and never writes it


def assignment_of_class(files: Iterable[bytes]) -> Path | None:
    """The built-in assignment that nearly all files name. Raises Refusal if they disagree.

    One student who hands in the wrong file must not stop the batch.
    """
    names = Counter(filter(None, map(_name, files)))
    if not names:
        return None
    [(name, count)] = names.most_common(1)
    if count < _CLEAR_SHARE * names.total() or not _built_in(name):
        found = [f"{excerpt(name)} ({count})" for name, count in names.most_common(5)]
        raise Refusal(Message("reading.which_assignment", found=found))
    return _built_in(name)


def _name(data: bytes) -> str:
    """An answer file that names none was written when the practical was the only one."""
    return _name_in(top_of(data)) or _name_in(data)


def _name_in(data: bytes) -> str:
    try:
        lines = read_lines(data)
        unnamed = BUILT_IN.stem if any(line.startswith("1.1:") for line in lines) else ""
        return named_assignment(lines)[0].casefold() or unnamed
    except Refusal:
        return ""


def _built_in(name: str) -> Path | None:
    return Path(fold(name)) if fold(name) in BUILT_IN_NAMES else None
