"""Telling the teacher whose work cannot be saved: in the log, and through `serve status`.

The disk may be full, so nothing is written for `status`. The server holds a lock on the student's
folder instead, which takes no space.
"""

import fcntl
import os
from collections.abc import Callable
from contextlib import suppress

from grader.common.messages import Message
from grader.submissions.server_folder import StudentFolder


class FailedSaves:
    def __init__(self, tell: Callable[[Message], None]) -> None:
        self._tell = tell
        self._locks: dict[str, int | None] = {}  # by id; None if the folder could not be locked
        self.lost_work: set[str] = set()  # the ids of all who lost changes since the start

    def __contains__(self, student: StudentFolder) -> bool:
        return student.id in self._locks

    def begin(self, student: StudentFolder, reason: str) -> None:
        self._tell(Message("server.unsaved_log", id=student.id, reason=reason))
        if student not in self:
            self._locks[student.id] = None
            with suppress(OSError):
                lock = self._locks[student.id] = os.open(student.folder, os.O_RDONLY)
                fcntl.flock(lock, fcntl.LOCK_EX)

    def mended(self, student: StudentFolder) -> None:
        self.forget(student)
        self._tell(Message("server.saved_log", id=student.id))

    def lost(self, student: StudentFolder) -> None:
        """The app has closed. `status` goes on showing the student until they open it again."""
        self.lost_work.add(student.id)
        self._tell(Message("server.lost_log", id=student.id))

    def forget(self, student: StudentFolder) -> None:
        if (lock := self._locks.pop(student.id, None)) is not None:
            os.close(lock)


def has_unsaved_work(student: StudentFolder) -> bool:
    """For a process other than the server."""
    if not student.folder.is_dir():
        return False
    lock = os.open(student.folder, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    finally:
        os.close(lock)
    return False
