"""Adding to the log of a class, one process at a time."""

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from grader.common.results_folder import file_mode
from grader.submissions.class_log import FORMAT, LOGINS, ClassLog, Entry


@contextmanager
def adding_to(log: ClassLog) -> Iterator[list[Entry]]:
    """A list for new entries. Within the block the log is up to date, and nobody else adds to it.

    The entries are on disk when the block ends, unless it raises.
    """
    with _appending(log.path) as stream:
        fcntl.flock(stream, fcntl.LOCK_EX)
        log.refresh()
        entries: list[Entry] = []
        yield entries
        if entries:
            stream.truncate(log.size)  # a kill or a full disk may have left half a line
            stream.write(b"".join(map(_line, entries)))
            stream.flush()
            fcntl.flock(stream, fcntl.LOCK_UN)  # so that the next need not wait for the disk
            os.fsync(stream.fileno())
    log.refresh()


def note_login(folder: Path, id: str, address: str) -> None:
    """Logins are many and decide nothing, so they have a file of their own."""
    with _appending(folder / LOGINS) as stream:
        stream.write(_line({"event": "login", "id": id, "address": address}))


def read_logins(folder: Path) -> list[Entry]:
    entries = []
    for line in (folder / LOGINS).read_bytes().splitlines() if (folder / LOGINS).exists() else ():
        try:
            entries.append(json.loads(line))
        except ValueError:
            continue  # it was cut off by a kill
    return entries


def _appending(path: Path) -> BinaryIO:
    mode = file_mode(path.parent)
    return open(path, "ab", opener=lambda name, flags: os.open(name, flags, mode))


def _line(entry: Entry) -> bytes:
    stamp = {"format": FORMAT, "time": datetime.now(UTC).isoformat()}
    return json.dumps(stamp | entry).encode() + b"\n"
