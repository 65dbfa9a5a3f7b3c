"""Whose app is open, and whether the server runs. Each is a lock on a file, which a kill ends."""

import fcntl
import os
from datetime import UTC, datetime
from pathlib import Path

from grader.submissions.server_folder import StudentFolder

SERVER_LOCK = ".server.lock"
_FILE = ".connected"


def lock_folder(student: StudentFolder) -> None:
    """Wait until no other process has this student's files, and hold them until this one ends."""
    student.folder.mkdir(parents=True, exist_ok=True)
    lock = os.open(student.folder / _FILE, os.O_RDWR | os.O_CREAT, 0o660)
    fcntl.flock(lock, fcntl.LOCK_EX)
    os.utime(lock)


def connected_since(student: StudentFolder) -> datetime | None:
    if _is_locked(student.folder / _FILE):
        return datetime.fromtimestamp((student.folder / _FILE).stat().st_mtime, UTC)
    return None


def server_is_running(folder: Path) -> bool:
    return _is_locked(folder / SERVER_LOCK)


def _is_locked(file: Path) -> bool:
    try:
        with file.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False
