"""Whose app is open. It is a lock on a file, so it is right even after a crash or a kill."""

import fcntl
import os
from datetime import UTC, datetime

from grader.submissions.server_folder import StudentFolder

_FILE = ".connected"


def lock_folder(student: StudentFolder) -> None:
    """Wait until no other process has this student's files, and hold them until this one ends."""
    student.folder.mkdir(parents=True, exist_ok=True)
    lock = os.open(student.folder / _FILE, os.O_RDWR | os.O_CREAT, 0o600)
    fcntl.flock(lock, fcntl.LOCK_EX)
    os.utime(lock)


def connected_since(student: StudentFolder) -> datetime | None:
    try:
        with (student.folder / _FILE).open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return datetime.fromtimestamp((student.folder / _FILE).stat().st_mtime, UTC)
    except FileNotFoundError:
        pass
    return None
