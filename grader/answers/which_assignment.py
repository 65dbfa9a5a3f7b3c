"""Which built-in assignment answer files are for, so that nobody needs `--assignment`."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from assignments import BUILT_IN, BY_OWN_NAME, FIRST_TEST, TEST
from grader.common.messages import Message, Refusal
from grader.common.storage import read_limited
from grader.common.text import MAX_BYTES, excerpt, fold, read_lines, top_of
from grader.reading.header import OtherAssignment, named_assignment
from grader.reading.sheet import read_sheet

if TYPE_CHECKING:
    from grader.assignment.model import Assignment

_CLEAR_SHARE = 2 / 3
_FIRST_TEST_KEY = re.compile(r"\W*T\d+\b", re.IGNORECASE)


def assignment_of(path: Path, chosen: Path | None = None) -> Path | None:
    """The chosen assignment, or else the built-in one that this file names."""
    if chosen not in (None, TEST):
        return chosen
    with suppress(Refusal):  # whoever goes on to read the file says what is wrong with it
        data = read_limited(path, MAX_BYTES)
        return edition_of(chosen, [data]) if chosen else _built_in(_name(data))
    return chosen


def edition_of(chosen: Path, files: Iterable[bytes]) -> Path:
    """`--assignment test` means the edition of the test that most of these files answer."""
    if chosen != TEST:
        return chosen
    editions = Counter(map(_edition, files))
    return FIRST_TEST if editions[FIRST_TEST] > editions[TEST] else TEST


def _edition(data: bytes) -> Path | None:
    """A file that has lost its name is known by its sections' keys."""
    if name := _name(data):
        return _built_in(name)
    with suppress(Refusal):
        return FIRST_TEST if any(map(_FIRST_TEST_KEY.match, read_lines(data))) else TEST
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
    return next((it for own, it in BY_OWN_NAME.items() if fold(own) == fold(name)), None)
